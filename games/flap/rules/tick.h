/* The parts of a tick, each in the file that is named above it. */
#ifndef FLAP_RULES_TICK_H
#define FLAP_RULES_TICK_H

#include "flap.h"

/* All that one tick works on. */
typedef struct FlapTick {
    Flap *flap;
    const mq_content *content;
    const FlapFigures *figures;
    const FlapLevel *level;
    bool arcade;
    mq_events *events;
} FlapTick;

/* Air changes this far from the middle of a plain set, clear of its gap. */
enum { FLAP_AIR_MARGIN = 80 };

/* fields.c */
extern const mq_field flap_fields[];

/* course.c */
void flap_extend_course(const FlapTick *tick);
void flap_scroll_course(const FlapTick *tick);

/* journey.c: the arcade mode's course */
void flap_begin_journey(Flap *flap, const FlapFigures *figures);
double flap_journey_speed(const Flap *flap, const FlapFigures *figures);
/* The set at that place on the journey, all but its id and x. False where there is none. */
bool flap_journey_pipe(const FlapTick *tick, int index, FlapPipe *pipe);
/* What follows it. */
FlapSet flap_journey_sequel(const FlapTick *tick, int index);
void flap_cross_border(const FlapTick *tick);

/* pipes.c */
void flap_emit_at_gap(const FlapTick *tick, const FlapPipe *pipe, int event);
/* Removes a set, with an event at its gap. */
void flap_remove_pipe(const FlapTick *tick, int index, int event);

/* weapons.c */
void flap_carry_weapon(const FlapTick *tick, mq_input input);
void flap_resolve_shots(const FlapTick *tick);

/* scoring.c */
void flap_judge_passes(const FlapTick *tick);
void flap_award_kill(const FlapTick *tick, mq_vec at);
void flap_cut_streak(const FlapTick *tick, int left);

#endif
