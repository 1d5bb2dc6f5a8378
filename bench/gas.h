/* The gas of elastic discs that Marquee and Chipmunk both step: it covers a fifth of the field. */
#ifndef MARQUEE_BENCH_GAS_H
#define MARQUEE_BENCH_GAS_H

#include <math.h>

enum { GAS_WIDTH = 1024, GAS_HEIGHT = 768, GAS_DISCS = 4000, GAS_WARM_UP = 120, GAS_STEPS = 600 };

static inline double gas_radius(int count)
{
    return sqrt(GAS_WIDTH * GAS_HEIGHT / 5.0 / count / M_PI);
}

/* In units a step. */
static inline double gas_speed(int count)
{
    return gas_radius(count) / 4;
}

#endif
