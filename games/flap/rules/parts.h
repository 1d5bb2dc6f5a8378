/* What the rules' files share. */
#ifndef FLAP_RULES_PARTS_H
#define FLAP_RULES_PARTS_H

#include "flap.h"

/* All that one tick works on. */
typedef struct FlapTick {
    Flap *flap;
    const FlapFigures *figures;
    const FlapLevel *level;
    mq_events *events;
} FlapTick;

/* schemas.c */
extern const mq_schema flap_settings_schema, flap_figures_schema, flap_level_schema;
extern const char *const flap_pipe_kinds[];
extern const char *const flap_weapon_kinds[];

/* fields.c */
extern const mq_field flap_fields[];

/* course.c */
void flap_extend_course(const FlapTick *tick);
void flap_scroll_course(const FlapTick *tick);
/* True if `box` is between the set's edges and not wholly inside `gap`. */
bool flap_misses_gap(mq_rect box, mq_rect gap);
/* Removes a set, with an event at its gap. */
void flap_remove_pipe(const FlapTick *tick, int index, int event);

/* weapons.c */
void flap_carry_weapon(const FlapTick *tick, mq_input input);
void flap_resolve_shots(const FlapTick *tick);

/* step.c */
void flap_award_point(const FlapTick *tick, mq_vec at);

#endif
