/* What a sound is once it is read. An effect and a track are the same thing, a score: notes in
 * order of time, each with the patch that it is played on. Time is counted in the mixer's blocks.
 */
#ifndef MARQUEE_AUDIO_SCORE_H
#define MARQUEE_AUDIO_SCORE_H

#include "marquee/present/audio.h"

/* Envelopes, pitches and filters move once a block, which is 1.3 ms. */
#define MQ_BLOCK 64
#define MQ_BLOCKS_PER_SECOND 750
_Static_assert(MQ_MIXER_RATE == MQ_BLOCK * MQ_BLOCKS_PER_SECOND, "a second is whole blocks");

typedef enum mq_waveform {
    MQ_WAVE_SINE,
    MQ_WAVE_TRIANGLE,
    MQ_WAVE_SAW,
    MQ_WAVE_SQUARE,
    MQ_WAVE_NOISE,
    MQ_WAVE_CRUNCH,
} mq_waveform;

typedef enum mq_filter_kind { MQ_FILTER_LOW, MQ_FILTER_BAND, MQ_FILTER_HIGH } mq_filter_kind;

/* How one voice sounds. The members are the keys in docs/sound.md, in the same units. */
typedef struct mq_patch {
    mq_waveform wave;
    mq_filter_kind filter;
    double duty, transpose, volume, pan;
    double attack, decay, sustain, release;
    double slide, slide_time;
    double vibrato, vibrato_rate, tremolo, tremolo_rate, detune;
    double fm, fm_ratio, fm_decay;
    double cutoff, cutoff_to, sweep_time, resonance, drive;
    double echo, reverb;
} mq_patch;

typedef struct mq_note {
    const mq_patch *patch;
    int start, length; /* the release follows `length` */
    float key;         /* in semitones: 69 is A4, 440 Hz */
    float gain;
    bool held; /* in a loop, it is not released until the loop stops */
} mq_note;

/* The echo and the reverb that something is played in. */
typedef struct mq_acoustics {
    double echo_seconds, echo_feedback, reverb_seconds;
} mq_acoustics;

typedef struct mq_score {
    const mq_note *notes;
    int count;
    int length;  /* once through */
    int period;  /* between repeats in a loop; zero if its held notes are the loop */
    double vary; /* semitones */
    bool is_track;
    mq_acoustics acoustics; /* of a track */
} mq_score;

typedef struct mq_recording {
    const int16_t *samples; /* the channels of each frame are together */
    int frames, channels, rate;
} mq_recording;

static inline int mq_blocks_in(double seconds)
{
    return (int)(seconds * MQ_BLOCKS_PER_SECOND + 0.5);
}

static inline bool mq_same_sound(mq_sound a, mq_sound b)
{
    return a.score == b.score && a.recording == b.recording;
}

static inline bool mq_is_silence(mq_sound sound)
{
    return !sound.score && !sound.recording;
}

#endif
