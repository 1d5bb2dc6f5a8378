/* Charging, deflection, isotopes and fission. */
#include "scene.h"

#define ARMED WATER "others = 5\n"

static const mq_vec ahead = {700, 384}, at_rest = {0, 0};

TEST(pressing_fire_takes_one_atom_or_the_remainder)
{
    Scene scene = scene_start(WATER "others = 1.5\n");
    sim_hold(scene.sim, 1, FIRE);
    assert_near(scene.game->others, 0.5, 0);
    assert_int_equal(scene.game->neutrons.count, 0);
    sim_wait(scene.sim, 1);
    sim_hold(scene.sim, 1, FIRE);
    assert_near(scene.game->others, 0, 0);
    sim_wait(scene.sim, 1);
    assert_int_equal(scene.game->neutrons.count, 2);
    sim_end(scene.sim);
}

TEST(with_no_others_there_is_no_shot)
{
    Scene scene = scene_start(WATER);
    sim_hold(scene.sim, 1, FIRE);
    assert_int_equal(scene_event(scene, ATOMS_EVENT_REFUSED).value, ATOMS_NO_AMMUNITION);
    sim_wait(scene.sim, 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_SHOT], 0);
    assert_near(scene.game->energy, 100, 0);
    sim_end(scene.sim);
}

TEST(charges_come_at_half_a_second_and_one_and_a_half_and_cost_1_4_and_20)
{
    const int rows[][3] = {{1, 1, 1},  {29, 1, 1},  {30, 2, 4},
                           {89, 2, 4}, {90, 3, 20}, {400, 3, 20}};
    Scene scene = scene_start(WATER "others = 1\n");
    for (int i = 0; i < MQ_COUNT(rows); i++) {
        scene_restart(scene, 1);
        sim_hold(scene.sim, rows[i][0], FIRE);
        assert_int_equal(scene.game->charge, rows[i][1]);
        sim_wait(scene.sim, 1);
        assert_int_equal(scene.game->charge, 0);
        assert_int_equal(scene.game->neutrons.items[0].charge, rows[i][1]);
        assert_near(scene.game->energy, 100 - rows[i][2], 1e-9);
    }
    sim_end(scene.sim);
}

TEST(the_charge_rises_only_as_far_as_energy_allows)
{
    Scene scene = scene_start(WATER "others = 1\nenergy = 19\n");
    sim_hold(scene.sim, 200, FIRE);
    assert_int_equal(scene.game->charge, 2);
    sim_end(scene.sim);

    scene = scene_start(WATER "others = 1\nenergy = 0\n");
    sim_hold(scene.sim, 1, FIRE);
    assert_int_equal(scene.game->charge, 0);
    assert_near(scene.game->others, 1, 0.01);
    sim_end(scene.sim);
}

TEST(a_neutron_vanishes_when_it_leaves_the_field)
{
    Scene scene = scene_start(ARMED);
    sim_press(scene.sim, ATOMS_BUTTON_FIRE);
    /* From x = 536, at 12 a tick. */
    sim_wait(scene.sim, 40);
    assert_int_equal(scene.game->neutrons.count, 1);
    sim_wait(scene.sim, 1);
    assert_int_equal(scene.game->neutrons.count, 0);
    sim_end(scene.sim);
}

TEST(charge_1_deflects_against_mass_and_speed)
{
    Scene scene = scene_start(ARMED);
    AtomsAtom *oxygen = scene_add(scene, "8O16", ahead, (mq_vec){0, 0.5});
    scene_shoot(scene, 1);
    assert_near(oxygen->velocity.x, 12.0 / 17, 1e-9);
    assert_near(oxygen->velocity.y, 16 * 0.5 / 17, 1e-9);
    assert_string_equal(scene_id(scene, oxygen), "8O16");
    assert_int_equal(scene.seen[ATOMS_EVENT_DEFLECTED], 1);
    sim_end(scene.sim);
}

TEST(charge_2_makes_the_next_isotope_if_there_is_one)
{
    Scene scene = scene_start(ARMED);
    AtomsAtom *atom = scene_add(scene, "1H1", ahead, at_rest);
    scene_shoot(scene, 2);
    assert_string_equal(scene_id(scene, atom), "1H2");
    assert_near(atom->velocity.x, 14.0 / 2, 1e-9);
    assert_int_equal(scene.seen[ATOMS_EVENT_ISOTOPE], 1);

    scene_restart(scene, 1);
    atom = scene_add(scene, "1H3", ahead, at_rest);
    scene_shoot(scene, 2);
    assert_string_equal(scene_id(scene, atom), "1H3");
    assert_near(atom->velocity.x, 14.0 / 4, 1e-9);
    assert_int_equal(scene.seen[ATOMS_EVENT_ISOTOPE], 0);
    sim_end(scene.sim);
}

TEST(charge_3_splits_an_atom_exactly_where_it_was)
{
    Scene scene = scene_start(ARMED);
    double angles[2];
    for (int i = 0; i < 2; i++) {
        scene_restart(scene, (uint64_t)i + 1);
        scene_add(scene, "3Li6", ahead, at_rest);
        scene_shoot(scene, 3);
        require(scene.game->atoms.count == 2);
        assert_string_equal(scene_id(scene, &scene.game->atoms.items[0]), "2He4");
        assert_string_equal(scene_id(scene, &scene.game->atoms.items[1]), "1H3");
        MQ_EACH (const AtomsAtom, product, scene.game->atoms)
            assert_near(mq_vec_distance(product->at, ahead), 0, 0);
        angles[i] = mq_vec_angle(scene.game->atoms.items[0].velocity);
    }
    assert_true(angles[0] != angles[1]);
    sim_end(scene.sim);
}

TEST(charge_3_deflects_what_cannot_split)
{
    Scene scene = scene_start(ARMED);
    AtomsAtom *helium = scene_add(scene, "2He4", ahead, at_rest);
    scene_shoot(scene, 3);
    assert_near(helium->velocity.x, 16.0 / 5, 1e-9);
    assert_int_equal(scene.seen[ATOMS_EVENT_FISSION], 0);
    sim_end(scene.sim);
}

TEST(a_fission_throws_what_is_within_200_directly_away)
{
    Scene scene = scene_start(ARMED);
    AtomsAtom *near = scene_add(scene, "20Ca40", (mq_vec){700 + 119, 384 - 160}, at_rest);
    AtomsAtom *passing = scene_add(scene, "1H1", (mq_vec){660, 480}, (mq_vec){0.2, -0.1});
    AtomsAtom *far = scene_add(scene, "1H1", (mq_vec){700, 384 - 201}, at_rest);
    scene_add(scene, "5B10", ahead, at_rest);
    scene_shoot(scene, 3);
    for (const AtomsAtom *atom = near; atom <= passing; atom++) {
        assert_near(mq_vec_angle(atom->velocity), mq_vec_angle(mq_vec_sub(atom->at, ahead)), 1e-9);
        assert_true(mq_vec_length(atom->velocity) >= 2);
    }
    assert_near(mq_vec_length(far->velocity), 0, 0);
    sim_end(scene.sim);
}

TEST(products_part_without_bouncing_and_then_bounce_like_any_others)
{
    Scene scene = scene_start(ARMED);
    scene_add(scene, "6C12", ahead, at_rest);
    scene_shoot(scene, 3);
    require(scene.game->atoms.count == 3);
    AtomsAtom *products = scene.game->atoms.items;
    mq_vec velocity = products[0].velocity;
    sim_wait(scene.sim, 80);
    assert_near(mq_vec_distance(products[0].velocity, velocity), 0, 0);

    products[0].at = (mq_vec){100, 100};
    products[1].at = (mq_vec){130, 100};
    products[0].velocity = (mq_vec){1, 0};
    products[1].velocity = at_rest;
    sim_wait(scene.sim, 1);
    assert_near(products[1].velocity.x, 1, 1e-9);
    sim_end(scene.sim);
}

TEST(a_fast_neutron_hits_the_first_atom_in_its_path)
{
    Scene scene =
        scene_start_with((SimSetup){ARMED, .set = {"charge1_speed=50", "base_radius=2",
                                                   "radius_growth=0", "neutron_radius=0"}});
    AtomsAtom *second = scene_add(scene, "1H1", (mq_vec){620, 384}, at_rest);
    AtomsAtom *first = scene_add(scene, "1H1", (mq_vec){600, 384}, at_rest);
    scene_shoot(scene, 1);
    assert_near(first->velocity.x, 25, 1e-9);
    assert_near(second->velocity.x, 0, 0);
    sim_end(scene.sim);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(pressing_fire_takes_one_atom_or_the_remainder),
        cmocka_unit_test(with_no_others_there_is_no_shot),
        cmocka_unit_test(charges_come_at_half_a_second_and_one_and_a_half_and_cost_1_4_and_20),
        cmocka_unit_test(the_charge_rises_only_as_far_as_energy_allows),
        cmocka_unit_test(a_neutron_vanishes_when_it_leaves_the_field),
        cmocka_unit_test(charge_1_deflects_against_mass_and_speed),
        cmocka_unit_test(charge_2_makes_the_next_isotope_if_there_is_one),
        cmocka_unit_test(charge_3_splits_an_atom_exactly_where_it_was),
        cmocka_unit_test(charge_3_deflects_what_cannot_split),
        cmocka_unit_test(a_fission_throws_what_is_within_200_directly_away),
        cmocka_unit_test(products_part_without_bouncing_and_then_bounce_like_any_others),
        cmocka_unit_test(a_fast_neutron_hits_the_first_atom_in_its_path));
}
