/* The levels, as the bot finds them. */
#include "scene.h"

enum { LEVELS = 12, AN_HOUR = 60 * 60 * 60 };

TEST(the_bot_meets_every_goal)
{
    TestSim *sim = sim_start(&atoms_rules, (SimSetup){0});
    assert_int_equal(sim->content->level_count, LEVELS);
    assert_true(sim_let_bot_play(sim, &atoms_bot, AN_HOUR));
    assert_int_equal(sim->seen[MQ_EVENT_LEVEL_UP], LEVELS - 1);
    sim_end(sim);
}

/* The molecules that the bot makes in a level, without some abilities. */
static int play_without(Scene scene, unsigned abilities)
{
    AtomsBotMemory memory = {.habits.without = abilities};
    TestSim *sim = scene.sim;
    while (scene.game->head.phase == MQ_PLAYING)
        sim_step(sim, atoms_bot.decide(&memory, scene.game, sim->content, &sim->scratch));
    return scene.game->molecules;
}

TEST(no_goal_is_met_without_each_ability_that_its_level_needs)
{
    enum { SEEDS = 2 };
    static const unsigned needs[LEVELS] = {
        ATOMS_COLLECTING,
        ATOMS_REFUELLING,
        ATOMS_RUNNING,
        ATOMS_COMBOS,
        ATOMS_DEFLECTION,
        ATOMS_ISOTOPES | ATOMS_FUSION,
        ATOMS_FISSION,
        ATOMS_FISSION | ATOMS_DEFLECTION,
        ATOMS_ISOTOPES | ATOMS_FISSION,
        ATOMS_COMBOS | ATOMS_RUNNING,
        ATOMS_COMBOS | ATOMS_ISOTOPES | ATOMS_FUSION,
        ATOMS_COMBOS | ATOMS_FISSION | ATOMS_DEFLECTION | ATOMS_REFUELLING,
    };
    for (int level = 0; level < LEVELS; level++) {
        Scene scene = scene_start_with((SimSetup){.skip_levels = level});
        for (unsigned ability = 1; ability <= ATOMS_FUSION; ability <<= 1) {
            for (unsigned seed = 1; seed <= SEEDS && (needs[level] & ability); seed++) {
                scene_restart(scene, seed);
                int made = play_without(scene, ability);
                if (made >= scene.lab.level->goal)
                    fail_msg("level %d, seed %u: %d made without ability %u", level + 1, seed, made,
                             ability);
            }
        }
        sim_end(scene.sim);
    }
}

/* The figures are those that the first release gave for this file and seed. */
TEST(a_level_written_for_the_first_release_plays_as_it_did)
{
    mq_arena arena = {0};
    const char *level = sim_read(&arena, "tests/samples/version1/levels/atoms.pinfo").data;
    TestSim *sim = sim_start(&atoms_rules, (SimSetup){.level = level});
    assert_true(sim_let_bot_play(sim, &atoms_bot, AN_HOUR));
    const Atoms *game = sim->state;
    assert_int_equal(game->head.tick, 6046);
    assert_int_equal(game->head.score, 17);
    assert_near(game->ship.at.x, 609.357108, 1e-6);
    assert_near(game->energy, 71.41974, 1e-6);
    sim_end(sim);
    mq_arena_free(&arena);
}

TEST(level_9_needs_an_isotope_before_its_fission)
{
    Scene scene = scene_start_with((SimSetup){.skip_levels = 8});
    MQ_EACH (const int, kind, scene.lab.level->pool)
        assert_int_not_equal(atoms_charge_toward(&scene.lab, *kind, 17), 3);
    assert_true(play_without(scene, 0) >= scene.lab.level->goal);
    assert_true(scene.seen[ATOMS_EVENT_ISOTOPE] >= scene.lab.level->goal);
    sim_end(scene.sim);
}

TEST(some_goals_are_beyond_what_the_recipients_hold)
{
    const int levels[] = {4, 10, 11, 12};
    TestSim *sim = sim_start(&atoms_rules, (SimSetup){0});
    for (int i = 0; i < MQ_COUNT(levels); i++) {
        const AtomsLevel *level = sim->content->levels[levels[i] - 1];
        assert_true(level->goal > level->capacity);
    }
    sim_end(sim);
}

TEST(the_bot_solves_a_level_laid_out_by_hand)
{
    Scene scene = scene_start(WATER "goal = 1\nothers = 2\n"
                                    "[atom]\nid = 1H1\nat = 100, 100\n"
                                    "[atom]\nid = 3Li6\nat = 800, 600\n"
                                    "[atom]\nid = 8O16\nat = 900, 100\n");
    assert_true(sim_let_bot_play(scene.sim, &atoms_bot, AN_HOUR));
    sim_end(scene.sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_bot_meets_every_goal),
              cmocka_unit_test(no_goal_is_met_without_each_ability_that_its_level_needs),
              cmocka_unit_test(a_level_written_for_the_first_release_plays_as_it_did),
              cmocka_unit_test(level_9_needs_an_isotope_before_its_fission),
              cmocka_unit_test(some_goals_are_beyond_what_the_recipients_hold),
              cmocka_unit_test(the_bot_solves_a_level_laid_out_by_hand));
}
