/* The main loop: a frame, then a sleep for as long as the app allows. */
#include "calls.h"
#include "state.h"

#include "pacer.h"

#include <math.h>
#include <signal.h>

#define MINIMISED_HZ 10.0
/* A signal that lands on another thread does not end a wait, so none lasts longer than this. */
#define LONGEST_WAIT_SECONDS 0.25
#define PAD_POLL_SECONDS 0.02

static Uint32 milliseconds(double seconds)
{
    return (Uint32)ceil(MQ_MAX(seconds, 0) * 1000);
}

/* Sleeps until there is something for the app, or `wake_time` comes. */
static void wait_for_news(mq_sdl *sdl, double wake_time)
{
    for (;;) {
        mq_sdl_poll(sdl);
        mq_sdl_tend_speaker(sdl);
        double left = wake_time - mq_sdl_now(sdl);
        if (left <= 0 || sdl->damaged || !mq_event_queue_is_empty(&sdl->queue))
            return;
        /* With a joystick plugged in, SDL's own wait wakes a thousand times a second. */
        if (SDL_NumJoysticks() > 0)
            SDL_Delay(milliseconds(MQ_MIN(left, PAD_POLL_SECONDS)));
        else
            SDL_WaitEventTimeout(NULL, (int)milliseconds(MQ_MIN(left, LONGEST_WAIT_SECONDS)));
    }
}

static mq_next run_frame(mq_sdl *sdl, double refresh_hz)
{
    mq_sdl_measure_window(sdl);
    sdl->damaged = false;
    double time = mq_sdl_now(sdl);
    mq_frame frame = {.time = time,
                      .width = sdl->width,
                      .height = sdl->height,
                      .density = sdl->queue.density,
                      .refresh_hz = refresh_hz,
                      .fullscreen = mq_sdl_is_fullscreen(sdl),
                      .minimised = sdl->queue.minimised,
                      .events = mq_event_queue_take(&sdl->queue, time)};
    return sdl->app.frame(sdl->app.self, &frame);
}

static void run_frames(mq_sdl *sdl)
{
    mq_pacer pacer = {mq_sdl_now(sdl)};
    mq_sdl_poll(sdl);
    for (bool first = true;; first = false) {
        double refresh_hz = mq_sdl_refresh_hz(sdl);
        mq_next next = run_frame(sdl, refresh_hz);
        if (next.kind == MQ_NEXT_DONE)
            return;
        /* Looking for pads, as for a sound device, is slow: the first picture does not wait. */
        if (first)
            SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);

        double now = mq_sdl_now(sdl);
        Uint32 early = milliseconds(mq_pacer_next(&pacer, now, refresh_hz) - now);
        if (early > 0)
            SDL_Delay(early);
        if (next.kind == MQ_NEXT_IDLE)
            wait_for_news(sdl, next.wake_time > 0 ? next.wake_time : HUGE_VAL);
        else
            wait_for_news(sdl, sdl->queue.minimised ? now + 1 / MINIMISED_HZ : now);
    }
}

#ifdef SIGHUP
static void pass_on_as_termination(int number)
{
    signal(number, pass_on_as_termination);
    raise(SIGTERM);
}
#endif

/* SDL makes a quit event of SIGINT and SIGTERM, but not of the terminal closing. */
static void catch_hangups(void)
{
#ifdef SIGHUP
    if (signal(SIGHUP, pass_on_as_termination) == SIG_IGN)
        signal(SIGHUP, SIG_IGN);
#endif
}

static bool run_app(mq_sdl *sdl)
{
    if (!sdl->app.start(sdl->app.self, &sdl->platform))
        return false;
    mq_sdl_show_placed(&sdl->placement, sdl->window);
    run_frames(sdl);
    mq_sdl_close_speaker(sdl);
    if (sdl->app.stop)
        sdl->app.stop(sdl->app.self);
    mq_sdl_store_placement(&sdl->placement, &sdl->scratch);
    return true;
}

bool mq_window_run(const mq_app *app, mq_window_options options, mq_errors *errors)
{
    mq_sdl sdl = {.app = *app, .speaker.wanted = app->audio && !options.no_audio};
    sdl.platform.self = &sdl;
    mq_event_queue_init(&sdl.queue, &sdl.arena);
    mq_sdl_add_services(&sdl);
    sdl.platform.http = mq_sdl_open_calls(&sdl.arena);
    mq_sdl_add_devices(&sdl);
    catch_hangups();
    mq_sdl_open_jobs(&sdl);

    bool done = mq_sdl_open_window(&sdl, options, errors) && run_app(&sdl);

    mq_sdl_close_jobs(&sdl);
    mq_sdl_close_window(&sdl);
    mq_sdl_close_calls(sdl.platform.http);
    SDL_Quit();
    mq_arena_free(&sdl.scratch);
    mq_arena_free(&sdl.arena);
    return done;
}
