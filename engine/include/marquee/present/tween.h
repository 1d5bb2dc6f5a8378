/* Values that move smoothly. Times are seconds of whichever clock the caller passes: a view passes
 * game time, so that they stop in a pause and follow a replay's speed. */
#ifndef MARQUEE_PRESENT_TWEEN_H
#define MARQUEE_PRESENT_TWEEN_H

#include "marquee/base/macros.h"

typedef enum mq_curve {
    MQ_EASE_OUT, /* starts fast and settles */
    MQ_EASE_IN,
    MQ_EASE_IN_OUT,
    MQ_EASE_LINEAR,
    MQ_EASE_BACK,    /* overshoots a little */
    MQ_EASE_ELASTIC, /* overshoots and rings */
    MQ_EASE_BOUNCE,  /* lands like a ball */
} mq_curve;

/* 0 at a `progress` of 0 or less, and 1 at 1 or more. */
double mq_ease(mq_curve curve, double progress);
/* Swings from 0 to 1 and back, `rate` times a second. */
double mq_pulse(double seconds, double rate);

/* A move from one value to another. A zeroed tween rests at zero. */
typedef struct mq_tween {
    double from, to;
    double start, duration;
    mq_curve curve;
} mq_tween;

double mq_tween_value(const mq_tween *tween, double now);
bool mq_tween_done(const mq_tween *tween, double now);

/* For bars and counters: `value` after `elapsed` seconds of closing half of the gap to `target` in
 * every `half_life`. It is the same at any frame rate, and arrives once the gap is tiny. */
double mq_approach(double value, double target, double half_life, double elapsed);

#endif
