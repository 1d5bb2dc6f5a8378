#include "import.h"

#include "coins.h"
#include "export.h"
#include "options.h"
#include "players.h"
#include "replays.h"
#include "saves.h"
#include "scores.h"

#include "marquee/store/files.h"

#include <string.h>

#define UNPACKED "/export"

typedef struct Import {
    Store *store, *from;
    Players theirs; /* with the guest last */
    Player *ours;   /* who each of them is here */
    Imported *imported;
} Import;

/* Reads every text file, so that any fault is known before anything is changed. */
static void read_everything(Import *import)
{
    Store *from = import->from;
    Players named = mq_store_players(from, from->scratch);
    import->theirs = (Players){MQ_NEW_ARRAY(from->scratch, Player, named.count + 1), named.count};
    memcpy(import->theirs.items, named.items, sizeof(Player) * (size_t)named.count);
    import->theirs.items[import->theirs.count++] = mq_guest();
    import->ours = MQ_NEW_ARRAY(from->scratch, Player, import->theirs.count);
    mq_store_fresh_profile(from);
    mq_store_options(from);
    for (const char *const *game = mq_store_scored_games(from); *game; game++)
        mq_store_scores(from, *game);
}

/* ---- Players ---- */

/* The same profile, or else one of the same name; or else they are new. */
static Player who_is(Import *import, Player theirs)
{
    if (!theirs.name[0])
        return theirs;
    const Player *known = mq_store_find_id(import->store, theirs.id);
    known = known ? known : mq_store_find_player(import->store, theirs.name);
    import->imported->players += !known;
    return known ? *known : theirs;
}

static void merge_player(Import *import, Player theirs, Player ours)
{
    Store *store = import->store;
    mq_store_use_player(import->from, theirs);
    mq_store_use_player(store, ours);
    Profile *other = mq_store_profile(import->from);
    mq_str before = mq_ledger_written(store, &store->profile);
    mq_store_leave_out_paid(store, other);
    mq_store_merge_profile(store, other, theirs.id);
    bool changed = !mq_str_equal(before, mq_ledger_written(store, &store->profile));
    if (changed || (ours.name[0] && !mq_store_find_id(store, ours.id)))
        mq_store_write_profile(store);
    import->imported->profiles_changed += changed;
    import->imported->saves += mq_store_copy_saves(store, import->from, theirs);
}

/* NULL for someone who has no profile there. */
static const Player *owner_of(const Import *import, const char *profile, const char *name)
{
    for (int i = 0; i < import->theirs.count; i++)
        if (mq_belongs_to(&import->theirs.items[i], profile, name))
            return &import->ours[i];
    return NULL;
}

/* ---- Replays and scores ---- */

/* The oldest first, so that they stay in their order. */
static void merge_replays(Import *import, const char *game)
{
    Store *store = import->store;
    StoredReplays replays = mq_store_replays(import->from, game, store->scratch);
    for (int i = replays.count - 1; i >= 0; i--) {
        const mq_run_label *label = &replays.items[i].summary.label;
        const Player *owner = owner_of(import, label->profile, label->player);
        const char *name = mq_format(store->scratch, "replays/%s/%s", game, replays.items[i].name);
        mq_str bytes;
        if (mq_disk_stamp(store->disk, name) || !mq_store_read(import->from, name, &bytes))
            continue;
        if (owner && !mq_belongs_to(owner, label->profile, label->player))
            bytes = mq_run_relabel(store->scratch, bytes, owner->name, owner->id);
        import->imported->replays += mq_store_write(store, name, bytes);
    }
}

static bool is_listed(Store *store, const char *game, const Score *wanted)
{
    ScoreList scores = mq_store_scores(store, game);
    MQ_EACH (const Score, score, scores)
        if (strcmp(score->run, wanted->run) == 0 && strcmp(score->replay, wanted->replay) == 0)
            return true;
    return false;
}

static void merge_scores(Import *import, const char *game, const mq_rules *const *games)
{
    const mq_rules *rules = &(mq_rules){.id = game};
    for (; *games; games++)
        if (strcmp((*games)->id, game) == 0)
            rules = *games;
    ScoreList scores = mq_store_tables(import->from, rules);
    MQ_EACH (Score, score, scores) {
        const Player *owner = owner_of(import, score->profile, score->name);
        if (owner) {
            score->name = owner->name;
            score->profile = owner->id;
        }
        if (is_listed(import->store, game, score))
            continue;
        mq_store_add_score(import->store, rules, *score);
        import->imported->scores += is_listed(import->store, game, score);
    }
}

/* ---- Levels ---- */

/* A level's one file, or those of a campaign's folder: each as what follows its name in a path. */
static mq_level_files files_of(Import *import, const char *name, bool folder)
{
    Store *from = import->from;
    mq_entries entries = mq_disk_list(from->disk, from->scratch, name);
    mq_level_files files = {MQ_NEW_ARRAY(from->scratch, mq_file, entries.count + 1)};
    for (int i = 0; i < (folder ? entries.count : 1); i++) {
        mq_file *file = &files.items[files.count];
        file->name = folder ? mq_format(from->scratch, "/%s", entries.items[i].name) : "";
        files.count +=
            mq_store_read(from, mq_format(from->scratch, "%s%s", name, file->name), &file->bytes);
    }
    return files;
}

static bool holds(Store *store, const char *name, mq_level_files files)
{
    MQ_EACH (const mq_file, file, files) {
        mq_str bytes;
        if (!mq_store_read(store, mq_format(store->scratch, "%s%s", name, file->name), &bytes) ||
            !mq_str_equal(bytes, file->bytes))
            return false;
    }
    return true;
}

/* Unless it is here under any name. If its own name is taken, it is kept as "2-NAME". */
static void merge_level(Import *import, const mq_entry *entry)
{
    Store *store = import->store;
    mq_arena *arena = store->scratch;
    const char *name = mq_format(arena, "levels/%s", entry->name);
    mq_level_files files = files_of(import, name, entry->info.kind == MQ_PATH_FOLDER);
    mq_entries own = mq_disk_list(store->disk, arena, "levels");
    MQ_EACH (const mq_entry, level, own)
        if (level->info.kind == entry->info.kind && !strchr(level->name, '\\') &&
            (level->info.kind == MQ_PATH_FOLDER || level->info.size == entry->info.size) &&
            holds(store, mq_format(arena, "levels/%s", level->name), files))
            return;
    for (int copy = 2; mq_path_inspect(store->files, mq_disk_path(store->disk, arena, name)).kind;
         copy++)
        name = mq_format(arena, "levels/%d-%s", copy, entry->name);
    MQ_EACH (const mq_file, file, files)
        mq_store_write(store, mq_format(arena, "%s%s", name, file->name), file->bytes);
    import->imported->levels += files.count > 0;
}

/* ---- All of it ---- */

static void merge(Import *import, const mq_rules *const *games)
{
    Store *store = import->store, *from = import->from;
    Player current = store->player;
    const char *last = mq_store_options(from)->profile;
    for (int i = 0; i < import->theirs.count; i++) {
        import->ours[i] = who_is(import, import->theirs.items[i]);
        merge_player(import, import->theirs.items[i], import->ours[i]);
        if (strcmp(import->theirs.items[i].id, last) == 0)
            import->imported->last = import->ours[i];
    }
    mq_store_use_player(store, current);

    mq_entries replays = mq_disk_list(from->disk, store->scratch, "replays");
    MQ_EACH (const mq_entry, game, replays)
        merge_replays(import, game->name);
    for (const char *const *game = mq_store_scored_games(from); *game; game++)
        merge_scores(import, *game, games);
    mq_entries levels = mq_disk_list(from->disk, store->scratch, "levels");
    MQ_EACH (const mq_entry, level, levels)
        merge_level(import, level);
    mq_store_merge_options(store, mq_store_options(from));
}

bool mq_store_import(Store *store, const char *path, const mq_rules *const *games,
                     Imported *imported, mq_errors *errors)
{
    mq_arena arena = {0};
    mq_file file = {.name = path};
    Store from;
    Import import = {.store = store, .from = &from, .imported = imported};
    *imported = (Imported){0};
    mq_store_open(&from, &arena, store->scratch, mq_memory_files(&arena), UNPACKED);
    bool sound = mq_path_read(store->files, &arena, path, MAX_EXPORT_BYTES, &file.bytes, errors) &&
                 mq_export_unpack(file, from.files, UNPACKED, errors);
    if (sound)
        read_everything(&import);
    if (from.damage[0]) {
        mq_str cause = mq_str_from(from.damage + strlen(UNPACKED "/"));
        sound = mq_fail(errors, path, "%s in it is damaged, or from a newer release",
                        mq_str_copy(errors->arena, mq_str_cut(&cause, ':')));
    }
    int failures = store->failures;
    if (sound) {
        mq_store_lock(store);
        if (store->locked)
            merge(&import, games);
        mq_store_unlock(store);
    }
    if (store->failures != failures) {
        sound = mq_fail(errors, NULL, "not all of it could be stored: %s", store->failure);
        store->failure[0] = '\0';
    }
    mq_store_close(&from);
    mq_arena_free(&arena);
    return sound;
}

const char *mq_imported_text(mq_arena *arena, const Imported *imported)
{
    const struct {
        int count;
        const char *what;
    } kinds[] = {{imported->players, "player"},
                 {imported->saves, "saved run"},
                 {imported->scores, "score"},
                 {imported->replays, "replay"},
                 {imported->levels, "level"}};
    mq_buffer text = {.arena = arena};
    for (int i = 0; i < MQ_COUNT(kinds); i++)
        if (kinds[i].count)
            mq_buffer_printf(&text, "%s%d %s%s", text.size ? ", " : "New here: ", kinds[i].count,
                             kinds[i].what, kinds[i].count > 1 ? "s" : "");
    if (text.size)
        mq_buffer_add_text(&text, imported->profiles_changed ? ". " : ".");
    if (imported->profiles_changed)
        mq_buffer_add_text(&text, "Stars, coins and bests are merged.");
    return text.size ? text.data : "Everything in it was here already.";
}
