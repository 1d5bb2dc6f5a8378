/* What the rules' files share. */
#ifndef BIRDS_RULES_PARTS_H
#define BIRDS_RULES_PARTS_H

#include "birds.h"

/* All that one tick works on. */
typedef struct BirdsTick {
    Birds *birds;
    const BirdsFigures *figures;
    const BirdsLevel *level;
    mq_events *events;
} BirdsTick;

/* schemas.c */
extern const mq_schema birds_figures_schema, birds_level_schema;

/* fields.c */
extern const mq_field birds_fields[];

/* flight.c */
/* The heading nearest to `wanted` that a bird of this kind can hold. */
double birds_fit_heading(BirdKind kind, double wanted);
void birds_fly(const BirdsTick *tick);

/* flock.c */
void birds_gather_flock(const BirdsTick *tick);
void birds_send_for(const BirdsTick *tick, BirdKind kind);
void birds_admit_arrivals(const BirdsTick *tick, mq_vec pointer);

/* catching.c */
void birds_adopt(const BirdsTick *tick, mq_vec pointer);
void birds_swing_net(const BirdsTick *tick, mq_vec pointer);
void birds_let_pets_hunt(const BirdsTick *tick);

#endif
