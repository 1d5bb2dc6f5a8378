/* What a run earns. A finished run is first written as the save, and that is removed only when all
 * of its rewards are stored. So a crash in between leaves a finished save, which is settled again
 * at the next start; and each reward is keyed by the run's id, so none is given twice. */
#ifndef MARQUEE_STORE_SETTLE_H
#define MARQUEE_STORE_SETTLE_H

#include "scores.h"

#include "marquee/platform/platform.h"
#include "marquee/run/run.h"

typedef struct Settlement {
    int coins; /* paid just now */
    int place; /* in its table, or 0 */
    bool apart, personal_best;
    int day; /* of which it was the daily run, or 0 */
} Settlement;

/* Two of the profile's numbers, which only rise. A value of 0 raises nothing. */
typedef struct LevelGains {
    struct {
        const char *key;
        int value;
    } stars, unlocked;
} LevelGains;

/* What the run's current level has earned. The keys are in the store's scratch. */
LevelGains mq_store_level_gains(Store *store, mq_run *run);
/* Pays a finished run, ranks it, keeps its replay and drops its save. Doing it twice is harmless.
 */
Settlement mq_store_settle(Store *store, mq_run *run, mq_date today);
/* Mends what a crash has left among the current player's saves of that game. */
void mq_store_recover(Store *store, const mq_rules *rules, mq_date today);

/* `campaign` is as mq_bundle_campaign() gives it. */
int mq_store_stars(Store *store, const char *game, const char *campaign, int level);
/* The highest level that has been reached, or 0. */
int mq_store_unlocked(Store *store, const char *game, const char *campaign);
/* The current player's best fair score in that table. */
int mq_store_best(Store *store, const mq_rules *rules, Table table);

#endif
