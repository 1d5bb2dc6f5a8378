#include "scene.h"

#include "marquee/base/names.h"

static void begin_play(Trial *trial)
{
    trial->controls.x = MQ_POINTER_LIMIT;
    trial->controls.y = MQ_FIELD_HEIGHT / 2;
    trial_press(trial, ATOMS_BUTTON_CONFIRM);
}

Scene scene_start_with(TrialSetup setup)
{
    Trial *trial = trial_start(&atoms_rules, setup);
    begin_play(trial);
    return (Scene){trial, trial->state, atoms_lab(trial->state, trial->content), trial->seen};
}

Scene scene_start(const char *level)
{
    return scene_start_with((TrialSetup){.level = level});
}

void scene_restart(Scene scene, uint64_t seed)
{
    trial_restart(scene.trial, seed);
    begin_play(scene.trial);
}

int scene_kind(Scene scene, const char *id)
{
    const mq_vocabulary *ids = mq_vocabulary_find(&scene.trial->content->vocabularies, "atom");
    int kind = mq_names_find(ids->words, mq_str_from(id));
    require(kind >= 0);
    return kind;
}

const char *scene_id(Scene scene, const AtomsAtom *atom)
{
    return scene.lab.kinds[atom->kind].id;
}

AtomsAtom *scene_add(Scene scene, const char *id, mq_vec at, mq_vec velocity)
{
    AtomsAtom *atom = MQ_POOL_ADD(scene.game->atoms);
    require(atom);
    *atom = (AtomsAtom){mq_new_id(&scene.game->head), scene_kind(scene, id), at, velocity};
    return atom;
}

AtomsAtom *scene_touch(Scene scene, const char *id, double angle)
{
    const AtomsShip *ship = &scene.game->ship;
    double reach = scene.lab.figures->ship_radius + atoms_radius(&scene.lab, scene_kind(scene, id));
    mq_vec at = mq_vec_add(ship->at, mq_vec_from_angle(ship->facing + angle, reach - 1));
    return scene_add(scene, id, at, (mq_vec){0, 0});
}

void scene_feed(Scene scene, const char *ids)
{
    for (mq_str rest = mq_str_from(ids); rest.size > 0;) {
        int collected = scene.seen[ATOMS_EVENT_COLLECTED];
        scene_touch(scene, mq_str_copy(&scene.trial->arena, mq_str_cut(&rest, ' ')), 0);
        trial_hold(scene.trial, 1, COLLECT);
        assert_int_equal(scene.seen[ATOMS_EVENT_COLLECTED], collected + 1);
    }
}

const char *scene_chain(Scene scene)
{
    mq_buffer text = {.arena = &scene.trial->arena};
    MQ_EACH (const int, kind, scene.game->chain)
        mq_buffer_printf(&text, "%s%s", text.size > 0 ? " " : "", scene.lab.kinds[*kind].id);
    return mq_buffer_str(&text).data;
}

void scene_shoot(Scene scene, int charge)
{
    do {
        trial_hold(scene.trial, 1, FIRE);
        require(scene.game->charge > 0);
    } while (scene.game->charge < charge);
    do
        trial_wait(scene.trial, 1);
    while (scene.game->neutrons.count > 0 && scene.game->head.phase == MQ_PLAYING);
}

mq_event scene_event(Scene scene, int type)
{
    int index = 0;
    while (index < scene.trial->events.count && scene.trial->events.items[index].type != type)
        index++;
    require(index < scene.trial->events.count);
    return scene.trial->events.items[index];
}
