#include "ghost.h"

Ghost mq_ghost_of(mq_run *run, bool chosen)
{
    Ghost ghost = {.run = run, .chosen = chosen, .level = -1};
    if (run)
        ghost.previous = mq_arena_alloc_raw(&ghost.arena, mq_run_bundle(run)->rules->state_size);
    return ghost;
}

void mq_ghost_free(Ghost *ghost)
{
    mq_run_free(ghost->run);
    mq_arena_free(&ghost->arena);
    *ghost = (Ghost){0};
}

static bool has_reached(const mq_head *head, int level, bool under_way)
{
    return head->level > level || (head->level == level && (!under_way || head->phase != MQ_READY));
}

int mq_find_level_start(mq_run *run, int level, bool under_way)
{
    int low = 0;
    int high = mq_run_length(run) + 1;
    while (low < high) {
        int middle = low + (high - low) / 2;
        mq_run_seek(run, middle);
        if (has_reached(mq_run_head(run), level, under_way))
            high = middle;
        else
            low = middle + 1;
    }
    return low <= mq_run_length(run) ? low : -1;
}

void mq_ghost_follow(Ghost *ghost, const mq_head *head, mq_stage *stage)
{
    stage->ghost = stage->ghost_previous = NULL;
    if (!ghost->run || head->phase != MQ_PLAYING)
        return;
    if (ghost->level != head->level) {
        ghost->level = head->level;
        ghost->level_start = mq_find_level_start(ghost->run, head->level, true);
    }
    int tick = ghost->level_start + head->tick - head->phase_tick;
    if (ghost->level_start < 0 || tick > mq_run_length(ghost->run))
        return;
    const mq_head *rival = mq_run_head(ghost->run);
    mq_run_seek(ghost->run, tick - 1);
    mq_state_copy(mq_run_bundle(ghost->run)->rules, ghost->previous, rival);
    mq_run_seek(ghost->run, tick);
    if (rival->tick == tick && rival->level == head->level && rival->phase == MQ_PLAYING) {
        stage->ghost = rival;
        stage->ghost_previous = ghost->previous;
    }
}
