/* A game played inside a test, on the data in its folder.
 *
 *     Trial *trial = trial_start(&flap_rules, (TrialSetup){.set = {"gravity=0"}});
 *     Flap *flap = trial->state;
 *     trial_press(trial, FLAP_BUTTON_FLAP);
 *     trial_wait(trial, 20);
 *     assert_int_equal(trial->seen[FLAP_EVENT_FLAP], 1);
 *     trial_end(trial);
 */
#ifndef MARQUEE_TESTS_TRIAL_H
#define MARQUEE_TESTS_TRIAL_H

#include "marquee/run/bundle.h"
#include "marquee/sim/state.h"

#include "support/test.h"

typedef struct TrialSetup {
    const char *level;   /* the text of a level to play, which errors call "test.pinfo" */
    int skip_levels;     /* or how many built-in levels to skip */
    uint64_t seed;       /* 0 means 1 */
    const char *set[12]; /* "key=value", as for --set */
    struct {
        const char *name, *text; /* "obstacles.pinfo", and what to read in its place */
    } replace;
    const char *const *textures;
} TrialSetup;

typedef struct Trial {
    mq_arena arena, scratch;
    const mq_rules *rules;
    const mq_bundle *bundle;
    const mq_content *content;
    void *state;
    mq_head *head;
    mq_controls controls;         /* of the last tick; set x and y to move the pointer */
    mq_events events;             /* of the last tick */
    int seen[MQ_MAX_EVENT_TYPES]; /* how many of each event, since the start */
    void *bot_memory;
    void (*watch)(void *watcher, mq_controls controls); /* if set, is told of each tick */
    void *watcher;
} Trial;

/* Fails the test if the data has an error. */
Trial *trial_start(const mq_rules *rules, TrialSetup setup);
/* Starts again with another seed, without loading the data again. */
void trial_restart(Trial *trial, uint64_t seed);
void trial_end(Trial *trial);
/* Fails the test unless loading gives an error that contains `expected`. */
void trial_expect_error(const mq_rules *rules, TrialSetup setup, const char *expected);

void trial_step(Trial *trial, mq_controls controls);
/* Holds exactly these MQ_BUTTON() bits for that many ticks. */
void trial_hold(Trial *trial, int ticks, unsigned buttons);
void trial_wait(Trial *trial, int ticks);
/* One tick with that button alone. If it is down already, it is let go first, taking no tick. */
void trial_press(Trial *trial, int button);

/* What the bot would do in the next tick. */
mq_controls trial_ask_bot(Trial *trial, const mq_bot *bot);
/* Lets the bot play until the game is over, or for `ticks`. True if it was won. */
bool trial_let_bot_play(Trial *trial, const mq_bot *bot, int ticks);

/* The state's JSON, as `marquee sim` prints it, but for `events`. */
const char *trial_json(Trial *trial);

/* Reads "ID/NAME" from games/ID/data/NAME. */
extern const mq_files trial_files;
/* Any file, by its path. NULL data if it is not there. */
mq_str trial_read(mq_arena *arena, const char *path);

#endif
