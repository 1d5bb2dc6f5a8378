#include "oscillator.h"

#define HIGHEST_HERTZ (0.45 * MQ_MIXER_RATE)
#define CRUNCH_STEPS_PER_CYCLE 8

static uint32_t phase_step(double hertz)
{
    return (uint32_t)(MQ_CLAMP(hertz, 0.1, HIGHEST_HERTZ) * (0x1p32 / MQ_MIXER_RATE));
}

/* A phase as a ramp that rises through zero to 1, and jumps to -1. */
static inline float ramp(uint32_t phase)
{
    return (float)(int32_t)phase * 0x1p-31F;
}

/* 1 at no distance, falling to 0 a sample away. With no branch, the loops become vector code. */
static inline float nearness(float distance, float samples_per_unit)
{
    float near = 1 - distance * samples_per_unit;
    return 0.5F * (near + fabsf(near));
}

/* A polynomial over a quarter of a cycle, within 0.0002. */
static inline float sine(uint32_t phase)
{
    float x = ramp(phase);
    float angle = (float)MQ_HALF_TURN * (0.5F - fabsf(fabsf(x) - 0.5F));
    float square = angle * angle;
    return copysignf(angle, x) *
           (1 - square * (1.0F / 6 - square * (1.0F / 120 - square * (1.0F / 5040))));
}

static inline float saw(uint32_t phase, float samples_per_unit)
{
    float x = ramp(phase);
    float jump = nearness(1 - fabsf(x), samples_per_unit);
    return x - copysignf(jump * jump, x);
}

static inline float triangle(uint32_t phase, float samples_per_unit)
{
    float x = fabsf(ramp(phase + (1U << 30)));
    float trough = nearness(x, samples_per_unit);
    float crest = nearness(1 - x, samples_per_unit);
    return 2 * x - 1 +
           (trough * trough * trough - crest * crest * crest) / (1.5F * samples_per_unit);
}

static void modulate(mq_oscillator *oscillator, double hertz, double ratio, double fm, float *out)
{
    /* Sidebands reach about index + 1 modulators above the pitch, so high notes get a lower index.
     */
    double index = fmin(fm, fmax(0, (HIGHEST_HERTZ - hertz) / (hertz * ratio) - 1));
    float depth = (float)(index / (2 * MQ_HALF_TURN) * 0x1p24);
    uint32_t phase = oscillator->phase, step = phase_step(hertz);
    uint32_t modulator = oscillator->modulator_phase, modulator_step = phase_step(hertz * ratio);
    for (int i = 0; i < MQ_BLOCK; i++, phase += step, modulator += modulator_step)
        out[i] = sine(phase + ((uint32_t)(int32_t)(sine(modulator) * depth) << 8));
    oscillator->modulator_phase = modulator;
}

static void crunch(mq_oscillator *oscillator, uint32_t step, float *out)
{
    uint32_t phase = oscillator->phase;
    for (int i = 0; i < MQ_BLOCK; i++, phase += step) {
        if (phase < step)
            oscillator->held = mq_next_noise(&oscillator->noise);
        out[i] = oscillator->held;
    }
}

mq_oscillator mq_oscillator_at(const mq_patch *patch, double cycle, uint32_t seed)
{
    /* A modulator out of step with its carrier would lift the wave off zero. Seeds in a row would
     * give each voice the same noise, one sample later. */
    return (mq_oscillator){(uint32_t)(cycle * 0x1p32),
                           (uint32_t)(uint64_t)(cycle * patch->fm_ratio * 0x1p32),
                           seed ^ seed >> 15};
}

void mq_oscillate(mq_oscillator *oscillator, const mq_patch *patch, double hertz, double fm,
                  float out[MQ_BLOCK])
{
    bool crunches = patch->wave == MQ_WAVE_CRUNCH;
    uint32_t step = phase_step(crunches ? hertz * CRUNCH_STEPS_PER_CYCLE : hertz);
    uint32_t phase = oscillator->phase, noise = oscillator->noise;
    uint32_t duty = (uint32_t)(patch->duty * 0x1p32);
    float samples_per_unit = 0x1p31F / (float)step;

    switch (patch->wave) {
    case MQ_WAVE_SINE:
        if (fm > 0)
            modulate(oscillator, hertz, patch->fm_ratio, fm, out);
        else
            for (int i = 0; i < MQ_BLOCK; i++, phase += step)
                out[i] = sine(phase);
        break;
    case MQ_WAVE_TRIANGLE:
        for (int i = 0; i < MQ_BLOCK; i++, phase += step)
            out[i] = triangle(phase, samples_per_unit);
        break;
    case MQ_WAVE_SAW:
        for (int i = 0; i < MQ_BLOCK; i++, phase += step)
            out[i] = saw(phase, samples_per_unit);
        break;
    case MQ_WAVE_SQUARE: /* the difference of two saws, which has no offset at any duty */
        for (int i = 0; i < MQ_BLOCK; i++, phase += step)
            out[i] = saw(phase, samples_per_unit) - saw(phase + duty, samples_per_unit);
        break;
    case MQ_WAVE_NOISE:
        for (int i = 0; i < MQ_BLOCK; i++)
            out[i] = mq_next_noise(&noise);
        oscillator->noise = noise;
        break;
    case MQ_WAVE_CRUNCH:
        crunch(oscillator, step, out);
        break;
    }
    oscillator->phase += step * MQ_BLOCK;
}
