/* The mouse and fingers. */
#include "state.h"

#include <math.h>

/* Pixels that a press may wander before it scrolls in place of clicking. */
#define DRAG_SLACK 12

const Widget *mq_ui_widget_at(const mq_ui *ui, mq_vec pixel)
{
    for (int i = ui->last->count - 1; i >= 0; i--) {
        const Widget *widget = &ui->last->items[i];
        if (widget->layer == ui->top && mq_rect_contains(widget->seen, pixel))
            return widget;
    }
    return NULL;
}

bool mq_ui_covers(const mq_ui *ui, mq_vec pixel)
{
    return ui->editing.has_keyboard || mq_ui_widget_at(ui, pixel);
}

mq_rect mq_ui_locate(const mq_ui *ui, const char *name, int index)
{
    UiId wanted = mq_ui_hash(name, (uint64_t)index);
    MQ_EACH (const Widget, widget, *ui->last)
        if (widget->name == wanted && widget->layer == ui->top && widget->seen.w > 0 &&
            widget->seen.h > 0)
            return widget->seen;
    return (mq_rect){0};
}

mq_cursor mq_ui_cursor(const mq_ui *ui)
{
    const Widget *widget = mq_ui_find(ui->last, ui->hover);
    if (!widget || (widget->flags & (PASSIVE | DISABLED)))
        return MQ_CURSOR_ARROW;
    if (widget->flags & FIELD)
        return MQ_CURSOR_TEXT;
    return ui->options.desktop ? MQ_CURSOR_ARROW : MQ_CURSOR_HAND;
}

static void place_pointer(mq_ui *ui, const mq_device_event *event)
{
    ui->pointer = (mq_vec){event->x, event->y};
    ui->has_mouse = event->finger == 0;
}

static Flow press(mq_ui *ui, const mq_device_event *event)
{
    const Widget *widget = mq_ui_widget_at(ui, (mq_vec){event->x, event->y});
    bool takes_button =
        event->button == MQ_MOUSE_LEFT || (widget && (widget->flags & MQ_UI_TAKES_ANY_BUTTON));
    if (ui->press.active || (widget && !takes_button))
        return FLOW_ON;
    if (widget && widget->id != ui->editing.id && !ui->editing.has_keyboard &&
        mq_ui_edit_must_commit(ui))
        return FLOW_RETRY;
    place_pointer(ui, event);
    if (!widget) {
        ui->outcome.outside = true;
        ui->settling = mq_ui_has_focusables(ui);
        return ui->settling ? FLOW_STOP : FLOW_ON;
    }
    ui->press = (Press){
        .active = true,
        .widget = widget->id,
        .scroll = widget->flags & MQ_UI_TAKES_DRAGS ? 0 : widget->scroll,
        .finger = event->finger,
        .clicks = MQ_MAX(event->clicks, 1),
        .button = event->button,
        .origin = ui->pointer,
    };
    ui->outcome.pressed = widget->id;
    if (mq_ui_can_focus(ui, widget))
        ui->focus = widget->id;
    return FLOW_STOP;
}

static void drag(mq_ui *ui, const mq_device_event *event)
{
    Press *held = &ui->press;
    if (held->scroll && !held->scrolls && fabs(event->y - held->origin.y) > DRAG_SLACK) {
        held->scrolls = true;
        held->widget = 0;
    }
    if (held->scrolls) {
        ui->outcome.scrolled = held->scroll;
        ui->outcome.scroll_pixels += ui->pointer.y - event->y;
    }
    place_pointer(ui, event);
}

static Flow release(mq_ui *ui, const mq_device_event *event)
{
    if (!ui->press.active || event->finger != ui->press.finger || event->button != ui->press.button)
        return FLOW_ON;
    drag(ui, event);
    ui->press.active = false;
    ui->outcome.released = ui->press.widget;
    const Widget *widget = mq_ui_widget_at(ui, ui->pointer);
    if (widget && widget->id == ui->press.widget && !(widget->flags & PASSIVE)) {
        if (widget->flags & DISABLED)
            mq_ui_play(ui, MQ_UI_SOUND_REFUSE);
        else
            ui->outcome.clicked = widget->id;
    }
    ui->settling = true;
    return FLOW_STOP;
}

static void move(mq_ui *ui, const mq_device_event *event)
{
    if (ui->press.active) {
        if (event->finger == ui->press.finger)
            drag(ui, event);
        return;
    }
    place_pointer(ui, event);
    /* In a game's menus the focus follows the mouse, so that only one thing is ever lit. */
    const Widget *widget = event->finger ? NULL : mq_ui_widget_at(ui, ui->pointer);
    bool is_typing = ui->editing.id && !ui->editing.has_keyboard;
    if (ui->options.desktop || is_typing || !widget || !mq_ui_can_focus(ui, widget) ||
        (widget->flags & (FIELD | PASSIVE)) || widget->id == ui->focus)
        return;
    ui->focus = widget->id;
    mq_ui_play(ui, MQ_UI_SOUND_MOVE);
}

static Flow turn_wheel(mq_ui *ui, const mq_device_event *event)
{
    const Widget *widget = mq_ui_widget_at(ui, (mq_vec){event->x, event->y});
    if (!widget)
        return FLOW_ON;
    Outcome *outcome = &ui->outcome;
    bool takes = widget->flags & MQ_UI_TAKES_WHEEL;
    UiId *target = takes ? &outcome->wheeled : &outcome->scrolled;
    UiId id = takes ? widget->id : widget->scroll;
    if (*target && *target != id)
        return FLOW_RETRY;
    place_pointer(ui, event);
    *target = id;
    *(takes ? &outcome->wheel : &outcome->scroll_notches) += id ? event->wheel_y : 0;
    return FLOW_ON;
}

Flow mq_ui_pointer_input(mq_ui *ui, const mq_device_event *event)
{
    switch (event->type) {
    case MQ_ON_POINTER_DOWN:
        return press(ui, event);
    case MQ_ON_POINTER_UP:
        return release(ui, event);
    case MQ_ON_WHEEL:
        return turn_wheel(ui, event);
    default:
        move(ui, event);
        return FLOW_ON;
    }
}
