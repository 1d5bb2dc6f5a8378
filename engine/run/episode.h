/* One game of a batch, from its reset to its end. */
#ifndef MARQUEE_RUN_EPISODE_H
#define MARQUEE_RUN_EPISODE_H

#include "marquee/run/batch.h"

#include "history.h"

/* What all the episodes of a batch share, and none changes. Its options have their defaults. */
typedef struct Terms {
    const mq_agent *agent;
    const mq_rules *rules;
    const mq_bundle *bundle;
    const mq_content *content;
    mq_batch_options options;
    int action_size, observation_size;
    uint64_t stamp; /* of whatever a saved episode depends on */
} Terms;

/* What one thread works with. */
typedef struct Desk {
    mq_arena scratch;
    void *blank_state;
    double *sight;
    mq_events events;
} Desk;

typedef enum Ending { GOING_ON, WON, LOST, OUT_OF_TIME } Ending;

/* Plain data, beside the game's state. */
typedef struct Progress {
    Ending ending;
    int steps, score, first_level;
    int action[MQ_MAX_CHOICES]; /* in force */
    bool recorded;              /* from its first tick */
    bool bot_awake;             /* its memory is in use */
    int bot_tick;               /* at which it was last asked */
    int bot_action[MQ_MAX_CHOICES];
    uint64_t next_seed;
    mq_random slips; /* decides when an action sticks */
} Progress;

typedef struct Episode {
    mq_head *state;
    void *bot_memory;
    Recorded *record; /* of tick n at n - 1, or NULL */
    Progress progress;
} Episode;

/* As in Gymnasium's TimeLimit, this truncates even a game that has just been won or lost. */
static inline bool mq_episode_is_out_of_steps(const Episode *episode, const Terms *terms)
{
    return terms->options.max_steps && episode->progress.steps >= terms->options.max_steps;
}

/* episode.c */
void mq_episode_start(Episode *episode, const Terms *terms, Desk *desk);
/* Returns the reward. */
double mq_episode_step(Episode *episode, const Terms *terms, Desk *desk, const int64_t *action);
void mq_episode_ask_bot(Episode *episode, const Terms *terms, Desk *desk, int64_t *action);

/* episode_copies.c */
uint64_t mq_terms_stamp(const Terms *terms);
mq_str mq_episode_save(const Episode *episode, const Terms *terms, mq_arena *arena);
bool mq_episode_restore(Episode *episode, const Terms *terms, mq_str saved, mq_errors *errors);
mq_run *mq_episode_run(const Episode *episode, const Terms *terms, mq_errors *errors);

#endif
