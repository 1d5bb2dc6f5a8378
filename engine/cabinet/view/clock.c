#include "marquee/cabinet/theatre.h"

/* A slow frame is caught up with. Past a stall's length, the time is taken not to have passed. */
#define MOST_CATCH_UP (6.0 / MQ_TICKS_PER_SECOND)
#define STALL_SECONDS 0.5
/* Frames of exactly a tick's length must give exactly one tick each, in spite of rounding. */
#define ROUNDING 1e-6

int mq_clock_advance(mq_clock *clock, double seconds)
{
    clock->owed += seconds * MQ_TICKS_PER_SECOND;
    int due = mq_floor(clock->owed + ROUNDING);
    clock->owed -= due;
    return due;
}

double mq_clock_blend(const mq_clock *clock)
{
    return MQ_CLAMP(clock->owed, 0.0, 1.0);
}

double mq_frame_seconds(double before, double now)
{
    double seconds = now - before;
    return seconds > STALL_SECONDS ? 1.0 / MQ_TICKS_PER_SECOND
                                   : MQ_CLAMP(seconds, 0.0, MOST_CATCH_UP);
}
