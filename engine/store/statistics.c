/* A profile may be played on several machines and then merged, where of each number the higher
 * stays. So each file counts under a name of its own, its `tally`, and a total is the sum of all.
 */
#include "statistics.h"

#include <stdio.h>
#include <string.h>

typedef struct Key {
    char text[24];
} Key;

static int sum_of(const Profile *profile, const char *game, const char *prefix)
{
    int64_t sum = 0;
    MQ_EACH (const Progress, progress, profile->progress)
        if (strcmp(progress->game, game) == 0 &&
            mq_str_starts_with(mq_str_from(progress->key), prefix))
            sum += progress->value;
    return (int)MQ_CLAMP(sum, 0, INT32_MAX);
}

Totals mq_profile_totals(const Profile *profile, const char *game)
{
    return (Totals){.runs = sum_of(profile, game, "runs "),
                    .wins = sum_of(profile, game, "wins "),
                    .seconds = sum_of(profile, game, "seconds ")};
}

static void add(Store *store, const char *game, const char *what, int amount)
{
    const char *key = mq_format(store->scratch, "%s %s", what, mq_store_profile(store)->tally);
    int64_t total = (int64_t)mq_store_progress(store, game, key) + amount;
    mq_store_raise_progress(store, game, key, (int)MQ_MIN(total, INT32_MAX));
}

void mq_store_count_run(Store *store, mq_run *run)
{
    Profile *profile = mq_store_profile(store);
    const char *game = mq_run_bundle(run)->rules->id;
    const char *id = mq_hex_id(store->scratch, mq_run_label_of(run)->id);
    if (strcmp(profile->counted, id) == 0)
        return;
    profile->counted = mq_ledger_text(&store->profile, id);
    if (!profile->tally[0])
        profile->tally = profile->counted;
    add(store, game, "runs", 1);
    add(store, game, "wins", mq_run_head(run)->phase == MQ_WON);
    add(store, game, "seconds", mq_run_head(run)->tick / MQ_TICKS_PER_SECOND);
}

int mq_day_of(mq_date date)
{
    return date.year * 10000 + date.month * 100 + date.day;
}

int mq_day_before(int day)
{
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int year = day / 10000;
    int month = day / 100 % 100;
    if (day % 100 > 1)
        return day - 1;
    if (month <= 1 || month > 12)
        return (year - 1) * 10000 + 1231;
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return year * 10000 + (month - 1) * 100 + lengths[month - 2] + (leap && month == 3);
}

/* Its value is one more than the score, since zero is no run at all. */
static Key daily_key(int day)
{
    Key key;
    (void)snprintf(key.text, sizeof key.text, "daily %d", day);
    return key;
}

Daily mq_profile_daily(const Profile *profile, const char *game, int day)
{
    int value = mq_profile_progress(profile, game, daily_key(day).text);
    return (Daily){.done = value > 0, .score = MQ_MAX(value, 1) - 1};
}

void mq_store_note_daily(Store *store, const char *game, int day, int score)
{
    mq_store_raise_progress(store, game, daily_key(day).text,
                            MQ_CLAMP(score, 0, INT32_MAX - 1) + 1);
}

static bool played_on(const Profile *profile, int day)
{
    Key key = daily_key(day);
    MQ_EACH (const Progress, progress, profile->progress)
        if (strcmp(progress->key, key.text) == 0)
            return true;
    return false;
}

int mq_profile_streak(const Profile *profile, int today)
{
    int days = played_on(profile, today);
    for (int day = mq_day_before(today); played_on(profile, day); day = mq_day_before(day))
        days++;
    return days;
}
