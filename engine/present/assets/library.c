#include "library.h"

enum { SCRATCH_BYTES = 2 << 20 }; /* enough to decode a band */

mq_library *mq_library_open(mq_library_options options)
{
    mq_arena arena = {0};
    mq_library *library = MQ_NEW(&arena, mq_library);
    if (options.overlay)
        options.overlay = mq_str_copy(&arena, mq_str_from(options.overlay));
    if (!options.files)
        options.files = options.platform ? options.platform->files : mq_system_files();
    library->options = options;
    library->on_arrival = mq_sounds_arrive;
    library->errors.arena = &library->error_arena;
    library->arena = arena;
    if (options.overlay)
        library->overlay_owner = mq_overlay_owner(library);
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
    mq_arena_free(&library->ahead);
    mq_arena_free(&library->scratch);
    mq_arena_free(&library->error_arena);
    mq_arena_free(&library->arena);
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
        mq_overlay_stamps now = mq_stamp_overlay(assets);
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

static bool is_overlaid(mq_library *library, const char *id)
{
    mq_overlay_stamps stamps = mq_library_assets(library, id)->stamps;
    return stamps.data || stamps.art || stamps.sound;
}

bool mq_library_check_overlay(mq_library *library, const char *const *ids, mq_errors *errors)
{
    const char *overlay = library->options.overlay;
    if (!overlay)
        return true;
    if (mq_path_inspect(library->options.files, overlay).kind != MQ_PATH_FOLDER)
        return mq_fail(errors, overlay, "--data needs a folder, and there is no such folder");
    for (const char *const *id = ids; *id; id++)
        if (is_overlaid(library, *id))
            return true;
    if (is_overlaid(library, "cabinet"))
        return true;
    if (library->overlay_owner)
        return mq_fail(errors, overlay,
                       "this is the folder of '%.40s', a game that this program does not have",
                       library->overlay_owner);
    return mq_fail(errors, overlay,
                   "--data found nothing here to lay over the built-in files: it takes a game's "
                   "own folder, with data/ in it, or one with files such as %s/rules.pinfo",
                   ids[0] ? ids[0] : "GAME");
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
