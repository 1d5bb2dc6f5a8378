#include "settle.h"

#include "coins.h"
#include "outbox.h"
#include "replays.h"
#include "saves.h"
#include "statistics.h"

#include "marquee/run/fairness.h"

#include <inttypes.h>
#include <string.h>

static mq_result result_of(const mq_run *run)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    return mq_state_result(bundle->rules, mq_run_state(run), &bundle->content);
}

/* ---- Levels ---- */

static const char *campaign_key(Store *store, const char *campaign, const char *key)
{
    return campaign[0] ? mq_format(store->scratch, "%s %s", campaign, key) : key;
}

static const char *stars_key(Store *store, const char *campaign, int level)
{
    return campaign_key(store, campaign, mq_format(store->scratch, "stars %d", level));
}

int mq_store_stars(Store *store, const char *game, const char *campaign, int level)
{
    int stars = mq_store_progress(store, game, stars_key(store, campaign, level));
    return MQ_CLAMP(stars, 0, 3);
}

int mq_store_unlocked(Store *store, const char *game, const char *campaign)
{
    return mq_store_progress(store, game, campaign_key(store, campaign, "unlocked"));
}

static bool is_default_mode(const mq_rules *rules, Table table)
{
    return strcmp(table.mode, mq_table_for(rules, NULL, NULL).mode) == 0;
}

/* The levels of an endless or an arcade mode are no campaign's. */
LevelGains mq_store_level_gains(Store *store, mq_run *run)
{
    const mq_head *head = mq_run_head(run);
    const mq_bundle *bundle = mq_run_bundle(run);
    const char *campaign = mq_bundle_campaign(bundle);
    LevelGains gains = {.stars.key = stars_key(store, campaign, head->level),
                        .unlocked.key = campaign_key(store, campaign, "unlocked")};
    if (!mq_run_earns(run) || mq_invents_levels(bundle) ||
        (!campaign[0] && !is_default_mode(bundle->rules, mq_table_of(store->scratch, bundle))))
        return gains;
    gains.stars.value =
        head->phase == MQ_READY || head->phase == MQ_PLAYING ? 0 : result_of(run).stars;
    int reached = head->level + (gains.stars.value > 0);
    gains.unlocked.value = reached > bundle->rules->first_level ? reached : 0;
    return gains;
}

static void raise_level(Store *store, mq_run *run)
{
    const char *game = mq_run_bundle(run)->rules->id;
    LevelGains gains = mq_store_level_gains(store, run);
    mq_store_raise_progress(store, game, gains.stars.key, gains.stars.value);
    mq_store_raise_progress(store, game, gains.unlocked.key, gains.unlocked.value);
}

/* ---- Scores ---- */

static const char *best_key(Store *store, const mq_rules *rules, Table table)
{
    const char *mode = is_default_mode(rules, table) ? "" : table.mode;
    return mq_format(store->scratch, "best%s%s%s%s", mode[0] ? " " : "", mode,
                     table.field[0] ? " " : "", table.field);
}

/* Format version 1 kept one best for all modes, so the table is looked at too. */
int mq_store_best(Store *store, const mq_rules *rules, Table table)
{
    int best = mq_store_progress(store, rules->id, best_key(store, rules, table));
    ScoreList scores = mq_store_tables(store, rules);
    MQ_EACH (const Score, score, scores)
        if (!score->apart && mq_same_table(score->table, table) &&
            mq_belongs_to(&store->player, score->profile, score->name))
            best = MQ_MAX(best, score->score);
    return best;
}

static int rank(Store *store, mq_run *run, mq_date today)
{
    mq_arena *arena = store->scratch;
    const mq_bundle *bundle = mq_run_bundle(run);
    const char *difficulty = mq_bundle_setting(arena, bundle, "difficulty");
    mq_result result = result_of(run);
    if (result.score <= 0)
        return 0;
    return mq_store_add_score(
        store, bundle->rules,
        (Score){.table = mq_table_of(arena, bundle),
                .apart = mq_run_unfairness(run) != 0,
                .run = mq_hex_id(arena, mq_run_label_of(run)->id),
                .difficulty = difficulty ? difficulty : "",
                .date = mq_format(arena, "%04d-%02d-%02d", today.year, today.month, today.day),
                .replay = mq_store_replay_name(arena, run),
                .name = store->player.name,
                .profile = store->player.id,
                .seed = mq_format(arena, "%" PRIu64, mq_run_label_of(run)->seed),
                .rules_version = bundle->content.version,
                .score = result.score,
                .rank = result.rank,
                .tiebreak = result.tiebreak});
}

/* ---- The end of a run ---- */

/* A daily run that is begun before midnight may end after it. */
static int day_of_daily(mq_run *run, mq_date today)
{
    uint64_t seed = mq_run_label_of(run)->seed;
    int day = mq_day_of(today);
    return seed > 0 && (seed == (uint64_t)day || seed == (uint64_t)mq_day_before(day)) ? (int)seed
                                                                                       : 0;
}

static Settlement reward(Store *store, mq_run *run, mq_date today)
{
    const mq_rules *rules = mq_run_bundle(run)->rules;
    Table table = mq_table_of(store->scratch, mq_run_bundle(run));
    mq_result result = result_of(run);
    Settlement settlement = {.apart = mq_run_unfairness(run) != 0};
    mq_store_fresh_profile(store);
    raise_level(store, run);
    if (!settlement.apart) {
        settlement.personal_best = result.score > mq_store_best(store, rules, table);
        mq_store_raise_progress(store, rules->id, best_key(store, rules, table), result.score);
    }
    if (mq_run_earns(run)) {
        settlement.coins = mq_store_pay(store, rules->id, mq_run_label_of(run)->id, result.coins);
        settlement.day = day_of_daily(run, today);
        mq_store_count_run(store, run);
    }
    bool compared = !settlement.apart && strcmp(table.mode, mq_daily_mode(rules)) == 0;
    if (settlement.day)
        mq_store_note_daily(store, rules->id, settlement.day, compared ? result.score : 0);
    mq_store_write_profile(store);
    return settlement;
}

Settlement mq_store_settle(Store *store, mq_run *run, mq_date today)
{
    int failures = store->failures;
    mq_store_lock(store);
    mq_store_save(store, run, false);
    mq_store_keep_replay(store, run);
    mq_outbox_offer(store, run);
    Settlement settlement = reward(store, run, today);
    settlement.place = rank(store, run, today);
    if (store->failures == failures) {
        mq_store_drop_save(store, run);
        mq_store_prune_replays(store, mq_run_bundle(run)->rules->id);
    }
    mq_store_unlock(store);
    return settlement;
}

void mq_store_recover(Store *store, const mq_rules *rules, mq_date today)
{
    StoredSaves finished = mq_store_check_saves(store, rules->id);
    MQ_EACH (const StoredSave, save, finished) {
        mq_run *run =
            mq_store_load_save(store, rules, save->folder, &(mq_errors){.arena = store->scratch});
        if (run && mq_is_over(mq_run_head(run)))
            mq_store_settle(store, run, today);
        mq_run_free(run);
    }
}
