/* A run's folder holds run.mqsave, and beside it the reels that a long run has finished. It is
 * GAME if that is free, and otherwise GAME.ID; or GAME.aside-ID. Format version 1 has GAME.aside.
 */
#include "saves.h"

#include "replays.h"

#include "marquee/base/record.h"
#include "marquee/store/files.h"

#include <stdlib.h>
#include <string.h>

#define SAVE_NAME "run.mqsave"

static const char *blob_in(Store *store, const char *folder, const char *name)
{
    return mq_format(store->scratch, "%s/%s", folder, name);
}

static uint64_t stamp_of(Store *store, const char *folder)
{
    return mq_disk_stamp(store->disk, blob_in(store, folder, SAVE_NAME));
}

/* Taking a run over keeps its id, and yet makes another run. */
static uint64_t identity_of(const mq_run_label *label)
{
    return label->aids & MQ_AID_TAKEN_OVER ? ~label->id : label->id;
}

static bool is_over(const mq_run_summary *summary)
{
    return summary->phase == MQ_WON || summary->phase == MQ_LOST;
}

/* ---- Listing ---- */

/* With only `folder` and `aside` filled in. */
static StoredSaves list_folders(Store *store, const char *profile, const char *game,
                                mq_arena *arena)
{
    const char *parent = mq_format(store->scratch, "saves/%s", profile);
    mq_entries entries = mq_disk_list(store->disk, store->scratch, parent);
    StoredSaves saves = {MQ_NEW_ARRAY(arena, StoredSave, entries.count)};
    MQ_EACH (const mq_entry, entry, entries) {
        mq_str ending = mq_str_from(entry->name);
        mq_str id = mq_str_cut(&ending, '.');
        if (entry->info.kind == MQ_PATH_FOLDER && (!game || mq_str_is(id, game)))
            saves.items[saves.count++] =
                (StoredSave){.folder = mq_format(arena, "%s/%s", parent, entry->name),
                             .aside = mq_str_starts_with(ending, "aside")};
    }
    return saves;
}

static int latest_first(const void *left, const void *right)
{
    const StoredSave *a = left;
    const StoredSave *b = right;
    if (a->modified != b->modified)
        return a->modified < b->modified ? 1 : -1;
    return a->aside != b->aside ? b->aside - a->aside : strcmp(b->folder, a->folder);
}

/* Those that can be read, whether their runs are over or not. */
static StoredSaves list_saves(Store *store, const char *profile, const char *game, mq_arena *arena)
{
    StoredSaves folders = list_folders(store, profile, game, arena);
    StoredSaves saves = {folders.items};
    MQ_EACH (StoredSave, save, folders) {
        const char *name = blob_in(store, save->folder, SAVE_NAME);
        const char *path = mq_disk_path(store->disk, store->scratch, name);
        /* A file's time is in whole seconds, and within one the last that this copy wrote wins. */
        save->modified = mq_path_inspect(store->files, path).modified * 2 +
                         (strcmp(save->folder, store->last_save.folder) == 0);
        if (mq_store_peek(store, name, &save->summary))
            saves.items[saves.count++] = *save;
    }
    qsort(saves.items, (size_t)saves.count, sizeof(StoredSave), latest_first);
    return saves;
}

StoredSaves mq_store_saves(Store *store, const char *game, mq_arena *arena)
{
    StoredSaves all = list_saves(store, store->player.id, game, arena);
    StoredSaves unfinished = {all.items};
    MQ_EACH (const StoredSave, save, all)
        if (!is_over(&save->summary))
            unfinished.items[unfinished.count++] = *save;
    return unfinished;
}

static const StoredSave *find_save(Store *store, const char *game, const mq_run_label *label)
{
    StoredSaves saves = list_saves(store, store->player.id, game, store->scratch);
    MQ_EACH (const StoredSave, save, saves)
        if (identity_of(&save->summary.label) == identity_of(label))
            return save;
    return NULL;
}

/* ---- Loading ---- */

typedef struct Loading {
    Store *store;
    const mq_rules *rules; /* NULL to read only the summary */
    mq_run *run;
    mq_errors causes;
} Loading;

static mq_blob_verdict decode(void *context, const char *path, mq_str bytes)
{
    Loading *loading = context;
    mq_file file = {path, bytes};
    mq_run_summary summary;
    if (!mq_run_peek(file, &summary, &loading->causes))
        return summary.newer ? MQ_BLOB_REFUSED : MQ_BLOB_DAMAGED;
    if (!loading->rules)
        return MQ_BLOB_GOOD;
    mq_run_fault fault;
    loading->run = mq_decode_run_beside_or_fault(loading->rules, loading->store->files, file,
                                                 &fault, &loading->causes);
    return loading->run              ? MQ_BLOB_GOOD
           : fault == MQ_RUN_DAMAGED ? MQ_BLOB_DAMAGED
                                     : MQ_BLOB_REFUSED;
}

static mq_disk_outcome load(Loading *loading, const char *folder)
{
    Store *store = loading->store;
    loading->causes = (mq_errors){.arena = store->scratch};
    return mq_store_load(store, blob_in(store, folder, SAVE_NAME),
                         (mq_blob_reader){MQ_MAX_RUN_FILE_BYTES, decode, loading},
                         &loading->causes);
}

mq_run *mq_store_load_save(Store *store, const mq_rules *rules, const char *folder,
                           mq_errors *errors)
{
    Loading loading = {.store = store, .rules = rules};
    load(&loading, folder);
    store->last_save.stamp = 0;
    if (!loading.run && loading.causes.count)
        mq_fail_at(errors, loading.causes.items[0].place, "%s", loading.causes.items[0].message);
    else if (!loading.run)
        mq_fail(errors, NULL, "it is no longer there");
    return loading.run;
}

StoredSaves mq_store_check_saves(Store *store, const char *game)
{
    StoredSaves folders = list_folders(store, store->player.id, game, store->scratch);
    StoredSaves finished = {folders.items};
    MQ_EACH (StoredSave, save, folders) {
        const char *name = blob_in(store, save->folder, SAVE_NAME);
        bool whole = mq_store_peek(store, name, &save->summary) ||
                     (load(&(Loading){.store = store}, save->folder) == MQ_DISK_RECOVERED &&
                      mq_store_peek(store, name, &save->summary));
        if (whole && is_over(&save->summary))
            finished.items[finished.count++] = *save;
    }
    return finished;
}

/* ---- Saving ---- */

/* Where a run that has no save yet goes. NULL if something is there that must stay as it is. */
static const char *find_room(Store *store, const char *game, const mq_run_label *label, bool aside)
{
    const char *folder = mq_format(store->scratch, "saves/%s/%s", store->player.id, game);
    if (aside || stamp_of(store, folder))
        folder = mq_format(store->scratch, "%s.%s%s", folder, aside ? "aside-" : "",
                           mq_hex_id(store->scratch, identity_of(label)));
    mq_disk_outcome outcome =
        stamp_of(store, folder) ? load(&(Loading){.store = store}, folder) : MQ_DISK_ABSENT;
    if (outcome != MQ_DISK_REFUSED && outcome != MQ_DISK_UNREADABLE)
        return folder;
    mq_store_fail(store, "the save that is there cannot be read, so it is left as it is");
    return NULL;
}

static bool add_reel(void *self, uint64_t hash, mq_str reel)
{
    mq_buffer *reels = self;
    mq_record_put(reels, mq_reel_file_name(reels->arena, hash), reel);
    return true;
}

SaveDraft mq_store_draft_save(Store *store, mq_arena *arena, mq_run *run, bool aside)
{
    SaveDraft draft = {
        .game = mq_run_bundle(run)->rules->id, .label = *mq_run_label_of(run), .aside = aside};
    mq_buffer reels = {.arena = arena};
    draft.whole = !store->last_save.stamp || store->last_save.run != identity_of(&draft.label);
    if (draft.whole)
        mq_run_unshelve(run);
    draft.bytes = mq_run_encode(arena, run, MQ_SAVE, &(mq_shelf){&reels, add_reel});
    draft.reels = mq_buffer_str(&reels);
    return draft;
}

/* Removes the reels that are not among the records of `kept`. */
static void remove_reels(Store *store, const char *folder, mq_str kept)
{
    mq_entries entries = mq_disk_list(store->disk, store->scratch, folder);
    mq_str reel;
    MQ_EACH (const mq_entry, entry, entries)
        if (mq_str_ends_with(mq_str_from(entry->name), ".reel") &&
            !mq_record_find(kept, entry->name, &reel))
            mq_store_remove(store, blob_in(store, folder, entry->name));
}

static bool write_draft(Store *store, const SaveDraft *draft, const char *folder)
{
    mq_reader reels = {.rest = draft->reels};
    for (mq_record reel; mq_record_next(&reels, &reel);)
        if (!mq_store_write(store, blob_in(store, folder, mq_str_copy(store->scratch, reel.name)),
                            reel.body))
            return false;
    return mq_store_write(store, blob_in(store, folder, SAVE_NAME), draft->bytes);
}

/* If it is not, the reels beside it may be of another history. */
static bool last_save_stands(Store *store)
{
    return store->last_save.stamp == stamp_of(store, store->last_save.folder);
}

bool mq_store_put_save(Store *store, const SaveDraft *draft)
{
    const char *folder = NULL;
    mq_store_lock(store);
    if (draft->whole) {
        const StoredSave *earlier = find_save(store, draft->game, &draft->label);
        folder =
            earlier ? earlier->folder : find_room(store, draft->game, &draft->label, draft->aside);
    } else if (last_save_stands(store)) {
        folder = store->last_save.folder;
    }
    bool saved = folder && write_draft(store, draft, folder);
    if (saved && draft->whole) {
        remove_reels(store, folder, draft->reels);
        mq_str_store(store->last_save.folder, sizeof store->last_save.folder, mq_str_from(folder));
    }
    store->last_save.stamp = saved ? stamp_of(store, folder) : 0;
    store->last_save.run = identity_of(&draft->label);
    mq_store_unlock(store);
    return saved;
}

bool mq_store_save(Store *store, mq_run *run, bool aside)
{
    mq_store_lock(store);
    if (store->last_save.stamp && !last_save_stands(store))
        store->last_save.stamp = 0;
    SaveDraft draft = mq_store_draft_save(store, store->scratch, run, aside);
    bool saved = mq_store_put_save(store, &draft);
    mq_store_unlock(store);
    return saved;
}

/* ---- Removing ---- */

/* A damaged file that was set aside keeps the folder there. */
static void remove_save(Store *store, const char *folder)
{
    mq_store_remove(store, blob_in(store, folder, SAVE_NAME));
    remove_reels(store, folder, MQ_STR(""));
    const char *path = mq_disk_path(store->disk, store->scratch, folder);
    if (!mq_path_list(store->files, store->scratch, path).count)
        mq_store_remove(store, folder);
}

void mq_store_drop_save(Store *store, mq_run *run)
{
    mq_store_lock(store);
    const StoredSave *save = find_save(store, mq_run_bundle(run)->rules->id, mq_run_label_of(run));
    if (save)
        remove_save(store, save->folder);
    mq_store_unlock(store);
}

bool mq_store_give_up(Store *store, mq_run *run)
{
    mq_store_lock(store);
    bool kept = mq_store_keep_replay(store, run);
    if (kept) {
        mq_store_drop_save(store, run);
        mq_store_prune_replays(store, mq_run_bundle(run)->rules->id);
    }
    mq_store_unlock(store);
    return kept;
}

void mq_store_remove_saves(Store *store, const char *profile)
{
    mq_store_remove(store, mq_format(store->scratch, "saves/%s", profile));
}

/* ---- From one player to another ---- */

static bool has_ended_here(Store *store, const mq_run_summary *summary)
{
    StoredReplays replays = mq_store_replays(store, summary->game, store->scratch);
    MQ_EACH (const StoredReplay, replay, replays)
        if (identity_of(&replay->summary.label) == identity_of(&summary->label) &&
            is_over(&replay->summary) && replay->summary.length > summary->length)
            return true;
    return false;
}

typedef enum Copying { COPY_FAILED, COPY_NEEDLESS, COPY_MADE } Copying;

/* By name the save comes after its reels, so it is never there without them. */
static Copying copy_save(Store *store, Store *from, const StoredSave *save)
{
    const mq_run_summary *summary = &save->summary;
    /* The file's own word for its game is not trusted with a path. */
    mq_str name = mq_path_name(mq_str_from(save->folder));
    const char *game = mq_str_copy(store->scratch, mq_str_cut(&name, '.'));
    const StoredSave *own = find_save(store, game, &summary->label);
    if (own ? own->summary.length >= summary->length
            : from != store && strcmp(game, summary->game) == 0 && has_ended_here(store, summary))
        return COPY_NEEDLESS;
    const char *folder = own ? own->folder : find_room(store, game, &summary->label, save->aside);
    mq_entries entries = mq_disk_list(from->disk, store->scratch, save->folder);
    MQ_EACH (const mq_entry, entry, entries) {
        mq_str bytes;
        if (!folder || !mq_store_read(from, blob_in(store, save->folder, entry->name), &bytes) ||
            !mq_store_write(store, blob_in(store, folder, entry->name), bytes))
            return COPY_FAILED;
    }
    return COPY_MADE;
}

/* The oldest first, so that they stay in their order. */
static int transfer_saves(Store *store, Store *from, Player owner, bool remove)
{
    mq_store_lock(store);
    StoredSaves saves = list_saves(from, owner.id, NULL, store->scratch);
    int made = 0;
    for (int i = saves.count - 1; i >= 0; i--) {
        Copying copying = copy_save(store, from, &saves.items[i]);
        made += copying == COPY_MADE;
        if (copying != COPY_FAILED && remove)
            remove_save(store, saves.items[i].folder);
    }
    mq_store_unlock(store);
    return made;
}

int mq_store_copy_saves(Store *store, Store *from, Player owner)
{
    return transfer_saves(store, from, owner, false);
}

void mq_store_move_saves(Store *store, Player owner)
{
    transfer_saves(store, store, owner, true);
}
