#include "replays.h"

#include "scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *mq_store_replay_name(mq_arena *arena, mq_run *run)
{
    const mq_run_label *label = mq_run_label_of(run);
    return mq_format(arena, "%010" PRId64 "-%016" PRIx64 ".mqreplay", label->date,
                     label->id ^ mq_run_hash(run));
}

static const char *blob_of(Store *store, const char *game, const char *name)
{
    return mq_format(store->scratch, "replays/%s/%s", game, name);
}

bool mq_store_keep_replay(Store *store, mq_run *run)
{
    const char *game = mq_run_bundle(run)->rules->id;
    return mq_store_write(store, blob_of(store, game, mq_store_replay_name(store->scratch, run)),
                          mq_run_encode(store->scratch, run, MQ_REPLAY, NULL));
}

bool mq_store_peek(Store *store, const char *name, mq_run_summary *summary)
{
    mq_arena_mark mark = mq_arena_here(store->scratch);
    mq_file file = {.name = name};
    bool whole = mq_store_read(store, name, &file.bytes) &&
                 mq_run_peek(file, summary, &(mq_errors){.arena = store->scratch});
    mq_arena_rewind(store->scratch, mark);
    return whole;
}

static int newest_first(const void *left, const void *right)
{
    const StoredReplay *a = left;
    const StoredReplay *b = right;
    return a->modified != b->modified ? (a->modified < b->modified ? 1 : -1)
                                      : strcmp(b->name, a->name);
}

StoredReplays mq_store_replays(Store *store, const char *game, mq_arena *arena)
{
    mq_entries entries =
        mq_disk_list(store->disk, arena, mq_format(store->scratch, "replays/%s", game));
    StoredReplays replays = {MQ_NEW_ARRAY(arena, StoredReplay, entries.count)};
    MQ_EACH (const mq_entry, entry, entries) {
        StoredReplay *replay = &replays.items[replays.count];
        *replay = (StoredReplay){entry->name, entry->info.modified};
        if (mq_str_ends_with(mq_str_from(entry->name), ".mqreplay"))
            replays.count +=
                mq_store_peek(store, blob_of(store, game, entry->name), &replay->summary);
    }
    qsort(replays.items, (size_t)replays.count, sizeof(StoredReplay), newest_first);
    return replays;
}

/* A file that the player put here has another kind of name, and is theirs to change or remove. */
static bool is_ours(const StoredReplay *replay)
{
    return strspn(replay->name, "0123456789abcdef-") == strlen("0000000000-0000000000000000");
}

static bool same_owner(const mq_run_label *a, const mq_run_label *b)
{
    return a->profile[0] && b->profile[0] ? strcmp(a->profile, b->profile) == 0
                                          : strcmp(a->player, b->player) == 0;
}

/* Format version 1 does not record the course, and there the seed stands for it. */
static bool same_course(const mq_run_summary *a, const mq_run_summary *b)
{
    return a->course == b->course && a->label.seed == b->label.seed && a->custom == b->custom &&
           strcmp(a->mode, b->mode) == 0;
}

static bool same_table(const mq_run_summary *a, const mq_run_summary *b)
{
    return !a->custom && !b->custom && a->first_level == b->first_level &&
           strcmp(a->mode, b->mode) == 0 && strcmp(a->field, b->field) == 0;
}

/* Of its player's unaided runs that are alike in that way. The older of two equals stays. */
static bool is_best(StoredReplays replays, const StoredReplay *replay,
                    bool (*alike)(const mq_run_summary *, const mq_run_summary *))
{
    const mq_run_summary *own = &replay->summary;
    MQ_EACH (const StoredReplay, other, replays) {
        const mq_run_summary *rival = &other->summary;
        if (!rival->label.aids && same_owner(&rival->label, &own->label) && alike(rival, own) &&
            (rival->score > own->score || (rival->score == own->score && other > replay)))
            return false;
    }
    return !own->label.aids && alike(own, own);
}

static bool is_wanted(StoredReplays replays, const StoredReplay *replay, ScoreList scores)
{
    MQ_EACH (const Score, score, scores)
        if (strcmp(score->replay, replay->name) == 0)
            return true;
    for (int i = 0; i < MQ_MIN(RECENT_REPLAYS, replays.count); i++)
        if (same_course(&replays.items[i].summary, &replay->summary) &&
            is_best(replays, replay, same_course))
            return true;
    return !is_ours(replay) || is_best(replays, replay, same_table);
}

/* A run leaves a replay each time that it ends or is put aside. Taking it over makes another run.
 */
static bool is_superseded(StoredReplays replays, const StoredReplay *replay)
{
    const mq_run_label *own = &replay->summary.label;
    for (const StoredReplay *newer = replays.items; newer < replay; newer++)
        if (newer->summary.label.id == own->id &&
            !((newer->summary.label.aids ^ own->aids) & MQ_AID_TAKEN_OVER))
            return true;
    return false;
}

void mq_store_prune_replays(Store *store, const char *game)
{
    mq_store_lock(store);
    StoredReplays replays = mq_store_replays(store, game, store->scratch);
    ScoreList scores = mq_store_scores(store, game);
    int runs = 0;
    MQ_EACH (const StoredReplay, replay, replays)
        if ((is_superseded(replays, replay) || ++runs > RECENT_REPLAYS) && store->locked &&
            !store->scores.untouchable && !is_wanted(replays, replay, scores))
            mq_store_remove(store, blob_of(store, game, replay->name));
    mq_store_unlock(store);
}

mq_run *mq_store_open_replay(Store *store, const mq_rules *rules, const char *name,
                             mq_errors *errors)
{
    /* The name may come from a score file, which anyone can edit. */
    const char *plain = mq_path_name(mq_str_from(name)).data;
    const char *folder = mq_disk_path(store->disk, store->scratch,
                                      mq_format(store->scratch, "replays/%s", rules->id));
    mq_file file = {mq_format(store->scratch, "%s/%s", folder, plain)};
    if (!mq_path_read(store->files, store->scratch, file.name, MQ_MAX_RUN_FILE_BYTES, &file.bytes,
                      errors))
        return NULL;
    return mq_run_decode(rules, file, NULL, errors);
}

mq_run *mq_store_open_best(Store *store, mq_run *run)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    uint64_t seed = mq_run_label_of(run)->seed;
    uint64_t course = mq_bundle_course(bundle, seed);
    StoredReplays replays = mq_store_replays(store, bundle->rules->id, store->scratch);
    mq_errors ignored = {.arena = store->scratch};
    mq_run *best = NULL;
    int best_score = -1;
    MQ_EACH (const StoredReplay, replay, replays) {
        const mq_run_summary *summary = &replay->summary;
        if (summary->label.seed != seed || summary->score <= best_score ||
            (summary->course && summary->course != course) ||
            !mq_belongs_to(&store->player, summary->label.profile, summary->label.player))
            continue;
        mq_run *rival = mq_store_open_replay(store, bundle->rules, replay->name, &ignored);
        bool fits = rival && mq_bundle_course(mq_run_bundle(rival), seed) == course;
        mq_run_free(fits ? best : rival);
        best = fits ? rival : best;
        best_score = fits ? summary->score : best_score;
    }
    return best;
}

/* The oldest first, so that they stay in their order. */
static void reassign_in(Store *store, const char *game, Player from, Player to)
{
    StoredReplays replays = mq_store_replays(store, game, store->scratch);
    for (int i = replays.count - 1; i >= 0; i--) {
        const StoredReplay *replay = &replays.items[i];
        const mq_run_label *label = &replay->summary.label;
        const char *name = blob_of(store, game, replay->name);
        mq_arena_mark mark = mq_arena_here(store->scratch);
        mq_str bytes;
        if (is_ours(replay) && mq_belongs_to(&from, label->profile, label->player) &&
            mq_store_read(store, name, &bytes))
            mq_store_write(store, name, mq_run_relabel(store->scratch, bytes, to.name, to.id));
        mq_arena_rewind(store->scratch, mark);
    }
}

void mq_store_reassign_replays(Store *store, Player from, Player to)
{
    mq_store_lock(store);
    mq_entries games = mq_disk_list(store->disk, store->scratch, "replays");
    MQ_EACH (const mq_entry, game, games)
        reassign_in(store, game->name, from, to);
    mq_store_unlock(store);
}
