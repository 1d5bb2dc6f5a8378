/* Setting the stage for ShadowFlap's rules. */
#ifndef FLAP_TESTS_FLIGHT_H
#define FLAP_TESTS_FLIGHT_H

#include "rules/flap.h"

#include "support/sim.h"

extern const mq_bot flap_bot;

/* A level of these keys, begun with one tick of play, in which the bird hangs at y 350. */
TestSim *hover(const char *keys);
/* Adds a set or a drifting weapon wherever the test wants it. */
FlapPipe *place_pipe(TestSim *sim, double x, double gap_top, FlapPipeKind kind);
FlapWeapon *place_weapon(TestSim *sim, mq_vec at, FlapWeaponKind kind);
/* Steps with the bird put into whichever gap it is passing. */
void glide(TestSim *sim, int ticks);

#endif
