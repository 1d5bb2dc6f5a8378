/* The games, played by their bots for the benchmarks. Whatever goes wrong ends the program. */
#ifndef MARQUEE_BENCH_PLAYING_H
#define MARQUEE_BENCH_PLAYING_H

#include "marquee/cabinet/cabinet.h"
#include "marquee/platform/headless.h"

/* Says why, and exits with 1. */
_Noreturn void give_up(const char *why);

/* The game that is the program's first argument. */
const mq_game *game_asked_for(int argc, char **argv);
/* The mode that is its second. */
const char *mode_asked_for(int argc, char **argv);
/* Ends the program if there are any. */
void expect_no_errors(const mq_errors *errors);

int count_levels(const mq_game *game);
/* A run on the shipped data, with seed 1. */
mq_run *start_run(const mq_game *game, mq_bundle_options options);

/* A part of the bot's play of a mode. */
typedef struct Clip {
    mq_run *run; /* put back at the clip's start */
    int ticks;
    const char *name; /* "level_3" or "second_90" */
} Clip;

/* Each level is a clip, of three minutes at most. A mode that is one long run is played for five
 * minutes at most, and has a clip for each half of a minute. */
void play_clips(const mq_game *game, const char *mode, void (*use)(Clip clip));

/* The cabinet on the headless platform, started straight into a game. */
typedef struct Session {
    mq_arena arena;
    mq_headless *headless;
    mq_host *cabinet;
    mq_app app;
} Session;

void session_start(Session *session, const mq_game *game, const char *home,
                   mq_headless_options options);
/* Presses Enter and Space until a run is being played, past any title or briefing. */
void session_reach_play(Session *session);
void session_end(Session *session);

#endif
