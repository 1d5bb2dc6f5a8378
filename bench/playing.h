/* The games, played by their bots for the benchmarks. Whatever goes wrong ends the program. */
#ifndef MARQUEE_BENCH_PLAYING_H
#define MARQUEE_BENCH_PLAYING_H

#include "marquee/cabinet/cabinet.h"
#include "marquee/platform/headless.h"

/* The game that is the program's first argument. */
const mq_game *game_asked_for(int argc, char **argv);
/* Ends the program if there are any. */
void expect_no_errors(const mq_errors *errors);

int count_levels(const mq_game *game);
/* A run on the shipped data, with seed 1. */
mq_run *start_run(const mq_game *game, mq_bundle_options options);
/* The bot's play of the first level to its end, or for three minutes; put back at its start. */
mq_run *play_level(const mq_game *game, mq_bundle_options options);

/* The cabinet on the headless platform, started straight into a game. */
typedef struct Session {
    mq_arena arena;
    mq_headless *headless;
    mq_host *cabinet;
    mq_app app;
} Session;

void session_start(Session *session, const mq_game *game, mq_headless_options options);
/* Presses Enter and Space until a run is being played, past any title or briefing. */
void session_reach_play(Session *session);
void session_end(Session *session);

#endif
