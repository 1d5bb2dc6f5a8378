#include "playing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MINUTE = 60 * MQ_TICKS_PER_SECOND, LONGEST_LEVEL = 3 * MINUTE, LONGEST_RUN = 5 * MINUTE };
enum { MOST_PRESSES = 50, FRAMES_A_PRESS = 30 };

_Noreturn void give_up(const char *why)
{
    (void)fprintf(stderr, "%s\n", why);
    exit(1);
}

const mq_game *game_asked_for(int argc, char **argv)
{
    const mq_game *game = argc > 1 ? mq_games_find(mq_listed_games(), mq_str_from(argv[1])) : NULL;
    if (!game)
        give_up("the first argument must be a game's id");
    return game;
}

const char *mode_asked_for(int argc, char **argv)
{
    if (argc < 3)
        give_up("the second argument must be a mode");
    return argv[2];
}

void expect_no_errors(const mq_errors *errors)
{
    if (errors->count)
        give_up(mq_errors_text(errors->arena, errors));
}

int count_levels(const mq_game *game)
{
    mq_arena arena = {0};
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_files files = mq_library_files(library);
    int count = mq_count_levels(&arena, game->rules, &files);
    mq_library_close(library);
    mq_arena_free(&arena);
    return count;
}

mq_run *start_run(const mq_game *game, mq_bundle_options options)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_files files = mq_library_files(library);
    const mq_bundle *bundle = mq_bundle_load(&arena, game->rules, &files, options, &errors);
    expect_no_errors(&errors);
    mq_run *run = mq_run_new(bundle, (mq_run_label){.seed = 1}, &errors);
    expect_no_errors(&errors);
    mq_library_close(library);
    mq_arena_free(&arena);
    return run;
}

static void play_bot(const mq_game *game, mq_run *run, bool to_its_end)
{
    mq_arena arena = {0};
    mq_pilot pilot = mq_pilot_new(&arena, game->bot);
    const mq_head *head = mq_run_head(run);
    while (to_its_end ? !mq_is_over(head) && head->tick < LONGEST_RUN
                      : head->phase <= MQ_PLAYING && head->tick < LONGEST_LEVEL)
        mq_run_step(run, mq_pilot_decide(pilot, head, &mq_run_bundle(run)->content, &arena));
    mq_arena_free(&arena);
}

void play_clips(const mq_game *game, const char *mode, void (*use)(Clip clip))
{
    mq_arena arena = {0};
    mq_bundle_options options = {.overrides = &(mq_override){"mode", mode}, .override_count = 1};
    mq_run *run = start_run(game, options);
    bool is_one_run = mq_invents_levels(mq_run_bundle(run)) || strcmp(mode, "arcade") == 0 ||
                      strcmp(mode, "reactor") == 0;
    int levels = is_one_run ? 1 : mq_run_bundle(run)->content.level_count;
    mq_run_free(run);
    for (; options.skip_levels < levels; options.skip_levels++) {
        run = start_run(game, options);
        const char *level = mq_format(&arena, "level_%d", mq_run_head(run)->level);
        play_bot(game, run, is_one_run);
        int length = mq_run_length(run);
        int longest = is_one_run ? MINUTE / 2 : length;
        /* A last clip of under a second would be mostly its end. */
        for (int start = 0; start + MQ_TICKS_PER_SECOND <= length; start += longest) {
            mq_run_seek(run, start);
            use((Clip){run, MQ_MIN(longest, length - start),
                       is_one_run ? mq_format(&arena, "second_%d", start / MQ_TICKS_PER_SECOND)
                                  : level});
        }
        mq_run_free(run);
    }
    mq_arena_free(&arena);
}

void session_start(Session *session, const mq_game *game, const char *home,
                   mq_headless_options options)
{
    *session = (Session){0};
    mq_program *program = MQ_NEW(&session->arena, mq_program);
    *program = (mq_program){"marquee", "Marquee", "", mq_listed_games(), mq_embedded_packs()};
    session->headless = mq_headless_new(&session->arena, options);
    session->cabinet = mq_cabinet_new(
        &session->arena, program,
        (mq_cabinet_options){home, .profile = "Bench", .game = game, .has_seed = true, .seed = 1});
    session->app = mq_cabinet_app(session->cabinet);
    if (!mq_headless_start(session->headless, &session->app))
        give_up("the cabinet did not start");
    mq_headless_frame(session->headless);
}

void session_reach_play(Session *session)
{
    for (int presses = 0; presses < MOST_PRESSES; presses++) {
        const mq_run *run = mq_cabinet_run(session->cabinet);
        if (run && !mq_is_over(mq_run_head(run)) &&
            strcmp(mq_cabinet_screen(session->cabinet), "play") == 0)
            return;
        const char *screen = mq_cabinet_screen(session->cabinet);
        bool leads_to_play = strstr("title play pause end alert name", screen);
        mq_headless_press(session->headless, !leads_to_play ? MQ_SCAN_ESCAPE
                                             : presses % 2  ? MQ_SCAN_SPACE
                                                            : MQ_SCAN_ENTER);
        mq_headless_frames(session->headless, FRAMES_A_PRESS);
        /* Away from the tile that led astray. */
        if (!leads_to_play)
            mq_headless_press(session->headless, MQ_SCAN_UP);
    }
    give_up(mq_format(&session->arena, "stuck at the screen '%s'",
                      mq_cabinet_screen(session->cabinet)));
}

void session_end(Session *session)
{
    mq_headless_stop(session->headless);
    mq_arena_free(&session->arena);
}
