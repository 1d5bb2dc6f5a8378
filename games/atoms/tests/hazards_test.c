/* Hazards, and the keys that make a level need an ability, in levels laid out by hand. */
#include "scene.h"

#define HAZARD(id, at) "[hazard]\nid = " id "\nat = " at "\n"

enum { WARNING_TICKS = 120 };

/* With a hazard that stays where it is put. */
static Scene start_still(const char *level, const char *speed)
{
    return scene_start_with((SimSetup){.level = level, .set = {speed}});
}

TEST(a_hazard_warns_first_and_harm_costs_energy_and_the_chain)
{
    Scene scene = start_still(WATER HAZARD("burner", "512, 384"), "burner_speed=0");
    scene_feed(scene, "1H1");
    sim_wait(scene.sim, WARNING_TICKS - 2);
    assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], 0);
    double energy = scene.game->energy;
    sim_wait(scene.sim, 1);
    assert_near(scene.game->energy, energy - 15, 1e-9);
    assert_string_equal(scene_chain(scene), "");
    sim_wait(scene.sim, 120);
    assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], 1);
    sim_wait(scene.sim, 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], 2);
    sim_end(scene.sim);
}

TEST(a_radical_comes_for_the_ship_unless_it_is_shot)
{
    for (int shot = 0; shot <= 1; shot++) {
        Scene scene = scene_start(WATER "others = 1\n" HAZARD("radical", "640, 384"));
        sim_wait(scene.sim, WARNING_TICKS);
        if (shot)
            scene_shoot(scene, 1);
        sim_wait(scene.sim, 200);
        assert_int_equal(scene.seen[ATOMS_EVENT_ZAPPED], shot);
        assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], !shot);
        sim_end(scene.sim);
    }
}

TEST(a_laser_and_a_gamma_source_harm_only_while_they_fire)
{
    Scene scene = start_still(WATER HAZARD("laser", "512, 384"), "laser_speed=0");
    sim_wait(scene.sim, WARNING_TICKS + 3 * 60 - 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], 0);
    sim_wait(scene.sim, 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], 1);
    sim_end(scene.sim);

    scene =
        start_still(WATER HAZARD("gamma", "312, 384") HAZARD("gamma", "762, 384"), "gamma_speed=0");
    sim_wait(scene.sim, WARNING_TICKS + 4 * 60);
    assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], 0);
    scene.game->hazards.count = 1;
    sim_wait(scene.sim, 60);
    assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], 1);
    sim_end(scene.sim);
}

TEST(a_vortex_carries_the_ship_round_and_frost_slows_it)
{
    Scene scene = start_still(WATER HAZARD("vortex", "432, 384"), "vortex_speed=0");
    sim_wait(scene.sim, WARNING_TICKS + 30);
    assert_true(scene.game->ship.at.y > 420);
    sim_end(scene.sim);

    scene = start_still(WATER HAZARD("frost", "512, 384"), "frost_speed=0");
    sim_wait(scene.sim, WARNING_TICKS);
    sim_hold(scene.sim, 30, RIGHT);
    assert_near(scene.game->ship.velocity.x, 1.5, 0.01);
    assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], 0);
    sim_end(scene.sim);
}

TEST(frost_freezes_atoms_a_burner_heats_them_and_antimatter_destroys_them)
{
    Scene scene = scene_start_with((SimSetup){
        .level = WATER HAZARD("frost", "150, 150") HAZARD("burner", "800, 150") HAZARD(
            "antimatter", "150, 600") "[atom]\nid = 1H1\nat = 160, 150\n[atom]\nid = 1H1\nat = "
                                      "810, 150\n[atom]\nid = 1H1\nat = 160, 600\n"});
    sim_wait(scene.sim, WARNING_TICKS);
    assert_int_equal(scene.game->atoms.count, 2);
    assert_true(atoms_is_frozen(scene.game, &scene.game->atoms.items[0]));
    assert_near(scene.game->atoms.items[1].velocity.x, 3.5, 1e-9);
    sim_end(scene.sim);
}

TEST(an_atom_in_ice_is_collected_only_after_a_shot)
{
    Scene scene = scene_start(WATER "frozen = O\nothers = 1\n[atom]\nid = 8O16\nat = 580, 384\n");
    sim_hold(scene.sim, 12, RIGHT | COLLECT);
    assert_int_equal(scene.seen[ATOMS_EVENT_COLLISION], 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_COLLECTED], 0);
    scene_shoot(scene, 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_THAWED], 1);
    sim_hold(scene.sim, 200, RIGHT | RUN | COLLECT);
    assert_int_equal(scene.seen[ATOMS_EVENT_COLLECTED], 1);
    sim_end(scene.sim);
}

TEST(catch_speed_holds_for_the_molecules_elements_alone)
{
    Scene scene = scene_start(WATER "catch_speed = 4\n");
    scene_feed(scene, "2He4");
    scene_touch(scene, "8O16", 0);
    sim_hold(scene.sim, 1, COLLECT);
    assert_near(scene_event(scene, ATOMS_EVENT_REFUSED).value, ATOMS_TOO_SLOW, 0);
    sim_end(scene.sim);
}

TEST(a_leak_drains_the_bar)
{
    Scene scene = scene_start(WATER "leak = 3\n");
    sim_wait(scene.sim, 120);
    assert_near(scene.game->energy, 94, 1e-6);
    sim_end(scene.sim);
}

TEST(a_fusion_throws_out_what_the_level_says)
{
    Scene scene = scene_start(WATER "fusion_gives = 8O16, 8O17\n");
    scene_feed(scene, "1H1 1H2 1H3");
    assert_int_equal(scene.game->atoms.count, 3);
    assert_string_equal(scene_id(scene, &scene.game->atoms.items[2]), "8O17");
    sim_end(scene.sim);
}

TEST(only_a_level_that_asks_for_real_splits_gives_up_a_former_one)
{
#define CALCIUM "others = 1\n[atom]\nid = 20Ca48\nat = 700, 384\n"
    const char *const levels[][2] = {{WATER CALCIUM, "18Ar40"},
                                     {WATER "real_splits = yes\n" CALCIUM, "18Ar45"}};
    for (int i = 0; i < MQ_COUNT(levels); i++) {
        Scene scene = scene_start(levels[i][0]);
        scene_shoot(scene, 3);
        assert_string_equal(scene_id(scene, &scene.game->atoms.items[0]), levels[i][1]);
        sim_end(scene.sim);
    }
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(a_hazard_warns_first_and_harm_costs_energy_and_the_chain),
        cmocka_unit_test(a_radical_comes_for_the_ship_unless_it_is_shot),
        cmocka_unit_test(a_laser_and_a_gamma_source_harm_only_while_they_fire),
        cmocka_unit_test(a_vortex_carries_the_ship_round_and_frost_slows_it),
        cmocka_unit_test(frost_freezes_atoms_a_burner_heats_them_and_antimatter_destroys_them),
        cmocka_unit_test(an_atom_in_ice_is_collected_only_after_a_shot),
        cmocka_unit_test(catch_speed_holds_for_the_molecules_elements_alone),
        cmocka_unit_test(a_leak_drains_the_bar),
        cmocka_unit_test(a_fusion_throws_out_what_the_level_says),
        cmocka_unit_test(only_a_level_that_asks_for_real_splits_gives_up_a_former_one));
}
