#include "marquee/sim/compass.h"

#include "marquee/sim/trig.h"

unsigned mq_compass_buttons(mq_vec way, int left)
{
    double least = mq_vec_length(way) * mq_sin(22.5);
    unsigned held = (way.x < -least ? 1U : 0) | (way.x > least ? 2U : 0) |
                    (way.y < -least ? 4U : 0) | (way.y > least ? 8U : 0);
    return held << left;
}
