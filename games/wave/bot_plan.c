/* A plan of flight, and random changes to it. */
#include "bot.h"

#include <string.h>

#define LEFT MQ_BUTTON(WAVE_BUTTON_LEFT)
#define RIGHT MQ_BUTTON(WAVE_BUTTON_RIGHT)
#define UP MQ_BUTTON(WAVE_BUTTON_UP)
#define DOWN MQ_BUTTON(WAVE_BUTTON_DOWN)

const unsigned wave_compass[] = {RIGHT, RIGHT | DOWN, DOWN, LEFT | DOWN, LEFT, LEFT | UP,
                                 UP,    RIGHT | UP,   0};

/* The stretch is most often an early one. */
WavePlan wave_vary_plan(WavePlan plan, int length, mq_random *random)
{
    int first = mq_random_int(random, 0, length - 2);
    first = mq_random_int(random, 0, first);
    int end = first + mq_random_int(random, 1, length);
    int direction = mq_random_int(random, 0, WAVE_HOVER);
    int turn = mq_random_int(random, -1, 1);
    int turn_every = mq_random_int(random, 2, 6);
    for (int leg = first; leg < MQ_MIN(end, WAVE_LEGS); leg++) {
        int turned = direction + turn * ((leg - first) / turn_every) + WAVE_LEGS * WAVE_DIRECTIONS;
        plan.legs[leg] = direction == WAVE_HOVER ? WAVE_HOVER : turned % WAVE_DIRECTIONS;
    }
    return plan;
}

void wave_advance_plan(WavePlan *plan)
{
    memmove(plan->legs, plan->legs + 1, (WAVE_LEGS - 1) * sizeof *plan->legs);
}
