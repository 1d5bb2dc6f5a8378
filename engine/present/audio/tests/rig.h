/* A mixer with nothing behind it, and ways to listen to it. Sounds are given as the text of a file.
 */
#ifndef MARQUEE_AUDIO_TESTS_RIG_H
#define MARQUEE_AUDIO_TESTS_RIG_H

#include "../mixer.h"

#include "support/test.h"

typedef struct Rig {
    mq_arena arena;
    mq_audio *audio;
} Rig;

/* Pairs of left and right samples. */
typedef struct Take {
    const float *samples;
    int frames;
} Take;

Rig *rig_new(void);
void rig_free(Rig *rig);

/* An effect with these keys and no variation in pitch. */
const mq_sound *effect_of(Rig *rig, const char *keys);
const mq_sound *track_of(Rig *rig, const char *text);
/* A track that holds one sine note for eight seconds. */
const mq_sound *drone_of(Rig *rig, const char *note);

Take listen(Rig *rig, double seconds);
/* The amplitude of one frequency on one side. */
double level_at(Take take, int side, double hertz);
double peak_of(Take take);
/* The largest step from one sample to the next. A sine's is 2 pi f / 48000 of its amplitude. */
double steepest(Take take);

#endif
