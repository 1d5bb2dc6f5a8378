/* Sounds, and reading them: effects and tracks for the synthesiser (docs/sound.md has the format),
 * and WAV or Ogg recordings that take their place. audio.h plays them.
 *
 * Everything that is loaded lives in the arena given. Call mq_audio_forget before freeing it. */
#ifndef MARQUEE_PRESENT_SOUND_H
#define MARQUEE_PRESENT_SOUND_H

#include "marquee/content/files.h"

#define MQ_MAX_RECORDING_BYTES ((size_t)64 << 20)
#define MQ_MAX_RECORDING_FRAMES (1 << 24) /* nearly six minutes at 48 kHz */
#define MQ_MAX_SOUND_NOTES 65536          /* in one file, with every repeat written out */

/* An effect, a track or a recording. It is a small value, so its owner can keep it at one address
 * and overwrite it after a reload. A zeroed one is silence. */
typedef struct mq_sound {
    const struct mq_score *score;
    const struct mq_recording *recording;
} mq_sound;

/* The effects of one effects.pinfo. */
typedef struct mq_sound_bank {
    const char *const *ids; /* ends in NULL */
    const mq_sound *sounds;
    int count;
} mq_sound_bank;

/* Each reads one file, and returns false with the file's errors added if it is bad. */
bool mq_sound_bank_read(mq_arena *arena, mq_file file, mq_sound_bank *bank, mq_errors *errors);
bool mq_track_read(mq_arena *arena, mq_file file, mq_sound *sound, mq_errors *errors);
/* WAV (8, 16, 24 or 32 bits, or floats) or Ogg Vorbis; mono or stereo, at any usual rate. */
bool mq_recording_read(mq_arena *arena, mq_file file, mq_sound *sound, mq_errors *errors);

/* Reads OWNER/sound/effects.pinfo. If there is no such file, the bank is empty. */
bool mq_sound_bank_load(mq_arena *arena, const mq_files *files, const char *owner,
                        mq_sound_bank *bank, mq_errors *errors);
/* The first there is of OWNER/sound/NAME.wav, NAME.ogg, the effect NAME in `bank`, and the track
 * NAME.pinfo. It is an error if there is none. */
bool mq_sound_load(mq_arena *arena, const mq_files *files, const char *owner, const char *name,
                   const mq_sound_bank *bank, mq_sound *sound, mq_errors *errors);

/* How long it plays once through, without its echo. For a track, the length of its loop. */
double mq_sound_seconds(const mq_sound *sound);

/* For `marquee check` and the reference in the manual. */
extern const mq_schema mq_effects_schema, mq_track_schema;

#endif
