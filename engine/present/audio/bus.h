/* A bus plays several sounds at once in one room. The mixer has one for the game's effects, one for
 * the menus' and two for music, so that each can be faded or paused with its echoes. */
#ifndef MARQUEE_AUDIO_BUS_H
#define MARQUEE_AUDIO_BUS_H

#include "room.h"

#define MQ_BUS_VOICES 64
#define MQ_BUS_PLAYERS 32

/* One playing sound. It is free when `sound` is silence. */
typedef struct mq_player {
    mq_sound sound;
    mq_shading shading;
    bool looping;
    bool stopped; /* it starts no more notes */
    bool fading;
    int age;                    /* blocks since it started */
    int clock, next_note;       /* in a score */
    double position;            /* in a recording, in frames */
    float sides[MQ_SIDES];      /* a recording's gains at the end of the last block */
    float last_frame[MQ_SIDES]; /* and what it added there */
    int voice_count;
} mq_player;

typedef struct mq_bus {
    mq_player players[MQ_BUS_PLAYERS];
    mq_voice voices[MQ_BUS_VOICES];
    mq_player *owners[MQ_BUS_VOICES];
    int player_count, voice_count;
    int cut_count; /* how often a voice or a player has been cut short to make room */
    mq_room room;
    float stumps[MQ_SIDES];
    uint32_t noise;
} mq_bus;

void mq_bus_init(mq_bus *bus, mq_arena *arena);
/* Drops everything at once, and takes on the acoustics of `track`, or of effects if it has none. */
void mq_bus_reset(mq_bus *bus, mq_sound track);

/* If the bus is full, its oldest sound that is not a loop makes room. */
void mq_bus_play(mq_bus *bus, mq_sound sound, mq_shading shading, bool looping);
/* The loop of that sound, or a single play of it younger than `age` blocks. NULL if there is none.
 */
mq_player *mq_bus_find_loop(mq_bus *bus, mq_sound sound);
mq_player *mq_bus_find_recent(mq_bus *bus, mq_sound sound, int age);
/* Releases a loop's notes and starts no more. */
void mq_bus_release(mq_bus *bus, mq_player *player);
/* Fades every sound out quickly. */
void mq_bus_fade_all(mq_bus *bus);

bool mq_bus_is_silent(const mq_bus *bus);
void mq_bus_render(mq_bus *bus, mq_block *out);

#endif
