/* Screenshots: the player's, and those of `sim`. */
#include "cabinet.h"

#include "marquee/platform/headless.h"

/* The last ticks are played through the view, so that their effects are in the picture. */
enum { RUN_UP_TICKS = 40, SETTLING_FRAMES = 24, MOST_DOUBLED_SIDE = 4096 };

void mq_keep_screenshot(Cabinet *cabinet)
{
    const mq_platform *platform = cabinet->platform;
    mq_arena arena = {0};
    mq_str png = mq_image_encode(&arena, mq_canvas_capture(cabinet->canvas, &arena));
    mq_date date = platform->date(platform->self);
    const char *name =
        mq_format(&arena, "screenshots/%04d-%02d-%02d-%02d%02d%02d-%d.png", date.year, date.month,
                  date.day, date.hour, date.minute, date.second, cabinet->frames);
    cabinet->wants_screenshot = false;
    cabinet->animating = true;
    mq_play_menu_sound(cabinet, "shutter");
    if (platform->offer_file)
        platform->offer_file(platform->self, mq_path_name(mq_str_from(name)).data, png);
    else if (mq_store_write(&cabinet->store, name, png))
        mq_toast(cabinet, "Saved %s", mq_disk_path(cabinet->store.disk, &arena, name));
    mq_arena_free(&arena);
}

static void run_up(Cabinet *cabinet, mq_headless *headless)
{
    Session *session = &cabinet->session;
    mq_run *run = session->run;
    mq_run_seek(run, mq_run_length(run) - RUN_UP_TICKS);
    mq_recut(cabinet);
    cabinet->posing_step = 1.0 / MQ_TICKS_PER_SECOND;
    while (mq_run_head(run)->tick < mq_run_length(run)) {
        mq_theatre_before_tick(session->theatre);
        const mq_events *events = mq_run_replay_tick(run);
        if (!events)
            break;
        mq_theatre_after_tick(session->theatre, mq_run_controls(run, mq_run_head(run)->tick),
                              events);
        mq_headless_frame(headless);
    }
    /* A finished game is shown as it comes to rest. */
    bool over = mq_is_over(mq_run_head(run));
    if (over) {
        mq_theatre_before_tick(session->theatre);
        mq_headless_frames(headless,
                           mq_seconds_to_ticks(MQ_MAX(session->game->view->end_delay, 1.0)));
    }
    cabinet->posing_step = over ? cabinet->posing_step : 0;
    if (over && !session->game->view->bare_end)
        mq_push_screen(cabinet, SCREEN_END);
    /* Counters show their values, and not some way towards them. */
    mq_theatre_stage(session->theatre)->cut = !over;
    mq_headless_frames(headless, SETTLING_FRAMES);
}

mq_image mq_cabinet_picture(mq_arena *arena, const mq_program *program, const char *overlay,
                            mq_run *run, int width, int height, mq_errors *errors)
{
    int scale = MQ_MAX(width, height) <= MOST_DOUBLED_SIDE ? 2 : 1;
    mq_headless *headless = mq_headless_new(
        arena, (mq_headless_options){width * scale, height * scale, .density = scale});
    Cabinet *cabinet =
        mq_cabinet_new(arena, program, (mq_cabinet_options){"home", overlay, .mute = true});
    cabinet->posing = true;
    cabinet->overlay_files = mq_system_files();
    mq_app app = mq_cabinet_app(cabinet);
    mq_headless_start(headless, &app);

    mq_run *copy = NULL;
    if (mq_open_game(cabinet,
                     mq_games_find(program->games, mq_str_from(mq_run_bundle(run)->rules->id))) &&
        (copy = mq_run_branch(run, mq_run_head(run)->tick, errors))) {
        mq_adopt_run(cabinet, copy);
        cabinet->session.count_in = 0;
        mq_theatre_stage(cabinet->session.theatre)->latch = NULL;
        run_up(cabinet, headless);
    }
    mq_image image = {0};
    if (cabinet->alert.up) {
        mq_fail(errors, NULL, "%s", cabinet->alert.text);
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
