/* The checks that play the same script again, in ways that must make no difference. */
#include "plays.h"

#include "marquee/base/names.h"
#include "marquee/run/run_file.h"
#include "marquee/sim/difference.h"

#include <string.h>

#define UNSETTLED "the rules read something besides their arguments, such as rand() or a variable"
#define UNSAVED "the rules read something that the field table lacks, or that is outside the state"

enum { TICKS_TO_A_LOOK = 7 };

static bool agree(const Play *play, const void *one, const void *other, const char *how)
{
    if (mq_state_hash(play->rules, one, play->content) ==
        mq_state_hash(play->rules, other, play->content))
        return true;
    mq_differences differences =
        mq_state_differences(play->subject->arena, play->rules, (mq_compared){one, play->content},
                             (mq_compared){other, play->content}, 1);
    MQ_EACH (const mq_difference, first, differences)
        mq_fail(play->subject->errors, play->name, "at tick %d, '%s' is %s in one play and %s %s",
                ((const mq_head *)one)->tick, first->field, first->values[0], first->values[1],
                how);
    return false;
}

static bool has_hash(const Play *play, int tick, uint64_t hash, const char *cause)
{
    return hash == play->hashes[tick] || mq_fail(play->subject->errors, play->name,
                                                 "tick %d is not as it first was: %s", tick, cause);
}

static bool play_twice(const Play *play)
{
    void *one = mq_tester_start(play), *other = mq_tester_start(play);
    mq_events events;
    for (int tick = 0; agree(play, one, other, "in another: " UNSETTLED); tick++) {
        if (tick == play->ticks)
            return has_hash(play, tick, mq_state_hash(play->rules, one, play->content), UNSETTLED);
        mq_tester_step(play, one, &events);
        mq_tester_step(play, other, &events);
    }
    return false;
}

bool mq_test_determinism(const Subject *subject)
{
    return mq_tester_each_play(subject, true, play_twice);
}

/* Reading checks every range. */
static bool save_and_load(const Play *play, const void *state, void *loaded)
{
    mq_arena *arena = play->subject->arena;
    mq_arena_mark mark = mq_arena_here(arena);
    const char *name = mq_format(arena, "%s, tick %d", play->name, ((const mq_head *)state)->tick);
    mq_buffer records = {.arena = arena};
    mq_state_write(play->rules, state, play->content, &records);
    bool sound = mq_state_read(play->rules, loaded, play->content, mq_buffer_str(&records), name,
                               play->subject->errors);
    mq_arena_rewind(arena, mark);
    return sound;
}

/* Before every tick the state goes through a file, and through a copy into clean or dirty memory.
 */
static bool play_saving(const Play *play)
{
    void *straight = mq_tester_start(play), *saved = mq_tester_start(play);
    void *spare = mq_tester_start(play);
    mq_events events;
    for (int tick = 0; tick < play->ticks; tick++) {
        if (!save_and_load(play, saved, spare))
            return false;
        memset(saved, tick % 2 ? 0 : 0x55, play->rules->state_size);
        mq_state_copy(play->rules, saved, spare);
        mq_tester_step(play, straight, &events);
        mq_tester_step(play, saved, &events);
        if (!agree(play, straight, saved, "in one that was saved and loaded: " UNSAVED))
            return false;
    }
    return true;
}

bool mq_test_saving(const Subject *subject)
{
    return mq_tester_each_play(subject, true, play_saving);
}

static bool play_in_range(const Play *play)
{
    void *state = mq_tester_start(play), *spare = mq_tester_start(play);
    int names = mq_names_count(play->rules->events);
    mq_events events;
    for (int tick = 0; tick < play->ticks; tick++) {
        mq_tester_step(play, state, &events);
        MQ_EACH (const mq_event, event, events)
            if (event->type < 0 || event->type >= names)
                return mq_fail(play->subject->errors, play->name,
                               "event %d has no name in the rules' `events`", event->type);
        if (tick % TICKS_TO_A_LOOK == 0 && !save_and_load(play, state, spare))
            return false;
    }
    return true;
}

bool mq_test_random_input(const Subject *subject)
{
    return mq_tester_each_play(subject, false, play_in_range);
}

static bool pass_through_file(const Play *play, mq_run **run, mq_run_kind kind)
{
    mq_file file = {play->name, mq_run_encode(play->subject->arena, *run, kind, NULL)};
    mq_run_free(*run);
    *run = mq_run_decode(play->rules, file, NULL, play->subject->errors);
    return *run != NULL;
}

static bool play_to(const Play *play, mq_run *run, int end)
{
    for (int tick = mq_run_head(run)->tick; tick < end; tick++)
        mq_run_step(run, play->script[tick]);
    return has_hash(play, end, mq_run_hash(run), UNSAVED);
}

static bool seek(const Play *play, mq_run *run, int tick)
{
    mq_run_seek(run, tick);
    return has_hash(play, tick, mq_run_hash(run), UNSAVED);
}

static bool play_rewinding(const Play *play)
{
    mq_errors *errors = play->subject->errors;
    mq_random random = {play->seed};
    mq_run *run = mq_run_new(play->bundle, (mq_run_label){.seed = play->seed}, errors);
    bool passed = run && play_to(play, run, play->ticks / 3);
    for (int i = 0; passed && i < 70; i++)
        mq_run_step(run, play->script[mq_random_int(&random, 0, play->ticks - 1)]);
    passed = passed && seek(play, run, play->ticks / 3) && play_to(play, run, play->ticks / 2) &&
             pass_through_file(play, &run, MQ_SAVE) && play_to(play, run, play->ticks);
    for (int i = 0; passed && i < play->ticks / 30; i++)
        passed = seek(play, run, mq_random_int(&random, 0, play->ticks));
    passed = passed && seek(play, run, play->ticks) && pass_through_file(play, &run, MQ_REPLAY) &&
             seek(play, run, play->ticks) && mq_run_check(run, play->name, errors);
    mq_run_free(run);
    return passed;
}

bool mq_test_rewinding(const Subject *subject)
{
    return mq_tester_each_play(subject, true, play_rewinding);
}
