/* Whether a run is fair: played by hand, from the first level, on the data that was shipped. */
#ifndef MARQUEE_RUN_FAIRNESS_H
#define MARQUEE_RUN_FAIRNESS_H

#include "marquee/run/run.h"

/* Reasons that the run's content gives, beside the MQ_AID_ bits of its label. */
enum {
    MQ_UNFAIR_CUSTOM_LEVEL = 1 << 16,
    MQ_UNFAIR_LATER_LEVEL = 1 << 17,
    MQ_UNFAIR_SETTING = 1 << 18, /* such as a cheat */
};

/* A bit for each reason why it is ranked apart; 0 for a fair run. */
unsigned mq_run_unfairness(mq_run *run);
/* Whether it is still the player's own play of the real game, and so earns coins and stars. */
bool mq_run_earns(mq_run *run);

#endif
