/* `frames GAME MODE PEER` shows the bot's play in a real window. Every frame is drawn and its draw
 * calls counted; a few from each clip go on to the screen, and those are timed with their tick. The
 * dearer clips are then timed again, in turns with the command PEER, which the probe reports on. */
#include "playing.h"
#include "samples.h"

#include "marquee/cabinet/theatre.h"
#include "marquee/platform/window.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { TIMED_FRAMES = 15, ROUNDS = 3 };
#define CONTENDER 0.85 /* of the CPU time of the dearest clip so far */

typedef struct Timing {
    double ms, cpu_ms;
} Timing;

typedef struct Show {
    const mq_game *game;
    const char *mode, *peer;
    mq_arena arena;
    const mq_platform *window;
    bool on_screen;
    mq_canvas *canvas;
    mq_theatre *theatre;
    mq_rect area;
    int most_calls;
    double most_cpu_ms;
    const char *slowest; /* the clip that did worst against the peer */
    double ms, ratio, cpu_ratio;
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

static void play_frame(mq_run *run)
{
    mq_controls controls = mq_run_controls(run, mq_run_head(run)->tick + 1);
    mq_theatre_before_tick(show.theatre);
    mq_theatre_after_tick(show.theatre, controls, mq_run_replay_tick(run));
    mq_theatre_advance(show.theatre, 1.0 / MQ_TICKS_PER_SECOND, 0.5);
    mq_canvas_begin(show.canvas, (int)show.area.w, (int)show.area.h, MQ_BLACK);
    mq_theatre_draw(show.theatre, show.area);
    mq_canvas_present(show.canvas);
}

static Timing time_clip(Clip clip, int start)
{
    mq_run_seek(clip.run, start);
    mq_theatre_cut(show.theatre, &mq_run_bundle(clip.run)->content, mq_run_state(clip.run));
    Samples times = {0};
    Samples cpu_times = {0};
    for (int tick = 1; tick <= clip.ticks; tick++) {
        show.on_screen = tick % (clip.ticks / TIMED_FRAMES) == 0;
        double wall = wall_ms();
        double cpu = process_ms();
        play_frame(clip.run);
        show.most_calls = MQ_MAX(show.most_calls, mq_canvas_last_frame(show.canvas).draw_calls);
        if (show.on_screen) {
            samples_add(&times, wall_ms() - wall);
            samples_add(&cpu_times, process_ms() - cpu);
        }
    }
    return (Timing){samples_quantile(&times, 0.5), samples_quantile(&cpu_times, 0.5)};
}

static Timing time_peer(void)
{
    Timing timing = {NAN, NAN};
    FILE *report = popen(show.peer, "r");
    for (char line[80]; report && fgets(line, sizeof line, report);) {
        mq_str value = mq_str_from(line);
        mq_str name = mq_str_cut(&value, ' ');
        if (mq_str_is(name, "frame_ms"))
            timing.ms = strtod(value.data, NULL);
        else if (mq_str_is(name, "frame_cpu_ms"))
            timing.cpu_ms = strtod(value.data, NULL);
    }
    if (!report || pclose(report) != 0 || isnan(timing.ms + timing.cpu_ms))
        give_up("the peer gave no times");
    return timing;
}

static void show_clip(Clip clip)
{
    int start = mq_run_head(clip.run)->tick;
    if (time_clip(clip, start).cpu_ms < CONTENDER * show.most_cpu_ms)
        return;
    Samples ms = {0}, cpu_ms = {0}, ratios = {0}, cpu_ratios = {0};
    for (int round = 0; round < ROUNDS; round++) {
        Timing peer = time_peer();
        Timing ours = time_clip(clip, start);
        samples_add(&ms, ours.ms);
        samples_add(&cpu_ms, ours.cpu_ms);
        samples_add(&ratios, ours.ms / peer.ms);
        samples_add(&cpu_ratios, ours.cpu_ms / peer.cpu_ms);
    }
    show.most_cpu_ms = MQ_MAX(show.most_cpu_ms, samples_quantile(&cpu_ms, 0.5));
    if (samples_quantile(&ratios, 0.5) > show.ratio) {
        show.ms = samples_quantile(&ms, 0.5);
        show.ratio = samples_quantile(&ratios, 0.5);
        show.cpu_ratio = samples_quantile(&cpu_ratios, 0.5);
        show.slowest = mq_str_copy(&show.arena, mq_str_from(clip.name));
    }
}

static mq_next play_all(void *self, const mq_frame *frame)
{
    (void)self;
    show.area = (mq_rect){0, 0, frame->width, frame->height};
    play_clips(show.game, show.mode, show_clip);
    printf("clip %s\nframe_ms %.2f\nratio %.2f\ncpu_ratio %.2f\ndraw_calls %d\n", show.slowest,
           show.ms, show.ratio, show.cpu_ratio, show.most_calls);
    return (mq_next){MQ_NEXT_DONE};
}

int main(int argc, char **argv)
{
    show.game = game_asked_for(argc, argv);
    show.mode = mode_asked_for(argc, argv);
    if (argc < 4)
        give_up("the third argument must be the peer's command");
    show.peer = argv[3];
    mq_errors errors = {.arena = &show.arena};
    mq_window_run(&(mq_app){NULL, start, play_all}, (mq_window_options){.no_vsync = true}, &errors);
    expect_no_errors(&errors);
    return 0;
}
