/* A sample of a player's folder, opened as the program would open it. */
#ifndef MARQUEE_TESTS_SAMPLES_HOME_H
#define MARQUEE_TESTS_SAMPLES_HOME_H

#include "store/store.h"

#include "support/cabinet.h"

typedef struct Home {
    mq_arena arena, scratch;
    mq_errors errors;
    Store store;
} Home;

typedef struct Moment {
    int tick;
    uint64_t hash;
} Moment;

/* The folder CABINET_HOME of `files`, with its last player. `home` starts zeroed, but for its
 * arena.
 */
Store *open_home(Home *home, const mq_file_ops *files);
/* Fails the test if anything was found damaged, or gave an error. */
void close_home(Home *home);

const mq_game *game_called(const char *id);
/* Plays the whole history again, and frees the run. */
void expect_run(const char *player, mq_run *run, Moment end);

#endif
