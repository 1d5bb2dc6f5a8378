/* The generator, a level's course, and the reactor. */
#include "scene.h"

#define STOCKED "[level]\ngame = atoms\nmolecule = water\npopulation = 20\n"

static int count_element(Scene scene, int element)
{
    int count = 0;
    MQ_EACH (const AtomsAtom, atom, scene.game->atoms)
        count += scene.lab.kinds[atom->kind].number == element;
    return count;
}

TEST(nothing_happens_until_the_briefing_is_confirmed)
{
    TestSim *sim = sim_start(&atoms_rules, (SimSetup){STOCKED});
    const Atoms *game = sim->state;
    sim_hold(sim, 30, RIGHT | COLLECT | FIRE);
    assert_int_equal(game->head.phase, MQ_READY);
    assert_near(game->ship.at.x, 512, 0);
    assert_int_equal(game->ticks_left, 90 * 60);
    sim_press(sim, ATOMS_BUTTON_CONFIRM);
    assert_int_equal(game->head.phase, MQ_PLAYING);
    sim_end(sim);
}

TEST(atoms_bounce_off_the_walls_and_heavier_ones_are_larger)
{
    Scene scene = scene_start(WATER "[atom]\nid = 1h1\nat = 30, 740\nvelocity = -2, 1\n");
    sim_wait(scene.sim, 30);
    assert_near(mq_vec_distance(scene.game->atoms.items[0].velocity, (mq_vec){2, -1}), 0, 0);
    assert_true(atoms_radius(&scene.lab, scene_kind(scene, "1H2")) >
                atoms_radius(&scene.lab, scene_kind(scene, "1H1")));
    sim_end(scene.sim);
}

TEST(the_generator_keeps_the_wanted_share_in_the_formulas_proportions)
{
    Scene scene = scene_start(STOCKED "wanted_share = 60\npool = 2He4\n");
    for (int round = 0; round < 2; round++) {
        assert_int_equal(count_element(scene, 1), 8);
        assert_int_equal(count_element(scene, 8), 4);
        assert_int_equal(count_element(scene, 2), 8);
        scene.game->atoms.count = 0;
        sim_wait(scene.sim, 700);
    }
    sim_end(scene.sim);
}

TEST(new_atoms_come_from_the_edges_and_never_onto_the_ship)
{
    Scene scene =
        scene_start_with((SimSetup){STOCKED "start = 24, 384\n", .set = {"spawn_seconds=0"}});
    for (int i = 0; i < 500; i++) {
        scene.game->atoms.count = 0;
        sim_wait(scene.sim, 1);
        require(scene.game->atoms.count == 1);
        const AtomsAtom *atom = &scene.game->atoms.items[0];
        double radius = atoms_radius(&scene.lab, atom->kind);
        assert_false(mq_rect_contains(mq_rect_grow(MQ_FIELD, -radius - 0.01), atom->at));
        assert_false(mq_circles_overlap(atom->at, radius, scene.game->ship.at, 24 + 100));
    }
    sim_end(scene.sim);
}

TEST(a_wanted_element_comes_back_even_to_a_full_field)
{
    Scene scene = scene_start(STOCKED "wanted_share = 0\n");
    assert_int_equal(count_element(scene, 8), 0);
    sim_wait(scene.sim, 3 * 60);
    assert_int_equal(count_element(scene, 1), 1);
    assert_int_equal(count_element(scene, 8), 1);
    sim_end(scene.sim);
}

TEST(a_withheld_element_never_comes)
{
    Scene scene = scene_start(STOCKED "withheld = O\n");
    sim_wait(scene.sim, 600);
    assert_int_equal(count_element(scene, 8), 0);
    assert_int_equal(count_element(scene, 1), 12);
    sim_end(scene.sim);
}

TEST(when_time_is_up_the_recipients_and_the_chain_are_assembled)
{
    Scene scene = scene_start(WATER "seconds = 1\ngoal = 2\n");
    scene_feed(scene, "1H1 1H1 8O16 8O16 8O16 1H1 1H1");
    sim_wait(scene.sim, 52);
    assert_int_equal(scene.game->head.phase, MQ_PLAYING);
    assert_int_equal(scene.game->molecules, 1);
    sim_wait(scene.sim, 1);
    assert_int_equal(scene.game->head.phase, MQ_WON);
    assert_int_equal(scene.game->molecules, 2);
    assert_int_equal(scene.game->head.score, 2);
    assert_int_equal(scene.game->recipients[1], 1);
    sim_end(scene.sim);
}

TEST(a_level_ends_when_energy_and_others_are_both_empty)
{
    Scene scene = scene_start(WATER "energy = 0\nothers = 0.25\n");
    sim_hold(scene.sim, 59, COLLECT);
    assert_int_equal(scene.game->head.phase, MQ_PLAYING);
    sim_hold(scene.sim, 2, COLLECT);
    assert_int_equal(scene.game->head.phase, MQ_LOST);
    sim_end(scene.sim);

    /* A last crumb that buys nothing does not keep the level open. */
    scene = scene_start(WATER "energy = 0.104\n");
    sim_hold(scene.sim, 1, COLLECT);
    assert_int_equal(scene.game->ending, ATOMS_DRAINED);
    sim_end(scene.sim);
}

TEST(confirm_ends_a_level_only_once_the_goal_is_within_reach)
{
    Scene scene = scene_start(WATER "goal = 1\n");
    scene_feed(scene, "8O16 1H1");
    sim_press(scene.sim, ATOMS_BUTTON_CONFIRM);
    assert_int_equal(scene.game->head.phase, MQ_PLAYING);
    scene_feed(scene, "1H1");
    sim_press(scene.sim, ATOMS_BUTTON_CONFIRM);
    assert_int_equal(scene.game->head.phase, MQ_WON);
    sim_end(scene.sim);
}

TEST(stars_are_for_meeting_and_beating_the_goal)
{
    const int stars[] = {0, 0, 0, 1, 1, 2, 3, 3};
    Scene scene = scene_start(WATER "goal = 3\n");
    for (int made = 0; made < MQ_COUNT(stars); made++) {
        scene_restart(scene, 1);
        scene.game->molecules = made;
        scene.game->ticks_left = 1;
        sim_wait(scene.sim, 1);
        assert_int_equal(atoms_rules.result(scene.game, scene.sim->content).stars, stars[made]);
    }
    sim_end(scene.sim);
}

TEST(a_missed_goal_still_leads_on_but_loses_the_run)
{
    Scene scene = scene_start_with((SimSetup){.skip_levels = 10});
    scene.game->ticks_left = 1;
    sim_wait(scene.sim, 5);
    assert_int_equal(scene.game->head.phase, MQ_CLEARED);
    sim_press(scene.sim, ATOMS_BUTTON_CONFIRM);
    assert_int_equal(scene.game->head.level, 12);
    assert_int_equal(scene.game->head.phase, MQ_READY);
    sim_press(scene.sim, ATOMS_BUTTON_CONFIRM);
    scene.game->molecules = 99;
    sim_press(scene.sim, ATOMS_BUTTON_CONFIRM);
    assert_int_equal(scene.game->head.phase, MQ_LOST);
    sim_end(scene.sim);
}

TEST(a_few_shots_set_off_a_chain_reaction_and_the_fuel_comes_back)
{
    Scene scene = scene_start_with((SimSetup){.set = {"mode=reactor", "fragment_seconds=1"}});
    assert_int_equal(scene.game->atoms.count, 4000);
    for (int shot = 0; shot < 5; shot++) {
        sim_press(scene.sim, ATOMS_BUTTON_FIRE);
        sim_wait(scene.sim, 1);
    }
    sim_wait(scene.sim, 80);
    assert_true(scene.game->head.score > 50);
    assert_near(scene.game->energy, 100, 0);

    scene.game->neutrons.count = 0;
    sim_wait(scene.sim, 61);
    assert_int_equal(scene.game->atoms.count, 4000);
    assert_int_equal(count_element(scene, 92) + count_element(scene, 6), 4000);
    sim_press(scene.sim, ATOMS_BUTTON_CONFIRM);
    assert_int_equal(scene.game->head.phase, MQ_WON);
    sim_end(scene.sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(nothing_happens_until_the_briefing_is_confirmed),
              cmocka_unit_test(atoms_bounce_off_the_walls_and_heavier_ones_are_larger),
              cmocka_unit_test(the_generator_keeps_the_wanted_share_in_the_formulas_proportions),
              cmocka_unit_test(new_atoms_come_from_the_edges_and_never_onto_the_ship),
              cmocka_unit_test(a_wanted_element_comes_back_even_to_a_full_field),
              cmocka_unit_test(a_withheld_element_never_comes),
              cmocka_unit_test(when_time_is_up_the_recipients_and_the_chain_are_assembled),
              cmocka_unit_test(a_level_ends_when_energy_and_others_are_both_empty),
              cmocka_unit_test(confirm_ends_a_level_only_once_the_goal_is_within_reach),
              cmocka_unit_test(stars_are_for_meeting_and_beating_the_goal),
              cmocka_unit_test(a_missed_goal_still_leads_on_but_loses_the_run),
              cmocka_unit_test(a_few_shots_set_off_a_chain_reaction_and_the_fuel_comes_back));
}
