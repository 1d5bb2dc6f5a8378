/* Reading note notation, such as "C5 - E5+G5 . x!". docs/sound.md describes it. */
#ifndef MARQUEE_AUDIO_NOTATION_H
#define MARQUEE_AUDIO_NOTATION_H

#include "marquee/content/schema.h"

#define MQ_MAX_CHORD_NOTES 9
#define MQ_OCTAVE 12

typedef enum mq_tone_kind {
    MQ_TONE_KEY,    /* C4: `value` is its key */
    MQ_TONE_OWN,    /* x */
    MQ_TONE_DEGREE, /* 1 to 9: `value` counts from 0 */
    MQ_TONE_CHORD,  /* * */
} mq_tone_kind;

/* One written note. Notes that are joined by + have the same start. */
typedef struct mq_tone {
    mq_tone_kind kind;
    int value;
    int shift; /* semitones, from its octave marks */
    double gain;
    double start, length;
    const char *const *source; /* the bound text that it came from, for errors */
} mq_tone;

/* Starts zeroed. Its time is in whatever unit the step lengths were given in. */
typedef struct mq_phrase {
    mq_tone *items;
    int count, capacity;
    int sounding; /* how many of the last tones a - would hold */
    double length;
} mq_phrase;

/* Counts the steps of a bound text. If it is not notation, rejects it and returns 0. */
int mq_count_steps(const char *const *text, mq_checker *checker);
/* Adds a text that mq_count_steps accepted. `tones_left` is what the file may still hold; if it
 * runs out, this rejects the text and returns false. */
bool mq_phrase_add(mq_phrase *phrase, const char *const *text, double step_length, int *tones_left,
                   mq_checker *checker);

/* Reads the whole of `text` as a note's name, such as "F#5". */
bool mq_parse_key(mq_str text, int *key);

#endif
