/* Small scenes for the tests. The ship starts at (512, 384) and faces right. */
#ifndef ATOMS_TESTS_SCENE_H
#define ATOMS_TESTS_SCENE_H

#include "bot.h"
#include "support/sim.h"

#define LEFT MQ_BUTTON(ATOMS_BUTTON_LEFT)
#define RIGHT MQ_BUTTON(ATOMS_BUTTON_RIGHT)
#define UP MQ_BUTTON(ATOMS_BUTTON_UP)
#define DOWN MQ_BUTTON(ATOMS_BUTTON_DOWN)
#define RUN MQ_BUTTON(ATOMS_BUTTON_RUN)
#define COLLECT MQ_BUTTON(ATOMS_BUTTON_COLLECT)
#define FIRE MQ_BUTTON(ATOMS_BUTTON_FIRE)

/* The start of a level with no generator. More keys and [atom] sections may follow. */
#define STILL(molecule) "[level]\ngame = atoms\npopulation = 0\nmolecule = " molecule "\n"
#define WATER STILL("water")

typedef struct Scene {
    TestSim *sim;
    Atoms *game;
    AtomsLab lab;
    const int *seen;
} Scene;

/* Both go past the briefing. */
Scene scene_start(const char *level);
Scene scene_start_with(SimSetup setup);
/* Goes back to the first tick of play, with another seed. */
void scene_restart(Scene scene, uint64_t seed);

int scene_kind(Scene scene, const char *id);
const char *scene_id(Scene scene, const AtomsAtom *atom);
AtomsAtom *scene_add(Scene scene, const char *id, mq_vec at, mq_vec velocity);
/* Adds an atom at rest that just touches the ship, at that angle from its facing. */
AtomsAtom *scene_touch(Scene scene, const char *id, double angle);
/* Collects these atoms, one a tick: "1H1 1H1 8O16". */
void scene_feed(Scene scene, const char *ids);
/* The chain's ids, in the same form. */
const char *scene_chain(Scene scene);
/* Charges and releases a shot, and waits until it has gone. */
void scene_shoot(Scene scene, int charge);
/* The last tick's event of that type, which must be there. */
mq_event scene_event(Scene scene, int type);

#endif
