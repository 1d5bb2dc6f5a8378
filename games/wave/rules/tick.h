/* The stages of a tick, and the tables that the rules are described by. */
#ifndef WAVE_RULES_TICK_H
#define WAVE_RULES_TICK_H

#include "arcade.h"
#include "space.h"

#include "marquee/sim/grid.h"

enum { WAVE_MOST_POINTS = 999999999 }; /* what the score's field can hold */

extern const mq_schema wave_settings_schema, wave_figures_schema;
extern const mq_schema wave_catalogue_schema, wave_arcade_schema, wave_level_schema;
extern const mq_key wave_growth_parts[];
extern const mq_field wave_fields[];

/* layout.c */

bool wave_invents_levels(const mq_content *content);
/* Lays out the head's level, from its file or from the seed, and puts the ship at its start. */
void wave_lay_out(Wave *wave, const mq_content *content);
/* A growing figure's whole value in the head's level. */
int wave_grown(const Wave *wave, WaveGrowth growth);

/* sectors.c */

void wave_plan_streams(Wave *wave, const mq_content *content, mq_random *random);
void wave_make_offers(Wave *wave, const mq_content *content);
void wave_take_offer(Wave *wave, const mq_content *content, mq_events *events);

/* ship.c */

void wave_fly_ship(Wave *wave, const mq_content *content, mq_input input, mq_events *events);
void wave_resolve_hits(Wave *wave, const mq_content *content, mq_events *events);

/* streak.c */

/* Adds points, times the multiplier and the bounty, and returns what that came to. */
int wave_award(Wave *wave, const mq_content *content, double points);
void wave_graze(Wave *wave, const mq_content *content, WaveEnemy *enemy, mq_events *events);
void wave_fade_streak(Wave *wave, const mq_content *content);
void wave_break_streak(Wave *wave);

/* enemies.c */

void wave_add_arrival(Wave *wave, WaveArrival arrival);
/* `events` is NULL for those that are present from the start. */
void wave_bring_enemies(Wave *wave, const mq_content *content, mq_events *events);
/* Drones, in a ring round that one. */
void wave_lay_brood(Wave *wave, const mq_content *content, WaveEnemy parent);
void wave_destroy_enemy(Wave *wave, int index, mq_events *events);

/* motions.c */

void wave_move_enemies(Wave *wave, const mq_content *content, mq_arena *scratch, mq_events *events);
#define WAVE_MOVE_BYTES \
    (MQ_GRID_BYTES(WAVE_MAX_ITEMS) + WAVE_MAX_ITEMS * (sizeof(mq_vec) + sizeof(WaveObstacle)) + 64)

/* stalkers.c */

/* How each enemy veers from the others, or NULL if none does. */
const mq_vec *wave_spread_out(const Wave *wave, double spacing, mq_arena *scratch);

/* blasts.c */

/* Sets off the gates that the ship has passed since it was at `from`, and all that follows. */
void wave_resolve_blasts(Wave *wave, const mq_content *content, mq_vec from, mq_events *events);

/* powerups.c */

/* Sets when the next random one comes. */
void wave_schedule_powerup(Wave *wave, const mq_content *content);
void wave_bring_placed_powerups(Wave *wave, const mq_content *content);
void wave_bring_random_powerup(Wave *wave, const mq_content *content, mq_arena *scratch);
/* Applies those that the ship touches, and ages the rest. */
void wave_collect_powerups(Wave *wave, const mq_content *content, mq_events *events);

#endif
