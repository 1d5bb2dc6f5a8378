/* Where an id's files are: in its pack, or in the overlay. */
#include "library.h"

#include "marquee/base/hash.h"
#include "marquee/base/names.h"

#include <string.h>

const char *const *mq_art_folders(const mq_assets *assets)
{
    static const char *const folders[] = {"", "/art", "/art/sprites", "/art/backdrops", NULL};
    return folders + assets->is_source_tree;
}

const char *mq_overlay_folder(const mq_assets *assets, mq_arena *arena, const char *folder)
{
    return mq_format(arena, "%s%s", assets->root, folder);
}

/* Of the files with those extensions, and with `deep` those of its folders too. */
static uint64_t stamp_folder(mq_assets *assets, const char *folder, const char *const *extensions,
                             bool deep, uint64_t stamp)
{
    mq_arena *scratch = &assets->library->scratch;
    mq_arena_mark mark = mq_arena_here(scratch);
    mq_entries entries = mq_path_list(assets->library->options.files, scratch,
                                      mq_overlay_folder(assets, scratch, folder));
    MQ_EACH (const mq_entry, entry, entries) {
        if (deep && entry->info.kind == MQ_PATH_FOLDER && strcmp(entry->name, "sound") != 0)
            stamp = stamp_folder(assets, mq_format(scratch, "%s/%s", folder, entry->name),
                                 extensions, false, stamp);
        for (const char *const *extension = extensions; *extension; extension++)
            if (mq_has_extension(entry->name, *extension))
                stamp = mq_hash(mq_str_from(entry->name), stamp ^ entry->info.stamp);
    }
    mq_arena_rewind(scratch, mark);
    return stamp;
}

mq_overlay_stamps mq_stamp_overlay(mq_assets *assets)
{
    static const char *const data[] = {"pinfo", NULL};
    static const char *const art[] = {"png", "json", "plist", "svg", NULL};
    static const char *const sound[] = {"pinfo", "wav", "ogg", NULL};
    mq_overlay_stamps stamps = {0};
    if (!assets->root)
        return stamps;
    stamps.data = stamp_folder(assets, assets->is_source_tree ? "/data" : "", data, true, 0);
    for (const char *const *folder = mq_art_folders(assets); *folder; folder++)
        stamps.art = stamp_folder(assets, *folder, art, false, stamps.art);
    stamps.sound = stamp_folder(assets, "/sound", sound, false, 0);
    return stamps;
}

static mq_assets *assets_of(mq_library *library, mq_str id)
{
    mq_assets **link = &library->assets;
    while (*link && !mq_str_is(id, (*link)->id))
        link = &(*link)->next;
    if (!*link) {
        mq_assets *assets = MQ_NEW(&library->arena, mq_assets);
        assets->library = library;
        assets->id = mq_str_copy(&library->arena, id);
        if (library->options.overlay)
            mq_overlay_locate(assets);
        assets->stamps = mq_stamp_overlay(assets);
        *link = assets;
    }
    return *link;
}

mq_assets *mq_library_assets(mq_library *library, const char *id)
{
    return assets_of(library, mq_str_from(id));
}

bool mq_assets_ready(mq_assets *assets)
{
    if (assets->ready)
        return true;
    mq_library *library = assets->library;
    mq_packs packs = library->options.packs;
    int index = packs.ids ? mq_names_find(packs.ids, mq_str_from(assets->id)) : -1;
    if (index >= 0) {
        mq_str bytes;
        if (!packs.get(packs.self, index, &bytes))
            return false;
        if (!mq_pack_open(&library->arena, bytes, &assets->pack))
            mq_fail(&library->errors, assets->id, "its pack is damaged");
    }
    assets->ready = true;
    library->on_arrival(assets);
    return true;
}

static bool read_shipped(void *self, mq_arena *arena, const char *name, mq_file *file,
                         mq_errors *errors)
{
    (void)errors;
    mq_str rest = mq_str_from(name);
    mq_assets *assets = assets_of(self, mq_str_cut(&rest, '/'));
    if (!rest.size || !mq_assets_ready(assets))
        return false;
    const mq_file *found = mq_pack_find(assets->pack, rest.data);
    if (found)
        *file = (mq_file){mq_str_copy(arena, mq_str_from(name)), found->bytes};
    return found != NULL;
}

static bool read_overlaid(void *self, mq_arena *arena, const char *name, mq_file *file,
                          mq_errors *errors)
{
    mq_library *library = self;
    const mq_library_options *options = &library->options;
    if (options->overlay && !strstr(name, "..")) {
        mq_str rest = mq_str_from(name);
        const mq_assets *assets = assets_of(library, mq_str_cut(&rest, '/')); /* now watched */
        bool in_data = assets->is_source_tree && !mq_str_starts_with(rest, "sound/");
        const char *path =
            mq_format(arena, "%s%s/%.*s", assets->root, in_data ? "/data" : "", MQ_STR_ARGS(rest));
        if (mq_path_inspect(options->files, path).kind != MQ_PATH_MISSING) {
            bool text = mq_has_extension(name, "pinfo");
            file->name = path;
            return mq_path_read(options->files, arena, path,
                                text ? MQ_MAX_PINFO_BYTES : MQ_MAX_RECORDING_BYTES, &file->bytes,
                                errors);
        }
    }
    return read_shipped(self, arena, name, file, errors);
}

mq_files mq_library_files(mq_library *library)
{
    return (mq_files){library, read_overlaid};
}

mq_files mq_library_shipped_files(mq_library *library)
{
    return (mq_files){library, read_shipped};
}
