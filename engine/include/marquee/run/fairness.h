/* Whether a run is fair: played by hand, from the first level, on the data that was shipped. */
#ifndef MARQUEE_RUN_FAIRNESS_H
#define MARQUEE_RUN_FAIRNESS_H

#include "marquee/run/run.h"

/* Reasons that the run's content gives, beside the MQ_AID_ bits of its label. */
enum {
    MQ_UNFAIR_CUSTOM_LEVEL = 1 << 16,
    MQ_UNFAIR_LATER_LEVEL = 1 << 17,
    MQ_UNFAIR_SETTING = 1 << 18, /* such as a cheat */
    MQ_UNFAIR_UNFINISHED = 1 << 19,
};

/* No fair run carries more content, so a file that does is refused without the cost of binding it.
 */
#define MQ_MAX_FAIR_CONTENT ((size_t)512 << 10)

/* A bit for each reason why it is ranked apart; 0 for a fair run. */
unsigned mq_run_unfairness(mq_run *run);
/* Whether it is still the player's own play of the real game, and so earns coins and stars. */
bool mq_run_earns(mq_run *run);

/* mq_run_unfairness() for a run from elsewhere, played to its end, whose label may lie. It adds
 * what the content and the controls give away: data that no release shipped (releases.h), the
 * inputs of `bot` (which may be NULL) at any skill, and a game that is not over. */
unsigned mq_run_judge(mq_run *run, const mq_bot *bot, const mq_files *shipped, mq_arena *scratch);
/* False, with an error, if the file is damaged or carries more than MQ_MAX_FAIR_CONTENT. */
bool mq_run_could_be_fair(mq_file file, mq_errors *errors);

typedef struct mq_reason {
    unsigned bit;
    const char *name; /* "changed_data" */
    const char *text; /* "its figures, catalogues or levels are not those of any release" */
} mq_reason;
typedef MQ_LIST(const mq_reason) mq_reasons;

/* One for each bit that is set. */
mq_reasons mq_reasons_of(mq_arena *arena, unsigned bits);
/* Their texts as one sentence. */
const char *mq_reasons_text(mq_arena *arena, unsigned bits);

#endif
