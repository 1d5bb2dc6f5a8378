/* The arcade: its orders, its haul, its clock, and that skill pays. */
#include "scene.h"

#include "support/mastery.h"

/* A board that holds just one order, on a field that is kept empty by the tests. */
#define PLAN(order)                                              \
    "[order]\nid = it\nname = It\npay = 10\nseconds = 5\n" order \
    "\n[stage]\nfrom_second = 0\nname = A\nhint = B\n"

static Scene start_plan(const char *plan)
{
    Scene scene = scene_start_with(
        (SimSetup){.set = {"mode=arcade", "start_seconds=20", "halving_seconds=86400"},
                   .replace = {"arcade.pinfo", plan}});
    scene.game->atoms.count = 0;
    return scene;
}

static void visit_hatch(Scene scene)
{
    scene.game->ship.at = scene.game->arcade.hatch;
    sim_wait(scene.sim, 1);
}

TEST(a_plain_order_takes_its_atoms_in_any_order)
{
    Scene scene = start_plan(PLAN("formula = H2O"));
    scene_feed(scene, "8O16 1H1 1H2");
    assert_int_equal(scene.game->arcade.haul.count, 1);
    scene_feed(scene, "1H1 8O16 8O16 1H1");
    assert_string_equal(scene_chain(scene), "8O16 1H1");
    sim_end(scene.sim);
}

TEST(a_combo_order_takes_them_only_as_its_formula_lists_them)
{
    Scene scene = start_plan(PLAN("formula = H2O\nin_order = yes"));
    scene_feed(scene, "8O16 1H1 1H1");
    assert_int_equal(scene.game->arcade.haul.count, 0);
    scene_feed(scene, "8O16");
    assert_int_equal(scene.game->arcade.haul.count, 1);
    sim_end(scene.sim);
}

TEST(an_order_for_an_isotope_takes_no_other_and_it_must_be_made)
{
    Scene scene = start_plan(PLAN("formula = CO2\nisotope = 6C14\nsource = 7N14"));
    scene_feed(scene, "6C12 8O16 8O16");
    assert_int_equal(scene.game->arcade.haul.count, 0);
    scene_feed(scene, "6C14");
    assert_int_equal(scene.game->arcade.haul.count, 1);

    sim_wait(scene.sim, 300);
    int sources = 0;
    MQ_EACH (const AtomsAtom, atom, scene.game->atoms) {
        assert_int_not_equal(scene.lab.kinds[atom->kind].number, 6);
        sources += atom->kind == scene_kind(scene, "7N14");
    }
    assert_true(sources >= 2);
    sim_end(scene.sim);
}

TEST(a_haul_pays_only_at_the_hatch_and_times_its_length)
{
    Scene scene = start_plan(PLAN("formula = HCl"));
    scene_feed(scene, "1H1 17Cl35 1H1 17Cl35 1H1 17Cl35");
    assert_int_equal(scene.game->head.score, 0);
    int before = scene.game->ticks_left;
    mq_vec hatch = scene.game->arcade.hatch;
    visit_hatch(scene);
    assert_int_equal(scene.game->head.score, 3 * 3 * 10);
    assert_int_equal(scene.game->ticks_left, before - 1 + 3 * 5 * 60);
    assert_int_equal(scene.game->arcade.haul.count, 0);
    assert_true(mq_vec_distance(hatch, scene.game->arcade.hatch) >
                2 * scene.lab.figures->hatch_radius);
    sim_end(scene.sim);
}

TEST(the_clock_has_a_limit_and_the_haul_a_length)
{
    Scene scene = start_plan(PLAN("formula = HCl"));
    for (int i = 0; i < ATOMS_MAX_HAUL + 1; i++)
        scene_feed(scene, "1H1 17Cl35");
    assert_int_equal(scene.game->arcade.haul.count, ATOMS_MAX_HAUL);
    scene.game->ticks_left = 50 * 60;
    visit_hatch(scene);
    assert_int_equal(scene.game->ticks_left, 60 * 60 - 1);
    sim_end(scene.sim);
}

TEST(a_hazard_that_touches_the_haul_spills_all_of_it)
{
    Scene scene = start_plan(PLAN("formula = HCl"));
    scene_feed(scene, "1H1 17Cl35 1H1 17Cl35");
    sim_hold(scene.sim, 45, RIGHT);
    scene.game->hazards.items[scene.game->hazards.count++] =
        (AtomsHazard){.id = mq_new_id(&scene.game->head),
                      .kind = ATOMS_BURNER,
                      .at = scene.game->arcade.haul.items[0].at};
    sim_wait(scene.sim, 1);
    assert_near(scene_event(scene, ATOMS_EVENT_SPILT).value, 2, 0);
    assert_int_equal(scene.game->arcade.haul.count, 0);
    assert_int_equal(scene.seen[ATOMS_EVENT_HARMED], 0);
    sim_end(scene.sim);
}

TEST(an_order_buys_half_of_its_time_after_halving_seconds)
{
    Scene scene = scene_start_with((SimSetup){.set = {"mode=arcade", "halving_seconds=10"}});
    const AtomsOrder *order = &scene.lab.plan->orders.items[0];
    sim_wait(scene.sim, 600);
    assert_near(atoms_order_seconds(&scene.lab, order), order->seconds / 2, 1e-9);
    sim_end(scene.sim);
}

TEST(an_idle_run_is_lost_when_its_clock_runs_out)
{
    Scene scene = start_plan(PLAN("formula = HCl"));
    sim_press(scene.sim, ATOMS_BUTTON_CONFIRM);
    sim_wait(scene.sim, 20 * 60 - 2);
    assert_int_equal(scene.game->head.phase, MQ_PLAYING);
    sim_wait(scene.sim, 1);
    assert_int_equal(scene.game->head.phase, MQ_LOST);
    sim_end(scene.sim);
}

TEST(something_new_comes_every_minute_for_ten_and_every_state_can_be_loaded)
{
    Scene scene = scene_start_with((SimSetup){.set = {"mode=arcade", "start_seconds=3600"}});
    int quiet = 0;
    unsigned met = 0;
    while (scene.game->arcade.ticks < 10 * 60 * 60) {
        int stage = scene.game->arcade.stage;
        sim_step(scene.sim, sim_ask_bot(scene.sim, &atoms_bot));
        quiet = scene.game->arcade.stage == stage ? quiet + 1 : 0;
        assert_true(quiet <= 60 * 60);
        assert_null(atoms_rules.find_fault(scene.game, scene.sim->content));
        assert_true(scene.game->atoms.count < 48);
        MQ_EACH (const AtomsHazard, hazard, scene.game->hazards)
            met |= 1U << hazard->kind;
    }
    assert_int_equal(met, (1U << ATOMS_HAZARD_KINDS) - 1);
    sim_end(scene.sim);
}

TEST(a_plan_that_cannot_be_played_is_an_error)
{
    const char *const plans[][2] = {
        {PLAN("formula = Zz2"), "arcade.pinfo:6:11: the repository has no element Zz"},
        {PLAN("formula = H2O\nisotope = 1H2"), "both an isotope and a source"},
        {PLAN("formula = H2O\nisotope = 6C13\nsource = 6C12"), "6C13 is not of an element of H2O"},
        {PLAN("formula = H2O\nisotope = 1H3\nsource = 1H1"), "no shot makes 1H3 from 1H1"},
        {PLAN("formula = H2O\nfrom_second = 5"), "from second 0"},
        {PLAN("formula = H2O") "[stage]\nfrom_second = 0\nname = A\nhint = B\n",
         "after the one before"},
    };
    for (int i = 0; i < MQ_COUNT(plans); i++)
        sim_expect_error(&atoms_rules, (SimSetup){.replace = {"arcade.pinfo", plans[i][0]}},
                         plans[i][1]);
}

TEST(skill_pays)
{
    expect_skill_to_pay(&atoms_rules, &atoms_bot, (SimSetup){.set = {"mode=arcade"}},
                        (mq_skill_options){.seeds = 3});
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(a_plain_order_takes_its_atoms_in_any_order),
        cmocka_unit_test(a_combo_order_takes_them_only_as_its_formula_lists_them),
        cmocka_unit_test(an_order_for_an_isotope_takes_no_other_and_it_must_be_made),
        cmocka_unit_test(a_haul_pays_only_at_the_hatch_and_times_its_length),
        cmocka_unit_test(the_clock_has_a_limit_and_the_haul_a_length),
        cmocka_unit_test(a_hazard_that_touches_the_haul_spills_all_of_it),
        cmocka_unit_test(an_order_buys_half_of_its_time_after_halving_seconds),
        cmocka_unit_test(an_idle_run_is_lost_when_its_clock_runs_out),
        cmocka_unit_test(something_new_comes_every_minute_for_ten_and_every_state_can_be_loaded),
        cmocka_unit_test(a_plan_that_cannot_be_played_is_an_error), cmocka_unit_test(skill_pays));
}
