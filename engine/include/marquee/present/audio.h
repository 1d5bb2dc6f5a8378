/* The mixer: plays effects and music.
 *
 *     mq_audio_play(audio, coin, (mq_play){.pan = mq_pan_at(x)});     on an event
 *     if (frozen) mq_audio_loop(audio, hum, (mq_play){0});            in every frame
 *     mq_audio_music(audio, theme);                                   in every frame, or once
 *
 * mq_audio_render belongs to the audio thread, where it never waits or allocates. Everything else
 * belongs to the main thread. The two may be the same thread, and nothing piles up if nobody
 * renders. A NULL mixer or sound is silence, so a view needs no test for being muted. */
#ifndef MARQUEE_PRESENT_AUDIO_H
#define MARQUEE_PRESENT_AUDIO_H

#include "marquee/present/sound.h"

#define MQ_MIXER_RATE 48000 /* frames a second */

typedef struct mq_audio mq_audio;

/* How to play an effect. Zero is the default of each. */
typedef struct mq_play {
    double pan;      /* -1 is left, 1 is right */
    double pitch;    /* semitones up or down, added to the effect's own small variation */
    double decibels; /* louder or softer: -6 is half the amplitude */
    bool menu;       /* goes on while the game is paused */
} mq_play;

/* The pan of something `x` units across the field. The edges stop short of one ear alone. */
double mq_pan_at(double x);

mq_audio *mq_audio_new(mq_arena *arena);

/* Plays an effect once. Copies of one effect that start within 30 ms are played as one. */
void mq_audio_play(mq_audio *audio, const mq_sound *sound, mq_play play);
/* Keeps an effect going, and follows changes of `play`. Call it in every frame for as long as the
 * effect should last: it fades out after the first frame without a call. Up to eight at once. */
void mq_audio_loop(mq_audio *audio, const mq_sound *sound, mq_play play);
/* Cross-fades to a track, which loops; NULL fades out. The track that is playing just goes on. */
void mq_audio_music(mq_audio *audio, const mq_sound *track);

/* The rest is for the program's main loop. */

/* Call it at the end of every frame, with a monotonic time. */
void mq_audio_end_frame(mq_audio *audio, double now_seconds);
/* Slider positions from 0 to 1. All start at 1. */
void mq_audio_set_volumes(mq_audio *audio, double master, double music, double effects);
/* In a pause the game's effects hold their place, menu sounds go on and the music is softer. */
void mq_audio_set_paused(mq_audio *audio, bool paused);
/* Ends the game's effects, paused ones too: for leaving a game, or seeking in it. */
void mq_audio_stop_effects(mq_audio *audio);
/* Ends every sound, the music too. Once it returns, their memory can be freed. */
void mq_audio_forget(mq_audio *audio);

/* Fills `frames` pairs of left and right samples, all within -1 and 1. */
void mq_audio_render(mq_audio *audio, float *samples, int frames);
/* For mq_app's relay_audio: the commands since the last call, for a mixer elsewhere. From the first
 * call on, mq_audio_render() hears of nothing new. The bytes last until `audio` is next used. */
mq_str mq_audio_relay(mq_audio *audio);

#endif
