/* What a profile has played: its totals in each game, and its daily runs. */
#ifndef MARQUEE_STORE_STATISTICS_H
#define MARQUEE_STORE_STATISTICS_H

#include "profiles.h"

#include "marquee/platform/platform.h"
#include "marquee/run/run.h"

typedef struct Totals {
    int runs, wins, seconds;
} Totals;

Totals mq_profile_totals(const Profile *profile, const char *game);
/* Adds a finished run to the totals, in memory, unless it is the one that was added last. */
void mq_store_count_run(Store *store, mq_run *run);

/* A day is its date as a number, 20301231, which is also the seed of its daily runs. */
int mq_day_of(mq_date date);
int mq_day_before(int day);

typedef struct Daily {
    bool done;
    int score; /* the best of its fair runs in mq_daily_mode() */
} Daily;

Daily mq_profile_daily(const Profile *profile, const char *game, int day);
/* In memory. */
void mq_store_note_daily(Store *store, const char *game, int day, int score);
/* The days in a row with a daily run of any game, up to today or, if that is still to play, up to
 * yesterday. */
int mq_profile_streak(const Profile *profile, int today);

#endif
