/* saves/PROFILE/GAME/: run.mqsave, and beside it the reels that a long run has finished. */
#include "store.h"

#include <string.h>

static const char *folder_of(Store *store, const mq_rules *rules)
{
    return mq_format(store->scratch, "saves/%s/%s", store->profile_id, rules->id);
}

static const char *blob_of(Store *store, const mq_rules *rules, const char *name)
{
    return mq_format(store->scratch, "%s/%s", folder_of(store, rules), name);
}

static const char *save_of(Store *store, const mq_rules *rules)
{
    return blob_of(store, rules, "run.mqsave");
}

typedef struct Shelving {
    Store *store;
    const mq_rules *rules;
    mq_buffer names; /* of the reels put */
} Shelving;

static bool put_reel(void *self, uint64_t hash, mq_str reel)
{
    Shelving *shelving = self;
    const char *name = mq_reel_file_name(shelving->store->scratch, hash);
    mq_buffer_add_text(&shelving->names, name);
    return mq_store_write(shelving->store, blob_of(shelving->store, shelving->rules, name), reel);
}

/* Removes the reels that are not named in `kept`. */
static void remove_reels(Store *store, const mq_rules *rules, const char *kept)
{
    mq_entries entries = mq_disk_list(store->disk, store->scratch, folder_of(store, rules));
    MQ_EACH (const mq_entry, entry, entries)
        if (mq_str_ends_with(mq_str_from(entry->name), ".reel") && !strstr(kept, entry->name))
            mq_store_remove(store, blob_of(store, rules, entry->name));
}

/* Another run that is in the way is kept as a replay, from which it can be taken over. */
static bool make_room(Store *store, const mq_rules *rules, uint64_t id)
{
    mq_run_summary summary = {0};
    mq_disk_outcome outcome = mq_store_peek(store, save_of(store, rules), &summary);
    if (outcome == MQ_DISK_REFUSED || outcome == MQ_DISK_UNREADABLE ||
        (outcome == MQ_DISK_LOADED && summary.rules_version > rules->version))
        return mq_store_fail(store,
                             "the save that is there cannot be read, so it is left as it is");
    mq_run *other = outcome == MQ_DISK_LOADED && summary.label.id != id
                        ? mq_store_load_save(store, rules)
                        : NULL;
    bool kept = !other || mq_store_keep_replay(store, other);
    mq_run_free(other);
    return kept;
}

bool mq_store_save(Store *store, mq_run *run)
{
    const mq_rules *rules = mq_run_bundle(run)->rules;
    const char *name = save_of(store, rules);
    Shelving shelving = {store, rules, {.arena = store->scratch}};
    mq_store_lock(store);
    /* Unless the file is this run's last save, the reels beside it may be another run's. */
    bool follows_on = store->save_stamp && store->saved_run == mq_run_label_of(run)->id &&
                      store->save_stamp == mq_disk_stamp(store->disk, name);
    if (!follows_on)
        mq_run_unshelve(run);
    bool saved = (follows_on || make_room(store, rules, mq_run_label_of(run)->id)) &&
                 mq_store_write(
                     store, name,
                     mq_run_encode(store->scratch, run, MQ_SAVE, &(mq_shelf){&shelving, put_reel}));
    if (saved && !follows_on)
        remove_reels(store, rules, mq_buffer_str(&shelving.names).data);
    store->save_stamp = saved ? mq_disk_stamp(store->disk, name) : 0;
    store->saved_run = mq_run_label_of(run)->id;
    mq_store_unlock(store);
    return saved;
}

typedef struct Loading {
    Store *store;
    const mq_rules *rules;
    mq_run *run;
    mq_errors causes;
} Loading;

static mq_blob_verdict decode(void *context, const char *path, mq_str bytes)
{
    Loading *loading = context;
    mq_file file = {path, bytes};
    mq_run_summary summary;
    mq_run_peek(file, &summary, &(mq_errors){.arena = loading->causes.arena});
    loading->run =
        mq_decode_run_beside(loading->rules, loading->store->files, file, &loading->causes);
    if (loading->run)
        return MQ_BLOB_GOOD;
    return summary.newer || summary.rules_version > loading->rules->version ? MQ_BLOB_REFUSED
                                                                            : MQ_BLOB_DAMAGED;
}

mq_run *mq_store_load_save(Store *store, const mq_rules *rules)
{
    Loading loading = {store, rules, .causes = {.arena = store->scratch}};
    mq_store_load(store, save_of(store, rules),
                  (mq_blob_reader){MQ_MAX_RUN_FILE_BYTES, decode, &loading}, &loading.causes);
    store->save_stamp = 0;
    return loading.run;
}

bool mq_store_has_save(Store *store, const mq_rules *rules, mq_date today)
{
    mq_run_summary summary = {0};
    if (mq_store_peek(store, save_of(store, rules), &summary) != MQ_DISK_LOADED)
        return false;
    if (summary.phase != MQ_WON && summary.phase != MQ_LOST)
        return true;
    mq_run *run = mq_store_load_save(store, rules);
    if (run)
        mq_store_settle(store, run, today);
    mq_run_free(run);
    return false;
}

void mq_store_drop_save(Store *store, mq_run *run)
{
    const mq_rules *rules = mq_run_bundle(run)->rules;
    mq_run_summary summary = {0};
    mq_store_lock(store);
    if (mq_store_peek(store, save_of(store, rules), &summary) == MQ_DISK_LOADED &&
        summary.label.id == mq_run_label_of(run)->id) {
        mq_store_remove(store, save_of(store, rules));
        remove_reels(store, rules, "");
    }
    mq_store_unlock(store);
}
