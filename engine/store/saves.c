/* saves/PROFILE/GAME/: run.mqsave, and beside it the reels that a long run has finished. A run on a
 * custom level, or one taken over, goes in GAME.aside/ so as not to displace the player's own. */
#include "store.h"

#include <string.h>

#define SAVE_NAME "run.mqsave"

typedef struct Slot {
    Store *store;
    const mq_rules *rules;
    const char *folder, *save;
} Slot;

static Slot slot_at(Store *store, const mq_rules *rules, bool aside)
{
    const char *folder = mq_format(store->scratch, "saves/%s/%s%s", store->profile_id, rules->id,
                                   aside ? ".aside" : "");
    return (Slot){store, rules, folder, mq_format(store->scratch, "%s/" SAVE_NAME, folder)};
}

static Slot slot_for(Store *store, mq_run *run)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    return slot_at(store, bundle->rules,
                   bundle->content.custom || mq_run_label_of(run)->aids & MQ_AID_TAKEN_OVER);
}

static const char *blob_in(Slot slot, const char *name)
{
    return mq_format(slot.store->scratch, "%s/%s", slot.folder, name);
}

static mq_path_info inspect_save(Slot slot)
{
    Store *store = slot.store;
    return mq_path_inspect(store->files, mq_disk_path(store->disk, store->scratch, slot.save));
}

typedef struct Loading {
    Slot slot;
    mq_run *run;
    mq_errors causes;
} Loading;

static mq_blob_verdict decode(void *context, const char *path, mq_str bytes)
{
    Loading *loading = context;
    const mq_rules *rules = loading->slot.rules;
    mq_file file = {path, bytes};
    mq_run_summary summary;
    mq_run_peek(file, &summary, &(mq_errors){.arena = loading->causes.arena});
    loading->run = mq_decode_run_beside(rules, loading->slot.store->files, file, &loading->causes);
    if (loading->run)
        return MQ_BLOB_GOOD;
    return summary.newer || summary.rules_version > rules->version ? MQ_BLOB_REFUSED
                                                                   : MQ_BLOB_DAMAGED;
}

static mq_run *load(Slot slot)
{
    Loading loading = {slot, .causes = {.arena = slot.store->scratch}};
    mq_store_load(slot.store, slot.save, (mq_blob_reader){MQ_MAX_RUN_FILE_BYTES, decode, &loading},
                  &loading.causes);
    slot.store->save_stamp = 0;
    return loading.run;
}

typedef struct Shelving {
    Slot slot;
    mq_buffer names; /* of the reels put */
} Shelving;

static bool put_reel(void *self, uint64_t hash, mq_str reel)
{
    Shelving *shelving = self;
    const char *name = mq_reel_file_name(shelving->slot.store->scratch, hash);
    mq_buffer_add_text(&shelving->names, name);
    return mq_store_write(shelving->slot.store, blob_in(shelving->slot, name), reel);
}

/* Removes the reels that are not named in `kept`. */
static void remove_reels(Slot slot, const char *kept)
{
    mq_entries entries = mq_disk_list(slot.store->disk, slot.store->scratch, slot.folder);
    MQ_EACH (const mq_entry, entry, entries)
        if (mq_str_ends_with(mq_str_from(entry->name), ".reel") && !strstr(kept, entry->name))
            mq_store_remove(slot.store, blob_in(slot, entry->name));
}

/* Another run that is in the way is kept as a replay, from which it can be taken over. */
static bool make_room(Slot slot, uint64_t id)
{
    mq_run_summary summary = {0};
    mq_disk_outcome outcome = mq_store_peek(slot.store, slot.save, &summary);
    if (outcome == MQ_DISK_REFUSED || outcome == MQ_DISK_UNREADABLE ||
        (outcome == MQ_DISK_LOADED && summary.rules_version > slot.rules->version))
        return mq_store_fail(slot.store,
                             "the save that is there cannot be read, so it is left as it is");
    mq_run *other = outcome == MQ_DISK_LOADED && summary.label.id != id ? load(slot) : NULL;
    bool kept = !other || mq_store_keep_replay(slot.store, other);
    if (other && kept)
        mq_store_prune_replays(slot.store, slot.rules->id);
    mq_run_free(other);
    return kept;
}

bool mq_store_save(Store *store, mq_run *run)
{
    Slot slot = slot_for(store, run);
    Shelving shelving = {slot, {.arena = store->scratch}};
    mq_store_lock(store);
    /* Unless the file is this run's last save, the reels beside it may be another run's. */
    bool follows_on = store->save_stamp && store->saved_run == mq_run_label_of(run)->id &&
                      store->save_stamp == mq_disk_stamp(store->disk, slot.save);
    if (!follows_on)
        mq_run_unshelve(run);
    bool saved = (follows_on || make_room(slot, mq_run_label_of(run)->id)) &&
                 mq_store_write(
                     store, slot.save,
                     mq_run_encode(store->scratch, run, MQ_SAVE, &(mq_shelf){&shelving, put_reel}));
    if (saved && !follows_on)
        remove_reels(slot, mq_buffer_str(&shelving.names).data);
    store->save_stamp = saved ? mq_disk_stamp(store->disk, slot.save) : 0;
    store->saved_run = mq_run_label_of(run)->id;
    mq_store_unlock(store);
    return saved;
}

mq_run *mq_store_load_save(Store *store, const mq_rules *rules)
{
    Slot own = slot_at(store, rules, false);
    Slot aside = slot_at(store, rules, true);
    bool aside_first = inspect_save(aside).modified >= inspect_save(own).modified;
    mq_run *run = load(aside_first ? aside : own);
    return run ? run : load(aside_first ? own : aside);
}

static bool holds_unfinished_run(Slot slot, mq_date today)
{
    mq_run_summary summary = {0};
    if (mq_store_peek(slot.store, slot.save, &summary) != MQ_DISK_LOADED)
        return false;
    if (summary.phase != MQ_WON && summary.phase != MQ_LOST)
        return true;
    mq_run *run = load(slot);
    if (run)
        mq_store_settle(slot.store, run, today);
    mq_run_free(run);
    return false;
}

bool mq_store_has_save(Store *store, const mq_rules *rules, mq_date today)
{
    bool has_own = holds_unfinished_run(slot_at(store, rules, false), today);
    return holds_unfinished_run(slot_at(store, rules, true), today) || has_own;
}

void mq_store_drop_save(Store *store, mq_run *run)
{
    Slot slot = slot_for(store, run);
    mq_run_summary summary = {0};
    mq_store_lock(store);
    if (mq_store_peek(store, slot.save, &summary) == MQ_DISK_LOADED &&
        summary.label.id == mq_run_label_of(run)->id) {
        mq_store_remove(store, slot.save);
        remove_reels(slot, "");
    }
    mq_store_unlock(store);
}

/* By name the save comes after its reels, so it is never there without them. */
static bool copy_folder(Store *store, const char *from, const char *to)
{
    mq_arena *arena = store->scratch;
    mq_entries entries = mq_disk_list(store->disk, arena, from);
    MQ_EACH (const mq_entry, entry, entries) {
        mq_str bytes;
        if (!mq_disk_read(store->disk, arena, mq_format(arena, "%s/%s", from, entry->name),
                          MQ_MAX_RUN_FILE_BYTES, &bytes, &(mq_errors){.arena = arena}) ||
            !mq_store_write(store, mq_format(arena, "%s/%s", to, entry->name), bytes))
            return false;
    }
    return true;
}

void mq_store_take_guests_saves(Store *store)
{
    mq_arena *arena = store->scratch;
    mq_entries slots = mq_disk_list(store->disk, arena, "saves/" GUEST_ID);
    MQ_EACH (const mq_entry, slot, slots) {
        const char *from = mq_format(arena, "saves/" GUEST_ID "/%s", slot->name);
        const char *to = mq_format(arena, "saves/%s/%s", store->profile_id, slot->name);
        if (mq_disk_stamp(store->disk, mq_format(arena, "%s/" SAVE_NAME, from)) &&
            !mq_disk_stamp(store->disk, mq_format(arena, "%s/" SAVE_NAME, to)) &&
            copy_folder(store, from, to))
            mq_store_remove(store, from);
    }
}
