/* The mouse and fingers. */
#include "state.h"

#include <math.h>

/* Layout units that a press may wander before it scrolls in place of clicking. */
#define DRAG_SLACK 10
/* Seconds: over which a drag's speed is averaged, and after which a still finger has none. */
#define SPEED_WINDOW 0.05
#define STILL_AFTER 0.1
#define SLOW_GLIDE                                                                 \
    80 /* units a second: a list that is faster is stopped by a press, not pressed \
        */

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

/* True if it was gliding fast. */
static bool stop_glide(mq_ui *ui, UiId scroll)
{
    if (!scroll)
        return false;
    Memo *memo = mq_ui_memo(ui, scroll);
    bool fast = fabs(memo->glide) > SLOW_GLIDE;
    memo->glide = 0;
    return fast;
}

static Flow press(mq_ui *ui, const mq_device_event *event)
{
    const Widget *widget = mq_ui_widget_at(ui, (mq_vec){event->x, event->y});
    bool takes_button =
        event->button == MQ_MOUSE_LEFT || (widget && (widget->flags & MQ_UI_TAKES_ANY_BUTTON));
    /* The newest finger counts, so that one that rests on the screen blocks nothing. */
    bool takes_over = widget && event->finger && ui->press.finger;
    if ((ui->press.active && !takes_over) || (widget && !takes_button))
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
    bool undecided = event->finger && widget->scroll && (widget->flags & SIDEWAYS);
    ui->press = (Press){
        .active = true,
        .undecided = undecided,
        .widget = widget->id,
        .scroll = (widget->flags & MQ_UI_TAKES_DRAGS) && !undecided ? 0 : widget->scroll,
        .finger = event->finger,
        .clicks = MQ_MAX(event->clicks, 1),
        .button = event->button,
        .origin = ui->pointer,
        .moved_at = event->time,
    };
    if (stop_glide(ui, widget->scroll)) {
        ui->press.widget = 0;
        ui->press.scroll = widget->scroll;
        ui->press.scrolls = true;
        return FLOW_STOP;
    }
    ui->outcome.pressed = widget->id;
    if (mq_ui_can_focus(ui, widget))
        ui->focus = widget->id;
    return FLOW_STOP;
}

static void drag(mq_ui *ui, const mq_device_event *event)
{
    Press *held = &ui->press;
    double slack = DRAG_SLACK * mq_canvas_viewport(ui->canvas).scale;
    if (held->undecided && !held->scrolls && fabs(event->x - held->origin.x) > slack) {
        held->undecided = false;
        held->scroll = 0;
    }
    if (held->scroll && !held->scrolls && fabs(event->y - held->origin.y) > slack) {
        held->scrolls = true;
        held->widget = 0;
    }
    double moved = ui->pointer.y - event->y;
    double seconds = event->time - held->moved_at;
    if (moved != 0 && seconds > 0) {
        held->speed = mq_lerp(held->speed, moved / seconds, fmin(seconds / SPEED_WINDOW, 1));
        held->moved_at = event->time;
    }
    if (held->scrolls) {
        ui->outcome.scrolled = held->scroll;
        ui->outcome.scroll_pixels += moved;
    }
    place_pointer(ui, event);
}

static Flow release(mq_ui *ui, const mq_device_event *event)
{
    Press *held = &ui->press;
    if (!held->active || event->finger != held->finger || event->button != held->button)
        return FLOW_ON;
    held->active = false;
    ui->settling = true;
    if (event->cancelled) {
        ui->outcome.released = held->undecided ? 0 : held->widget;
        return FLOW_STOP;
    }
    drag(ui, event);
    held->undecided = false;
    if (held->scrolls && event->time - held->moved_at < STILL_AFTER)
        ui->outcome.fling = held->speed;
    ui->outcome.released = held->widget;
    const Widget *widget = mq_ui_widget_at(ui, ui->pointer);
    if (widget && widget->id == held->widget && !(widget->flags & PASSIVE)) {
        if (widget->flags & DISABLED)
            mq_ui_play(ui, MQ_UI_SOUND_REFUSE);
        else
            ui->outcome.clicked = widget->id;
    }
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
