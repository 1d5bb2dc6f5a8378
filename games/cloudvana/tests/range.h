/* A shooting range for the tests: a slingshot at (512, 660) and whatever a test puts above it. */
#ifndef CLOUDVANA_TESTS_RANGE_H
#define CLOUDVANA_TESTS_RANGE_H

#include "rules/cloudvana.h"
#include "support/sim.h"

/* Level text. Each LEVEL may be followed by more of its keys, and then by other sections. */
#define LEVEL_OF(target, seconds) \
    "[level]\ngame = cloudvana\ntarget_gb = " #target "\nseconds = " #seconds "\n"
#define LEVEL LEVEL_OF(1000, 600)
#define CLOUD_ABOVE "[cloud]\nat = 512, 150\n"
#define CLOUD_AWAY "[cloud]\nat = -2000, -2000\n"
#define OBSTACLE(id) "[obstacle]\nid = " #id "\n"

#define FIRE MQ_BUTTON(CLOUDVANA_FIRE)

/* Loads a level and starts it. Its clock is at 0. */
TestSim *range_open(const char *level);
/* Presses, drags by that much and lets go, in two ticks. Returns the newest file, or NULL. */
File *range_pull(TestSim *sim, int across, int down);
/* Straight up, at full force. */
File *range_shoot(TestSim *sim);
/* Waits for an event, and returns the ticks that it took. Fails after ten seconds. */
int range_await(TestSim *sim, int event);
/* Waits until no file is left in the field. */
void range_settle(TestSim *sim);

#endif
