#include "scene.h"

TestSim *scene_start(SimSetup setup)
{
    TestSim *sim = sim_start(&birds_rules, setup);
    sim_press(sim, BIRDS_BUTTON_CONFIRM);
    return sim;
}

void scene_press(TestSim *sim, int button, mq_vec at)
{
    sim->controls.x = mq_round(at.x);
    sim->controls.y = mq_round(at.y);
    sim_press(sim, button);
}

const Bird *scene_find(const TestSim *sim, BirdKind kind)
{
    MQ_EACH (const Bird, bird, ((const Birds *)sim->state)->flock)
        if (bird->kind == kind && !bird->pet)
            return bird;
    return NULL;
}
