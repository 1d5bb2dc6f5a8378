/* A running copy of the program, as far as the store goes, playing the toy game. */
#ifndef MARQUEE_STORE_TESTS_COPY_H
#define MARQUEE_STORE_TESTS_COPY_H

#include "store/coins.h"
#include "store/options.h"
#include "store/players.h"
#include "store/replays.h"
#include "store/saves.h"
#include "store/settle.h"

#include "support/test.h"
#include "support/toy.h"

extern const mq_date today;

typedef struct Copy {
    mq_arena arena, scratch;
    Store store;
} Copy;

/* Starts as the cabinet does: with the last player, and after recovering from a crash. */
Store *open_copy(Copy *copy, const mq_file_ops *files);
void close_copy(Copy *copy);

/* The run's id is also its seed and its date. */
Settlement finish_run(Store *store, uint64_t id, int points, unsigned aids);
/* The current player's, as they are on the disk. */
int coins(Store *store);
int count_saves(Store *store);
/* The latest, or NULL. */
mq_run *load_save(Store *store, const mq_rules *rules);

mq_str read_blob(Store *store, const char *name);
void overwrite_blob(Store *store, const char *name, mq_str bytes);

#endif
