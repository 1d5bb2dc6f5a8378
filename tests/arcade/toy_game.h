/* The toy game in the cabinet, where a run takes a few frames: Space scores, and W wins. */
#ifndef MARQUEE_TESTS_TOY_GAME_H
#define MARQUEE_TESTS_TOY_GAME_H

#include "support/cabinet.h"
#include "support/toy.h"

/* The toy under each version of its rules, and ShadowFlap, so that there is a launcher. The toy's
 * view fills the field with white while it has a ghost. */
extern const mq_game toy_games[2], toy_games_2[2];

/* The program's packs without their pictures, which are slow to decode, and one with the toy's
 * data. */
mq_packs packs_with_toy(mq_arena *arena, const mq_rules *rules);
/* `arena` must outlast it. */
TestCabinet *open_toy_launcher(mq_arena *arena, const mq_game games[2],
                               mq_headless_options platform);

void send_address(TestCabinet *cabinet, const char *address);
void host_do(TestCabinet *cabinet, mq_action action);
void log_in(TestCabinet *cabinet, const char *name);
/* Each waits out any count-in first. */
void score_points(TestCabinet *cabinet, int points);
void win_with(TestCabinet *cabinet, int points);

#endif
