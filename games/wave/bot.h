/* Wave's bot, and what its files share. */
#ifndef WAVE_BOT_H
#define WAVE_BOT_H

#include "rules/arcade.h"
#include "rules/space.h"

enum { WAVE_DIRECTIONS = 8, WAVE_HOVER = WAVE_DIRECTIONS };
enum { WAVE_LEGS = 18, WAVE_MAX_WAYPOINTS = 2048, WAVE_ROUTE_SPACING = 16 };

extern const mq_bot wave_bot;

/* bot_plan.c */

/* The buttons for each direction, clockwise from the right; and after them, none. */
extern const unsigned wave_compass[WAVE_DIRECTIONS + 1];

/* The next second or so, as a series of short legs. */
typedef struct WavePlan {
    int legs[WAVE_LEGS]; /* indexes into the compass */
} WavePlan;

/* Replaces a stretch of its first `length` legs with a straight or steadily turning flight. */
WavePlan wave_vary_plan(WavePlan plan, int length, mq_random *random);
/* Drops the leg that has been flown. */
void wave_advance_plan(WavePlan *plan);
/* 1 at no distance, falling smoothly to 0 at `range`. */
static inline double wave_closeness(double distance, double range)
{
    double part = MQ_MIN(1 - distance / range, 1);
    return part > 0 ? part * part : 0;
}

/* bot_dodge.c: the voyage, where there is nothing to do but keep away */

typedef struct WaveDodger {
    mq_random random;
    WavePlan plan;
    int leg_began; /* the tick */
    int prize_id;  /* the power-up that `way_to_prize` leads to; 0 for none */
    int way_to_prize[WAVE_CHART_POINTS(WAVE_ROUTE_SPACING)];
} WaveDodger;

unsigned wave_dodge(WaveDodger *pilot, const Wave *wave, const mq_content *content,
                    mq_arena *scratch);

/* bot_herd.c: among flocks and gates */

typedef struct WaveHerder {
    WavePlan plan;
    int leg_began;
} WaveHerder;

/* What to press a reaction from now. */
unsigned wave_herd(WaveHerder *pilot, mq_player *player, const Wave *wave,
                   const mq_content *content, mq_arena *scratch);

/* bot_exit.c */

/* Stored from its far end. An empty one is planned when it is needed. */
typedef struct WaveWayOut {
    int count;
    mq_vec points[WAVE_MAX_WAYPOINTS];
} WaveWayOut;

/* The buttons that take the ship on towards that part of the open exit. */
unsigned wave_head_out(WaveWayOut *way, const Wave *wave, const mq_content *content, WaveExit gap,
                       mq_arena *scratch);

/* bot_blind.c */

extern const mq_blind_play wave_blind_plays[];

#endif
