#include "voice.h"

#include <string.h>

#define VIBRATO_ONSET_SECONDS 0.2
#define MOST_DRIVE 7

/* From 1 at the start to 0 after `duration`, fast at first. It sounds much like an exponential
 * decay, but it arrives. */
static double fall(double seconds, double duration)
{
    double left = seconds < duration ? 1 - seconds / duration : 0;
    return left * left * left;
}

static double envelope(const mq_patch *patch, double seconds, double released_at)
{
    double level = seconds / patch->attack;
    if (level > 1)
        level = patch->sustain + (1 - patch->sustain) * fall(seconds - patch->attack, patch->decay);
    if (seconds > released_at)
        level *= fall(seconds - released_at, patch->release);
    return level;
}

static double hertz_of(mq_voice *voice, double seconds)
{
    const mq_patch *patch = voice->patch;
    double key = voice->key + voice->shading->pitch + patch->transpose +
                 patch->slide * (1 - fall(seconds, patch->slide_time));
    if (patch->vibrato > 0)
        key += patch->vibrato * fmin(1, seconds / VIBRATO_ONSET_SECONDS) *
               sin(2 * MQ_HALF_TURN * patch->vibrato_rate * seconds);
    if (key != voice->sounding_key || voice->hertz == 0) {
        voice->sounding_key = key;
        voice->hertz = 440 * exp2((key - 69) / 12);
    }
    return voice->hertz;
}

static void tune_filter(mq_filter *filter, const mq_patch *patch, double seconds)
{
    double hertz = patch->cutoff_to;
    if (patch->cutoff != hertz && seconds < patch->sweep_time) {
        double left = 1 - seconds / patch->sweep_time;
        hertz *= pow(patch->cutoff / hertz, left * left);
    }
    if (hertz == filter->hertz)
        return;
    /* A damping of root two is flat, and zero would ring for ever. */
    double damping = 1.414 - 1.3 * patch->resonance;
    double g = tan(MQ_HALF_TURN * hertz / MQ_MIXER_RATE);
    double a1 = 1 / (1 + g * (g + damping));
    *filter = (mq_filter){hertz,          (float)a1,    (float)(g * a1), (float)(g * g * a1),
                          (float)damping, filter->band, filter->low};
}

static void run_filter(mq_filter *filter, mq_filter_kind kind, float *samples)
{
    /* Each kind of output is a sum of the input, the band and the lows. */
    float of_input = kind == MQ_FILTER_HIGH ? 1 : 0;
    float of_band = kind == MQ_FILTER_BAND ? 1 : -of_input * filter->damping;
    float of_low = kind == MQ_FILTER_LOW ? 1 : -of_input;
    float a1 = filter->a1, a2 = filter->a2, a3 = filter->a3;
    float band_state = filter->band, low_state = filter->low;
    for (int i = 0; i < MQ_BLOCK; i++) {
        float input = samples[i];
        float band = a1 * band_state + a2 * (input - low_state);
        float low = low_state + a2 * band_state + a3 * (input - low_state);
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        samples[i] = of_input * input + of_band * band + of_low * low;
    }
    filter->band = mq_flush_tiny(band_state);
    filter->low = mq_flush_tiny(low_state);
}

/* Lifts what is quiet and leaves full scale where it is. */
static void saturate(float *samples, float amount)
{
    for (int i = 0; i < MQ_BLOCK; i++)
        samples[i] *= (1 + amount) / (1 + amount * fabsf(samples[i]));
}

static void send(struct mq_send *to, const float *samples, double amount, float from, float level)
{
    if (amount == 0)
        return;
    if (!to->used)
        memset(to->samples, 0, sizeof to->samples);
    to->used = true;
    mq_mix_in(to->samples, samples, from * (float)amount, level * (float)amount);
}

void mq_pan_gains(float pan, float gains[MQ_SIDES])
{
    float right = 0.5F + 0.5F * MQ_CLAMP(pan, -1.0F, 1.0F);
    gains[MQ_LEFT] = sqrtf(1 - right);
    gains[MQ_RIGHT] = sqrtf(right);
}

bool mq_voice_render(mq_voice *voice, mq_mix *mix)
{
    const mq_patch *patch = voice->patch;
    double seconds = ++voice->age * MQ_BLOCK_SECONDS;

    float samples[MQ_BLOCK];
    double fm = patch->fm * (patch->fm_decay > 0 ? fall(seconds, patch->fm_decay) : 1);
    mq_oscillate(&voice->oscillator, patch, hertz_of(voice, seconds), fm, samples);
    if (patch->cutoff > 0) {
        tune_filter(&voice->filter, patch, seconds);
        run_filter(&voice->filter, patch->filter, samples);
    }
    if (patch->drive > 0)
        saturate(samples, (float)(patch->drive * MOST_DRIVE));

    double shape = envelope(patch, seconds, voice->length * MQ_BLOCK_SECONDS);
    double dip = 0;
    if (patch->tremolo > 0)
        dip = patch->tremolo * (0.5 - 0.5 * cos(2 * MQ_HALF_TURN * patch->tremolo_rate * seconds));
    float level = (float)(shape * (1 - dip) * patch->volume) * voice->gain * voice->shading->gain;

    float gains[MQ_SIDES];
    mq_pan_gains(voice->pan + voice->shading->pan, gains);
    for (int side = 0; side < MQ_SIDES; side++) {
        mq_mix_in(mix->dry.side[side], samples, voice->sides[side], level * gains[side]);
        voice->sides[side] = level * gains[side];
    }
    send(&mix->echo, samples, patch->echo, voice->level, level);
    send(&mix->reverb, samples, patch->reverb, voice->level, level);
    voice->level = level;
    voice->last_sample = samples[MQ_BLOCK - 1];
    return shape > 0 && voice->shading->gain > 0;
}
