/* Tests of what makes a game worth mastering: that skill pays, and that achievements can be earned.
 *
 *     static void never_flap(TestSim *sim) { sim_wait(sim, 600); }
 *     static const Feat feats[] = {{"stone", never_flap, {.set = {"mode=arcade"}}}, {0}};
 *     TEST(every_achievement_can_be_earned) { expect_feats(&flap_rules, feats); }
 */
#ifndef MARQUEE_TESTS_MASTERY_H
#define MARQUEE_TESTS_MASTERY_H

#include "marquee/run/skill_table.h"

#include "support/sim.h"

/* Fails the test, with the table, unless mq_skill_judge() passes it. */
void expect_skill_to_pay(const mq_rules *rules, const mq_bot *bot, SimSetup setup,
                         mq_skill_options options);

/* How to earn an achievement. Lists end in {0}. */
typedef struct Feat {
    const char *id;
    void (*play)(TestSim *sim); /* by input alone; it may stop once sim_earned() */
    SimSetup setup; /* settings, a seed and a first level: no figures, no custom level */
} Feat;

/* Fails the test unless each feat earns its achievement, and each of the game's has a feat. What
 * counts is a second game that is given the same input, so editing the state earns nothing. */
void expect_feats(const mq_rules *rules, const Feat *feats);
/* Inside a feat: true once it has earned its achievement. */
bool sim_earned(const TestSim *sim);
/* Inside a feat: lets a graded bot, or a blind play, go on until the achievement is earned, the
 * game is over or `ticks` have passed. A `play` of NULL is the plain bot. */
void sim_let_player_try(TestSim *sim, const mq_bot *bot, mq_strategy *play, mq_player player,
                        int ticks);

#endif
