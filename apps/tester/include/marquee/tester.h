/* Testing a game: the engine's tests of any game, and scenes for tests of its own. Link
 * `Marquee::tester`. marquee_add_game() does so, and gives all of these to ctest. */
#ifndef MARQUEE_TESTER_H
#define MARQUEE_TESTER_H

#include "marquee/cabinet/cabinet.h"

/* Runs `NAME-tester GAME CHECK`, says what is wrong, and returns the exit code. With no arguments
 * it lists the checks. */
int mq_tester_main(const mq_program *program, int argc, char **argv);

/* A game played with no window, on the data in the program. A test may change its state. */
typedef struct mq_scene {
    const mq_rules *rules;
    const mq_content *content;
    void *state;
    int seen[MQ_MAX_EVENT_TYPES]; /* how many of each event there have been */
    mq_arena arena;
} mq_scene;

/* Starts the level with that text, or with NULL the game's first, on seed 1. If the data has an
 * error, it prints that and aborts. */
mq_scene *mq_scene_open(const mq_rules *rules, const char *level);
/* Holds those controls for that many ticks. */
void mq_scene_play(mq_scene *scene, int ticks, mq_controls controls);
void mq_scene_close(mq_scene *scene);

#endif
