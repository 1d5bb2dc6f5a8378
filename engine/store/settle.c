/* What a run earns. A finished run is first written as the save, and that is removed only when all
 * of its rewards are stored. So a crash in between leaves a finished save, which is settled again
 * at the next start; and each reward is keyed by the run's id, so none is given twice. */
#include "store.h"

const char *mq_stars_key(mq_arena *arena, int level)
{
    return mq_format(arena, "stars %d", level);
}

static mq_result result_of(const mq_run *run)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    return mq_state_result(bundle->rules, mq_run_state(run), &bundle->content);
}

/* Rewinding and slowing down set a run apart, but it is still the player's own. */
static bool earns(mq_run *run)
{
    unsigned aids = mq_run_label_of(run)->aids & ~(unsigned)(MQ_AID_REWOUND | MQ_AID_SLOWED);
    return !aids && !mq_run_bundle(run)->content.custom && !result_of(run).assisted;
}

static bool is_fair(mq_run *run)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    return earns(run) && !mq_run_label_of(run)->aids &&
           bundle->content.first_level == bundle->rules->first_level;
}

static bool raise_progress(Store *store, const mq_run *run, const char *key, int value)
{
    const char *game = mq_run_bundle(run)->rules->id;
    bool higher = value > mq_store_progress(store, game, key);
    if (higher)
        mq_store_set_progress(store, game, key, value);
    return higher;
}

static bool raise_level(Store *store, mq_run *run)
{
    const mq_head *head = mq_run_head(run);
    if (!earns(run))
        return false;
    int stars = head->phase == MQ_READY || head->phase == MQ_PLAYING ? 0 : result_of(run).stars;
    bool starred = raise_progress(store, run, mq_stars_key(store->scratch, head->level), stars);
    int reached = head->level + (stars > 0);
    return (reached > mq_run_bundle(run)->rules->first_level &&
            raise_progress(store, run, "unlocked", reached)) ||
           starred;
}

void mq_store_note_level(Store *store, mq_run *run)
{
    mq_store_lock(store);
    mq_store_fresh_profile(store);
    if (raise_level(store, run))
        mq_ledger_write(store, &store->profile);
    mq_store_unlock(store);
}

static int rank(Store *store, mq_run *run, mq_date today)
{
    mq_arena *arena = store->scratch;
    const mq_bundle *bundle = mq_run_bundle(run);
    const char *mode = mq_bundle_setting(arena, bundle, "mode");
    const char *difficulty = mq_bundle_setting(arena, bundle, "difficulty");
    mq_result result = result_of(run);
    if (result.score <= 0)
        return 0;
    return mq_store_add_score(
        store, bundle->rules->id,
        (Score){.run = mq_hex_id(arena, mq_run_label_of(run)->id),
                .mode = mode ? mode : "",
                .difficulty = difficulty ? difficulty : "",
                .name = mq_str_copy(arena, mq_str_from(mq_store_profile(store)->name)),
                .date = mq_format(arena, "%04d-%02d-%02d", today.year, today.month, today.day),
                .replay = mq_store_replay_name(arena, run),
                .score = result.score,
                .rank = result.rank,
                .tiebreak = result.tiebreak,
                .apart = !is_fair(run)});
}

Settlement mq_store_settle(Store *store, mq_run *run, mq_date today)
{
    const char *game = mq_run_bundle(run)->rules->id;
    mq_result result = result_of(run);
    Settlement settlement = {.apart = !is_fair(run)};
    int failures = store->failures;
    mq_store_lock(store);
    mq_store_save(store, run);
    mq_store_keep_replay(store, run);

    mq_store_fresh_profile(store);
    raise_level(store, run);
    settlement.personal_best = is_fair(run) && raise_progress(store, run, "best", result.score);
    if (earns(run))
        settlement.coins = mq_store_pay(store, game, mq_run_label_of(run)->id, result.coins);
    mq_ledger_write(store, &store->profile);
    settlement.place = rank(store, run, today);

    if (store->failures == failures) {
        mq_store_drop_save(store, run);
        mq_store_prune_replays(store, game);
    }
    mq_store_unlock(store);
    return settlement;
}
