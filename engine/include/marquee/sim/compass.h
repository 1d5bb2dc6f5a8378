/* Eight directions, as four buttons that stand in a row in a game's list: left, right, up, down.
 * `left` is the index of the first. */
#ifndef MARQUEE_SIM_COMPASS_H
#define MARQUEE_SIM_COMPASS_H

#include "marquee/sim/vec.h"

/* Where the held buttons point, at length 1. Zero if none is held, or only opposite ones. */
static inline mq_vec mq_compass_vec(unsigned buttons, int left)
{
    unsigned held = buttons >> left;
    mq_vec sum = {(double)(held >> 1 & 1) - (held & 1), (double)(held >> 3 & 1) - (held >> 2 & 1)};
    return mq_vec_with_length(sum, 1);
}

/* The buttons of the direction nearest to `way`. None for the zero vector. */
unsigned mq_compass_buttons(mq_vec way, int left);

#endif
