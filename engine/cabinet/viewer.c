/* Watching a run: a replay, or the bot showing a level. */
#include "cabinet.h"

#define SLICE_SECONDS 0.006 /* of each frame, for seeking and indexing */
enum { NORMAL_SPEED = 2, SLICE_TICKS = 30, MOST_SLICES = 400 };

const double mq_viewer_speeds[VIEWER_SPEEDS] = {0.25, 0.5, 1, 2, 4, 8, 16};

void mq_open_viewer(Cabinet *cabinet, mq_run *run, const mq_bot *bot)
{
    Viewer *viewer = &cabinet->session.viewer;
    mq_run_free(mq_close_viewer(cabinet));
    *viewer =
        (Viewer){run, .speed = NORMAL_SPEED, .wanted_tick = -1, .level = mq_run_head(run)->level};
    if (bot)
        viewer->pilot = mq_pilot_new(&viewer->arena, bot);
    mq_recut(cabinet);
    mq_push_screen(cabinet, SCREEN_REPLAY);
}

mq_run *mq_close_viewer(Cabinet *cabinet)
{
    Viewer *viewer = &cabinet->session.viewer;
    mq_run *run = viewer->run;
    if (!run)
        return NULL;
    mq_arena_free(&viewer->arena);
    *viewer = (Viewer){0};
    while (mq_top_scene(cabinet) == SCREEN_REPLAY)
        mq_pop_screen(cabinet);
    mq_recut(cabinet);
    return run;
}

/* False at the end. */
static bool show_tick(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    Viewer *viewer = &session->viewer;
    const mq_head *head = mq_run_head(viewer->run);
    mq_theatre_before_tick(session->theatre);
    const mq_events *events = mq_run_replay_tick(viewer->run);
    if (!events && viewer->pilot.bot && !mq_is_over(head) && head->level == viewer->level)
        events = mq_run_step(viewer->run, mq_pilot_decide(viewer->pilot, head,
                                                          &mq_run_bundle(viewer->run)->content,
                                                          &cabinet->frame_arena));
    if (events)
        mq_theatre_after_tick(session->theatre, mq_run_controls(viewer->run, head->tick), events);
    return events != NULL;
}

/* Seeks and indexes in slices, so that the window stays alive. True if there is more to do. */
static bool work_in_background(Cabinet *cabinet)
{
    Viewer *viewer = &cabinet->session.viewer;
    const mq_platform *platform = cabinet->platform;
    double deadline = platform->now(platform->self) + SLICE_SECONDS;
    bool seeking = viewer->wanted_tick >= 0;
    bool done = false;
    for (int slice = 0; !done && slice < MOST_SLICES && platform->now(platform->self) <= deadline;
         slice++) {
        if (viewer->wanted_tick >= 0 &&
            mq_run_seek_slice(viewer->run, viewer->wanted_tick, SLICE_TICKS))
            viewer->wanted_tick = -1;
        done = viewer->wanted_tick < 0 && mq_run_index(viewer->run, SLICE_TICKS);
    }
    if (seeking)
        mq_recut(cabinet);
    return !done;
}

void mq_advance_viewer(Cabinet *cabinet)
{
    Viewer *viewer = &cabinet->session.viewer;
    bool busy = work_in_background(cabinet);
    bool running =
        !viewer->paused && !viewer->scrubbing && viewer->wanted_tick < 0 && !cabinet->alert.up;
    double seconds = running ? cabinet->seconds * mq_viewer_speeds[viewer->speed] : 0;
    bool more = true;
    for (int due = mq_clock_advance(&viewer->clock, seconds); due > 0 && more; due--)
        more = show_tick(cabinet);
    /* The last tick's effects play out before it stops. */
    if (!more && !mq_effects_busy(mq_theatre_stage(cabinet->session.theatre)->effects))
        viewer->paused = true;
    if (!more && viewer->pilot.bot && mq_run_head(viewer->run)->level != viewer->level)
        mq_do(cabinet, DO_BACK);
    mq_theatre_advance(cabinet->session.theatre, seconds,
                       running ? mq_clock_blend(&viewer->clock) : 1);
    cabinet->animating |= running || busy;

    mq_errors errors = {.arena = &cabinet->frame_arena};
    if (!viewer->told_of_divergence && !mq_run_check(viewer->run, NULL, &errors)) {
        viewer->told_of_divergence = true;
        mq_alert_errors(cabinet, "This replay stops early", &errors);
    }
}
