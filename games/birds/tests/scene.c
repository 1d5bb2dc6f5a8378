#include "scene.h"

Trial *scene_start(TrialSetup setup)
{
    Trial *trial = trial_start(&birds_rules, setup);
    trial_press(trial, BIRDS_BUTTON_CONFIRM);
    return trial;
}

void scene_press(Trial *trial, int button, mq_vec at)
{
    trial->controls.x = mq_round(at.x);
    trial->controls.y = mq_round(at.y);
    trial_press(trial, button);
}

const Bird *scene_find(const Trial *trial, BirdKind kind)
{
    MQ_EACH (const Bird, bird, ((const Birds *)trial->state)->flock)
        if (bird->kind == kind && !bird->pet)
            return bird;
    return NULL;
}
