#include "preview/attempt.h"

Attempt attempt_start(mq_arena *arena, mq_arena *scratch, const mq_game *game,
                      const mq_content *content, uint64_t seed)
{
    Attempt attempt = {game, content, mq_state_new(arena, game->rules, content, seed),
                       .scratch = scratch};
    if (game->bot)
        attempt.pilot = mq_pilot_new(arena, game->bot);
    return attempt;
}

mq_controls attempt_ask_bot(Attempt *attempt)
{
    if (!attempt->pilot.bot)
        return MQ_NO_CONTROLS;
    return mq_pilot_decide(attempt->pilot, attempt->state, attempt->content, attempt->scratch);
}

void attempt_step(Attempt *attempt, mq_controls controls)
{
    mq_state_step(attempt->game->rules, attempt->state, attempt->content, controls,
                  attempt->scratch, &attempt->events);
}
