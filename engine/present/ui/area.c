/* What every widget is: an area with an identity, which learns here what happened to it. */
#include "state.h"

#include <math.h>

#define EASE_HALF_LIFE 0.03
#define PRESS_HALF_LIFE 0.05
#define REVEAL_MARGIN 16

static uint16_t *slot_of(Widgets *widgets, UiId id)
{
    size_t at = (size_t)(id >> 8) % WIDGET_SLOTS;
    while (widgets->slots[at] && widgets->items[widgets->slots[at] - 1].id != id)
        at = (at + 1) % WIDGET_SLOTS;
    return &widgets->slots[at];
}

Widget *mq_ui_find(Widgets *widgets, UiId id)
{
    int index = id ? *slot_of(widgets, id) : 0;
    return index ? &widgets->items[index - 1] : NULL;
}

static void scroll_into_view(mq_ui *ui, const Widget *widget)
{
    Memo *scroll = ui->scroll;
    const mq_rect *window = &ui->scroll_widget->box;
    double scale = window->h / ui->scroll_box.h;
    double top = (widget->box.y - window->y) / scale + scroll->offset;
    double bottom = top + widget->box.h / scale;
    scroll->target = fmax(scroll->target, bottom + REVEAL_MARGIN - ui->scroll_box.h);
    scroll->target = fmin(scroll->target, top - REVEAL_MARGIN);
    scroll->glide = 0;
    ui->animating = true;
}

static void claim_focus(mq_ui *ui, const Widget *widget)
{
    ui->focus_next = false;
    if (widget->layer == ui->top) {
        ui->reveals |= ui->focus != widget->id;
        ui->focus = widget->id;
        return;
    }
    Memo *memo = mq_ui_memo(ui, widget->layer);
    memo->frame = ui->frame;
    memo->focus = widget->id;
}

Widget *mq_ui_add(mq_ui *ui, mq_rect box, const char *label, unsigned flags, mq_ui_item item)
{
    if (ui->inert || ui->current->count == MOST_WIDGETS) {
        ui->overflow = (Widget){0};
        return &ui->overflow;
    }
    UiId scroll = ui->scroll ? ui->scroll->id : 0;
    UiId name = mq_ui_hash(item.id ? item.id : label, (uint64_t)item.index);
    /* A button that is shown during play stays the same one, and held, as cards come and go. */
    UiId layer = item.pointer_only && !ui->options.desktop ? 0 : ui->layer;
    UiId id = mq_ui_hash("in", name ^ layer << 1 ^ scroll << 2);
    /* Widgets that share a name are told apart by their order. */
    while (mq_ui_find(ui->current, id))
        id = mq_ui_hash("twin", id);

    const Widget *before = mq_ui_find(ui->last, id);
    Widget *widget = &ui->current->items[ui->current->count++];
    *widget = before ? *before : (Widget){.id = id};
    *slot_of(ui->current, id) = (uint16_t)ui->current->count;
    widget->name = name;
    widget->layer = ui->layer;
    widget->told = NULL;
    widget->scroll = scroll;
    widget->box = mq_canvas_rect_to_pixels(ui->canvas, box);
    widget->seen = mq_rect_within(
        widget->box, mq_canvas_rect_to_pixels(ui->canvas, mq_canvas_visible(ui->canvas)));
    if (!(flags & (PASSIVE | MOUSE_ONLY))) {
        mq_canvas_mark(ui->canvas, (mq_mark){.kind = MQ_MARK_TARGET, .box = box},
                       mq_str_from(item.id ? item.id : label));
        mq_ui_tell(ui, widget, label, item);
    }
    widget->flags = flags | (item.first ? FIRST : 0U) | (item.disabled ? DISABLED : 0U);
    if (!item.disabled && !item.pointer_only && !(flags & PASSIVE))
        widget->flags |= FOCUSABLE;

    if (ui->focus_next && (widget->flags & FOCUSABLE))
        claim_focus(ui, widget);
    if (ui->reveals && ui->scroll && id == ui->focus)
        scroll_into_view(ui, widget);
    if (item.tip && *item.tip && id == ui->hover)
        mq_ui_offer_tip(ui, widget, item.tip);
    return widget;
}

static double ease(mq_ui *ui, double *value, double target, double half_life)
{
    *value = mq_approach(*value, target, half_life, ui->elapsed);
    if (fabs(*value - target) < 0.004)
        *value = target;
    ui->animating |= *value != target;
    return *value;
}

double mq_ui_ease_value(mq_ui *ui, Widget *widget, double target)
{
    if (!widget->has_value)
        widget->value = target;
    widget->has_value = true;
    return ease(ui, &widget->value, target, EASE_HALF_LIFE);
}

mq_ui_state mq_ui_state_of(mq_ui *ui, Widget *widget)
{
    UiId id = widget->id;
    if (!id)
        return (mq_ui_state){0};
    const Outcome *outcome = &ui->outcome;
    bool enabled = !(widget->flags & DISABLED);
    mq_ui_state state = {
        .clicked = enabled && outcome->clicked == id,
        .hovered = enabled && ui->hover == id,
        .focused = enabled && ui->focus == id,
        .pressed = enabled && outcome->pressed == id,
        .held = enabled && ui->press.active && ui->press.widget == id,
        .released = enabled && outcome->released == id,
        .pointer = mq_canvas_to_units(ui->canvas, ui->pointer),
        .button = ui->press.button,
        .clicks = ui->press.clicks,
        .modifiers = ui->modifiers,
        .step_x = enabled && outcome->stepped == id ? outcome->step_x : 0,
        .step_y = enabled && outcome->stepped == id ? outcome->step_y : 0,
        .wheel = enabled && outcome->wheeled == id ? outcome->wheel : 0,
    };
    bool is_down = state.held && mq_rect_contains(widget->seen, ui->pointer);
    bool shows_focus = state.focused && ui->device != MQ_UI_TOUCH &&
                       !(ui->options.desktop && ui->device == MQ_UI_MOUSE);
    if (state.clicked || is_down)
        widget->press = 1;
    state.hover = ease(ui, &widget->hover, state.hovered, EASE_HALF_LIFE);
    state.focus = ease(ui, &widget->focus, shows_focus, EASE_HALF_LIFE);
    state.press = ease(ui, &widget->press, is_down, PRESS_HALF_LIFE);
    if (state.clicked && !(widget->flags & (FIELD | MQ_UI_TAKES_DRAGS)))
        mq_ui_play(ui, MQ_UI_SOUND_PRESS);
    return state;
}

mq_ui_state mq_ui_area(mq_ui *ui, mq_rect box, const char *id, unsigned takes, mq_ui_item item)
{
    return mq_ui_state_of(ui, mq_ui_add(ui, box, id, takes, item));
}
