/* Atlas descriptions and sounds, as they arrive under --data. */
#include "fuzz.h"

#include "marquee/platform/disk.h"
#include "marquee/present/atlas.h"

#include <math.h>

enum { SHEET_SIDE = 64, MOST_DRAWN = 8, SOUND_FRAMES = 2400, MOST_PLAYED = 4 };

/* Atlases. */

#define FRAME                                                                                      \
    "\"frame\": {\"x\": 2, \"y\": 2, \"w\": 20, \"h\": 30}, \"rotated\": true, \"trimmed\": true," \
    " \"spriteSourceSize\": {\"x\": 1, \"y\": 3, \"w\": 20, \"h\": 30},"                           \
    " \"sourceSize\": {\"w\": 24, \"h\": 36}"
#define META \
    "\"meta\": {\"image\": \"a.png\", \"size\": {\"w\": 64, \"h\": 64}, \"scale\": \"0.5\"}"

static void sow_atlases(Bench *bench, Seeds seeds)
{
    (void)bench;
    seeds.add(seeds.self, MQ_STR("{\"frames\": {\"art/icon.png\": {" FRAME "}}, " META "}"));
    seeds.add(seeds.self,
              MQ_STR("{\"frames\": [{\"filename\": \"n\\u00e9w\", " FRAME "}], " META "}"));
}

static void draw_frames(mq_canvas *canvas, mq_assets *assets, mq_atlas atlas)
{
    mq_rect area = {0, 0, SHEET_SIDE, SHEET_SIDE};
    mq_canvas_begin(canvas, SHEET_SIDE, SHEET_SIDE, 0);
    for (int i = 0; i < MQ_MIN(atlas.frames.count, MOST_DRAWN); i++) {
        const mq_sprite *sprite = mq_assets_sprite(assets, atlas.frames.items[i].name);
        mq_draw_sprite(canvas, sprite, (mq_vec){30, 30}, (mq_sprite_style){.angle = 30});
        mq_draw_nine_slice(canvas, sprite, area, (mq_vec){4, 4}, (mq_sprite_style){0});
        mq_draw_tiled(canvas, sprite, area, (mq_vec){5, 5}, (mq_sprite_style){0});
    }
    mq_canvas_present(canvas);
}

/* It has a screen and a library of its own, since a library keeps each name that it meets. */
static bool take_atlas(Bench *bench, mq_str input)
{
    mq_atlas atlas;
    if (!mq_atlas_read(&bench->arena, (mq_file){"a.json", input}, &atlas, &bench->errors))
        return false;
    mq_image sheet = {SHEET_SIDE, SHEET_SIDE,
                      mq_arena_alloc(&bench->arena, 4 * SHEET_SIDE * SHEET_SIDE)};
    const char *id = bench->games.items[0].rules->id;
    const char *paths[] = {
        overlay_put(bench, mq_format(&bench->arena, "%s/a.json", id), input),
        overlay_put(bench, mq_format(&bench->arena, "%s/a.png", id),
                    mq_image_encode(&bench->arena, sheet)),
    };
    mq_headless *screen = mq_headless_new(
        &bench->arena,
        (mq_headless_options){SHEET_SIDE, SHEET_SIDE,
                              .files = mq_headless_platform(bench->headless)->files});
    mq_library *library = mq_library_open(
        (mq_library_options){mq_embedded_packs(), mq_headless_platform(screen), OVERLAY});
    mq_assets *assets = mq_library_assets(library, id);
    mq_assets_has_sprite(assets, "icon");
    mq_library_poll(library, &bench->errors);
    bool good = bench->errors.total == 0;
    if (good) {
        mq_canvas *canvas = mq_canvas_open(library);
        draw_frames(canvas, assets, atlas);
        mq_headless_picture(screen);
        mq_canvas_close(canvas);
    }
    mq_library_close(library);
    for (int i = 0; i < MQ_COUNT(paths); i++)
        overlay_remove(bench, paths[i]);
    return good;
}

const Target atlas_target = {"atlas", sow_atlases, take_atlas};

/* Sounds. */

static void hear(Bench *bench, const mq_sound *sound)
{
    mq_play play = {.pitch = bench_roll(bench, 4) ? 0 : edgy_number(bench, -48, 48)};
    mq_audio_play(bench->audio, sound, play);
    mq_audio_loop(bench->audio, sound, (mq_play){.menu = true});
    mq_audio_music(bench->audio, sound);
    float *samples = MQ_NEW_ARRAY(&bench->arena, float, 2 * SOUND_FRAMES);
    mq_audio_render(bench->audio, samples, SOUND_FRAMES);
    mq_audio_forget(bench->audio);
    bool within = true;
    for (int i = 0; i < 2 * SOUND_FRAMES; i++)
        within &= fabsf(samples[i]) <= 1;
    fuzz_require(bench, within, "the mix never clips");
}

static void sow_sounds(Bench *bench, Seeds seeds, bool effects)
{
    for (int i = -1; i < bench->games.count; i++) {
        const char *folder =
            i < 0 ? "engine/cabinet/sound"
                  : mq_format(&bench->arena, "games/%s/sound", bench->games.items[i].rules->id);
        mq_entries entries = mq_path_list(mq_system_files(), &bench->arena, folder);
        MQ_EACH (const mq_entry, entry, entries)
            if (mq_str_is(MQ_STR("effects.pinfo"), entry->name) == effects)
                seeds.add(seeds.self, bench_read(bench, mq_format(&bench->arena, "%s/%s", folder,
                                                                  entry->name)));
    }
}

static void sow_effects(Bench *bench, Seeds seeds)
{
    sow_sounds(bench, seeds, true);
}

static bool take_effects(Bench *bench, mq_str input)
{
    mq_sound_bank bank;
    if (!mq_sound_bank_read(&bench->arena, (mq_file){"effects", input}, &bank, &bench->errors))
        return false;
    for (int i = 0; i < MQ_MIN(bank.count, MOST_PLAYED); i++)
        hear(bench, &bank.sounds[bench_roll(bench, bank.count)]);
    return true;
}

static mq_str mutate_effects(Bench *bench, mq_str input)
{
    return mutate_pinfo(bench, &mq_effects_schema, input);
}

const Target effects_target = {"effects", sow_effects, take_effects, mutate_effects};

static void sow_tracks(Bench *bench, Seeds seeds)
{
    sow_sounds(bench, seeds, false);
}

static bool take_track(Bench *bench, mq_str input)
{
    mq_sound track;
    if (!mq_track_read(&bench->arena, (mq_file){"track", input}, &track, &bench->errors))
        return false;
    hear(bench, &track);
    return true;
}

static mq_str mutate_track(Bench *bench, mq_str input)
{
    return mutate_pinfo(bench, &mq_track_schema, input);
}

const Target track_target = {"track", sow_tracks, take_track, mutate_track};

static void sow_recordings(Bench *bench, Seeds seeds)
{
    seeds.add(seeds.self, MQ_STR("RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x44\xac\0\0\0\0\0\0\4\0"
                                 "\x10\0data\x08\0\0\0\1\2\3\4\5\6\7\xff"));
    seeds.add(seeds.self, bench_read(bench, "engine/present/audio/tests/two_tones.ogg"));
}

/* Ogg pages keep whatever checksum they have, so this tests the check and not stb_vorbis. */
static bool take_recording(Bench *bench, mq_str input)
{
    mq_sound sound;
    if (!mq_recording_read(&bench->arena, (mq_file){"recording", input}, &sound, &bench->errors))
        return false;
    hear(bench, &sound);
    return true;
}

const Target recording_target = {"recording", sow_recordings, take_recording};
