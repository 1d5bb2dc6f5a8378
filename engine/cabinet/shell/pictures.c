/* A run as a player would see it, with no display: the screenshots of `sim`. */
#include "app.h"
#include "navigation.h"
#include "runs.h"

#include "marquee/platform/headless.h"

#include "cabinet/session/ticks.h"

/* The last ticks are played through the view, so that their effects are in the picture. */
enum { RUN_UP_TICKS = 40, SETTLING_FRAMES = 24, MOST_DOUBLED_SIDE = 4096 };

static const mq_events *replay_tick(void *self, mq_controls *controls)
{
    mq_run *run = self;
    const mq_events *events = mq_run_replay_tick(run);
    *controls = mq_run_controls(run, mq_run_head(run)->tick);
    return events;
}

/* Each frame takes that much game time. */
static void show_frames(Session *session, mq_headless *headless, int frames, double seconds)
{
    for (int i = 0; i < frames; i++) {
        mq_play_ticks(session->open.theatre, &session->play.clock, seconds,
                      (TickSource){session->play.run, replay_tick});
        mq_theatre_advance(session->open.theatre, seconds, 1);
        mq_headless_frame(headless);
    }
}

static void run_up(Shell *shell, mq_headless *headless)
{
    Session *session = &shell->model.session;
    const mq_view *view = session->open.game->view;
    mq_run *run = session->play.run;
    double tick = 1.0 / MQ_TICKS_PER_SECOND;
    mq_run_seek(run, mq_run_length(run) - RUN_UP_TICKS);
    mq_session_show(session);
    show_frames(session, headless, mq_run_length(run) - mq_run_head(run)->tick, tick);
    /* A finished game is shown as it comes to rest. */
    bool over = mq_is_over(mq_run_head(run));
    if (over)
        show_frames(session, headless, mq_seconds_to_ticks(MQ_MAX(view->end_delay, 1.0)), tick);
    if (over && !view->bare_end)
        mq_stack_push(&shell->stack, SCREEN_END);
    /* Counters show their values, and not some way towards them. */
    mq_theatre_stage(session->open.theatre)->cut = !over;
    show_frames(session, headless, SETTLING_FRAMES, over ? tick : 0);
}

/* An upright window is a phone's, with its touch controls and no names of keys. */
static void choose_device(OpenGame *open, bool upright)
{
    if (upright && open->game->view->draw_hud)
        mq_latch_set_scheme(open->latch, MQ_SCHEME_TOUCH);
    else
        mq_theatre_stage(open->theatre)->latch = NULL;
}

mq_image mq_cabinet_picture(mq_arena *arena, const mq_program *program, const char *overlay,
                            mq_run *run, int width, int height, mq_errors *errors)
{
    int scale = MQ_MAX(width, height) <= MOST_DOUBLED_SIDE ? 2 : 1;
    mq_headless *headless = mq_headless_new(
        arena, (mq_headless_options){width * scale, height * scale, .density = scale});
    mq_host *cabinet =
        mq_cabinet_new(arena, program, (mq_cabinet_options){"home", overlay, .mute = true});
    Shell *shell = mq_shell_of(cabinet);
    mq_cabinet_pose(cabinet);
    mq_app app = mq_cabinet_app(cabinet);
    mq_headless_start(headless, &app);

    mq_run *copy = NULL;
    if (mq_reach_game(shell,
                      mq_games_find(program->games, mq_str_from(mq_run_bundle(run)->rules->id))) &&
        (copy = mq_run_branch(run, mq_run_head(run)->tick, errors))) {
        mq_adopt_run(shell, copy, (Origin){0});
        shell->model.session.play.count_in = 0;
        choose_device(&shell->model.session.open, height > width);
        run_up(shell, headless);
    }
    mq_image image = {0};
    if (shell->model.alert.up) {
        mq_fail(errors, NULL, "%s", shell->model.alert.text);
    } else if (copy) {
        mq_pixels pixels = mq_headless_picture(headless);
        image = (mq_image){
            pixels.width, pixels.height,
            mq_arena_copy(arena, pixels.rgba, (size_t)pixels.width * (size_t)pixels.height * 4)};
        if (scale == 2)
            mq_image_halve(&image);
    }
    mq_headless_stop(headless);
    return image;
}
