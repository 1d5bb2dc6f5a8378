/* Shows the bot's play of each level of a game in a real window. Every frame is drawn and its draw
 * calls counted; a few from each level go on to the screen, and those are timed with their tick.
 * `frames GAME MODE` shows the first level of that mode. */
#include "playing.h"
#include "samples.h"

#include "marquee/cabinet/theatre.h"
#include "marquee/platform/window.h"

#include <stdio.h>

enum { TIMED_FRAMES = 15 };

typedef struct Show {
    const mq_game *game;
    mq_override mode;
    mq_arena arena;
    const mq_platform *window;
    bool on_screen;
    mq_canvas *canvas;
    mq_theatre *theatre;
} Show;

/* A platform's calls have no room for a second `self`. */
static Show show;

static void present_some(void *self, const mq_draw_list *list, uint8_t *read_back)
{
    if (show.on_screen)
        show.window->present(self, list, read_back);
}

static bool start(void *self, const mq_platform *window)
{
    (void)self;
    mq_platform *filtered = mq_arena_copy(&show.arena, window, sizeof *window);
    filtered->present = present_some;
    show.window = window;
    mq_errors errors = {.arena = &show.arena};
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs(), filtered});
    show.canvas = mq_canvas_open(library);
    show.theatre = mq_theatre_open(&show.arena, show.game, library, show.canvas, &errors);
    expect_no_errors(&errors);
    return true;
}

static void play_frame(mq_run *run, const mq_frame *frame)
{
    mq_controls controls = mq_run_controls(run, mq_run_head(run)->tick + 1);
    mq_theatre_before_tick(show.theatre);
    mq_theatre_after_tick(show.theatre, controls, mq_run_replay_tick(run));
    mq_theatre_advance(show.theatre, 1.0 / MQ_TICKS_PER_SECOND, 0.5);
    mq_canvas_begin(show.canvas, frame->width, frame->height, MQ_BLACK);
    mq_theatre_draw(show.theatre, (mq_rect){0, 0, frame->width, frame->height});
    mq_canvas_present(show.canvas);
}

static mq_next play_all(void *self, const mq_frame *frame)
{
    (void)self;
    double slowest = 0;
    double its_cpu = 0;
    int its_level = 0;
    int most_calls = 0;
    for (int index = 0, levels = show.mode.value ? 1 : count_levels(show.game); index < levels;
         index++) {
        mq_run *run =
            play_level(show.game, (mq_bundle_options){.skip_levels = index,
                                                      .overrides = &show.mode,
                                                      .override_count = show.mode.value != NULL});
        int level = mq_run_head(run)->level;
        mq_theatre_cut(show.theatre, &mq_run_bundle(run)->content, mq_run_state(run));
        Samples times = {0};
        Samples cpu_times = {0};
        int interval = MQ_MAX(mq_run_length(run) / TIMED_FRAMES, 1);
        for (int tick = 1; tick <= mq_run_length(run); tick++) {
            show.on_screen = tick % interval == 0;
            double wall = wall_ms();
            double cpu = process_ms();
            play_frame(run, frame);
            most_calls = MQ_MAX(most_calls, mq_canvas_last_frame(show.canvas).draw_calls);
            if (show.on_screen) {
                samples_add(&times, wall_ms() - wall);
                samples_add(&cpu_times, process_ms() - cpu);
            }
        }
        if (samples_quantile(&cpu_times, 0.5) > its_cpu) {
            its_cpu = samples_quantile(&cpu_times, 0.5);
            slowest = samples_quantile(&times, 0.5);
            its_level = level;
        }
        mq_run_free(run);
    }
    printf("level %d\nframe_ms %.2f\nframe_cpu_ms %.2f\ndraw_calls %d\n", its_level, slowest,
           its_cpu, most_calls);
    return (mq_next){MQ_NEXT_DONE};
}

int main(int argc, char **argv)
{
    show.game = game_asked_for(argc, argv);
    show.mode = (mq_override){"mode", argc > 2 ? argv[2] : NULL};
    mq_errors errors = {.arena = &show.arena};
    mq_window_run(&(mq_app){NULL, start, play_all}, (mq_window_options){.no_vsync = true}, &errors);
    expect_no_errors(&errors);
    return 0;
}
