/* A bus's stereo echo and reverb. Each sleeps, at no cost, once it has died away. */
#ifndef MARQUEE_AUDIO_ROOM_H
#define MARQUEE_AUDIO_ROOM_H

#include "voice.h"

#define MQ_REVERB_LINES 6
#define MQ_REVERB_DIFFUSERS 3

/* No delay is shorter than a block, so a line is read and written a block at a time. */
typedef struct mq_delay_line {
    float *samples;
    int length, position;
    float smoothed; /* the state of the filter that dulls each pass */
    float feedback;
} mq_delay_line;

typedef struct mq_room {
    mq_delay_line echoes[MQ_SIDES];
    mq_delay_line diffusers[MQ_REVERB_DIFFUSERS], walls[MQ_REVERB_LINES];
    int echo_awake, reverb_awake; /* blocks until each sleeps */
} mq_room;

void mq_room_init(mq_room *room, mq_arena *arena);
/* Silences the room and gives it these acoustics. It must be called before the first block. */
void mq_room_reset(mq_room *room, mq_acoustics acoustics);
/* Adds the echo and reverb of the mix's sends to its dry sound. */
void mq_room_render(mq_room *room, mq_mix *mix);
bool mq_room_is_silent(const mq_room *room);

#endif
