#include "level/rehearsal.h"

enum {
    MOST_TICKS_A_SLICE = 20000, /* for a clock that stands still, as a test's does */
    LONGEST_LEAD_IN = 10 * MQ_TICKS_PER_SECOND,
    MOST_SNAPSHOTS = 240,
    SHORTEST_INTERVAL = 20,
    PATIENCE_SECONDS = 600, /* beyond the level's own length */
    TIMELINE_SEED = 1,
};

Slice slice_start(const mq_platform *platform, double seconds)
{
    return (Slice){platform, platform->now(platform->self) + seconds, MOST_TICKS_A_SLICE};
}

bool slice_spend(Slice *slice)
{
    /* The first tick is always granted, so that even the slowest machine gets somewhere. */
    if (slice->ticks_left < MOST_TICKS_A_SLICE &&
        slice->platform->now(slice->platform->self) > slice->deadline)
        slice->ticks_left = 0;
    return slice->ticks_left > 0 && slice->ticks_left--;
}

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

static mq_phase phase_of(const Attempt *attempt)
{
    return ((const mq_head *)attempt->state)->phase;
}

static void take_snapshot(Rehearsal *rehearsal)
{
    size_t size = mq_state_pack(rehearsal->furthest.game->rules, rehearsal->furthest.state,
                                rehearsal->packed);
    const void *copy = mq_arena_copy(&rehearsal->arena, rehearsal->packed, size);
    *(const void **)mq_buffer_extend(&rehearsal->snapshots, sizeof copy) = copy;
}

void rehearsal_start(Rehearsal *rehearsal, const mq_game *game, const mq_content *content,
                     bool bot_plays, int span)
{
    mq_arena_clear(&rehearsal->arena);
    *rehearsal = (Rehearsal){rehearsal->arena, rehearsal->scratch, .bot_plays = bot_plays,
                             .interval = MQ_MAX(span / MOST_SNAPSHOTS, SHORTEST_INTERVAL)};
    mq_arena *arena = &rehearsal->arena;
    rehearsal->controls = rehearsal->snapshots = (mq_buffer){.arena = arena};
    rehearsal->packed = mq_arena_alloc_raw(arena, game->rules->state_size);
    rehearsal->furthest = attempt_start(arena, &rehearsal->scratch, game, content, TIMELINE_SEED);
    rehearsal->cursor = rehearsal->furthest;
    rehearsal->cursor.state = mq_state_clone(arena, game->rules, rehearsal->furthest.state);
}

int rehearsal_end(const Rehearsal *rehearsal)
{
    return phase_of(&rehearsal->furthest) > MQ_PLAYING ? rehearsal->furthest_tick : 0;
}

/* The wait before a level starts is no part of its time: all of it is tick 1. Snapshots are of the
 * ticks 1, 1 + interval, and so on, and `controls` is indexed by the tick that they follow. */
static void go_further(Rehearsal *rehearsal)
{
    Attempt *attempt = &rehearsal->furthest;
    bool is_waiting = rehearsal->furthest_tick == 0;
    mq_controls controls =
        is_waiting || rehearsal->bot_plays ? attempt_ask_bot(attempt) : MQ_NO_CONTROLS;
    attempt_step(attempt, controls);
    if (is_waiting && phase_of(attempt) == MQ_READY && ++rehearsal->lead_in < LONGEST_LEAD_IN)
        return;
    *(mq_controls *)mq_buffer_extend(&rehearsal->controls, sizeof controls) = controls;
    if (rehearsal->furthest_tick++ % rehearsal->interval == 0)
        take_snapshot(rehearsal);
}

bool rehearsal_seek(Rehearsal *rehearsal, int tick, Slice *slice)
{
    while (rehearsal->furthest_tick < tick && !rehearsal_end(rehearsal))
        if (slice_spend(slice))
            go_further(rehearsal);
        else
            return false;
    tick = MQ_MIN(tick, rehearsal->furthest_tick);
    Attempt *cursor = &rehearsal->cursor;
    const mq_rules *rules = cursor->game->rules;
    int snapshot = (tick - 1) / rehearsal->interval;
    if (tick == rehearsal->cursor_tick)
        return true;
    if (tick == 0) {
        mq_state_start(rules, cursor->state, cursor->content, TIMELINE_SEED);
        rehearsal->cursor_tick = 0;
    } else if (tick == rehearsal->furthest_tick) {
        mq_state_copy(rules, cursor->state, rehearsal->furthest.state);
        rehearsal->cursor_tick = tick;
    } else if (rehearsal->cursor_tick > tick ||
               rehearsal->cursor_tick <= snapshot * rehearsal->interval) {
        mq_state_unpack(rules, cursor->state, ((const void **)rehearsal->snapshots.data)[snapshot]);
        rehearsal->cursor_tick = snapshot * rehearsal->interval + 1;
    }
    while (rehearsal->cursor_tick < tick && slice_spend(slice))
        attempt_step(cursor,
                     ((const mq_controls *)rehearsal->controls.data)[rehearsal->cursor_tick++]);
    return rehearsal->cursor_tick == tick;
}

void rehearsal_free(Rehearsal *rehearsal)
{
    mq_arena_free(&rehearsal->arena);
    mq_arena_free(&rehearsal->scratch);
}

static void start_try(Trial *trial, const mq_game *game, const mq_content *content)
{
    mq_arena_clear(&trial->arena);
    trial->attempt =
        attempt_start(&trial->arena, &trial->scratch, game, content, (uint64_t)trial->tried + 1);
}

void trial_start(Trial *trial, const mq_game *game, const mq_content *content, double seconds)
{
    *trial = (Trial){trial->arena, trial->scratch, .is_open = true,
                     .most_ticks = mq_seconds_to_ticks(seconds + PATIENCE_SECONDS)};
    start_try(trial, game, content);
}

bool trial_work(Trial *trial, Slice *slice)
{
    Attempt *attempt = &trial->attempt;
    while (trial->is_open && trial->tried < TRIAL_SEEDS) {
        if (!slice_spend(slice))
            return true;
        attempt_step(attempt, attempt_ask_bot(attempt));
        const mq_head *head = attempt->state;
        if (!mq_is_over(head) && head->tick < trial->most_ticks)
            continue;
        trial->wins += head->phase == MQ_WON;
        trial->verdicts[trial->tried++] = (Verdict){head->phase == MQ_WON    ? WON
                                                    : head->phase == MQ_LOST ? LOST
                                                                             : GAVE_UP,
                                                    head->tick, head->score};
        start_try(trial, attempt->game, attempt->content);
    }
    return false;
}

void trial_free(Trial *trial)
{
    mq_arena_free(&trial->arena);
    mq_arena_free(&trial->scratch);
}
