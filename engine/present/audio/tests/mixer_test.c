#include "rig.h"

#include <pthread.h>
#include <stdatomic.h>

#define LEVEL (0.5 * 0.70711)
#define STEADY "sustain = 1\nlength = 5\n"

static double level_after(Rig *rig, double seconds, double hertz)
{
    listen(rig, seconds);
    return level_at(listen(rig, 0.05), MQ_LEFT, hertz);
}

TEST(a_null_mixer_or_sound_is_silence)
{
    Rig *rig = rig_new();
    mq_audio_play(NULL, effect_of(rig, STEADY), (mq_play){0});
    mq_audio_play(rig->audio, NULL, (mq_play){0});
    mq_audio_loop(rig->audio, &(mq_sound){0}, (mq_play){0});
    mq_audio_music(rig->audio, NULL);
    assert_true(peak_of(listen(rig, 0.05)) == 0);
    rig_free(rig);
}

TEST(a_play_sets_pan_pitch_and_level)
{
    Rig *rig = rig_new();
    mq_audio_play(rig->audio, effect_of(rig, STEADY), (mq_play){1, 12, -6.02});
    listen(rig, 0.02);
    Take take = listen(rig, 0.1);
    assert_near(level_at(take, MQ_RIGHT, 880), 0.25, 0.001);
    assert_near(level_at(take, MQ_LEFT, 880), 0, 0.001);
    assert_true(mq_pan_at(0) < 0 && mq_pan_at(512) == 0 && mq_pan_at(5000) == -mq_pan_at(0));
    rig_free(rig);
}

TEST(repeated_plays_vary_within_their_range)
{
    Rig *rig = rig_new();
    mq_score score = *effect_of(rig, STEADY)->score;
    score.vary = 1;
    double lowest = 1e9, highest = 0;
    for (int play = 0; play < 20; play++) {
        mq_audio_forget(rig->audio);
        mq_audio_play(rig->audio, &(mq_sound){&score}, (mq_play){0});
        listen(rig, 0.05);
        Take take = listen(rig, 0.25);
        int cycles = 0;
        for (int i = MQ_SIDES; i < MQ_SIDES * take.frames; i += MQ_SIDES)
            cycles += take.samples[i - MQ_SIDES] < 0 && take.samples[i] >= 0;
        lowest = fmin(lowest, cycles * 4);
        highest = fmax(highest, cycles * 4);
    }
    assert_true(lowest >= 412 && lowest < 432 && highest > 448 && highest <= 468);
    rig_free(rig);
}

TEST(copies_that_start_together_are_one)
{
    Rig *rig = rig_new();
    const mq_sound *tone = effect_of(rig, STEADY);
    for (int i = 0; i < 10; i++)
        mq_audio_play(rig->audio, tone, (mq_play){0});
    assert_near(level_after(rig, 0.02, 440), LEVEL, 0.001);
    rig_free(rig);
}

TEST(each_volume_scales_its_own_sounds)
{
    Rig *rig = rig_new();
    mq_audio_play(rig->audio, effect_of(rig, STEADY "pitch = 1000"), (mq_play){0});
    mq_audio_music(rig->audio, drone_of(rig, "A4"));
    mq_audio_set_volumes(rig->audio, 1, 0.5, 1);
    assert_near(level_after(rig, 0.5, 440), LEVEL / 4, 0.001);
    assert_near(level_after(rig, 0, 1000), LEVEL, 0.001);
    mq_audio_set_volumes(rig->audio, 0.5, 1, 0);
    assert_near(level_after(rig, 0.1, 440), LEVEL / 4, 0.001);
    assert_near(level_after(rig, 0, 1000), 0, 0.001);
    mq_audio_set_volumes(rig->audio, 0, 1, 1);
    listen(rig, 0.1);
    assert_true(peak_of(listen(rig, 0.1)) == 0);
    rig_free(rig);
}

TEST(a_pause_holds_game_effects_and_softens_music_but_not_menus)
{
    Rig *rig = rig_new();
    mq_audio_music(rig->audio, drone_of(rig, "A4"));
    listen(rig, 0.5);
    mq_audio_play(rig->audio, effect_of(rig, "pitch = 1000\nsustain = 1\nlength = 0.4"),
                  (mq_play){0});
    listen(rig, 0.1);
    mq_audio_set_paused(rig->audio, true);
    mq_audio_play(rig->audio, effect_of(rig, "pitch = 2000\nsustain = 1\nlength = 0.7"),
                  (mq_play){.menu = true});
    assert_near(level_after(rig, 0.5, 1000), 0, 0.001);
    assert_near(level_after(rig, 0, 2000), LEVEL, 0.001);
    assert_near(level_after(rig, 0.2, 440), 0.35 * LEVEL, 0.001);
    mq_audio_set_paused(rig->audio, false);
    assert_near(level_after(rig, 0.1, 1000), LEVEL, 0.001);
    assert_near(level_after(rig, 0.3, 1000), 0, 0.001);
    rig_free(rig);
}

TEST(stopped_effects_do_not_come_back_after_a_pause)
{
    Rig *rig = rig_new();
    mq_audio_play(rig->audio, effect_of(rig, STEADY "echo = 1"), (mq_play){0});
    listen(rig, 0.1);
    mq_audio_set_paused(rig->audio, true);
    listen(rig, 0.1);
    mq_audio_stop_effects(rig->audio);
    mq_audio_set_paused(rig->audio, false);
    assert_true(peak_of(listen(rig, 0.3)) == 0);
    rig_free(rig);
}

TEST(a_loop_lasts_while_each_frame_asks_for_it)
{
    static const char *const loops[] = {"sustain = 1\ndecay = 0.01", "decay = 0.05",
                                        "decay = 0.05\nrepeat = 0.08"};
    for (int i = 0; i < MQ_COUNT(loops); i++) {
        Rig *rig = rig_new();
        const mq_sound *hum = effect_of(rig, loops[i]);
        for (int frame = 0; frame < 6; frame++) {
            mq_audio_loop(rig->audio, hum, (mq_play){.pan = -1, .pitch = frame});
            mq_audio_end_frame(rig->audio, frame / 10.0);
            assert_near(peak_of(listen(rig, 0.1)), 0.5, 0.05);
        }
        mq_audio_end_frame(rig->audio, 1);
        listen(rig, 0.1);
        assert_true(peak_of(listen(rig, 0.2)) == 0);
        rig_free(rig);
    }
}

TEST(music_cross_fades_and_then_loops)
{
    Rig *rig = rig_new();
    const mq_sound *low = drone_of(rig, "A4"), *high = drone_of(rig, "A5");
    mq_audio_music(rig->audio, low);
    listen(rig, 0.5);
    mq_audio_music(rig->audio, low);
    assert_near(level_after(rig, 0, 440), LEVEL, 0.001);
    mq_audio_music(rig->audio, high);
    assert_true(level_after(rig, 0.15, 440) > LEVEL / 4 && level_after(rig, 0, 880) > LEVEL / 4);
    assert_near(level_after(rig, 1, 440), 0, 0.001);
    assert_near(level_after(rig, 8, 880), LEVEL, 0.001);
    mq_audio_music(rig->audio, NULL);
    listen(rig, 1);
    assert_true(peak_of(listen(rig, 0.1)) == 0);
    rig_free(rig);
}

/* Low sines change slowly, so a jump of any size stands out. */
TEST(no_command_makes_a_click)
{
    Rig *rig = rig_new();
    const mq_sound *hum = effect_of(rig, STEADY "pitch = 50\nattack = 0.02\nvolume = 0.2");
    const mq_sound *tracks[] = {drone_of(rig, "A1"), drone_of(rig, "B1"), drone_of(rig, "C2"),
                                NULL};
    enum { ROUNDS = 600, FRAMES = 1000 };
    float *samples = MQ_NEW_ARRAY(&rig->arena, float, ROUNDS *FRAMES *MQ_SIDES);
    uint32_t random = 7;
    for (int round = 0; round < ROUNDS; round++) {
        double amount = fabsf(mq_next_noise(&random));
        switch ((int)(fabsf(mq_next_noise(&random)) * 16)) {
        case 0:
            mq_audio_play(rig->audio, hum, (mq_play){.menu = amount < 0.3});
            break;
        case 1:
            mq_audio_loop(rig->audio, hum, (mq_play){.pan = amount});
            break;
        case 2:
            mq_audio_music(rig->audio, tracks[(int)(amount * 3.99)]);
            break;
        case 3:
            mq_audio_set_paused(rig->audio, amount < 0.3);
            break;
        case 4:
            mq_audio_set_volumes(rig->audio, 1, sqrt(amount), 1 - amount * amount);
            break;
        case 5:
            (amount < 0.5 ? mq_audio_stop_effects : mq_audio_forget)(rig->audio);
            break;
        default:
            break;
        }
        mq_audio_end_frame(rig->audio, round / 48.0);
        mq_audio_render(rig->audio, samples + round * FRAMES * MQ_SIDES, FRAMES);
    }
    Take take = {samples, ROUNDS * FRAMES};
    assert_true(peak_of(take) > 0.3);
    assert_true(steepest(take) < 0.01);
    rig_free(rig);
}

TEST(a_pile_of_loud_sounds_neither_clips_nor_clicks)
{
    Rig *rig = rig_new();
    enum { SOUNDS = 100, FRAMES = 480 }; /* more than there are players or voices */
    float *samples = MQ_NEW_ARRAY(&rig->arena, float, SOUNDS *FRAMES *MQ_SIDES);
    for (int i = 0; i < SOUNDS; i++) {
        const char *keys =
            "notes = A1+C#2+E2 - - - - - - - -\nsustain = 1\nattack = 0.01\nvolume = 2";
        mq_audio_play(rig->audio, effect_of(rig, keys), (mq_play){.pitch = i % 7});
        mq_audio_render(rig->audio, samples + i * FRAMES * MQ_SIDES, FRAMES);
    }
    Take take = {samples, SOUNDS * FRAMES};
    assert_near(peak_of(take), MQ_MIX_CEILING, 1e-5);
    assert_true(steepest(take) < 0.05);
    rig_free(rig);
}

TEST(a_device_that_comes_back_plays_the_present_and_not_the_backlog)
{
    Rig *rig = rig_new();
    const mq_sound *tracks[] = {drone_of(rig, "A5"), drone_of(rig, "A4")};
    const mq_sound *shot = effect_of(rig, STEADY "pitch = 1000");
    for (int frame = 0; frame < 2000; frame++) {
        if (frame < 1900)
            mq_audio_play(rig->audio, shot, (mq_play){0});
        mq_audio_music(rig->audio, tracks[frame % 2]);
        mq_audio_end_frame(rig->audio, frame / 60.0);
    }
    assert_near(level_after(rig, 1, 440), LEVEL, 0.001);
    assert_near(level_after(rig, 0, 1000), 0, 0.001);
    rig_free(rig);
}

TEST(a_long_frame_loses_no_sound)
{
    Rig *rig = rig_new();
    mq_audio_play(rig->audio, effect_of(rig, STEADY), (mq_play){0});
    mq_audio_end_frame(rig->audio, 60);
    assert_near(level_after(rig, 0.02, 440), LEVEL, 0.001);
    rig_free(rig);
}

typedef struct {
    mq_audio *audio;
    atomic_bool done;
    atomic_int heard; /* buffers with sound in them */
} Device;

static void *run_device(void *argument)
{
    Device *device = argument;
    while (!atomic_load(&device->done)) {
        float samples[MQ_BLOCK * MQ_SIDES];
        mq_audio_render(device->audio, samples, MQ_BLOCK);
        atomic_fetch_add(&device->heard, mq_peak_of(samples) > 0.01);
        nanosleep(&(struct timespec){.tv_nsec = 1000}, NULL);
    }
    return NULL;
}

/* The sanitizers find any use of a freed sound. */
TEST(sounds_can_be_freed_while_another_thread_renders)
{
    Rig *rig = rig_new();
    Device device = {rig->audio};
    pthread_t thread;
    require(pthread_create(&thread, NULL, run_device, &device) == 0);
    for (int reload = 0; reload < 30; reload++) {
        Rig sounds = {0};
        mq_audio_music(rig->audio, drone_of(&sounds, "A4"));
        mq_audio_loop(rig->audio, effect_of(&sounds, STEADY), (mq_play){0});
        for (int until = atomic_load(&device.heard) + 30; atomic_load(&device.heard) < until;)
            nanosleep(&(struct timespec){.tv_nsec = 1000}, NULL);
        mq_audio_play(rig->audio, effect_of(&sounds, STEADY), (mq_play){0});
        mq_audio_forget(rig->audio);
        mq_arena_free(&sounds.arena);
    }
    atomic_store(&device.done, true);
    pthread_join(thread, NULL);
    listen(rig, 0.1);
    assert_true(peak_of(listen(rig, 0.1)) == 0);
    rig_free(rig);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_null_mixer_or_sound_is_silence),
              cmocka_unit_test(a_play_sets_pan_pitch_and_level),
              cmocka_unit_test(repeated_plays_vary_within_their_range),
              cmocka_unit_test(copies_that_start_together_are_one),
              cmocka_unit_test(each_volume_scales_its_own_sounds),
              cmocka_unit_test(a_pause_holds_game_effects_and_softens_music_but_not_menus),
              cmocka_unit_test(stopped_effects_do_not_come_back_after_a_pause),
              cmocka_unit_test(a_loop_lasts_while_each_frame_asks_for_it),
              cmocka_unit_test(music_cross_fades_and_then_loops),
              cmocka_unit_test(no_command_makes_a_click),
              cmocka_unit_test(a_pile_of_loud_sounds_neither_clips_nor_clicks),
              cmocka_unit_test(a_device_that_comes_back_plays_the_present_and_not_the_backlog),
              cmocka_unit_test(a_long_frame_loses_no_sound),
              cmocka_unit_test(sounds_can_be_freed_while_another_thread_renders));
}
