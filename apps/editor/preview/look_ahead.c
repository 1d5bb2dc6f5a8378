#include "preview/look_ahead.h"

enum {
    LONGEST_LEAD_IN = 10 * MQ_TICKS_PER_SECOND,
    MOST_SNAPSHOTS = 240,
    SHORTEST_INTERVAL = 20,
    TIMELINE_SEED = 1,
};

static mq_phase phase_of(const Attempt *attempt)
{
    return ((const mq_head *)attempt->state)->phase;
}

static void take_snapshot(LookAhead *ahead)
{
    size_t size = mq_state_pack(ahead->furthest.game->rules, ahead->furthest.state, ahead->packed);
    const void *copy = mq_arena_copy(&ahead->arena, ahead->packed, size);
    *(const void **)mq_buffer_extend(&ahead->snapshots, sizeof copy) = copy;
}

void look_ahead_start(LookAhead *ahead, const mq_game *game, const mq_content *content,
                      bool bot_plays, int span)
{
    mq_arena_clear(&ahead->arena);
    *ahead = (LookAhead){ahead->arena, ahead->scratch, .bot_plays = bot_plays,
                         .interval = MQ_MAX(span / MOST_SNAPSHOTS, SHORTEST_INTERVAL)};
    mq_arena *arena = &ahead->arena;
    ahead->controls = ahead->snapshots = (mq_buffer){.arena = arena};
    ahead->packed = mq_arena_alloc_raw(arena, game->rules->state_size);
    ahead->furthest = attempt_start(arena, &ahead->scratch, game, content, TIMELINE_SEED);
    ahead->cursor = ahead->furthest;
    ahead->cursor.state = mq_state_clone(arena, game->rules, ahead->furthest.state);
}

int look_ahead_end(const LookAhead *ahead)
{
    return phase_of(&ahead->furthest) > MQ_PLAYING ? ahead->furthest_tick : 0;
}

/* The wait before a level starts is no part of its time: all of it is tick 1. Snapshots are of the
 * ticks 1, 1 + interval, and so on, and `controls` is indexed by the tick that they follow. */
static void go_further(LookAhead *ahead)
{
    Attempt *attempt = &ahead->furthest;
    bool is_waiting = ahead->furthest_tick == 0;
    mq_controls controls =
        is_waiting || ahead->bot_plays ? attempt_ask_bot(attempt) : MQ_NO_CONTROLS;
    attempt_step(attempt, controls);
    if (is_waiting && phase_of(attempt) == MQ_READY && ++ahead->lead_in < LONGEST_LEAD_IN)
        return;
    *(mq_controls *)mq_buffer_extend(&ahead->controls, sizeof controls) = controls;
    if (ahead->furthest_tick++ % ahead->interval == 0)
        take_snapshot(ahead);
}

bool look_ahead_seek(LookAhead *ahead, int tick, Slice *slice)
{
    while (ahead->furthest_tick < tick && !look_ahead_end(ahead))
        if (slice_spend(slice))
            go_further(ahead);
        else
            return false;
    tick = MQ_MIN(tick, ahead->furthest_tick);
    Attempt *cursor = &ahead->cursor;
    const mq_rules *rules = cursor->game->rules;
    int snapshot = (tick - 1) / ahead->interval;
    if (tick == ahead->cursor_tick)
        return true;
    if (tick == 0) {
        mq_state_start(rules, cursor->state, cursor->content, TIMELINE_SEED);
        ahead->cursor_tick = 0;
    } else if (tick == ahead->furthest_tick) {
        mq_state_copy(rules, cursor->state, ahead->furthest.state);
        ahead->cursor_tick = tick;
    } else if (ahead->cursor_tick > tick || ahead->cursor_tick <= snapshot * ahead->interval) {
        mq_state_unpack(rules, cursor->state, ((const void **)ahead->snapshots.data)[snapshot]);
        ahead->cursor_tick = snapshot * ahead->interval + 1;
    }
    while (ahead->cursor_tick < tick && slice_spend(slice))
        attempt_step(cursor, ((const mq_controls *)ahead->controls.data)[ahead->cursor_tick++]);
    return ahead->cursor_tick == tick;
}

void look_ahead_free(LookAhead *ahead)
{
    mq_arena_free(&ahead->arena);
    mq_arena_free(&ahead->scratch);
}
