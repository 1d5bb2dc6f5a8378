#include "preview/slice.h"

enum { MOST_TICKS_A_SLICE = 20000 }; /* for a clock that stands still, as a test's does */

Slice slice_start(const mq_platform *platform, double seconds)
{
    return (Slice){platform, platform->now(platform->self) + seconds, MOST_TICKS_A_SLICE};
}

bool slice_spend(Slice *slice)
{
    /* The first tick is always granted, so that even the slowest machine gets somewhere. */
    if (slice->ticks_left < MOST_TICKS_A_SLICE &&
        slice->platform->now(slice->platform->self) > slice->deadline)
        slice->ticks_left = 0;
    return slice->ticks_left > 0 && slice->ticks_left--;
}
