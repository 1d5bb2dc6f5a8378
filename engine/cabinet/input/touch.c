#include "touch.h"

#include "marquee/present/marks.h"
#include "marquee/present/shapes.h"
#include "marquee/present/text.h"
#include "marquee/sim/compass.h"

#define DEAD_ZONE 0.25
#define LEAST_PUSH 0.2 /* past the dead zone, for a direction to count */
#define GRAB_SLACK 1.25

mq_vec mq_stick_settle(mq_vec raw)
{
    double length = MQ_MIN(mq_vec_length(raw), 1.0);
    return mq_vec_with_length(raw, MQ_MAX(length - DEAD_ZONE, 0.0) / (1 - DEAD_ZONE));
}

unsigned mq_stick_directions(mq_vec settled)
{
    return mq_vec_length(settled) < LEAST_PUSH ? 0 : mq_compass_buttons(settled, 0);
}

TouchPad mq_touch_pad(const mq_touch_control *controls)
{
    TouchPad pad = {.controls = controls, .count = mq_touch_count(controls)};
    for (int i = 0; i < pad.count; i++)
        pad.spots[i] = (mq_touch_spot){controls[i].at, mq_fixed_radius(&controls[i])};
    return pad;
}

static int control_under(const TouchPad *pad, mq_vec at)
{
    int nearest = -1;
    double least = GRAB_SLACK;
    for (int i = 0; i < pad->count; i++) {
        if (pad->spots[i].radius <= 0)
            continue;
        double reach = mq_vec_distance(at, pad->spots[i].at) / pad->spots[i].radius;
        if (reach < least) {
            nearest = i;
            least = reach;
        }
    }
    return nearest;
}

bool mq_touch_feed(TouchPad *pad, const mq_device_event *event, mq_vec at, bool listening)
{
    int pressed = event->type == MQ_ON_POINTER_DOWN && listening ? control_under(pad, at) : -1;
    if (pressed >= 0)
        pad->fingers[pressed] = event->finger;
    for (int i = 0; i < pad->count; i++) {
        if (pad->fingers[i] != event->finger)
            continue;
        mq_vec push = mq_vec_sub(at, pad->spots[i].at);
        pad->pushes[i] = mq_vec_limit(mq_vec_scale(push, 1 / MQ_SCALE(pad->spots[i].radius)), 1);
        if (event->type == MQ_ON_POINTER_UP) {
            pad->fingers[i] = 0;
            pad->pushes[i] = (mq_vec){0, 0};
        }
        return true;
    }
    return false;
}

unsigned mq_touch_buttons(const TouchPad *pad)
{
    unsigned buttons = 0;
    for (int i = 0; i < pad->count; i++) {
        const mq_touch_control *control = &pad->controls[i];
        if (pad->fingers[i] && control->kind == MQ_TOUCH_BUTTON)
            buttons |= MQ_BUTTON(control->control);
        else if (control->kind == MQ_TOUCH_MOVE_STICK)
            buttons |= mq_stick_directions(mq_stick_settle(pad->pushes[i])) << control->control;
    }
    return buttons;
}

mq_vec mq_touch_stick(const TouchPad *pad, mq_touch_kind kind)
{
    for (int i = 0; i < pad->count; i++)
        if (pad->controls[i].kind == kind)
            return mq_stick_settle(pad->pushes[i]);
    return (mq_vec){0, 0};
}

void mq_touch_draw(const TouchPad *pad, const mq_control *controls, unsigned lit, mq_canvas *canvas)
{
    for (int i = 0; i < pad->count; i++) {
        const mq_touch_control *control = &pad->controls[i];
        mq_vec at = pad->spots[i].at;
        double radius = pad->spots[i].radius;
        bool button = control->kind == MQ_TOUCH_BUTTON;
        bool held = pad->fingers[i] || (button && (lit & MQ_BUTTON(control->control)));
        const char *label = control->label ? control->label
                            : button       ? controls[control->control].label
                                           : "";
        mq_canvas_mark(canvas,
                       (mq_mark){.kind = MQ_MARK_TARGET,
                                 .box = mq_rect_around(at, 2 * radius, 2 * radius),
                                 .round = true},
                       mq_str_from(button ? label : "stick"));
        mq_draw_disc(canvas, at, radius, (mq_paint){held ? 0x404058B0 : 0x10101880});
        mq_draw_disc(canvas, at, radius, (mq_paint){0xFFFFFF90, .stroke = 2});
        if (!button) {
            at = mq_vec_add(at, mq_vec_scale(pad->pushes[i], radius * 0.55));
            mq_draw_disc(canvas, at, radius * 0.45, (mq_paint){held ? 0xFFFFFF70 : 0xFFFFFF40});
        }
        mq_draw_label(
            canvas, mq_rect_around(at, 2 * radius - 6, radius),
            (mq_text_style){MQ_FONT_PLAY_BOLD, 18, .align = MQ_ALIGN_CENTER, .outline = 2}, label);
    }
}
