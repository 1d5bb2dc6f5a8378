/* A tick's work, as the rules' files divide it. */
#ifndef BIRDS_RULES_TICK_H
#define BIRDS_RULES_TICK_H

#include "birds.h"

typedef struct BirdsTick {
    Birds *birds;
    const mq_content *content;
    const BirdsFigures *figures;
    const BirdsLevel *level;
    bool arcade;
    mq_events *events;
} BirdsTick;

static inline void birds_emit(const BirdsTick *tick, int type, mq_vec at, int kind, double value)
{
    mq_emit(tick->events, (mq_event){.type = type, .at = at, .kind = kind, .value = value});
}

/* fields.c */
extern const mq_field birds_fields[];

/* flight.c */
/* The heading nearest to `wanted` that a bird of this kind can hold. */
double birds_fit_heading(BirdKind kind, double wanted);
void birds_fly(const BirdsTick *tick);
void birds_startle(const BirdsTick *tick, mq_vec from, double radius);

/* flock.c */
void birds_gather_flock(const BirdsTick *tick);
/* The old flock flies off, and the new stage's drifts in. */
void birds_change_flock(const BirdsTick *tick);
/* Sends for another of its kind, unless it was only passing. */
void birds_replace(const BirdsTick *tick, const Bird *bird);
void birds_admit_arrivals(const BirdsTick *tick, mq_vec pointer);
void birds_admit_visitors(const BirdsTick *tick);

/* catching.c */
void birds_adopt(const BirdsTick *tick, mq_vec pointer);
void birds_swing_net(const BirdsTick *tick, mq_vec pointer);
void birds_let_pets_hunt(const BirdsTick *tick);
void birds_let_hawks_hunt(const BirdsTick *tick);

/* scoring.c */
/* Adds to the score, or in the arcade to the haul. */
void birds_earn(const BirdsTick *tick, mq_vec at, int worth);
void birds_buy_time(const BirdsTick *tick, mq_vec at, int ticks);
void birds_bank(const BirdsTick *tick, mq_vec at);
void birds_spill(const BirdsTick *tick, mq_vec at);
void birds_be_robbed(const BirdsTick *tick, mq_vec at);
/* When the arcade's time is up, the haul is paid with no multiplier. */
void birds_salvage(const BirdsTick *tick);

#endif
