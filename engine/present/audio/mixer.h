/* The audio thread's half of the mixer: it obeys commands, sums the buses and limits the sum. */
#ifndef MARQUEE_AUDIO_MIXER_H
#define MARQUEE_AUDIO_MIXER_H

#include "bus.h"

/* No sample is larger. The rest is headroom for the device's resampler. */
#define MQ_MIX_CEILING 0.9F

typedef enum mq_command_kind {
    MQ_COMMAND_PLAY,
    MQ_COMMAND_LOOP, /* starts it, or changes its shading */
    MQ_COMMAND_END_LOOP,
    MQ_COMMAND_MUSIC,
    MQ_COMMAND_VOLUMES,
    MQ_COMMAND_PAUSE,
    MQ_COMMAND_RESUME,
    MQ_COMMAND_STOP_EFFECTS,
    MQ_COMMAND_FORGET,
} mq_command_kind;

typedef struct mq_command {
    mq_command_kind kind;
    mq_sound sound;
    mq_shading shading;
    bool menu;
    float music_gain, effects_gain;
    uint32_t sent_at; /* milliseconds */
} mq_command;

typedef struct mq_channel {
    mq_bus bus;
    mq_sound track; /* of a music channel */
    float fade;     /* 0 to 1: a cross-fade, or the way into a pause */
    float gain;     /* at the end of the last block */
    float last_frame[MQ_SIDES];
} mq_channel;

typedef struct mq_mixer {
    mq_channel game, menu, music[2];
    int playing; /* the music channel that is not fading out */
    bool paused;
    float music_target, effects_target, music_gain, effects_gain, ducking;
    float stumps[MQ_SIDES];
    uint32_t noise;

    /* The limiter hears each block one block before it is played. */
    mq_block delayed;
    float delayed_peak, limiter_gain;
} mq_mixer;

void mq_mixer_init(mq_mixer *mixer, mq_arena *arena);
void mq_mixer_obey(mq_mixer *mixer, const mq_command *command);
/* Fills a block's pairs of left and right samples. */
void mq_mixer_render(mq_mixer *mixer, float samples[MQ_BLOCK * MQ_SIDES]);

#endif
