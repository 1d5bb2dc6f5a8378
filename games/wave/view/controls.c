/* From keys, a stick, the mouse or a finger to the five buttons. */
#include "frame.h"

enum { CONTROL_FLY_TO_POINTER = WAVE_BUTTON_DASH + 1 };
enum { MOST_PULL = 96 }; /* a drag against a wall winds up no more than this */

#define RULES_BUTTONS (MQ_BUTTON(CONTROL_FLY_TO_POINTER) - 1)

const mq_control wave_controls[] = {
    {"left", "Left", "left, a, pad_left, left_stick_left", .steers = true},
    {"right", "Right", "right, d, pad_right, left_stick_right"},
    {"up", "Up", "up, w, pad_up, left_stick_up"},
    {"down", "Down", "down, s, pad_down, left_stick_down"},
    {"dash", "Dash (arcade)", "space, left_shift, mouse_right, pad_south, pad_right_trigger"},
    {"fly_to_pointer", "Fly to the pointer", "mouse_left"},
    {0},
};

/* The nearest of the eight directions, or none if a tick at `speed` would overshoot. */
static unsigned buttons_along(mq_vec way, double speed)
{
    return mq_vec_length(way) < speed ? 0 : mq_compass_buttons(way, WAVE_BUTTON_LEFT);
}

/* The ship repeats the finger's moves wherever the finger is, so that it is never hidden. */
static unsigned follow_drag(WaveView *view, const mq_gesture *gesture, double speed)
{
    if (gesture->touch_began) {
        view->finger = gesture->touch_start;
        view->pull = (mq_vec){0, 0};
    }
    mq_vec moved = mq_vec_sub(gesture->pointer, view->finger);
    view->finger = gesture->pointer;
    view->pull = mq_vec_limit(mq_vec_add(view->pull, moved), MQ_MAX(MOST_PULL, speed));
    unsigned buttons = buttons_along(view->pull, speed);
    view->pull = mq_vec_sub(view->pull, mq_vec_scale(wave_steering(buttons), speed));
    return buttons;
}

static unsigned follow_pointer(const Wave *wave, mq_vec pointer, double speed, double radius)
{
    /* A pointer cannot leave the window, so one at the open exit means "through it". */
    if (wave->head.phase == MQ_CLEARED && pointer.x > MQ_FIELD_WIDTH - 3 * radius)
        pointer.x = MQ_FIELD_WIDTH + radius + speed;
    return buttons_along(mq_vec_sub(pointer, wave->ship.at), speed);
}

mq_controls wave_map_gesture(void *self, const mq_stage *stage, const mq_gesture *gesture)
{
    const WaveFigures *figures = stage->content->figures;
    double speed = wave_flying_speed(stage->state, stage->content);
    mq_controls controls = wave_record_skin(stage, MQ_NO_CONTROLS);
    controls.buttons = gesture->buttons & RULES_BUTTONS;
    if (controls.buttons & ~MQ_BUTTON(WAVE_BUTTON_DASH))
        return controls;
    if (gesture->touching)
        controls.buttons |= follow_drag(self, gesture, speed);
    else if (gesture->buttons & MQ_BUTTON(CONTROL_FLY_TO_POINTER))
        controls.buttons |= follow_pointer(stage->state, gesture->pointer, speed, figures->radius);
    return controls;
}
