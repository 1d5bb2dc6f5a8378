/* A game's rules alone, as in `marquee sim`, on the data in its folder.
 *
 *     TestSim *sim = sim_start(&flap_rules, (SimSetup){.set = {"gravity=0"}});
 *     Flap *flap = sim->state;
 *     sim_press(sim, FLAP_BUTTON_FLAP);
 *     sim_wait(sim, 20);
 *     assert_int_equal(sim->seen[FLAP_EVENT_FLAP], 1);
 *     sim_end(sim);
 */
#ifndef MARQUEE_TESTS_SIM_H
#define MARQUEE_TESTS_SIM_H

#include "marquee/run/bundle.h"
#include "marquee/sim/state.h"

#include "support/test.h"

typedef struct SimSetup {
    const char *level;   /* the text of a level to play, which errors call "test.pinfo" */
    int skip_levels;     /* or how many built-in levels to skip */
    uint64_t seed;       /* 0 means 1 */
    const char *set[12]; /* "key=value", as for --set */
    struct {
        const char *name, *text; /* "obstacles.pinfo", and what to read in its place */
    } replace;
    const char *const *textures;
} SimSetup;

typedef struct TestSim {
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
} TestSim;

/* Fails the test if the data has an error. */
TestSim *sim_start(const mq_rules *rules, SimSetup setup);
/* Starts again with another seed, without loading the data again. */
void sim_restart(TestSim *sim, uint64_t seed);
void sim_end(TestSim *sim);
/* Fails the test unless loading gives an error that contains `expected`. */
void sim_expect_error(const mq_rules *rules, SimSetup setup, const char *expected);

void sim_step(TestSim *sim, mq_controls controls);
/* Holds exactly these MQ_BUTTON() bits for that many ticks. */
void sim_hold(TestSim *sim, int ticks, unsigned buttons);
void sim_wait(TestSim *sim, int ticks);
/* One tick with that button alone. If it is down already, it is let go first, taking no tick. */
void sim_press(TestSim *sim, int button);

/* What the bot would do in the next tick. */
mq_controls sim_ask_bot(TestSim *sim, const mq_bot *bot);
/* Lets the bot play until the game is over, or for `ticks`. True if it was won. */
bool sim_let_bot_play(TestSim *sim, const mq_bot *bot, int ticks);

/* The state's JSON, as `marquee sim` prints it, but for `events`. */
const char *sim_json(TestSim *sim);

/* Reads "ID/NAME" from games/ID/data/NAME. */
extern const mq_files sim_files;
/* Any file, by its path. NULL data if it is not there. */
mq_str sim_read(mq_arena *arena, const char *path);

#endif
