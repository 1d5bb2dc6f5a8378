/* One block of stereo sound, and the little that every stage does to one. */
#ifndef MARQUEE_AUDIO_BLOCK_H
#define MARQUEE_AUDIO_BLOCK_H

#include "score.h"

#include <math.h>

#define MQ_BLOCK_SECONDS (1.0 / MQ_BLOCKS_PER_SECOND)
#define MQ_HALF_TURN 3.14159265358979323846
/* 100 dB below full scale. */
#define MQ_INAUDIBLE 1e-5F

enum { MQ_LEFT, MQ_RIGHT, MQ_SIDES };

typedef struct mq_block {
    float side[MQ_SIDES][MQ_BLOCK];
} mq_block;

/* Adds `in` to `out` with a gain that moves evenly, since a gain that jumped would click. */
static inline void mq_mix_in(float *restrict out, const float *restrict in, float from, float to)
{
    float slope = (to - from) / MQ_BLOCK;
    for (int i = 0; i < MQ_BLOCK; i++)
        out[i] += in[i] * (from + slope * (float)i);
}

static inline float mq_peak_of(const float *samples)
{
    float peak = 0;
    for (int i = 0; i < MQ_BLOCK; i++) {
        float size = fabsf(samples[i]);
        peak = MQ_MAX(peak, size);
    }
    return peak;
}

/* One block's move towards `target`, at a speed that goes from 0 to 1 in `seconds`. */
static inline float mq_glide(float value, float target, double seconds)
{
    float most = (float)(MQ_BLOCK_SECONDS / seconds);
    return MQ_CLAMP(target, value - most, value + most);
}

/* Feedback that dies away ends in denormal numbers, which processors are very slow at. */
static inline float mq_flush_tiny(float value)
{
    return fabsf(value) < 1e-12F ? 0 : value;
}

/* A sound that must stop at once leaves its last sample as a stump. Letting that sink to zero over
 * a few milliseconds keeps the wave in one piece. */
static inline void mq_sink_stumps(mq_block *out, float stumps[MQ_SIDES])
{
    for (int side = 0; side < MQ_SIDES; side++) {
        for (int i = 0; i < MQ_BLOCK && stumps[side] != 0; i++) {
            out->side[side][i] += stumps[side];
            stumps[side] = fabsf(stumps[side]) > MQ_INAUDIBLE ? stumps[side] * 0.994F : 0;
        }
    }
}

/* White noise from -1 to 1. It is cheap enough for every sample, which the rules' generator is not.
 */
static inline float mq_next_noise(uint32_t *state)
{
    *state = *state * 1664525U + 1013904223U;
    return (float)(int32_t)*state * 0x1p-31F;
}

#endif
