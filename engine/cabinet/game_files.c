#include "marquee/cabinet/game_files.h"

#include "marquee/base/names.h"
#include "marquee/content/document.h"
#include "marquee/platform/disk.h"

#include <inttypes.h>

static bool add_file(const mq_file_ops *files, mq_arena *arena, const char *path,
                     mq_level_files *levels, mq_errors *errors)
{
    mq_file *file = &levels->items[levels->count++];
    file->name = path;
    return mq_path_read(files, arena, path, MQ_MAX_PINFO_BYTES, &file->bytes, errors);
}

bool mq_level_files_read(const mq_file_ops *files, mq_arena *arena, const char *path,
                         mq_level_files *levels, mq_errors *errors)
{
    bool campaign = mq_path_inspect(files, path).kind == MQ_PATH_FOLDER;
    *levels = (mq_level_files){MQ_NEW_ARRAY(arena, mq_file, campaign ? MQ_MAX_LEVELS : 1)};
    if (!campaign)
        return add_file(files, arena, path, levels, errors);

    const char *slash = mq_str_ends_with(mq_str_from(path), "/") ? "" : "/";
    for (int number = 0; levels->count < MQ_MAX_LEVELS; number++) {
        const char *name = mq_format(arena, "%s%slevel%d.pinfo", path, slash, number);
        bool missing = mq_path_inspect(files, name).kind == MQ_PATH_MISSING;
        if (missing && number > 0)
            break;
        if (!missing && !add_file(files, arena, name, levels, errors))
            return false;
    }
    return levels->count > 0 || mq_fail(errors, path, "the folder has no level1.pinfo");
}

const char *const *mq_game_ids(mq_arena *arena, mq_games games)
{
    const char **ids = MQ_NEW_ARRAY(arena, const char *, games.count + 1);
    for (int i = 0; i < games.count; i++)
        ids[i] = games.items[i].rules->id;
    return ids;
}

const mq_game *mq_games_need(mq_games games, const char *id, mq_place place, mq_errors *errors)
{
    const mq_game *game = mq_games_find(games, mq_str_from(id));
    if (!game)
        mq_fail_at(errors, place, "%s",
                   mq_names_complaint(errors->arena, "game", mq_str_from(id),
                                      mq_game_ids(errors->arena, games)));
    return game;
}

const mq_game *mq_level_game(mq_games games, mq_file level, mq_errors *errors)
{
    mq_place place = {level.name, 1, 1};
    const char *id = mq_pinfo_peek_at(errors->arena, level, "level", "game", &place);
    if (id)
        return mq_games_need(games, id, place, errors);
    mq_document document =
        mq_document_parse(errors->arena, mq_text_decode(errors->arena, level.bytes));
    const mq_block *block = mq_document_find(&document, "level");
    mq_fail_at(
        errors, (mq_place){level.name, block ? block->line : 1, 1},
        block ? "[level] is missing the key 'game', such as 'game = %s'"
              : "the section [level] is missing; a level has one with a key such as 'game = %s'",
        games.items[0].rules->id);
    return NULL;
}

bool mq_open_path(const mq_file_ops *files, mq_arena *arena, const char *path, mq_opened *opened,
                  mq_errors *errors)
{
    mq_str name = mq_str_from(path);
    *opened = (mq_opened){MQ_NOT_A_RUN};
    if (mq_str_ends_with(name, ".pinfo") || mq_path_inspect(files, path).kind == MQ_PATH_FOLDER)
        return mq_level_files_read(files, arena, path, &opened->files, errors);

    mq_file *file = MQ_NEW(arena, mq_file);
    file->name = path;
    opened->files = (mq_level_files){file, 1};
    if (!mq_path_read(files, arena, path, MQ_MAX_RUN_FILE_BYTES, &file->bytes, errors))
        return false;
    /* By its name too, so that a damaged replay is not explained as a bad level. */
    opened->run_kind = mq_run_kind_of(file->bytes);
    if (opened->run_kind == MQ_NOT_A_RUN && mq_str_ends_with(name, ".mqreplay"))
        opened->run_kind = MQ_REPLAY;
    if (opened->run_kind == MQ_NOT_A_RUN && mq_str_ends_with(name, ".mqsave"))
        opened->run_kind = MQ_SAVE;
    return opened->run_kind != MQ_NOT_A_RUN || file->bytes.size <= MQ_MAX_PINFO_BYTES ||
           mq_fail(errors, path, "the file is over the limit of 4 MiB for a level");
}

const char *mq_reel_file_name(mq_arena *arena, uint64_t hash)
{
    return mq_format(arena, "%016" PRIx64 ".reel", hash);
}

typedef struct Beside {
    const mq_file_ops *files;
    mq_str folder;
    mq_arena arena;
} Beside;

static bool get_reel(void *self, uint64_t hash, mq_str *reel)
{
    Beside *beside = self;
    mq_arena *arena = &beside->arena;
    mq_arena_clear(arena);
    const char *path =
        mq_format(arena, "%.*s/%s", MQ_STR_ARGS(beside->folder), mq_reel_file_name(arena, hash));
    return mq_path_read(beside->files, arena, path, MQ_MAX_RUN_FILE_BYTES, reel,
                        &(mq_errors){.arena = arena});
}

mq_run *mq_decode_run_beside(const mq_rules *rules, const mq_file_ops *files, mq_file file,
                             mq_errors *errors)
{
    Beside beside = {files, mq_path_folder(mq_str_from(file.name))};
    mq_run *run = mq_run_decode(rules, file, &(mq_shelf){&beside, .get = get_reel}, errors);
    mq_arena_free(&beside.arena);
    return run;
}

mq_run *mq_open_run_file(mq_games games, const mq_file_ops *files, mq_file file, mq_errors *errors)
{
    mq_run_summary summary;
    if (!mq_run_peek(file, &summary, errors))
        return NULL;
    const mq_game *game = mq_games_need(games, summary.game, (mq_place){file.name}, errors);
    return game ? mq_decode_run_beside(game->rules, files, file, errors) : NULL;
}

bool mq_bundle_is_shipped(const mq_bundle *bundle, mq_library *library, mq_arena *scratch)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    mq_files files = mq_library_shipped_files(library);
    mq_bundle_options options = {.skip_levels =
                                     bundle->content.first_level - bundle->rules->first_level};
    const mq_bundle *shipped =
        mq_bundle_load(scratch, bundle->rules, &files, options, &(mq_errors){.arena = scratch});
    bool same = shipped && mq_bundle_data_hash(shipped) == mq_bundle_data_hash(bundle);
    mq_arena_rewind(scratch, mark);
    return same;
}
