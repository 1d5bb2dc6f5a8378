/* replays/GAME/: the recent runs, and those that a score or a player's best keeps alive. */
#include "store.h"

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

typedef struct Peek {
    mq_run_summary *summary;
    mq_errors causes;
} Peek;

static mq_blob_verdict peek(void *context, const char *path, mq_str bytes)
{
    Peek *peeking = context;
    if (mq_run_peek((mq_file){path, bytes}, peeking->summary, &peeking->causes))
        return MQ_BLOB_GOOD;
    return peeking->summary->newer ? MQ_BLOB_REFUSED : MQ_BLOB_DAMAGED;
}

mq_disk_outcome mq_store_peek(Store *store, const char *name, mq_run_summary *summary)
{
    mq_arena_mark mark = mq_arena_here(store->scratch);
    Peek peeking = {summary, {.arena = store->scratch}};
    mq_disk_outcome outcome = mq_store_load(
        store, name, (mq_blob_reader){MQ_MAX_RUN_FILE_BYTES, peek, &peeking}, &peeking.causes);
    mq_arena_rewind(store->scratch, mark);
    return outcome == MQ_DISK_RECOVERED ? MQ_DISK_LOADED : outcome;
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
            replays.count += mq_store_peek(store, blob_of(store, game, entry->name),
                                           &replay->summary) == MQ_DISK_LOADED;
    }
    qsort(replays.items, (size_t)replays.count, sizeof(StoredReplay), newest_first);
    return replays;
}

/* Of its player's unaided runs, or only of those on its seed. The older of two equals stays. */
static bool is_best(StoredReplays replays, const StoredReplay *replay, bool on_its_seed)
{
    const mq_run_summary *own = &replay->summary;
    MQ_EACH (const StoredReplay, other, replays) {
        const mq_run_summary *rival = &other->summary;
        if (!rival->label.aids && strcmp(rival->label.player, own->label.player) == 0 &&
            (!on_its_seed || rival->label.seed == own->label.seed) &&
            (rival->score > own->score || (rival->score == own->score && other > replay)))
            return false;
    }
    return !own->label.aids;
}

static bool is_wanted(StoredReplays replays, const StoredReplay *replay, const Scores *scores)
{
    /* A file that the player put here has another kind of name, and is theirs to remove. */
    if (strspn(replay->name, "0123456789abcdef-") != strlen("0000000000-0000000000000000"))
        return true;
    MQ_EACH (const Score, score, scores->scores)
        if (strcmp(score->replay, replay->name) == 0)
            return true;
    for (int i = 0; i < MQ_MIN(RECENT_REPLAYS, replays.count); i++)
        if (replays.items[i].summary.label.seed == replay->summary.label.seed)
            return is_best(replays, replay, true);
    return is_best(replays, replay, false);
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
    const Scores *scores = mq_store_scores(store, game);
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
