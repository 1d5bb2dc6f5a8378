/* Commands as bytes, for a mixer that shares no memory with the game: one in a browser's audio
 * worklet. Both ends are the same build, so structs go as they are. A sound goes whole with the
 * first command that names it, and is known by its number from then on, until MQ_COMMAND_FORGET. */
#ifndef MARQUEE_AUDIO_RELAY_H
#define MARQUEE_AUDIO_RELAY_H

#include "mixer.h"

/* Start one with an arena in each buffer. */
typedef struct mq_relay {
    mq_buffer known; /* of mq_sound, by number */
    mq_buffer bytes;
} mq_relay;

void mq_relay_add(mq_relay *relay, const mq_command *command);

/* Start one zeroed, and then call mq_mixer_init(). */
typedef struct mq_far_mixer {
    mq_mixer mixer;
    mq_arena sounds;
    mq_buffer known;
} mq_far_mixer;

void mq_far_mixer_obey(mq_far_mixer *far_mixer, mq_str bytes);

#endif
