/* What happened in a tick. Rules emit events, and never read them back. */
#ifndef MARQUEE_SIM_EVENTS_H
#define MARQUEE_SIM_EVENTS_H

#include "marquee/sim/vec.h"

/* The events that every game has. A game's own enum goes on from MQ_FIRST_GAME_EVENT, and its
 * list of names starts with MQ_COMMON_EVENT_NAMES. */
enum { MQ_EVENT_LEVEL_UP, MQ_EVENT_WON, MQ_EVENT_LOST, MQ_FIRST_GAME_EVENT };
#define MQ_COMMON_EVENT_NAMES "level_up", "won", "lost"

enum { MQ_MAX_EVENT_TYPES = 32, MQ_MAX_EVENTS = 512 };

typedef struct mq_event {
    int type;
    mq_vec at;
    int kind;     /* of the thing that it concerns, if any */
    double value; /* points, damage or force, if any */
} mq_event;

typedef struct mq_events {
    int count;
    mq_event items[MQ_MAX_EVENTS];
} mq_events;

/* A tick's events past the limit are dropped, but never one of the common three. */
static inline void mq_emit(mq_events *events, mq_event event)
{
    int room = MQ_MAX_EVENTS - (event.type < MQ_FIRST_GAME_EVENT ? 0 : MQ_FIRST_GAME_EVENT);
    if (events->count < room)
        events->items[events->count++] = event;
}

#endif
