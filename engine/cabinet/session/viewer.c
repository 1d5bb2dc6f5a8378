#include "viewer.h"

#include "ticks.h"

#include "marquee/run/run_file.h"

#define SLICE_SECONDS 0.006 /* of each frame, for seeking and indexing */
enum { NORMAL_SPEED = 2, SLICE_TICKS = 30, MOST_SLICES = 400 };

const double mq_viewer_speeds[VIEWER_SPEEDS] = {0.25, 0.5, 1, 2, 4, 8, 16};

void mq_viewer_open(Viewer *viewer, OpenGame *open, mq_run *run, const mq_bot *bot)
{
    *viewer = (Viewer){.run = run,
                       .transport = {.speed = NORMAL_SPEED, .wanted_tick = NO_SEEK},
                       .level = mq_run_head(run)->level};
    if (bot) {
        viewer->pilot = mq_pilot_new(&viewer->arena, bot);
        mq_run_label_of(run)->aids |= MQ_AID_BOT;
    }
    mq_game_show(open, run, MQ_SHOWING_REPLAY);
}

mq_run *mq_viewer_close(Viewer *viewer)
{
    mq_run *run = viewer->run;
    mq_arena_free(&viewer->arena);
    *viewer = (Viewer){0};
    return run;
}

static const mq_events *show_tick(void *self, mq_controls *controls)
{
    Viewer *viewer = self;
    const mq_head *head = mq_run_head(viewer->run);
    const mq_events *events = mq_run_replay_tick(viewer->run);
    if (!events && viewer->pilot.bot && !mq_is_over(head) && head->level == viewer->level)
        events = mq_run_step(viewer->run,
                             mq_pilot_decide(viewer->pilot, head,
                                             &mq_run_bundle(viewer->run)->content, &viewer->arena));
    *controls = mq_run_controls(viewer->run, head->tick);
    return events;
}

/* Seeks and indexes in slices, so that the window stays alive. True if there is more to do. */
static bool work_in_background(Viewer *viewer, OpenGame *open)
{
    const mq_platform *platform = open->equipment->platform;
    double deadline = platform->now(platform->self) + SLICE_SECONDS;
    int *wanted = &viewer->transport.wanted_tick;
    bool seeking = *wanted != NO_SEEK;
    bool done = false;
    for (int slice = 0; !done && slice < MOST_SLICES && platform->now(platform->self) <= deadline;
         slice++) {
        if (*wanted != NO_SEEK && mq_run_seek_slice(viewer->run, *wanted, SLICE_TICKS))
            *wanted = NO_SEEK;
        done = *wanted == NO_SEEK && mq_run_index(viewer->run, SLICE_TICKS);
    }
    if (seeking)
        mq_game_show(open, viewer->run, MQ_SHOWING_REPLAY);
    return !done;
}

ViewerOutcome mq_viewer_advance(Viewer *viewer, OpenGame *open, double seconds, bool covered,
                                mq_errors *errors)
{
    Transport *transport = &viewer->transport;
    bool busy = work_in_background(viewer, open);
    bool running = !transport->paused && !transport->scrubbing &&
                   transport->wanted_tick == NO_SEEK && !covered;
    seconds = running ? seconds * mq_viewer_speeds[transport->speed] : 0;
    bool more =
        mq_play_ticks(open->theatre, &viewer->clock, seconds, (TickSource){viewer, show_tick});
    /* The last tick's effects play out before it stops. */
    if (!more && !mq_effects_busy(mq_theatre_stage(open->theatre)->effects))
        transport->paused = true;
    mq_theatre_advance(open->theatre, seconds, running ? mq_clock_blend(&viewer->clock) : 1);
    if (!viewer->told_of_divergence)
        viewer->told_of_divergence = !mq_run_check(viewer->run, NULL, errors);
    return (ViewerOutcome){.moving = running || busy,
                           .shown = !more && viewer->pilot.bot &&
                                    mq_run_head(viewer->run)->level != viewer->level};
}

mq_str mq_viewer_encode(Viewer *viewer, mq_arena *arena)
{
    viewer->transport.wanted_tick = mq_run_head(viewer->run)->tick;
    mq_run_seek(viewer->run, mq_run_length(viewer->run));
    return mq_run_encode(arena, viewer->run, MQ_REPLAY, NULL);
}
