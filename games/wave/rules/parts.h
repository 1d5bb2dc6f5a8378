/* What the files of the rules share with each other. */
#ifndef WAVE_RULES_PARTS_H
#define WAVE_RULES_PARTS_H

#include "space.h"

#include "marquee/sim/grid.h"

extern const mq_schema wave_settings_schema, wave_figures_schema;
extern const mq_schema wave_catalogue_schema, wave_level_schema;
extern const mq_field wave_fields[];

/* layout.c */

/* Lays out the head's level, from its file or by the endless mode, and puts the ship at its start.
 */
void wave_lay_out(Wave *wave, const mq_content *content);
/* A growing figure's whole value in the head's level. */
int wave_grown(const Wave *wave, WaveGrowth growth);

/* enemies.c */

/* `events` is NULL for those that are present from the start. */
void wave_bring_enemies(Wave *wave, const mq_content *content, mq_events *events);
void wave_move_enemies(Wave *wave, const mq_content *content, mq_arena *scratch);
#define WAVE_MOVE_BYTES (MQ_GRID_BYTES(WAVE_MAX_ITEMS) + WAVE_MAX_ITEMS * sizeof(mq_vec))
void wave_resolve_hits(Wave *wave, const mq_content *content, mq_events *events);
void wave_destroy_enemy(Wave *wave, int index, mq_events *events);

/* powerups.c */

/* Sets when the next random one comes. */
void wave_schedule_powerup(Wave *wave, const mq_content *content);
void wave_bring_placed_powerups(Wave *wave, const mq_content *content);
void wave_bring_random_powerup(Wave *wave, const mq_content *content, mq_arena *scratch);
/* Applies those that the ship touches, and ages the rest. */
void wave_collect_powerups(Wave *wave, const mq_content *content, mq_events *events);

#endif
