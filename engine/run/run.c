#include "history.h"

#include "marquee/base/names.h"

#include <string.h>

mq_run *mq_run_new(const mq_bundle *bundle, mq_run_label label, mq_errors *errors)
{
    return mq_run_from_frozen(bundle, label, bundle->rules->id, errors);
}

mq_run *mq_run_from_frozen(const mq_bundle *frozen, mq_run_label label, const char *file,
                           mq_errors *errors)
{
    mq_arena arena = {0};
    const mq_bundle *bundle = mq_bundle_thaw(&arena, frozen, file, errors);
    if (!bundle) {
        mq_arena_free(&arena);
        return NULL;
    }
    const mq_rules *rules = bundle->rules;
    mq_run *run = MQ_NEW(&arena, mq_run);
    run->rules = rules;
    run->bundle = bundle;
    run->label = label;
    run->button_mask = MQ_BUTTON(mq_names_count(rules->buttons)) - 1;
    run->state = mq_state_new(&arena, rules, &bundle->content, label.seed);
    run->side_state = mq_state_clone(&arena, rules, run->state);
    run->seconds =
        mq_arena_alloc_raw(&arena, sizeof(Second) * (MQ_MAX_RUN_TICKS / MQ_TICKS_PER_SECOND));
    run->controls = mq_arena_alloc_raw(&arena, sizeof(Recorded) * MQ_MAX_RUN_TICKS);
    mq_snapshots_init(&run->snapshots, &arena, rules, MQ_SNAPSHOT_BUDGET);
    mq_snapshots_take(&run->snapshots, run->state);
    mq_arena_reserve(&run->scratch, rules->scratch_size);
    run->arena = arena;
    return run;
}

static size_t seconds_begun(int ticks)
{
    return (size_t)(ticks + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
}

mq_run *mq_run_branch(mq_run *run, int tick, mq_errors *errors)
{
    mq_run *branch = mq_run_new(run->bundle, run->label, errors);
    if (!branch)
        return NULL;
    branch->length = MQ_CLAMP(tick, 0, run->length);
    memcpy(branch->controls, run->controls, sizeof(Recorded) * (size_t)branch->length);
    memcpy(branch->seconds, run->seconds, sizeof(Second) * seconds_begun(branch->length));
    mq_snapshots_restore(&run->snapshots, mq_snapshots_before(&run->snapshots, branch->length),
                         branch->state);
    mq_run_seek(branch, branch->length);
    return branch;
}

void mq_run_free(mq_run *run)
{
    if (!run)
        return;
    mq_arena_free(&run->scratch);
    mq_arena_free(&run->arena);
}

const mq_bundle *mq_run_bundle(const mq_run *run)
{
    return run->bundle;
}

mq_run_label *mq_run_label_of(mq_run *run)
{
    return &run->label;
}

const void *mq_run_state(const mq_run *run)
{
    return run->state;
}

const mq_head *mq_run_head(const mq_run *run)
{
    return run->state;
}

static uint64_t hash_of(const mq_run *run, const mq_head *state)
{
    return mq_state_hash(run->rules, state, &run->bundle->content);
}

uint64_t mq_run_hash(const mq_run *run)
{
    return hash_of(run, run->state);
}

int mq_run_length(const mq_run *run)
{
    return run->length;
}

mq_controls mq_run_controls(const mq_run *run, int tick)
{
    if (tick < 1 || tick > run->length)
        return MQ_NO_CONTROLS;
    Recorded recorded = run->controls[tick - 1];
    return (mq_controls){recorded.buttons, recorded.x, recorded.y};
}

/* Plays the recorded tick that follows `state`, and returns the second that it is in. */
static Second *play_next(mq_run *run, mq_head *state, mq_events *events)
{
    int tick = state->tick + 1;
    Second *second = &run->seconds[state->tick / MQ_TICKS_PER_SECOND];
    mq_state_step(run->rules, state, &run->bundle->content, mq_run_controls(run, tick),
                  &run->scratch, events);
    MQ_EACH (const mq_event, event, *events)
        second->events |= 1U << event->type;
    if (tick % MQ_TICKS_PER_SECOND == 0)
        mq_snapshots_take(&run->snapshots, state);
    if (tick == run->indexed + 1)
        run->indexed = tick;
    return second;
}

static void drop_future(mq_run *run)
{
    int tick = run->state->tick;
    run->length = tick;
    run->indexed = MQ_MIN(run->indexed, tick);
    if (run->divergence > tick)
        run->divergence = 0;
    if (run->side_state->tick > tick)
        mq_state_copy(run->rules, run->side_state, run->state);
    mq_snapshots_drop_after(&run->snapshots, tick);
    for (int reel = tick / REEL_TICKS; reel < MAX_REELS; reel++)
        run->shelved[reel] = 0;
}

const mq_events *mq_run_step(mq_run *run, mq_controls controls)
{
    int played = run->state->tick;
    run->events.count = 0;
    if (mq_is_over(run->state) || played == MQ_MAX_RUN_TICKS)
        return &run->events;
    if (played < run->length)
        drop_future(run);

    run->has_last_hash = false;
    run->controls[run->length++] =
        (Recorded){(uint16_t)(controls.buttons & run->button_mask),
                   (int16_t)MQ_CLAMP(controls.x, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT),
                   (int16_t)MQ_CLAMP(controls.y, -MQ_POINTER_LIMIT, MQ_POINTER_LIMIT)};
    if (played % MQ_TICKS_PER_SECOND == 0)
        run->seconds[played / MQ_TICKS_PER_SECOND] = (Second){0};
    Second *second = play_next(run, run->state, &run->events);
    if (run->length % MQ_TICKS_PER_SECOND == 0)
        second->hash = mq_run_hash(run);
    return &run->events;
}

/* The last tick that playing on from `tick` can reach. */
static int reach(const mq_run *run, int tick)
{
    return run->divergence && tick <= run->divergence ? run->divergence : run->length;
}

static bool replay_next(mq_run *run, mq_head *state, mq_events *events)
{
    if (state->tick >= reach(run, state->tick))
        return false;
    int tick = state->tick + 1;
    bool ended_early = mq_is_over(state);
    bool is_new = tick > run->indexed;
    const Second *second = play_next(run, state, events);
    if (ended_early ||
        (is_new && tick % MQ_TICKS_PER_SECOND == 0 && hash_of(run, state) != second->hash) ||
        (tick == run->length && run->has_last_hash && hash_of(run, state) != run->last_hash))
        run->divergence = run->divergence ? MQ_MIN(run->divergence, tick) : tick;
    return !ended_early;
}

const mq_events *mq_run_replay_tick(mq_run *run)
{
    return replay_next(run, run->state, &run->events) ? &run->events : NULL;
}

static bool travel(mq_run *run, mq_head *state, int tick, int budget)
{
    tick = MQ_CLAMP(tick, 0, run->length);
    const Snapshot *nearest = mq_snapshots_before(&run->snapshots, tick);
    if (state->tick > tick || state->tick < nearest->tick)
        mq_snapshots_restore(&run->snapshots, nearest, state);
    for (; state->tick < tick; budget--) {
        if (budget <= 0)
            return false;
        if (!replay_next(run, state, &run->side_events))
            break;
    }
    return true;
}

bool mq_run_seek_slice(mq_run *run, int tick, int budget)
{
    return travel(run, run->state, tick, budget);
}

void mq_run_seek(mq_run *run, int tick)
{
    travel(run, run->state, tick, MQ_MAX_RUN_TICKS);
}

bool mq_run_index(mq_run *run, int budget)
{
    if (run->indexed >= reach(run, run->indexed))
        return true;
    if (run->side_state->tick != run->indexed)
        travel(run, run->side_state, run->indexed, MQ_MAX_RUN_TICKS);
    for (; budget > 0; budget--)
        if (!replay_next(run, run->side_state, &run->side_events))
            return true;
    return false;
}

int mq_run_indexed(const mq_run *run)
{
    return run->indexed;
}

int mq_run_divergence(const mq_run *run)
{
    return run->divergence;
}

unsigned mq_run_events_in(const mq_run *run, int second)
{
    return second >= 0 && (size_t)second < seconds_begun(run->length) ? run->seconds[second].events
                                                                      : 0;
}

size_t mq_run_history_size(const mq_run *run)
{
    return sizeof *run + run->snapshots.used + sizeof(Recorded) * (size_t)run->length +
           sizeof(Second) * seconds_begun(run->length);
}
