/* What the synthesiser makes of a voice's keys, against what theory says. */
#include "../meter.h"
#include "rig.h"

/* The default volume of a half, panned to the middle. */
#define LEVEL (0.5 * 0.70711)
#define STEADY "sustain = 1\nlength = 5\n"

/* A tenth of a second of an effect, once it has settled. */
static Take settled(Rig *rig, const char *keys)
{
    mq_audio_forget(rig->audio);
    mq_audio_play(rig->audio, effect_of(rig, keys), (mq_play){0});
    listen(rig, 0.1);
    return listen(rig, 0.1);
}

TEST(pitch_is_hertz_or_a_note)
{
    Rig *rig = rig_new();
    assert_near(level_at(settled(rig, STEADY "pitch = 1000"), MQ_LEFT, 1000), LEVEL, 0.001);
    assert_near(level_at(settled(rig, STEADY "pitch = C4"), MQ_LEFT, 261.63), LEVEL, 0.001);
    assert_near(level_at(settled(rig, STEADY "pitch = Bb5"), MQ_RIGHT, 932.33), LEVEL, 0.001);
    assert_near(level_at(settled(rig, STEADY "transpose = -12"), MQ_LEFT, 220), LEVEL, 0.001);
    assert_near(level_at(settled(rig, STEADY "slide = 12\nslide_time = 0.05"), MQ_LEFT, 880), LEVEL,
                0.001);
    rig_free(rig);
}

TEST(waves_have_their_overtones)
{
    static const struct {
        const char *keys;
        double harmonics[3];
    } waves[] = {
        {STEADY "wave = sine", {1, 0, 0}},
        {STEADY "wave = saw", {0.6366, 0.3183, 0.2122}},           /* 2 / (pi n) */
        {STEADY "wave = square", {1.2732, 0, 0.4244}},             /* 4 / (pi n), odd n */
        {STEADY "wave = triangle", {0.8106, 0, 0.0901}},           /* 8 / (pi n)^2, odd n */
        {STEADY "fm = 1\nfm_ratio = 1", {0.6503, 0.4596, 0.1124}}, /* J0 - J2, J1 + J3, J2 - J4 */
    };
    Rig *rig = rig_new();
    for (int i = 0; i < MQ_COUNT(waves); i++) {
        Take take = settled(rig, waves[i].keys);
        for (int n = 0; n < 3; n++)
            assert_near(level_at(take, MQ_LEFT, 440 * (n + 1)) / LEVEL, waves[i].harmonics[n],
                        0.005);
    }
    rig_free(rig);
}

TEST(no_wave_has_an_offset)
{
    static const char *const voices[] = {STEADY "wave = square\nduty = 0.1",
                                         STEADY "fm = 2\ndetune = 5",
                                         STEADY "fm = 3\nfm_ratio = 0.5\ndetune = 5"};
    Rig *rig = rig_new();
    for (int i = 0; i < MQ_COUNT(voices); i++)
        assert_near(level_at(settled(rig, voices[i]), MQ_RIGHT, 0), 0, 0.002);
    rig_free(rig);
}

/* The 23rd harmonic of 2030 Hz folds back to 1310 Hz. Unsmoothed, a saw has it 27 dB down. */
TEST(overtones_above_the_sample_rate_do_not_fold_back)
{
    static const char *const waves[] = {"saw", "square", "triangle"};
    Rig *rig = rig_new();
    for (int i = 0; i < MQ_COUNT(waves); i++) {
        Take take =
            settled(rig, mq_format(&rig->arena, STEADY "pitch = 2030\nwave = %s", waves[i]));
        assert_true(level_at(take, MQ_LEFT, 1310) < level_at(take, MQ_LEFT, 2030) / 3000);
    }
    rig_free(rig);
}

TEST(filters_fall_twelve_decibels_an_octave)
{
    static const struct {
        const char *keys;
        double gain;
    } filters[] = {
        {STEADY "cutoff = 440", 0.7071},
        {STEADY "cutoff = 110", 0.0624},
        {STEADY "cutoff = 8000", 1},
        {STEADY "cutoff = 1760\nfilter = high", 0.0624},
        {STEADY "cutoff = 440\nfilter = band", 0.7071},
        {STEADY "cutoff = 8000\ncutoff_to = 110\nsweep_time = 0.02", 0.0624},
    };
    Rig *rig = rig_new();
    for (int i = 0; i < MQ_COUNT(filters); i++)
        assert_near(level_at(settled(rig, filters[i].keys), MQ_LEFT, 440) / LEVEL, filters[i].gain,
                    0.005);
    rig_free(rig);
}

TEST(a_note_holds_its_sustain_and_ends_after_its_release)
{
    Rig *rig = rig_new();
    const mq_sound *note =
        effect_of(rig, "decay = 0.05\nsustain = 0.5\nlength = 0.3\nrelease = 0.1");
    assert_near(mq_sound_seconds(note), 0.4, 0.002);
    mq_audio_play(rig->audio, note, (mq_play){0});
    assert_near(peak_of(listen(rig, 0.1)), LEVEL, 0.02);
    assert_near(peak_of(listen(rig, 0.2)), LEVEL / 2, 0.001);
    listen(rig, 0.11);
    assert_true(peak_of(listen(rig, 0.1)) == 0);
    rig_free(rig);
}

TEST(echo_comes_from_the_left_and_then_from_the_right)
{
    Rig *rig = rig_new();
    mq_audio_play(rig->audio, effect_of(rig, "decay = 0.1\necho = 1"), (mq_play){0});
    listen(rig, 0.11);
    Take first = listen(rig, 0.13), second = listen(rig, 0.13);
    assert_true(level_at(first, MQ_LEFT, 440) > 100 * level_at(first, MQ_RIGHT, 440));
    assert_true(level_at(second, MQ_RIGHT, 440) > 100 * level_at(second, MQ_LEFT, 440));
    rig_free(rig);
}

TEST(echo_and_reverb_die_to_exact_silence)
{
    Rig *rig = rig_new();
    mq_audio_play(rig->audio, effect_of(rig, "decay = 0.1\necho = 1\nreverb = 1"), (mq_play){0});
    listen(rig, 0.5);
    assert_true(peak_of(listen(rig, 3)) > 0.001);
    assert_true(peak_of(listen(rig, 0.1)) == 0);
    rig_free(rig);
}

/* By the standard, a full-scale sine of 997 Hz on one side is -3.01 LUFS. */
TEST(the_meter_reads_the_standard_tone)
{
    Rig *rig = rig_new();
    const mq_sound *tone = effect_of(rig, "pitch = 997\nvolume = 1\npan = -1\nsustain = 1");
    mq_measures measures = mq_measure(tone, NULL);
    assert_near(measures.loudness, -3.01, 0.05);
    assert_near(measures.peak, 1, 0.001);
    rig_free(rig);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(pitch_is_hertz_or_a_note),
              cmocka_unit_test(waves_have_their_overtones), cmocka_unit_test(no_wave_has_an_offset),
              cmocka_unit_test(overtones_above_the_sample_rate_do_not_fold_back),
              cmocka_unit_test(filters_fall_twelve_decibels_an_octave),
              cmocka_unit_test(a_note_holds_its_sustain_and_ends_after_its_release),
              cmocka_unit_test(echo_comes_from_the_left_and_then_from_the_right),
              cmocka_unit_test(echo_and_reverb_die_to_exact_silence),
              cmocka_unit_test(the_meter_reads_the_standard_tone));
}
