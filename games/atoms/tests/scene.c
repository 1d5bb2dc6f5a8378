#include "scene.h"

#include "marquee/base/names.h"

static void begin_play(TestSim *sim)
{
    sim->controls.x = MQ_POINTER_LIMIT;
    sim->controls.y = MQ_FIELD_HEIGHT / 2;
    sim_press(sim, ATOMS_BUTTON_CONFIRM);
}

Scene scene_start_with(SimSetup setup)
{
    TestSim *sim = sim_start(&atoms_rules, setup);
    begin_play(sim);
    return (Scene){sim, sim->state, atoms_lab(sim->state, sim->content), sim->seen};
}

Scene scene_start(const char *level)
{
    return scene_start_with((SimSetup){.level = level});
}

void scene_restart(Scene scene, uint64_t seed)
{
    sim_restart(scene.sim, seed);
    begin_play(scene.sim);
}

int scene_kind(Scene scene, const char *id)
{
    const mq_vocabulary *ids = mq_vocabulary_find(&scene.sim->content->vocabularies, "atom");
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
        scene_touch(scene, mq_str_copy(&scene.sim->arena, mq_str_cut(&rest, ' ')), 0);
        sim_hold(scene.sim, 1, COLLECT);
        assert_int_equal(scene.seen[ATOMS_EVENT_COLLECTED], collected + 1);
    }
}

const char *scene_chain(Scene scene)
{
    mq_buffer text = {.arena = &scene.sim->arena};
    MQ_EACH (const int, kind, scene.game->chain)
        mq_buffer_printf(&text, "%s%s", text.size > 0 ? " " : "", scene.lab.kinds[*kind].id);
    return mq_buffer_str(&text).data;
}

void scene_shoot(Scene scene, int charge)
{
    do {
        sim_hold(scene.sim, 1, FIRE);
        require(scene.game->charge > 0);
    } while (scene.game->charge < charge);
    do
        sim_wait(scene.sim, 1);
    while (scene.game->neutrons.count > 0 && scene.game->head.phase == MQ_PLAYING);
}

mq_event scene_event(Scene scene, int type)
{
    int index = 0;
    while (index < scene.sim->events.count && scene.sim->events.items[index].type != type)
        index++;
    require(index < scene.sim->events.count);
    return scene.sim->events.items[index];
}
