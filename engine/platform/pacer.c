#include "pacer.h"

#include "marquee/base/macros.h"

double mq_pacer_next(mq_pacer *pacer, double now, double refresh_hz)
{
    /* Systems report whole hertz, often rounded down. Aiming a little high leaves the timing to a
     * vsync that works; aiming low would make it miss a refresh now and then. */
    double period = 1 / (refresh_hz + 1);
    /* Oversleeping is made up for, but a stall is not: that would be a burst of frames. */
    pacer->due = MQ_MAX(pacer->due + period, now - period / 2);
    return pacer->due;
}
