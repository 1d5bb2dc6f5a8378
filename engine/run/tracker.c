/* Following a run's events towards its achievements. Times are ticks of play. */
#include "marquee/run/achievements.h"

#include "marquee/base/names.h"

#include <string.h>

/* A goal that is met, but waits for its `finish`, is this near. */
#define ALMOST 0.99

static bool has(mq_indexes list, int wanted)
{
    MQ_EACH (const int, item, list)
        if (*item == wanted)
            return true;
    return false;
}

static bool holds_any(mq_indexes buttons, mq_controls controls)
{
    MQ_EACH (const int, button, buttons)
        if (controls.buttons & MQ_BUTTON(*button))
            return true;
    return false;
}

static bool allows(mq_words words, const char *setting)
{
    MQ_EACH (const char *const, word, words)
        if (setting && mq_name_equal(mq_str_from(*word), mq_str_from(setting)))
            return true;
    return words.count == 0;
}

void mq_tracker_start(mq_tracker *tracker, const mq_achievements *list, const mq_bundle *bundle,
                      const mq_head *head, mq_arena *scratch)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    const char *mode = mq_bundle_setting(scratch, bundle, "mode");
    const char *difficulty = mq_bundle_setting(scratch, bundle, "difficulty");
    bool at_start = bundle->content.first_level == bundle->rules->first_level;
    memset(tracker, 0, sizeof *tracker);
    tracker->level = head->level;
    tracker->playing = head->phase == MQ_PLAYING;
    for (int i = 0; i < list->count; i++) {
        const mq_achievement *one = &list->items[i];
        if (allows(one->modes, mode) && allows(one->difficulties, difficulty) &&
            (at_start || !one->from_start) && head->level <= one->last_level)
            tracker->possible |= 1U << i;
    }
    mq_arena_rewind(scratch, mark);
}

static void empty(mq_tally *tally)
{
    tally->now = 0;
    tally->kinds = 0;
}

static void reset(mq_tally *tally, int now, bool opened)
{
    empty(tally);
    tally->recent_count = 0;
    tally->opened = opened;
    tally->opened_at = now;
}

static void add(mq_tally *tally, mq_measure measure, int kind, double value)
{
    uint64_t bit = kind >= 0 && kind < 64 ? UINT64_C(1) << kind : 0;
    if (measure == MQ_MEASURE_BEST)
        tally->now = MQ_MAX(tally->now, value);
    else if (measure == MQ_MEASURE_KINDS)
        tally->now += (bit & ~tally->kinds) != 0;
    else
        tally->now += measure == MQ_MEASURE_SUM ? value : 1;
    tally->kinds |= bit;
}

/* Forgets the events that are too old, or that leave no room for another, and measures the rest. */
static void slide(mq_tally *tally, const mq_achievement *one, int now, int room)
{
    int oldest = now - mq_seconds_to_ticks(one->within);
    while (tally->recent_count &&
           (tally->recent[0].at < oldest || tally->recent_count > MQ_MAX_TIMED_EVENTS - room))
        mq_pool_remove(tally->recent, &tally->recent_count, 0, sizeof tally->recent[0]);
    empty(tally);
    for (int i = 0; i < tally->recent_count; i++)
        add(tally, one->measure, tally->recent[i].kind, tally->recent[i].value);
}

static bool slides(const mq_achievement *one)
{
    return one->within > 0 && !one->after.count;
}

static bool is_open(const mq_tally *tally, const mq_achievement *one, int now)
{
    bool in_time = one->within == 0 || now - tally->opened_at <= mq_seconds_to_ticks(one->within);
    return !one->after.count || (tally->opened && in_time);
}

static void count_event(mq_tally *tally, const mq_achievement *one, const mq_event *event, int now)
{
    if (!has(one->events, event->type) || (one->kinds.count && !has(one->kinds, event->kind)) ||
        event->value < one->at_least || event->value > one->at_most || !is_open(tally, one, now))
        return;
    if (slides(one)) {
        slide(tally, one, now, 1);
        int last = tally->recent_count++;
        tally->recent[last].at = now;
        tally->recent[last].kind = event->kind;
        tally->recent[last].value = event->value;
    }
    add(tally, one->measure, event->kind, event->value);
}

/* True if the achievement is earned at this point. */
static bool take_stock(mq_tally *tally, const mq_achievement *one, bool finishing)
{
    if (tally->spoiled)
        return false;
    tally->best = MQ_MAX(tally->best, tally->now);
    return tally->now >= one->goal && (finishing || !one->finish.count);
}

/* The tick's buttons and clock come first, then its events in their order. */
static bool follow(const mq_tracker *tracker, mq_tally *tally, const mq_achievement *one,
                   const mq_head *head, mq_controls controls, const mq_events *events)
{
    int now = tracker->played;
    int began = one->per_level ? tracker->level_began : 0;
    if (tracker->level < one->first_level || tracker->level > one->last_level) {
        reset(tally, now, false);
        return false;
    }
    if (tracker->playing && holds_any(one->reset_by_buttons, controls))
        reset(tally, now, false);
    tally->spoiled |= tracker->playing && holds_any(one->spoiled_by_buttons, controls);
    tally->spoiled |= one->by > 0 && now - began > mq_seconds_to_ticks(one->by);
    if (slides(one))
        slide(tally, one, now, 0);
    if (one->measure == MQ_MEASURE_SCORE && is_open(tally, one, now))
        tally->now = head->score;
    if (one->measure == MQ_MEASURE_SECONDS && is_open(tally, one, now))
        tally->now = (double)(now - tally->opened_at) / MQ_TICKS_PER_SECOND;

    MQ_EACH (const mq_event, event, *events) {
        tally->spoiled |= has(one->spoiled_by, event->type);
        if (has(one->reset_by, event->type))
            reset(tally, now, false);
        count_event(tally, one, event, now);
        if (take_stock(tally, one, has(one->finish, event->type)))
            return true;
        if (has(one->after, event->type))
            reset(tally, now, true);
    }
    return take_stock(tally, one, false);
}

uint32_t mq_tracker_feed(mq_tracker *tracker, const mq_achievements *list, const mq_head *head,
                         mq_controls controls, const mq_events *events)
{
    uint32_t earned = 0;
    bool new_level = head->level != tracker->level;
    tracker->played += tracker->playing;
    for (int i = 0; i < list->count; i++) {
        mq_tally *tally = &tracker->tallies[i];
        if (!((tracker->possible & ~tracker->earned) >> i & 1))
            continue;
        if (follow(tracker, tally, &list->items[i], head, controls, events)) {
            earned |= 1U << i;
        } else if (new_level && list->items[i].per_level) {
            reset(tally, tracker->played, false);
            tally->spoiled = false;
        }
    }
    if (new_level)
        tracker->level_began = tracker->played;
    tracker->level = head->level;
    tracker->playing = head->phase == MQ_PLAYING;
    tracker->earned |= earned;
    return earned;
}

void mq_tracker_catch_up(mq_tracker *tracker, const mq_achievements *list, mq_run *run,
                         mq_arena *scratch)
{
    mq_arena_mark mark = mq_arena_here(scratch);
    const mq_bundle *bundle = mq_run_bundle(run);
    mq_head *head =
        mq_state_new(scratch, bundle->rules, &bundle->content, mq_run_label_of(run)->seed);
    mq_events *events = MQ_NEW(scratch, mq_events);
    mq_tracker_start(tracker, list, bundle, head, scratch);
    for (int tick = 1; tracker->possible && tick <= mq_run_head(run)->tick; tick++) {
        mq_controls controls = mq_run_controls(run, tick);
        mq_state_step(bundle->rules, head, &bundle->content, controls, scratch, events);
        mq_tracker_feed(tracker, list, head, controls, events);
    }
    mq_arena_rewind(scratch, mark);
}

double mq_tracker_nearness(const mq_tracker *tracker, const mq_achievements *list, int index)
{
    if (tracker->earned >> index & 1)
        return 1;
    return MQ_MIN(tracker->tallies[index].best / list->items[index].goal, ALMOST);
}
