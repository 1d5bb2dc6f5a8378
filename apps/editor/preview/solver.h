/* Whether a level can be won: the bot tries it, in slices between frames. */
#ifndef EDITOR_SOLVER_H
#define EDITOR_SOLVER_H

#include "preview/attempt.h"
#include "preview/slice.h"

enum { SOLVER_SEEDS = 8 };

typedef struct Verdict {
    enum { NOT_TRIED, WON, LOST, GAVE_UP } outcome;
    int ticks, score;
} Verdict;

/* The bot's tries at a level, with the seeds from 1 on. A zeroed one is idle. */
typedef struct Solver {
    mq_arena arena, scratch;
    Attempt attempt;
    bool is_open;
    int tried, wins;
    int most_ticks;
    Verdict verdicts[SOLVER_SEEDS];
} Solver;

/* `seconds` is the level's length, or 0. */
void solver_start(Solver *solver, const mq_game *game, const mq_content *content, double seconds);
/* True while there is more to do. */
bool solver_work(Solver *solver, Slice *slice);
void solver_free(Solver *solver);

#endif
