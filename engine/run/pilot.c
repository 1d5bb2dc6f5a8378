#include "marquee/run/run.h"

mq_pilot mq_pilot_new(mq_arena *arena, const mq_bot *bot)
{
    return (mq_pilot){.bot = bot, .memory = mq_arena_alloc(arena, bot->memory_size)};
}

mq_pilot mq_pilot_graded(mq_arena *arena, const mq_bot *bot, mq_strategy *play, mq_player player)
{
    mq_pilot pilot = mq_pilot_new(arena, bot);
    pilot.play = play;
    pilot.player = MQ_NEW(arena, mq_player);
    *pilot.player = player;
    return pilot;
}

mq_controls mq_pilot_decide(mq_pilot pilot, const void *state, const mq_content *content,
                            mq_arena *scratch)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    mq_controls controls = pilot.play
                               ? pilot.play(pilot.memory, pilot.player, state, content, scratch)
                               : pilot.bot->decide(pilot.memory, state, content, scratch);
    mq_arena_rewind(scratch, mark);
    return controls;
}
