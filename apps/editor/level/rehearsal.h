/* Playing a level ahead, in slices between frames: for the timeline, and to see if it can be won.
 */
#ifndef EDITOR_REHEARSAL_H
#define EDITOR_REHEARSAL_H

#include "marquee/cabinet/view.h"
#include "marquee/run/run.h"

/* The share of a frame that background work may take. */
typedef struct Slice {
    const mq_platform *platform;
    double deadline;
    int ticks_left;
} Slice;

Slice slice_start(const mq_platform *platform, double seconds);
/* Accounts for one tick. False once the slice is spent. */
bool slice_spend(Slice *slice);

/* A state, with the bot or nobody at the controls. */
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

/* The level at any tick of its play. Tick 0 is before it starts. A zeroed one is ready. */
typedef struct Rehearsal {
    mq_arena arena, scratch;
    Attempt furthest, cursor;
    int furthest_tick, cursor_tick;
    bool bot_plays; /* otherwise it only starts the level, and then lets go */
    int lead_in;
    int interval; /* ticks between snapshots */
    mq_buffer controls, snapshots;
    void *packed;
} Rehearsal;

/* `span` is about how many ticks will be asked for. */
void rehearsal_start(Rehearsal *rehearsal, const mq_game *game, const mq_content *content,
                     bool bot_plays, int span);
/* Works toward a tick. True once `cursor.state` is there, or at the level's end if that is sooner.
 */
bool rehearsal_seek(Rehearsal *rehearsal, int tick, Slice *slice);
/* The tick at which the level was won or lost, or 0 if that has not been reached. */
int rehearsal_end(const Rehearsal *rehearsal);
void rehearsal_free(Rehearsal *rehearsal);

enum { TRIAL_SEEDS = 8 };

typedef struct Verdict {
    enum { NOT_TRIED, WON, LOST, GAVE_UP } outcome;
    int ticks, score;
} Verdict;

/* The bot's tries at a level, with the seeds from 1 on. A zeroed one is idle. */
typedef struct Trial {
    mq_arena arena, scratch;
    Attempt attempt;
    bool is_open;
    int tried, wins;
    int most_ticks;
    Verdict verdicts[TRIAL_SEEDS];
} Trial;

/* `seconds` is the level's length, or 0. */
void trial_start(Trial *trial, const mq_game *game, const mq_content *content, double seconds);
/* True while there is more to do. */
bool trial_work(Trial *trial, Slice *slice);
void trial_free(Trial *trial);

#endif
