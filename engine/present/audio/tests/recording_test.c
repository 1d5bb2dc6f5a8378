#include "../meter.h"
#include "rig.h"

#include "marquee/base/record.h"
#include "marquee/platform/disk.h"

typedef struct {
    int encoding, channels, rate, bits;
} Format;

static void add_sample(mq_buffer *out, Format format, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    if (format.encoding != 3)
        bits = (uint32_t)llround(ldexp(value, format.bits - 1)) + (format.bits == 8 ? 128 : 0);
    mq_put_le(out, bits, (size_t)format.bits / 8);
}

/* A fifth of a second of a 500 Hz cosine at half scale, after a chunk of an odd size. It starts and
 * ends at its top, and the size of its data is not filled in. */
static mq_str wav_of(mq_arena *arena, Format format)
{
    mq_buffer out = {arena};
    mq_buffer_add(&out, MQ_STR("RIFF\0\0\0\0WAVEnote\1\0\0\0x\0fmt \x10\0\0\0"));
    mq_put_le(&out, (uint64_t)format.encoding, 2);
    mq_put_le(&out, (uint64_t)format.channels, 2);
    mq_put_le(&out, (uint64_t)format.rate, 4);
    mq_put_le(&out, 0, 6);
    mq_put_le(&out, (uint64_t)format.bits, 2);
    mq_buffer_add(&out, MQ_STR("data\xff\xff\xff\xff"));
    for (int frame = 0; frame < format.rate / 5; frame++)
        for (int channel = 0; channel < format.channels; channel++)
            add_sample(&out, format, (float)cos(2 * MQ_HALF_TURN * 500 * frame / format.rate) / 2);
    return mq_buffer_str(&out);
}

static mq_sound recording_of(Rig *rig, mq_str bytes)
{
    mq_errors errors = {.arena = &rig->arena};
    mq_sound sound = {0};
    if (!mq_recording_read(&rig->arena, (mq_file){"f", bytes}, &sound, &errors))
        fail_msg("%s", mq_errors_text(&rig->arena, &errors));
    return sound;
}

static mq_str ogg_file(Rig *rig)
{
    mq_str bytes;
    require(mq_path_read(mq_system_files(), &rig->arena, "engine/present/audio/tests/two_tones.ogg",
                         MQ_MAX_RECORDING_BYTES, &bytes, &(mq_errors){.arena = &rig->arena}));
    return bytes;
}

TEST(every_kind_of_wav_loops_at_its_own_pitch_and_level)
{
    static const Format formats[] = {{1, 1, 8000, 8},
                                     {1, 2, 44100, 16},
                                     {1, 1, 48000, 24},
                                     {1, 2, 96000, 32},
                                     {3, 1, 22050, 32}};
    for (int i = 0; i < MQ_COUNT(formats); i++) {
        Rig *rig = rig_new();
        mq_sound sound = recording_of(rig, wav_of(&rig->arena, formats[i]));
        assert_near(mq_sound_seconds(&sound), 0.2, 1e-9);
        mq_audio_music(rig->audio, &sound);
        listen(rig, 0.5);
        Take take = listen(rig, 0.2);
        assert_near(level_at(take, MQ_RIGHT, 500), 0.5, 0.005);
        assert_true(steepest(take) < 0.036);
        rig_free(rig);
    }
}

TEST(a_recording_with_hard_edges_does_not_click)
{
    Rig *rig = rig_new();
    mq_sound sound = recording_of(rig, wav_of(&rig->arena, (Format){1, 1, 44100, 16}));
    mq_audio_play(rig->audio, &sound, (mq_play){0});
    Take take = listen(rig, 0.3);
    assert_near(peak_of(take), 0.5, 0.01);
    assert_true(steepest(take) < 0.04);
    assert_true(peak_of(listen(rig, 0.1)) == 0);
    rig_free(rig);
}

/* sox -n -r 22050 -c 2 -C 0 two_tones.ogg synth 0.5 sine 440 sine 660 vol 0.5 */
TEST(ogg_keeps_its_sides_apart)
{
    Rig *rig = rig_new();
    mq_sound sound = recording_of(rig, ogg_file(rig));
    assert_near(mq_sound_seconds(&sound), 0.5, 0.001);
    mq_audio_loop(rig->audio, &sound, (mq_play){0});
    listen(rig, 0.1);
    Take take = listen(rig, 0.2);
    assert_near(level_at(take, MQ_LEFT, 440), 0.5, 0.05);
    assert_near(level_at(take, MQ_RIGHT, 660), 0.5, 0.05);
    assert_near(level_at(take, MQ_RIGHT, 440), 0, 0.05);
    rig_free(rig);
}

TEST(a_rendered_wav_reads_back_as_loud)
{
    Rig *rig = rig_new();
    mq_buffer wav = {&rig->arena};
    mq_measures made = mq_measure(effect_of(rig, "sustain = 1\npan = 0.5"), &wav);
    mq_sound sound = recording_of(rig, mq_buffer_str(&wav));
    assert_near(mq_measure(&sound, NULL).loudness, made.loudness, 0.05);
    rig_free(rig);
}

/* With a vendor's name of 2 GiB in its comments, on a page whose checksum is right. */
static mq_str ogg_with_long_comment(Rig *rig)
{
    enum { SECOND_PAGE = 58, CHECKSUM = 22, SEGMENT_COUNT = 26 };
    mq_str ogg = ogg_file(rig);
    char *copy = mq_str_copy(&rig->arena, ogg);
    uint8_t *page = (uint8_t *)copy + SECOND_PAGE;
    size_t header = SEGMENT_COUNT + 1U + page[SEGMENT_COUNT], size = header;
    for (size_t i = SEGMENT_COUNT + 1; i < header; i++)
        size += page[i];
    page[header + sizeof "vorbis" + 3] = 0x7F;
    memset(page + CHECKSUM, 0, 4);
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum ^= (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++)
            sum = sum << 1 ^ (sum >> 31 ? 0x04C11DB7U : 0);
    }
    for (int i = 0; i < 4; i++)
        page[CHECKSUM + i] = (uint8_t)(sum >> 8 * i);
    return (mq_str){copy, ogg.size};
}

TEST(bad_recordings_are_refused_by_cause)
{
    Rig *rig = rig_new();
    mq_arena *arena = &rig->arena;
    mq_str good = wav_of(arena, (Format){1, 1, 8000, 8});
    mq_str ogg = ogg_file(rig);
    char *flipped = mq_str_copy(arena, ogg);
    flipped[ogg.size / 2] ^= 1;
    size_t too_many = MQ_MAX_RECORDING_BYTES + 1;
    char *huge = memcpy(mq_arena_alloc_raw(arena, too_many), good.data, good.size);
    const struct {
        mq_str bytes;
        const char *cause;
    } bad[] = {
        {MQ_STR("ID3"), "not a WAV or Ogg"},
        {mq_str_slice(good, 0, 40), "damaged or cut short"},
        {mq_str_slice(good, 0, 54), "holds no sound"},
        {mq_str_slice(ogg, 0, 500), "Ogg file is damaged or cut short"},
        {{flipped, ogg.size}, "Ogg file is damaged or cut short"},
        {mq_str_slice(ogg, 0, 58), "does not hold Vorbis"},
        {ogg_with_long_comment(rig), "does not hold Vorbis"},
        {wav_of(arena, (Format){1, 6, 8000, 8}), "6 channels"},
        {wav_of(arena, (Format){1, 1, 100, 8}), "rate of 100 Hz"},
        {wav_of(arena, (Format){7, 1, 8000, 8}), "must be 8, 16, 24 or 32-bit"},
        {{huge, too_many}, "at most 64 MiB"},
        {{huge, too_many / 2}, "limit of 16777216 frames"},
    };
    for (int i = 0; i < MQ_COUNT(bad); i++) {
        mq_errors errors = {.arena = arena};
        assert_false(
            mq_recording_read(arena, (mq_file){"f", bad[i].bytes}, &(mq_sound){0}, &errors));
        assert_contains(mq_errors_text(arena, &errors), bad[i].cause);
    }
    rig_free(rig);
}

/* `self` is a list of files that ends in one with no name. */
static bool read_listed(void *self, mq_arena *arena, const char *name, mq_file *file,
                        mq_errors *errors)
{
    (void)arena, (void)errors;
    const mq_file *listed = self;
    while (listed->name && strcmp(listed->name, name) != 0)
        listed++;
    *file = *listed;
    return listed->name != NULL;
}

TEST(a_recording_replaces_the_effect_of_its_name)
{
    Rig *rig = rig_new();
    mq_file listed[] = {{"g/sound/effects.pinfo", MQ_STR("[effect]\nid=coin\n[effect]\nid=shot")},
                        {"g/sound/shot.ogg", ogg_file(rig)},
                        {0}};
    mq_files files = {listed, read_listed};
    mq_errors errors = {.arena = &rig->arena};
    mq_sound_bank bank;
    mq_sound coin, shot;
    require(mq_sound_bank_load(&rig->arena, &files, "g", &bank, &errors));
    require(mq_sound_load(&rig->arena, &files, "g", "coin", &bank, &coin, &errors));
    require(mq_sound_load(&rig->arena, &files, "g", "shot", &bank, &shot, &errors));
    assert_true(coin.score && !coin.recording && shot.recording && !shot.score);
    assert_false(mq_sound_load(&rig->arena, &files, "g", "coyn", &bank, &coin, &errors));
    assert_contains(mq_errors_text(&rig->arena, &errors), "did you mean 'coin'");
    rig_free(rig);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_kind_of_wav_loops_at_its_own_pitch_and_level),
              cmocka_unit_test(a_recording_with_hard_edges_does_not_click),
              cmocka_unit_test(ogg_keeps_its_sides_apart),
              cmocka_unit_test(a_rendered_wav_reads_back_as_loud),
              cmocka_unit_test(bad_recordings_are_refused_by_cause),
              cmocka_unit_test(a_recording_replaces_the_effect_of_its_name));
}
