#include "library.h"

#include "marquee/base/hash.h"
#include "marquee/base/names.h"

#include <string.h>

enum { SCRATCH_BYTES = 2 << 20 }; /* enough to decode a band */

const char *const mq_art_folders[] = {"", "/art", "/art/sprites", "/art/backdrops", NULL};

mq_library *mq_library_open(mq_library_options options)
{
    mq_arena arena = {0};
    mq_library *library = MQ_NEW(&arena, mq_library);
    if (options.overlay)
        options.overlay = mq_str_copy(&arena, mq_str_from(options.overlay));
    if (!options.files)
        options.files = options.platform ? options.platform->files : mq_system_files();
    library->options = options;
    library->errors.arena = &library->error_arena;
    library->arena = arena;
    mq_arena_reserve(&library->scratch, SCRATCH_BYTES);
    return library;
}

void mq_library_close(mq_library *library)
{
    if (!library)
        return;
    mq_library_reset_textures(library);
    if (library->options.audio)
        mq_audio_forget(library->options.audio);
    for (mq_assets *assets = library->assets; assets; assets = assets->next) {
        mq_arena_free(&assets->overlaid_art);
        mq_arena_free(&assets->sound_arena);
    }
    mq_arena_free(&library->scratch);
    mq_arena_free(&library->error_arena);
    mq_arena_free(&library->arena);
}

const char *mq_overlay_folder(const mq_assets *assets, mq_arena *arena, const char *folder)
{
    return mq_format(arena, "%s/%s%s", assets->library->options.overlay, assets->id, folder);
}

bool mq_has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && name[0] != '.' && mq_name_equal(mq_str_from(dot + 1), mq_str_from(extension));
}

static void stamp_folder(mq_assets *assets, const char *folder, mq_overlay_stamps *stamps)
{
    mq_library *library = assets->library;
    mq_arena_mark mark = mq_arena_here(&library->scratch);
    mq_entries entries = mq_path_list(library->options.files, &library->scratch,
                                      mq_overlay_folder(assets, &library->scratch, folder));
    MQ_EACH (const mq_entry, entry, entries) {
        const char *name = entry->name;
        bool text = mq_has_extension(name, "pinfo");
        uint64_t *stamp = NULL;
        if (strcmp(folder, "/sound") == 0) {
            if (text || mq_has_extension(name, "wav") || mq_has_extension(name, "ogg"))
                stamp = &stamps->sound;
        } else if (text) {
            stamp = &stamps->data;
        } else if (mq_has_extension(name, "png") || mq_has_extension(name, "json") ||
                   mq_has_extension(name, "plist")) {
            stamp = &stamps->art;
        }
        if (stamp)
            *stamp = mq_hash(mq_str_from(name), *stamp ^ entry->info.stamp);
    }
    mq_arena_rewind(&library->scratch, mark);
}

static mq_overlay_stamps stamp_overlay(mq_assets *assets)
{
    mq_overlay_stamps stamps = {0};
    if (assets->library->options.overlay) {
        for (const char *const *folder = mq_art_folders; *folder; folder++)
            stamp_folder(assets, *folder, &stamps);
        stamp_folder(assets, "/sound", &stamps);
    }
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
        assets->stamps = stamp_overlay(assets);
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
    mq_sounds_arrive(assets);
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
        (void)assets_of(library, mq_str_cut(&rest, '/')); /* watched from now on */
        const char *path = mq_format(arena, "%s/%s", options->overlay, name);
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

static void hand_over_errors(mq_library *library, mq_errors *errors)
{
    MQ_EACH (const mq_error, error, library->errors)
        mq_fail_at(errors, error->place, "%s", error->message);
    mq_arena_clear(&library->error_arena);
    library->errors = (mq_errors){.arena = &library->error_arena};
}

mq_reload mq_library_poll(mq_library *library, mq_errors *errors)
{
    hand_over_errors(library, errors);
    for (mq_assets *assets = library->assets; assets; assets = assets->next) {
        mq_overlay_stamps old = assets->stamps;
        mq_overlay_stamps now = stamp_overlay(assets);
        if (now.data == old.data && now.art == old.art && now.sound == old.sound)
            continue;
        assets->stamps = now;
        if (now.art != old.art && assets->art_loaded)
            mq_art_overlay(assets, errors);
        if (now.sound != old.sound && assets->bank_loaded)
            mq_sounds_reload(assets, errors);
        return (mq_reload){assets->id, now.data != old.data};
    }
    return (mq_reload){0};
}

bool mq_assets_check(mq_assets *assets, mq_errors *errors)
{
    /* Loading lays the overlay, and what that finds wrong is found again below. */
    mq_errors waiting = assets->library->errors;
    if (!mq_art_load(assets))
        return mq_fail(errors, assets->id, "its pack is not here yet");
    assets->library->errors = waiting;
    bool art_good = mq_art_overlay(assets, errors);
    return mq_sounds_check(assets, errors) && art_good;
}
