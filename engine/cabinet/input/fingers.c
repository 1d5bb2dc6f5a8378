#include "fingers.h"

#define LONGEST_TAP 0.3 /* seconds */
#define WOBBLE 24       /* a finger that moves less is at rest */

bool mq_fingers_displace(Fingers *fingers, double time)
{
    const Finger *finger = &fingers->all[fingers->current];
    fingers->current = 0;
    return finger->moved || time - finger->since > LONGEST_TAP;
}

bool mq_fingers_feed(Fingers *fingers, const mq_device_event *event, mq_vec at, bool listening)
{
    Finger *finger = &fingers->all[event->finger];
    bool lands = event->type == MQ_ON_POINTER_DOWN;
    if (lands)
        *finger = (Finger){.down = listening, .since = event->time, .rest = at};
    bool moves = mq_vec_distance(at, finger->rest) > WOBBLE;
    if (finger->down && !fingers->current &&
        (lands || (moves && listening && event->type == MQ_ON_POINTER_MOVE))) {
        fingers->current = event->finger;
        fingers->resumed = !lands;
    }
    finger->moved |= moves;
    if (moves)
        finger->rest = at;

    bool is_current = fingers->current == event->finger;
    if (event->type == MQ_ON_POINTER_UP) {
        finger->down = false;
        fingers->current = is_current ? 0 : fingers->current;
    }
    return is_current;
}
