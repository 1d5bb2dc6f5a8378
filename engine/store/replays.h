/* replays/GAME/: the recent runs, and those that a score or a player's best keeps alive. */
#ifndef MARQUEE_STORE_REPLAYS_H
#define MARQUEE_STORE_REPLAYS_H

#include "store.h"

#include "marquee/run/run_file.h"

enum { RECENT_REPLAYS = 20 };

typedef struct StoredReplay {
    const char *name; /* in its game's folder */
    int64_t modified;
    mq_run_summary summary;
} StoredReplay;

typedef MQ_LIST(StoredReplay) StoredReplays;

/* Reads the summary of a stored run. False if the file is not a whole one. */
bool mq_store_peek(Store *store, const char *name, mq_run_summary *summary);
/* Newest first. */
StoredReplays mq_store_replays(Store *store, const char *game, mq_arena *arena);
mq_run *mq_store_open_replay(Store *store, const mq_rules *rules, const char *name,
                             mq_errors *errors);
/* The current player's best run on the same course as `run`, or NULL. */
mq_run *mq_store_open_best(Store *store, mq_run *run);

const char *mq_store_replay_name(mq_arena *arena, mq_run *run);
bool mq_store_keep_replay(Store *store, mq_run *run);
/* Removes those that are neither a recent run's latest, nor a score's, nor a player's best. */
void mq_store_prune_replays(Store *store, const char *game);
/* Gives one player's replays, in every game, to another or to the same one under a new name. */
void mq_store_reassign_replays(Store *store, Player from, Player to);

#endif
