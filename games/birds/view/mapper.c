/* From a mouse, keys, a pad or a finger to the rules' pointer and buttons. */
#include "frame.h"

enum {
    /* These three are layout units, since a finger is as large on any screen. */
    FINGER_REACH = 24, /* a bird this near is touched, however small it is drawn */
    FINGER_LIFT = 64,  /* from a finger to the net that it aims */
    TAP_SLIDE = 20,    /* a finger that moves less than this has stayed where it landed */
    RAMP_TICKS = 14,   /* that a held direction takes to reach the net's top speed */
    SLOW_SPEED = 5,    /* units a tick */
    TOP_SPEED = 18,
};

static const unsigned net_buttons = MQ_BUTTON(BIRDS_BUTTON_CATCH) | MQ_BUTTON(BIRDS_BUTTON_ADOPT);

static mq_vec above_finger(const mq_stage *stage, mq_vec finger)
{
    return (mq_vec){finger.x, finger.y - FINGER_LIFT / stage->layout.projection.scale};
}

mq_vec birds_net_position(const mq_stage *stage)
{
    if (stage->scheme == MQ_SCHEME_TOUCH && stage->showing == MQ_SHOWING_PLAY)
        return above_finger(stage, stage->pointer);
    return stage->scheme == MQ_SCHEME_MOUSE ? stage->pointer
                                            : (mq_vec){stage->controls.x, stage->controls.y};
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

static mq_vec move_cursor(const BirdsFrame *frame, const mq_gesture *gesture)
{
    BirdsGrip *grip = &frame->view->grip;
    mq_vec centre = mq_rect_centre(frame->figures->field);
    mq_vec cursor = mq_vec_add(centre, grip->cursor);
    if (gesture->pointer_moved || gesture->pointer_buttons || gesture->scheme == MQ_SCHEME_MOUSE)
        cursor = gesture->pointer;
    mq_vec move = steer(grip, gesture);
    if (mq_vec_length(move) > 0)
        cursor = mq_nearest_in_rect(mq_rect_grow(frame->scene, -1), mq_vec_add(cursor, move));
    grip->cursor = mq_vec_sub(cursor, centre);
    return cursor;
}

/* The id of what a finger has landed on, or 0. Its breadth reaches birds, and never a hazard. */
static int bird_under_finger(const BirdsFrame *frame, mq_vec finger)
{
    const Birds *birds = frame->birds;
    int index = birds_under_net(birds, frame->stage->content, finger);
    if (index >= 0)
        return birds->flock.items[index].id;
    int id = 0;
    double least = FINGER_REACH / frame->stage->layout.projection.scale;
    MQ_EACH (const Bird, bird, birds->flock) {
        double distance = mq_vec_distance(finger, bird->at);
        if (distance < least && !bird->pet && !birds_is_hazard(bird->kind) &&
            birds_ticks_in_sight(frame->figures, bird, birds->head.tick)) {
            id = bird->id;
            least = distance;
        }
    }
    return id;
}

/* Aims at that bird, wherever it has flown since. One that has gone is no miss. */
static unsigned press_on(const BirdsFrame *frame, int id, int button, mq_vec *at)
{
    const Bird *bird = MQ_POOL_FIND(frame->birds->flock, id);
    if (!bird)
        return 0;
    *at = mq_nearest_in_rect(mq_rect_grow(frame->scene, -1), bird->at);
    return MQ_BUTTON(button);
}

/* Returns the button that the finger presses in this tick, if any. On a bird it catches at once,
 * unless it might be about to adopt. Anywhere else it may slide, to aim the net above it. */
static unsigned follow_finger(const BirdsFrame *frame, const mq_gesture *gesture, mq_vec *at)
{
    BirdsGrip *grip = &frame->view->grip;
    if (gesture->touch_began) {
        grip->touched = bird_under_finger(frame, gesture->touch_start);
        grip->touch_ticks = 1;
        grip->slid = false;
    } else if (grip->touch_ticks == 0 || !(gesture->touching || gesture->touch_ended)) {
        grip->touch_ticks = 0;
        return 0;
    }
    double moved = mq_vec_distance(gesture->pointer, gesture->touch_start);
    grip->slid |= !grip->touched && moved * frame->stage->layout.projection.scale > TAP_SLIDE;
    bool adopts = ++grip->touch_ticks > BIRDS_LONG_PRESS_TICKS && !grip->slid;
    if (!adopts && !gesture->touch_ended && !(grip->touched && frame->birds->pets_left == 0))
        return 0;
    grip->touch_ticks = 0;
    if (gesture->cancelled)
        return 0;
    int button = adopts ? BIRDS_BUTTON_ADOPT : BIRDS_BUTTON_CATCH;
    if (grip->touched)
        return press_on(frame, grip->touched, button, at);
    *at = grip->slid ? above_finger(frame->stage, gesture->pointer) : gesture->pointer;
    return MQ_BUTTON(button);
}

mq_controls birds_map(void *self, const mq_stage *stage, const mq_gesture *gesture)
{
    BirdsFrame frame = birds_frame(self, stage);
    BirdsGrip *grip = &frame.view->grip;
    mq_vec at = move_cursor(&frame, gesture);
    unsigned buttons = gesture->buttons | follow_finger(&frame, gesture, &at);
    unsigned pressed = buttons & ~grip->held;
    grip->held = buttons;

    /* A press outside the sky is no swing of the net, even if it is then dragged in. */
    grip->muted &= buttons;
    if (!mq_rect_contains(frame.scene, at))
        grip->muted |= pressed & net_buttons;
    if (pressed & MQ_BUTTON(BIRDS_CONTROL_RESET))
        mq_host_do(stage->host, MQ_DO_ASK_RETRY);
    return mq_controls_at(buttons & ~grip->muted, at);
}
