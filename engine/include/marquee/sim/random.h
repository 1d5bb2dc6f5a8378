/* Seeded random numbers (SplitMix64). Draw once per statement: C leaves the order of a call's
 * arguments open, and compilers differ. */
#ifndef MARQUEE_SIM_RANDOM_H
#define MARQUEE_SIM_RANDOM_H

#include "marquee/base/macros.h"

/* Any value is a valid seed: `mq_random random = {seed};` */
typedef struct mq_random {
    uint64_t state;
} mq_random;

/* A generator of its own for one thing, such as the nth pipe of a level, which no other draw can
 * disturb. */
mq_random mq_random_for(uint64_t seed, int group, int index);

uint64_t mq_random_bits(mq_random *random);
/* From `low` to `high`, both included. */
int mq_random_int(mq_random *random, int low, int high);
/* From `low` up to `high`. */
double mq_random_real(mq_random *random, double low, double high);
bool mq_random_chance(mq_random *random, double percent);

#endif
