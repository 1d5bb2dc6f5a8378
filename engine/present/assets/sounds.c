#include "library.h"

#include <string.h>

/* What is broken in the overlay has no old data to keep at first, so the shipped stands in. */
static void load_first(mq_assets *assets, mq_named_sound *named)
{
    mq_library *library = assets->library;
    mq_arena *arena = &assets->sound_arena;
    mq_files files = mq_library_files(library);
    mq_files shipped = mq_library_shipped_files(library);
    mq_errors repeated = {.arena = arena};
    if (!assets->bank_loaded &&
        !mq_sound_bank_load(arena, &files, assets->id, &assets->bank, &library->errors) &&
        !mq_sound_bank_load(arena, &shipped, assets->id, &assets->bank, &repeated))
        assets->bank = (mq_sound_bank){.ids = MQ_NEW(arena, const char *)};
    assets->bank_loaded = true;

    mq_sound sound = {0};
    if (mq_sound_load(arena, &files, assets->id, named->name, &assets->bank, &sound,
                      &library->errors) ||
        mq_sound_load(arena, &shipped, assets->id, named->name, &assets->bank, &sound, &repeated))
        named->sound = sound;
}

const mq_sound *mq_assets_sound(mq_assets *assets, const char *name)
{
    bool ready = mq_assets_ready(assets);
    for (mq_named_sound *named = assets->sounds; named; named = named->next) {
        if (strcmp(named->name, name) == 0)
            return &named->sound;
    }
    mq_arena *arena = &assets->library->arena;
    mq_named_sound *named = MQ_NEW(arena, mq_named_sound);
    *named =
        (mq_named_sound){.name = mq_str_copy(arena, mq_str_from(name)), .next = assets->sounds};
    assets->sounds = named;
    if (ready)
        load_first(assets, named);
    return &named->sound;
}

void mq_sounds_arrive(mq_assets *assets)
{
    for (mq_named_sound *named = assets->sounds; named; named = named->next)
        load_first(assets, named);
}

/* Loads the bank and every sound that was asked for. NULL if any is bad. */
static mq_sound *load_all(mq_assets *assets, mq_arena *arena, mq_sound_bank *bank,
                          mq_errors *errors)
{
    mq_files files = mq_library_files(assets->library);
    if (!mq_sound_bank_load(arena, &files, assets->id, bank, errors))
        return NULL;
    int count = 0;
    for (mq_named_sound *named = assets->sounds; named; named = named->next)
        count++;
    mq_sound *sounds = MQ_NEW_ARRAY(arena, mq_sound, count);
    mq_sound *sound = sounds;
    bool good = true;
    for (mq_named_sound *named = assets->sounds; named; named = named->next)
        good &= mq_sound_load(arena, &files, assets->id, named->name, bank, sound++, errors);
    return good ? sounds : NULL;
}

bool mq_sounds_reload(mq_assets *assets, mq_errors *errors)
{
    mq_arena arena = {0};
    mq_sound_bank bank;
    const mq_sound *fresh = load_all(assets, &arena, &bank, errors);
    if (!fresh) {
        mq_arena_free(&arena);
        return false;
    }
    if (assets->library->options.audio)
        mq_audio_forget(assets->library->options.audio);
    for (mq_named_sound *named = assets->sounds; named; named = named->next)
        named->sound = *fresh++;
    mq_arena_free(&assets->sound_arena);
    assets->sound_arena = arena;
    assets->bank = bank;
    return true;
}

static bool check_file(mq_assets *assets, const char *name, mq_errors *errors)
{
    bool recorded = mq_has_extension(name, "wav") || mq_has_extension(name, "ogg");
    if (!recorded && (!mq_has_extension(name, "pinfo") || strcmp(name, "effects.pinfo") == 0))
        return true;
    mq_arena arena = {0};
    mq_files files = mq_library_files(assets->library);
    mq_file file;
    mq_sound sound;
    bool good = files.read(files.self, &arena, mq_format(&arena, "%s/sound/%s", assets->id, name),
                           &file, errors) &&
                (recorded ? mq_recording_read : mq_track_read)(&arena, file, &sound, errors);
    mq_arena_free(&arena);
    return good;
}

bool mq_sounds_check(mq_assets *assets, mq_errors *errors)
{
    const mq_library_options *options = &assets->library->options;
    mq_arena arena = {0};
    mq_files files = mq_library_files(assets->library);
    mq_sound_bank bank;
    bool good = mq_sound_bank_load(&arena, &files, assets->id, &bank, errors);
    if (options->overlay) {
        mq_entries entries =
            mq_path_list(options->files, &arena, mq_overlay_folder(assets, &arena, "/sound"));
        MQ_EACH (const mq_entry, entry, entries)
            good &= check_file(assets, entry->name, errors);
    }
    mq_arena_free(&arena);
    return good;
}
