/* Which of the fingers on the field is the game's pointer. The newest is, so a thumb that rests on
 * the screen keeps no other from tapping. One that was passed over comes back by moving. */
#ifndef MARQUEE_CABINET_FINGERS_H
#define MARQUEE_CABINET_FINGERS_H

#include "marquee/platform/events.h"
#include "marquee/sim/vec.h"

typedef struct Finger {
    bool down;
    double since;
    mq_vec rest; /* where it landed, or was when it could last have come back */
    bool moved;  /* since it landed */
} Finger;

typedef struct Fingers {
    Finger all[MQ_MAX_FINGERS + 1];
    int current;  /* or 0 */
    bool resumed; /* it came back, so it presses nothing */
} Fingers;

/* Ends the current touch, for a finger that lands at that time. True if that cancels it, and false
 * if it was a tap that the next one overlaps. */
bool mq_fingers_displace(Fingers *fingers, double time);
/* True if the event is the current finger's. `at` is in layout units. */
bool mq_fingers_feed(Fingers *fingers, const mq_device_event *event, mq_vec at, bool listening);

#endif
