#include "../relay.h"
#include "rig.h"

#define BLOCKS 150

typedef struct Pair {
    Rig *near, *relayed;
    mq_far_mixer far_mixer;
} Pair;

/* Returns the peak of what both play, sample for sample. */
static double listen_to_both(Pair *pair)
{
    mq_far_mixer_obey(&pair->far_mixer, mq_audio_relay(pair->relayed->audio));
    Take take = listen(pair->near, (double)BLOCKS / MQ_BLOCKS_PER_SECOND);
    require(take.frames == BLOCKS * MQ_BLOCK);
    for (int i = 0; i < BLOCKS; i++) {
        float block[MQ_BLOCK * MQ_SIDES];
        mq_mixer_render(&pair->far_mixer.mixer, block);
        assert_memory_equal(block, take.samples + i * MQ_COUNT(block), sizeof block);
    }
    return peak_of(take);
}

TEST(a_far_mixer_plays_the_same_samples_from_copies_of_the_sounds)
{
    Pair pair = {.near = rig_new(), .relayed = rig_new()};
    Rig *const rigs[] = {pair.near, pair.relayed};
    mq_mixer_init(&pair.far_mixer.mixer, &pair.relayed->arena);
    /* The relay starts late, as it does at a player's first touch. */
    for (int i = 0; i < MQ_COUNT(rigs); i++) {
        mq_audio_set_volumes(rigs[i]->audio, 0.9, 0.8, 0.7);
        mq_audio_music(rigs[i]->audio, drone_of(rigs[i], "A3"));
    }
    assert_true(listen_to_both(&pair) > 0.01);

    int16_t samples[] = {9000, -9000, 20000, 500, -7000, 3000};
    mq_recording click = {samples, .frames = 3, .channels = 2, .rate = 8000};
    const mq_sound *beep = effect_of(pair.near, "wave = saw\nlength = 0.1\n");
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < MQ_COUNT(rigs); i++) {
            if (round == 2)
                mq_audio_forget(rigs[i]->audio);
            mq_audio_play(rigs[i]->audio, &(mq_sound){.recording = &click}, (mq_play){0});
            mq_audio_play(rigs[i]->audio, beep, (mq_play){.pan = 0.5, .pitch = round});
        }
        assert_true(listen_to_both(&pair) > 0.01);
        const mq_sound *copies = (const void *)pair.far_mixer.known.data;
        assert_int_equal(pair.far_mixer.known.size / sizeof *copies, round == 2 ? 2 : 3);
        const mq_score *copy = copies[round == 2 ? 1 : 2].score;
        assert_true(copy->notes != beep->score->notes &&
                    copy->notes->patch != beep->score->notes->patch);
    }
    mq_arena_free(&pair.far_mixer.sounds);
    rig_free(pair.near);
    rig_free(pair.relayed);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_far_mixer_plays_the_same_samples_from_copies_of_the_sounds));
}
