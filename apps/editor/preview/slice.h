/* The share of a frame that background work may take. */
#ifndef EDITOR_SLICE_H
#define EDITOR_SLICE_H

#include "marquee/platform/platform.h"

typedef struct Slice {
    const mq_platform *platform;
    double deadline;
    int ticks_left;
} Slice;

Slice slice_start(const mq_platform *platform, double seconds);
/* Accounts for one tick. False once the slice is spent. */
bool slice_spend(Slice *slice);

#endif
