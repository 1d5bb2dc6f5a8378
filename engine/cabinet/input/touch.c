#include "touch.h"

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

static double radius_of(const mq_touch_control *control)
{
    return control->radius > 0 ? control->radius : control->kind == MQ_TOUCH_BUTTON ? 44 : 80;
}

TouchPad mq_touch_pad(const mq_touch_control *controls)
{
    TouchPad pad = {controls};
    while (controls && pad.count < MQ_MAX_TOUCH_CONTROLS && controls[pad.count].kind)
        pad.count++;
    return pad;
}

static int control_under(const TouchPad *pad, mq_vec at)
{
    int nearest = -1;
    double least = GRAB_SLACK;
    for (int i = 0; i < pad->count; i++) {
        double reach = mq_vec_distance(at, pad->controls[i].at) / radius_of(&pad->controls[i]);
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
        mq_vec push = mq_vec_sub(at, pad->controls[i].at);
        pad->pushes[i] = mq_vec_limit(mq_vec_scale(push, 1 / radius_of(&pad->controls[i])), 1);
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

void mq_touch_draw(const TouchPad *pad, const mq_control *controls, mq_canvas *canvas)
{
    for (int i = 0; i < pad->count; i++) {
        const mq_touch_control *control = &pad->controls[i];
        double radius = radius_of(control);
        bool held = pad->fingers[i] != 0;
        bool button = control->kind == MQ_TOUCH_BUTTON;
        mq_draw_disc(canvas, control->at, radius, (mq_paint){held ? 0x404058B0 : 0x10101880});
        mq_draw_disc(canvas, control->at, radius, (mq_paint){0xFFFFFF90, .stroke = 2});
        mq_vec knob = control->at;
        if (!button) {
            knob = mq_vec_add(knob, mq_vec_scale(pad->pushes[i], radius * 0.55));
            mq_draw_disc(canvas, knob, radius * 0.45, (mq_paint){held ? 0xFFFFFF70 : 0xFFFFFF40});
        }
        const char *label = control->label ? control->label
                            : button       ? controls[control->control].label
                                           : "";
        mq_draw_label(
            canvas, mq_rect_around(knob, 2 * radius - 8, radius),
            (mq_text_style){MQ_FONT_PLAY_BOLD, 18, .align = MQ_ALIGN_CENTER, .outline = 2}, label);
    }
}
