/* Which part of the `--data` folder is an id's: DIR/ID, DIR/games/ID in the engine's checkout, or
 * DIR itself if that is the game's own folder. */
#include "library.h"

#include "marquee/base/names.h"

#include <string.h>

bool mq_has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && name[0] != '.' && mq_name_equal(mq_str_from(dot + 1), mq_str_from(extension));
}

static bool is_folder(const mq_library *library, const char *path)
{
    return mq_path_inspect(library->options.files, path).kind == MQ_PATH_FOLDER;
}

static const char *only_game(mq_packs packs)
{
    const char *game = NULL;
    for (const char *const *id = packs.ids; id && *id; id++) {
        if (strcmp(*id, "cabinet") == 0 || mq_str_starts_with(mq_str_from(*id), "font-"))
            continue;
        if (game)
            return NULL;
        game = *id;
    }
    return game;
}

const char *mq_overlay_owner(mq_library *library)
{
    const mq_library_options *options = &library->options;
    mq_arena arena = {0};
    mq_errors ignored = {.arena = &arena};
    const char *data = mq_format(&arena, "%s/data", options->overlay);
    const char *owner = NULL;
    mq_entries entries = mq_path_list(options->files, &arena, data);
    MQ_EACH (const mq_entry, entry, entries) {
        mq_file file = {.name = mq_format(&arena, "%s/%s", data, entry->name)};
        if (!owner && mq_str_ends_with(mq_str_from(entry->name), ".pinfo") &&
            mq_path_read(options->files, &arena, file.name, MQ_MAX_PINFO_BYTES, &file.bytes,
                         &ignored))
            owner = mq_pinfo_peek(&arena, file, "level", "game");
    }
    /* A program of one game takes any such folder, and then says what is wrong with its levels. */
    if (only_game(options->packs) && entries.count)
        owner = only_game(options->packs);
    owner = owner ? mq_str_copy(&library->arena, mq_str_from(owner)) : NULL;
    mq_arena_free(&arena);
    return owner;
}

void mq_overlay_locate(mq_assets *assets)
{
    mq_library *library = assets->library;
    mq_arena *arena = &library->arena;
    const char *overlay = library->options.overlay;
    const char *in_checkout = mq_format(arena, "%s/games/%s", overlay, assets->id);
    assets->root = mq_format(arena, "%s/%s", overlay, assets->id);
    if (!is_folder(library, assets->root)) {
        if (library->overlay_owner && strcmp(library->overlay_owner, assets->id) == 0)
            assets->root = overlay;
        else if (is_folder(library, in_checkout))
            assets->root = in_checkout;
    }
    assets->is_source_tree = is_folder(library, mq_format(arena, "%s/data", assets->root));
}
