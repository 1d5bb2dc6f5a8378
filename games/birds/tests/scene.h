/* Small skies for the tests to play in. */
#ifndef BIRDS_TESTS_SCENE_H
#define BIRDS_TESTS_SCENE_H

#include "rules/birds.h"

#include "support/sim.h"

/* The text of a level that lasts a minute and is always won. `keys` adds to its [level] section. */
#define LEVEL(keys) "[level]\ngame = birds\nseconds = 60\ntarget = 0\n" keys "\n"
/* The same, with no birds but those that follow. */
#define EMPTY_SKY(keys) LEVEL("population = 0\n" keys)
#define BIRD(id, x, y, heading) \
    "[bird]\nid = " #id "\nat = " #x ", " #y "\nheading = " #heading "\n"

/* A sim in which Start has just been pressed. */
TestSim *scene_start(SimSetup setup);
/* One tick with a fresh press of the button at that point. */
void scene_press(TestSim *sim, int button, mq_vec at);
/* The oldest wild bird of that kind, or NULL. */
const Bird *scene_find(const TestSim *sim, BirdKind kind);

#endif
