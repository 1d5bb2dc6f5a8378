/* From a mouse, keys, a pad or a finger to the rules' pointer and buttons. */
#include "parts.h"

enum {
    LONG_PRESS_TICKS = 24,
    TAP_SLIDE = 32,  /* a finger that moves less than this has stayed on its bird */
    RAMP_TICKS = 14, /* that a held direction takes to reach the net's top speed */
    SLOW_SPEED = 5,  /* units a tick */
    TOP_SPEED = 18,
};

static const unsigned net_buttons = MQ_BUTTON(BIRDS_BUTTON_CATCH) | MQ_BUTTON(BIRDS_BUTTON_ADOPT);

mq_vec birds_net_position(const mq_stage *stage)
{
    bool points = stage->scheme == MQ_SCHEME_MOUSE || stage->scheme == MQ_SCHEME_TOUCH;
    return points ? stage->pointer : (mq_vec){stage->controls.x, stage->controls.y};
}

/* A tap of a key or a light push of the stick is for aiming; more crosses the sky. */
static mq_vec steer(BirdsGrip *grip, const mq_gesture *gesture)
{
    mq_vec keys = mq_compass_vec(gesture->buttons, BIRDS_CONTROL_LEFT);
    grip->steer_ticks = mq_vec_length(keys) > 0 ? MQ_MIN(grip->steer_ticks + 1, RAMP_TICKS) : 0;
    double speed = mq_lerp(SLOW_SPEED, TOP_SPEED, (double)grip->steer_ticks / RAMP_TICKS);
    mq_vec stick = gesture->left_stick;
    return mq_vec_add(mq_vec_scale(keys, speed),
                      mq_vec_scale(stick, TOP_SPEED * mq_vec_length(stick)));
}

static mq_vec move_cursor(BirdsGrip *grip, const mq_gesture *gesture)
{
    mq_vec centre = mq_rect_centre(MQ_FIELD);
    mq_vec cursor = mq_vec_add(centre, grip->cursor);
    if (gesture->pointer_moved || gesture->pointer_buttons || gesture->scheme == MQ_SCHEME_MOUSE)
        cursor = gesture->pointer;
    mq_vec move = steer(grip, gesture);
    if (mq_vec_length(move) > 0)
        cursor = mq_nearest_in_rect(mq_rect_grow(MQ_FIELD, -1), mq_vec_add(cursor, move));
    grip->cursor = mq_vec_sub(cursor, centre);
    return cursor;
}

/* Returns the button that the finger presses in this tick, if any. A bird flies out from under a
 * finger long before that lifts, so the press follows the bird that it landed on. */
static unsigned follow_finger(const BirdsFrame *frame, const mq_gesture *gesture, mq_vec *at)
{
    BirdsGrip *grip = &frame->view->grip;
    if (gesture->touch_began) {
        int index = birds_under_net(frame->birds, frame->figures, gesture->touch_start);
        grip->touched = index < 0 ? 0 : frame->birds->flock.items[index].id;
        grip->touch_spent = false;
    }
    bool held_long = gesture->touching && gesture->touch_ticks >= LONG_PRESS_TICKS;
    if (grip->touch_spent || !(gesture->touch_ended || held_long))
        return 0;
    grip->touch_spent = true;
    const Bird *bird = MQ_POOL_FIND(frame->birds->flock, grip->touched);
    bool stayed = mq_vec_distance(gesture->pointer, gesture->touch_start) < TAP_SLIDE;
    *at = bird && (stayed || held_long) ? bird->at : gesture->pointer;
    return MQ_BUTTON(held_long ? BIRDS_BUTTON_ADOPT : BIRDS_BUTTON_CATCH);
}

mq_controls birds_map(void *self, const mq_stage *stage, const mq_gesture *gesture)
{
    BirdsFrame frame = birds_frame(self, stage);
    BirdsGrip *grip = &frame.view->grip;
    mq_vec at = move_cursor(grip, gesture);
    unsigned buttons = gesture->buttons | follow_finger(&frame, gesture, &at);
    unsigned pressed = buttons & ~grip->held;
    grip->held = buttons;

    /* A press on a bar is no swing of the net, even if it is then dragged into the sky. */
    grip->muted &= buttons;
    if (!mq_rect_contains(BIRDS_SCENE, at))
        grip->muted |= pressed & net_buttons;
    if (pressed & MQ_BUTTON(BIRDS_BUTTON_CATCH) && mq_rect_contains(BIRDS_RESET_BOX, at))
        mq_host_do(stage->host, MQ_DO_ASK_RETRY);
    return mq_controls_at(buttons & ~grip->muted & (net_buttons | MQ_BUTTON(BIRDS_BUTTON_CONFIRM)),
                          at);
}
