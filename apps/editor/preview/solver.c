#include "preview/solver.h"

enum { PATIENCE_SECONDS = 600 }; /* beyond the level's own length */

static void start_try(Solver *solver, const mq_game *game, const mq_content *content)
{
    mq_arena_clear(&solver->arena);
    solver->attempt =
        attempt_start(&solver->arena, &solver->scratch, game, content, (uint64_t)solver->tried + 1);
}

void solver_start(Solver *solver, const mq_game *game, const mq_content *content, double seconds)
{
    *solver = (Solver){solver->arena, solver->scratch, .is_open = true,
                       .most_ticks = mq_seconds_to_ticks(seconds + PATIENCE_SECONDS)};
    start_try(solver, game, content);
}

bool solver_work(Solver *solver, Slice *slice)
{
    Attempt *attempt = &solver->attempt;
    while (solver->is_open && solver->tried < SOLVER_SEEDS) {
        if (!slice_spend(slice))
            return true;
        attempt_step(attempt, attempt_ask_bot(attempt));
        const mq_head *head = attempt->state;
        if (!mq_is_over(head) && head->tick < solver->most_ticks)
            continue;
        solver->wins += head->phase == MQ_WON;
        solver->verdicts[solver->tried++] = (Verdict){head->phase == MQ_WON    ? WON
                                                      : head->phase == MQ_LOST ? LOST
                                                                               : GAVE_UP,
                                                      head->tick, head->score};
        start_try(solver, attempt->game, attempt->content);
    }
    return false;
}

void solver_free(Solver *solver)
{
    mq_arena_free(&solver->arena);
    mq_arena_free(&solver->scratch);
}
