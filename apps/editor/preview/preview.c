#include "preview/preview.h"

#define DEFAULT_SPAN 60
#define LONGEST_SPAN 3600
#define WORK_SLICE 0.006
#define SLOW_BIND 0.005
#define DRAG_REST 0.15

void preview_reset(Preview *preview)
{
    preview->latest = preview->shown = NULL;
    preview->seconds = 0;
    preview->is_running = preview->bot_plays = preview->bot_was_chosen = false;
}

void preview_free(Preview *preview)
{
    solver_free(&preview->solver);
    for (int i = 0; i < MQ_COUNT(preview->scenes); i++) {
        bound_level_free(&preview->scenes[i].level);
        look_ahead_free(&preview->scenes[i].ahead);
    }
}

static double span_of(const Draft *draft, mq_arena *scratch)
{
    double seconds = draft_seconds(draft, scratch);
    double span = seconds > 0 ? seconds : DEFAULT_SPAN;
    MQ_EACH (const Item, item, draft->now.items)
        span = MQ_MAX(span, item->appears);
    return MQ_CLAMP(span, 1, LONGEST_SPAN);
}

/* A level that is slow to check is checked when the pointer rests, not at each step of a drag. */
static bool waits_for_rest(Preview *preview, const Draft *draft, double now)
{
    if (preview->dragged_version != draft->version)
        preview->dragged_time = now;
    preview->dragged_version = draft->version;
    const Scene *latest = preview->latest;
    return draft->is_dragging && latest && latest->cost > SLOW_BIND &&
           latest->level.item_count == draft->now.items.count &&
           now < preview->dragged_time + DRAG_REST;
}

bool preview_follow(Preview *preview, const Document *document, const mq_platform *platform,
                    mq_arena *scratch)
{
    const Draft *draft = &document->draft;
    if (preview->latest && preview->latest->version == draft->version)
        return false;
    double start = platform->now(platform->self);
    preview->solver.is_open = false;
    preview->span = span_of(draft, scratch);
    if (waits_for_rest(preview, draft, start))
        return true;
    Scene *scene = preview->latest = &preview->scenes[preview->shown == &preview->scenes[0]];
    scene->version = draft->version;
    bound_level_read(&scene->level, document->data, &draft->now);
    if (scene->level.has_content)
        look_ahead_start(&scene->ahead, document->data->game, &scene->level.content,
                         preview->bot_plays, mq_seconds_to_ticks(preview->span));
    scene->cost = platform->now(platform->self) - start;
    return true;
}

static bool seek_slice(Preview *preview, const mq_platform *platform)
{
    Scene *scene = preview->latest;
    int tick = mq_seconds_to_ticks(preview->seconds);
    Slice slice = slice_start(platform, WORK_SLICE);
    if (!look_ahead_seek(&scene->ahead, tick, &slice))
        return false;
    /* Where nobody survives with their hands off the controls, the bot takes them. */
    int end = look_ahead_end(&scene->ahead);
    if (end && end + MQ_TICKS_PER_SECOND < tick && !preview->bot_was_chosen &&
        scene->ahead.cursor.game->bot) {
        preview_set_bot(preview, true);
        return false;
    }
    preview->shown = scene;
    return true;
}

bool preview_advance(Preview *preview, const mq_platform *platform, double elapsed)
{
    preview->seconds =
        MQ_MIN(preview->seconds + (preview->is_running ? elapsed : 0), preview->span);
    preview->is_running &= preview->seconds < preview->span;
    bool is_seeking = preview->latest->level.has_content && !seek_slice(preview, platform);
    Slice slice = slice_start(platform, WORK_SLICE);
    return solver_work(&preview->solver, &slice) || is_seeking || preview->is_running;
}

bool preview_has_arrived(const Preview *preview)
{
    const Scene *scene = preview->shown;
    if (scene != preview->latest || !scene->version)
        return false;
    int tick = mq_seconds_to_ticks(preview->seconds), end = look_ahead_end(&scene->ahead);
    return scene->ahead.cursor_tick == (end ? MQ_MIN(tick, end) : tick);
}

void preview_seek(Preview *preview, double seconds)
{
    preview->seconds = MQ_CLAMP(seconds, 0, preview->span);
}

void preview_set_bot(Preview *preview, bool plays)
{
    preview->bot_plays = plays;
    preview->bot_was_chosen = true;
    preview->latest->version = 0;
}

Figure preview_figure(const Preview *preview, const Draft *draft, mq_arena *scratch, int item)
{
    const BoundLevel *level = &preview->latest->level;
    return figure_of(scratch, &draft->now.items.items[item], level->items[item], &level->content,
                     draft->field);
}
