/* One sounding note: an oscillator, a filter, saturation and an envelope, in that order. */
#ifndef MARQUEE_AUDIO_VOICE_H
#define MARQUEE_AUDIO_VOICE_H

#include "oscillator.h"

/* What is done to every note of one playing sound. It may change while they sound. */
typedef struct mq_shading {
    float pitch; /* semitones */
    float gain, pan;
} mq_shading;

/* Where voices add up. The sends are mono, and are cleared by the first voice that uses them. */
typedef struct mq_mix {
    mq_block dry;
    struct mq_send {
        float samples[MQ_BLOCK];
        bool used;
    } echo, reverb;
} mq_mix;

/* A state-variable filter in its trapezoidal form, which stays stable as it sweeps. */
typedef struct mq_filter {
    double hertz; /* that the coefficients are for */
    float a1, a2, a3, damping;
    float band, low;
} mq_filter;

typedef struct mq_voice {
    const mq_patch *patch;
    const mq_shading *shading;
    int age, length; /* blocks; it is released at `length` */
    float key, gain, pan;
    mq_oscillator oscillator;
    mq_filter filter;
    double sounding_key, hertz;
    float level, sides[MQ_SIDES]; /* its gains at the end of the last block */
    float last_sample;
} mq_voice;

/* Adds the voice's next block to the mix. False once it has fallen silent for good. */
bool mq_voice_render(mq_voice *voice, mq_mix *mix);

/* The gains of a pan from -1 to 1, at equal power. In the middle both are 0.707. */
void mq_pan_gains(float pan, float gains[MQ_SIDES]);

#endif
