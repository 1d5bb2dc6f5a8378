/* Short plays of a game, in each of its modes and from several of its levels, for checks to repeat.
 */
#ifndef MARQUEE_TESTER_PLAYS_H
#define MARQUEE_TESTER_PLAYS_H

#include "checks.h"

enum { MOST_PLAY_TICKS = 1500 };

typedef struct Play {
    const Subject *subject;
    const mq_rules *rules;
    const mq_bundle *bundle;
    const mq_content *content;
    const char *name; /* for errors: "flap, level 1, seed 2" */
    uint64_t seed;
    int ticks;
    mq_controls script[MOST_PLAY_TICKS];
    uint64_t hashes[MOST_PLAY_TICKS + 1]; /* from before the first tick */
} Play;

/* Stops at the first that fails. A script has spells of random input and, `with_bot`, spells of the
 * bot, which keep the game alive. */
bool mq_tester_each_play(const Subject *subject, bool with_bot, bool (*check)(const Play *play));

void *mq_tester_start(const Play *play);
/* Plays the script's next tick. */
void mq_tester_step(const Play *play, void *state, mq_events *events);

#endif
