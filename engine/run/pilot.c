#include "marquee/run/run.h"

mq_pilot mq_pilot_new(mq_arena *arena, const mq_bot *bot)
{
    return (mq_pilot){bot, mq_arena_alloc(arena, bot->memory_size)};
}

mq_controls mq_pilot_decide(mq_pilot pilot, const void *state, const mq_content *content,
                            mq_arena *scratch)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    mq_controls controls = pilot.bot->decide(pilot.memory, state, content, scratch);
    mq_arena_rewind(scratch, mark);
    return controls;
}
