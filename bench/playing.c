#include "playing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LEVEL = 3 * 60 * MQ_TICKS_PER_SECOND, MOST_PRESSES = 50, FRAMES_A_PRESS = 30 };

static _Noreturn void give_up(const char *why)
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

mq_run *play_level(const mq_game *game, mq_bundle_options options)
{
    mq_arena arena = {0};
    mq_run *run = start_run(game, options);
    mq_pilot pilot = mq_pilot_new(&arena, game->bot);
    const mq_head *head = mq_run_head(run);
    while (head->phase <= MQ_PLAYING && head->tick < LONGEST_LEVEL)
        mq_run_step(run, mq_pilot_decide(pilot, head, &mq_run_bundle(run)->content, &arena));
    mq_run_seek(run, 0);
    mq_arena_free(&arena);
    return run;
}

void session_start(Session *session, const mq_game *game, mq_headless_options options)
{
    *session = (Session){0};
    mq_program *program = MQ_NEW(&session->arena, mq_program);
    *program = (mq_program){"marquee", "Marquee", "", mq_listed_games(), mq_embedded_packs()};
    session->headless = mq_headless_new(&session->arena, options);
    session->cabinet =
        mq_cabinet_new(&session->arena, program,
                       (mq_cabinet_options){"/home", .profile = "Bench", .game = game,
                                            .has_seed = true, .seed = 1});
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
        mq_headless_press(session->headless, presses % 2 ? MQ_SCAN_SPACE : MQ_SCAN_ENTER);
        mq_headless_frames(session->headless, FRAMES_A_PRESS);
    }
    give_up(mq_format(&session->arena, "stuck at the screen '%s'",
                      mq_cabinet_screen(session->cabinet)));
}

void session_end(Session *session)
{
    mq_headless_stop(session->headless);
    mq_arena_free(&session->arena);
}
