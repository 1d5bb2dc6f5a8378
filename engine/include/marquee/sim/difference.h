/* Where two states of one game differ, by their field table. */
#ifndef MARQUEE_SIM_DIFFERENCE_H
#define MARQUEE_SIM_DIFFERENCE_H

#include "marquee/sim/rules.h"

typedef struct mq_compared {
    const void *state;
    const mq_content *content;
} mq_compared;

typedef struct mq_difference {
    const char *field;     /* "score", "pipes[2].x", or "pipes.count" */
    const char *values[2]; /* with as many digits as tell them apart */
} mq_difference;

typedef MQ_LIST(mq_difference) mq_differences;

/* The first `most`, in the table's order, among the fields that both rules versions have. */
mq_differences mq_state_differences(mq_arena *arena, const mq_rules *rules, mq_compared one,
                                    mq_compared other, int most);

#endif
