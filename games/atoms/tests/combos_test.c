/* The chain, and both combos. */
#include "scene.h"

TEST(a_molecule_combo_bypasses_the_recipients)
{
    Scene scene = scene_start(WATER "capacity = 0\n");
    scene_feed(scene, "1H3 1H2");
    assert_string_equal(scene_chain(scene), "1H3 1H2");
    assert_int_equal(scene.seen[ATOMS_EVENT_COMBO_STARTED], 1);
    scene_feed(scene, "8O18");
    assert_int_equal(scene.game->molecules, 1);
    assert_int_equal(scene.game->head.score, 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_MOLECULE], 1);
    assert_int_equal(scene.game->chain.count + scene.game->recipients[0], 0);
    sim_end(scene.sim);
}

TEST(atoms_out_of_order_are_not_counted_as_produced)
{
    Scene scene = scene_start(WATER);
    scene_feed(scene, "8O16 1H1 8O16 1H1");
    assert_int_equal(scene.game->molecules, 0);
    assert_int_equal(scene.game->recipients[1], 2);
    sim_end(scene.sim);
}

/* Whether water is made when its oxygen comes that many ticks after its hydrogen. */
static bool survives(const char *level, int ticks)
{
    Scene scene = scene_start(level);
    scene_feed(scene, "1H1 1H1");
    sim_wait(scene.sim, ticks - 1);
    scene_feed(scene, "8O16");
    bool made = scene.game->molecules == 1;
    assert_int_equal(scene.seen[ATOMS_EVENT_COMBO_BROKEN], !made);
    assert_int_equal(scene.game->recipients[0], made ? 0 : 2);
    sim_end(scene.sim);
    return made;
}

TEST(a_combo_holds_at_5_seconds_and_not_a_tick_past)
{
    assert_true(survives(WATER, 300));
    assert_false(survives(WATER, 301));
}

TEST(a_level_can_change_the_combo_time)
{
    assert_true(survives(WATER "combo_seconds = 2\n", 120));
    assert_false(survives(WATER "combo_seconds = 2\n", 121));
}

TEST(the_chain_keeps_its_longest_ending_that_starts_a_combo)
{
    Scene scene = scene_start(WATER);
    scene_feed(scene, "1H3 1H1 1H1");
    assert_string_equal(scene_chain(scene), "1H1 1H1");
    assert_int_equal(scene.game->recipients[0], 1);
    scene_feed(scene, "8O16");
    assert_int_equal(scene.game->molecules, 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_COMBO_BROKEN], 0);
    sim_end(scene.sim);

    scene = scene_start(STILL("ammonia"));
    scene_feed(scene, "7N14 1H1 1H1 7N15");
    assert_string_equal(scene_chain(scene), "7N15");
    assert_int_equal(scene.seen[ATOMS_EVENT_COMBO_BROKEN], 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_COMBO_STARTED], 2);
    sim_end(scene.sim);
}

TEST(a_broken_chain_drops_into_the_recipients_as_far_as_there_is_room)
{
    Scene scene = scene_start(WATER "capacity = 1\n");
    scene_feed(scene, "1H1 2He4 1H1 1H1 2He4");
    assert_string_equal(scene_chain(scene), "");
    assert_int_equal(scene.game->recipients[0], 2);
    assert_int_equal(scene.seen[ATOMS_EVENT_COMBO_BROKEN], 2);
    sim_end(scene.sim);
}

TEST(fusion_fills_the_bar_and_the_others_and_ejects_helium)
{
    Scene scene = scene_start(STILL("salt") "energy = 25.3\n");
    /* The collector takes 0.3 in these three ticks, which leaves exactly 25. */
    scene_feed(scene, "1H1 1H2 1H3");
    assert_int_equal(scene.seen[ATOMS_EVENT_FUSION], 1);
    assert_near(scene.game->energy, 100, 0);
    assert_near(scene.game->others, 5, 0);
    require(scene.game->atoms.count == 1);
    assert_string_equal(scene_id(scene, &scene.game->atoms.items[0]), "2He4");
    sim_wait(scene.sim, 30);
    assert_int_equal(scene.seen[ATOMS_EVENT_COLLISION], 0);
    sim_end(scene.sim);
}

TEST(fusion_fails_under_25_energy_and_says_why)
{
    Scene scene = scene_start(WATER "energy = 25.2\n");
    scene_feed(scene, "1H1 1H2 1H3");
    assert_int_equal(scene.seen[ATOMS_EVENT_FUSION], 0);
    assert_int_equal(scene_event(scene, ATOMS_EVENT_REFUSED).value, ATOMS_TOO_WEAK_TO_FUSE);
    assert_int_equal(scene.game->recipients[0], 3);
    assert_near(scene.game->energy, 24.9, 1e-9);
    sim_end(scene.sim);
}

TEST(both_combos_are_tracked_and_the_first_completed_wins)
{
    Scene scene = scene_start(WATER);
    scene_feed(scene, "1H1 1H2 8O16 1H1 1H1 1H2 1H3");
    assert_int_equal(scene.game->molecules, 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_FUSION], 1);
    sim_end(scene.sim);

    scene = scene_start(STILL("methane"));
    scene_feed(scene, "6C12 1H1 1H2 1H3");
    assert_int_equal(scene.seen[ATOMS_EVENT_FUSION], 1);
    assert_int_equal(scene.game->recipients[0], 1);
    sim_end(scene.sim);
}

TEST(when_one_atom_completes_both_the_molecule_wins)
{
    Scene scene = scene_start(STILL("ammonia"));
    scene_feed(scene, "7N14 1H1 1H2 1H3");
    assert_int_equal(scene.game->molecules, 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_FUSION], 0);
    sim_end(scene.sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_molecule_combo_bypasses_the_recipients),
              cmocka_unit_test(atoms_out_of_order_are_not_counted_as_produced),
              cmocka_unit_test(a_combo_holds_at_5_seconds_and_not_a_tick_past),
              cmocka_unit_test(a_level_can_change_the_combo_time),
              cmocka_unit_test(the_chain_keeps_its_longest_ending_that_starts_a_combo),
              cmocka_unit_test(a_broken_chain_drops_into_the_recipients_as_far_as_there_is_room),
              cmocka_unit_test(fusion_fills_the_bar_and_the_others_and_ejects_helium),
              cmocka_unit_test(fusion_fails_under_25_energy_and_says_why),
              cmocka_unit_test(both_combos_are_tracked_and_the_first_completed_wins),
              cmocka_unit_test(when_one_atom_completes_both_the_molecule_wins));
}
