/* One play of a level, with the bot or nobody at the controls. Nothing is recorded. */
#ifndef EDITOR_ATTEMPT_H
#define EDITOR_ATTEMPT_H

#include "marquee/cabinet/view.h"
#include "marquee/run/run.h"

typedef struct Attempt {
    const mq_game *game;
    const mq_content *content;
    void *state;
    mq_pilot pilot;
    mq_arena *scratch;
    mq_events events; /* of the last tick */
} Attempt;

/* `scratch` must be another arena than `arena`. */
Attempt attempt_start(mq_arena *arena, mq_arena *scratch, const mq_game *game,
                      const mq_content *content, uint64_t seed);
mq_controls attempt_ask_bot(Attempt *attempt);
void attempt_step(Attempt *attempt, mq_controls controls);

#endif
