/* Wave's bot, and what its two halves share. */
#ifndef WAVE_BOT_H
#define WAVE_BOT_H

#include "rules/space.h"

enum { WAVE_DIRECTIONS = 8, WAVE_MAX_WAYPOINTS = 2048 };

extern const mq_bot wave_bot;
/* The buttons for each direction, clockwise from the right; and after them, none. */
extern const unsigned wave_compass[WAVE_DIRECTIONS + 1];

/* Stored from its far end. An empty one is planned when it is needed. */
typedef struct WaveWayOut {
    int count;
    mq_vec points[WAVE_MAX_WAYPOINTS];
} WaveWayOut;

/* The buttons that take the ship on towards the open exit. */
unsigned wave_head_out(WaveWayOut *way, const Wave *wave, const mq_content *content,
                       mq_arena *scratch);

#endif
