/* A batch is many plays of one game over one shared content, stepped together for a program that
 * learns. It sees each through the game's mq_agent. docs/agents.md is the manual.
 *
 *     mq_batch *batch = mq_batch_new(&flap_agent, bundle, (mq_batch_options){.count = 1024},
 * errors); mq_batch_out out = {.observations = observations, .rewards = rewards};
 *     mq_batch_reset(batch, NULL, &out);
 *     while (mq_batch_step(batch, actions, &out, errors)) { ... }
 *
 * Resetting and stepping allocate nothing, and their results do not depend on the number of
 * threads. One thread at a time may call a batch. */
#ifndef MARQUEE_RUN_BATCH_H
#define MARQUEE_RUN_BATCH_H

#include "marquee/run/run.h"
#include "marquee/sim/agent.h"

enum {
    MQ_MAX_BATCH_GAMES = 65536,
    MQ_MAX_BATCH_THREADS = 256,
    MQ_MIN_SKETCH_SIDE = 16,
    MQ_MAX_SKETCH_SIDE = 2048,
    MQ_DEFAULT_EPISODE_TICKS = 30 * 60 * MQ_TICKS_PER_SECOND,
};

typedef struct mq_batch_options {
    int count;      /* of games; 1 by default */
    int threads;    /* the caller's included; 1 by default, and always on Windows and the web */
    int frame_skip; /* the ticks that a step plays; 1 by default */
    double sticky;  /* the chance, in each tick, that the action before goes on instead */
    int max_ticks;  /* after which an episode is truncated; MQ_DEFAULT_EPISODE_TICKS by default */
    int max_steps;  /* the same in steps; no limit by default */
    int width, height; /* if set, observations are sketches of that size */
    bool single_level; /* clearing the first level wins the episode */
    bool autoreset; /* the step after an episode's last starts the next, and ignores its action */
    bool record;    /* keeps each episode's controls, for mq_batch_run() */
} mq_batch_options;

/* The caller's arrays, each with a row for every game. Any may be NULL. */
typedef struct mq_batch_out {
    void *observations; /* mq_batch_observation_size() floats from -1 to 1, or a sketch's bytes */
    double *rewards;
    bool *terminated, *truncated; /* won or lost; out of time */
    bool *won;
    int64_t *scores, *levels, *ticks; /* as in mq_head */
} mq_batch_out;

typedef struct mq_batch mq_batch;

/* The bundle must outlast it. NULL if an option is out of range or memory is short. Each game is
 * over until it is reset, and its first episode's seed is its index. */
mq_batch *mq_batch_new(const mq_agent *agent, const mq_bundle *bundle, mq_batch_options options,
                       mq_errors *errors);
void mq_batch_free(mq_batch *batch);

int mq_batch_observation_size(const mq_batch *batch);
/* How many choices an action has. */
int mq_batch_action_size(const mq_batch *batch);

/* Sets the seed of a game's next episode. Each later one's follows from the one before. */
void mq_batch_seed(mq_batch *batch, int game, uint64_t seed);
/* Starts an episode in each game that is `chosen`, or in all for NULL. It writes every row. */
void mq_batch_reset(mq_batch *batch, const bool *chosen, const mq_batch_out *out);
/* Plays an action in each game, and then whatever it takes to get past MQ_CLEARED and MQ_READY.
 * Without `autoreset`, a game that is over stays as it is. If a choice is out of range, no game
 * moves. */
bool mq_batch_step(mq_batch *batch, const int64_t *actions, const mq_batch_out *out,
                   mq_errors *errors);
/* Writes every row as it stands, with no rewards. */
void mq_batch_observe(mq_batch *batch, const mq_batch_out *out);

/* What the bot would do in each game's next tick. Its thinking may allocate. */
void mq_batch_ask_bot(mq_batch *batch, int64_t *actions);
const void *mq_batch_state(const mq_batch *batch, int game);

/* All that a game's future depends on, and its record, as bytes for this build of the program. */
mq_str mq_batch_save(const mq_batch *batch, int game, mq_arena *arena);
/* Into any game of a batch with the same content and `max_ticks`. False, with nothing changed, for
 * bytes that are damaged or from elsewhere. */
bool mq_batch_restore(mq_batch *batch, int game, mq_str saved, mq_errors *errors);
/* A game's episode so far as a run, marked as a bot's. NULL if it was not recorded. */
mq_run *mq_batch_run(const mq_batch *batch, int game, mq_errors *errors);

#endif
