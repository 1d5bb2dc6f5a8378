/* What holds for any seed and any input. */
#include "scene.h"

static const char *random_id(Scene scene, mq_random *random)
{
    return scene.lab.kinds[mq_random_int(random, 0, scene.lab.repository->kinds.count - 1)].id;
}

static mq_vec random_vec(mq_random *random, mq_vec centre, double reach)
{
    centre.x += mq_random_real(random, -reach, reach);
    centre.y += mq_random_real(random, -reach, reach);
    return centre;
}

typedef struct Motion {
    mq_vec momentum;
    double energy;
} Motion;

static Motion add_body(Motion sum, double mass, mq_vec velocity)
{
    return (Motion){mq_vec_add(sum.momentum, mq_vec_scale(velocity, mass)),
                    sum.energy + mass * mq_vec_dot(velocity, velocity) / 2};
}

static Motion total_motion(Scene scene)
{
    Motion sum = add_body((Motion){0}, 20, scene.game->ship.velocity);
    MQ_EACH (const AtomsAtom, atom, scene.game->atoms)
        sum = add_body(sum, scene.lab.kinds[atom->kind].mass, atom->velocity);
    return sum;
}

/* A crowd round the ship, for one tick, so that neither the walls nor the brakes take part. */
TEST(collisions_conserve_momentum_and_energy)
{
    Scene scene = scene_start(WATER);
    mq_random random = {1};
    int ship_hits = 0;
    for (int round = 0; round < 150; round++) {
        scene_restart(scene, 1);
        for (int i = 0; i < 12; i++) {
            mq_vec at = random_vec(&random, scene.game->ship.at, 100);
            mq_vec velocity = random_vec(&random, (mq_vec){0, 0}, 4);
            scene_add(scene, random_id(scene, &random), at, velocity);
        }
        Motion before = total_motion(scene);
        sim_wait(scene.sim, 1);
        Motion after = total_motion(scene);
        assert_near(mq_vec_distance(after.momentum, before.momentum), 0, 1e-8);
        assert_near(after.energy, before.energy, 1e-7);
        ship_hits += mq_vec_length(scene.game->ship.velocity) > 0;
    }
    assert_true(ship_hits > 75);
    sim_end(scene.sim);
}

TEST(equal_atoms_that_meet_head_on_swap_velocities)
{
    Scene scene = scene_start(WATER);
    AtomsAtom *left = scene_add(scene, "8O16", (mq_vec){200, 100}, (mq_vec){2, 0});
    AtomsAtom *right = scene_add(scene, "8O16", (mq_vec){300, 100}, (mq_vec){-1, 0});
    sim_wait(scene.sim, 30);
    assert_near(left->velocity.x, -1, 1e-12);
    assert_near(right->velocity.x, 2, 1e-12);
    sim_end(scene.sim);
}

TEST(every_fission_conserves_protons_and_nucleons)
{
    Scene scene = scene_start(WATER "others = 1\nreal_splits = yes\n");
    MQ_EACH (const AtomsKind, kind, scene.lab.repository->kinds) {
        if (kind->splits_into.count == 0)
            continue;
        scene_restart(scene, (uint64_t)kind->mass);
        scene_add(scene, kind->id, (mq_vec){640, 384}, (mq_vec){0, 0});
        scene_shoot(scene, 3);
        assert_int_equal(scene.seen[ATOMS_EVENT_FISSION], 1);
        int protons = 0;
        int nucleons = kind->spare_neutrons;
        MQ_EACH (const AtomsAtom, product, scene.game->atoms) {
            protons += scene.lab.kinds[product->kind].number;
            nucleons += scene.lab.kinds[product->kind].mass;
        }
        /* The real reactions set a few free at most. */
        assert_in_range(kind->spare_neutrons, 0, kind->real_split ? 3 : 16);
        assert_int_equal(protons, kind->number);
        assert_int_equal(nucleons, kind->mass + 1);
    }
    sim_end(scene.sim);
}

static mq_controls random_controls(mq_random *random)
{
    mq_controls controls;
    controls.buttons = (unsigned)mq_random_int(random, 0, (int)MQ_BUTTON(ATOMS_BUTTON_CONFIRM) - 1);
    controls.x = mq_random_int(random, 0, MQ_FIELD_WIDTH);
    controls.y = mq_random_int(random, 0, MQ_FIELD_HEIGHT);
    return controls;
}

static void check_ranges(Scene scene)
{
    const Atoms *game = scene.game;
    require(game->energy >= 0 && game->energy <= 100);
    require(game->others >= 0 && game->others <= 3);
    require(game->recipients[0] >= 0 && game->recipients[0] <= 2);
    require(game->recipients[1] >= 0 && game->recipients[1] <= 1);
    require(!atoms_rules.find_fault(game, scene.sim->content));
    MQ_EACH (const AtomsAtom, atom, game->atoms)
        require(mq_rect_contains(MQ_FIELD, atom->at));
}

TEST(energy_and_recipients_stay_in_range_and_every_state_can_be_saved)
{
    Scene scene = scene_start("[level]\ngame = atoms\nmolecule = water\npopulation = 60\n"
                              "capacity = 1\nothers_capacity = 3\nothers = 3\nseconds = 30\n"
                              "pool = 1H2, 1H3, 3Li6, 92U235\n");
    void *loaded = mq_state_clone(&scene.sim->arena, &atoms_rules, scene.game);
    mq_random random = {2};
    int collected = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        scene_restart(scene, seed);
        while (scene.game->head.phase == MQ_PLAYING) {
            mq_controls controls = random_controls(&random);
            for (int ticks = mq_random_int(&random, 1, 100); ticks > 0; ticks--) {
                sim_step(scene.sim, controls);
                check_ranges(scene);
            }
            const mq_content *content = scene.sim->content;
            mq_buffer saved = {.arena = &scene.sim->arena};
            mq_errors errors = {.arena = &scene.sim->arena};
            mq_state_write(&atoms_rules, scene.game, content, &saved);
            require(
                mq_state_read(&atoms_rules, loaded, content, mq_buffer_str(&saved), "", &errors));
            require(mq_state_hash(&atoms_rules, loaded, content) ==
                    mq_state_hash(&atoms_rules, scene.game, content));
        }
        collected += scene.seen[ATOMS_EVENT_COLLECTED];
    }
    assert_true(collected > 30);
    sim_end(scene.sim);
}

static unsigned swap_buttons(unsigned buttons, unsigned a, unsigned b)
{
    return (buttons & ~(a | b)) | (buttons & a ? b : 0) | (buttons & b ? a : 0);
}

TEST(mirrored_input_gives_exactly_mirrored_movement)
{
    Scene one = scene_start(WATER "others = 5\n");
    Scene other = scene_start(WATER "others = 5\n");
    mq_random random = {3};
    for (int move = 0; move < 200; move++) {
        unsigned buttons = random_controls(&random).buttons & (LEFT | RIGHT | UP | DOWN | RUN);
        int ticks = mq_random_int(&random, 1, 50);
        sim_hold(one.sim, ticks, buttons);
        sim_hold(other.sim, ticks, swap_buttons(swap_buttons(buttons, LEFT, RIGHT), UP, DOWN));
        assert_near(one.game->ship.at.x - 512, 512 - other.game->ship.at.x, 0);
        assert_near(one.game->ship.at.y - 384, 384 - other.game->ship.at.y, 0);
    }
    sim_end(one.sim);
    sim_end(other.sim);
}

/* Shots to the right hit a heavy atom, and all others leave the field, in every order. */
TEST(a_neutron_that_goes_never_takes_another_with_it)
{
    Scene scene = scene_start(WATER "others = 99\n");
    mq_random random = {4};
    const mq_vec target = {640, 384};
    AtomsAtom *uranium = scene_add(scene, "92U238", target, (mq_vec){0, 0});
    int departures = 0;
    for (int tick = 0; tick < 3000; tick++) {
        AtomsNeutron before[64];
        int count = scene.game->neutrons.count;
        require(count <= MQ_COUNT(before));
        memcpy(before, scene.game->neutrons.items, sizeof before);
        scene.game->energy = scene.game->others = 50;
        *uranium = (AtomsAtom){uranium->id, uranium->kind, target};
        mq_controls controls = random_controls(&random);
        controls.buttons &= FIRE;
        sim_step(scene.sim, controls);

        for (int i = 0; i < count; i++) {
            mq_vec end = mq_vec_add(before[i].at, before[i].velocity);
            bool hits = mq_circles_overlap(mq_nearest_on_segment(before[i].at, end, target), 5,
                                           target, atoms_radius(&scene.lab, uranium->kind));
            bool leaves = !mq_rect_contains(MQ_FIELD, end);
            const AtomsNeutron *now = MQ_POOL_FIND(scene.game->neutrons, before[i].id);
            require((now == NULL) == (hits || leaves));
            require(!now || mq_vec_distance(now->at, end) == 0);
            departures += leaves;
        }
    }
    assert_true(departures > 300 && scene.seen[ATOMS_EVENT_DEFLECTED] > 30);
    sim_end(scene.sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(collisions_conserve_momentum_and_energy),
              cmocka_unit_test(equal_atoms_that_meet_head_on_swap_velocities),
              cmocka_unit_test(every_fission_conserves_protons_and_nucleons),
              cmocka_unit_test(energy_and_recipients_stay_in_range_and_every_state_can_be_saved),
              cmocka_unit_test(mirrored_input_gives_exactly_mirrored_movement),
              cmocka_unit_test(a_neutron_that_goes_never_takes_another_with_it));
}
