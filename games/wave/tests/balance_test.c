/* The figures that the levels are tuned by. With WAVE_REPORT set, it takes more seeds and prints
 * them. */
#include "pilots.h"

enum { LEVELS = 5, WHOLE_RUN = 6 * 3600 };

#define REPORT(...) (getenv("WAVE_REPORT") ? print_message(__VA_ARGS__) : (void)0)

static TestSim *start_on(int difficulty, const char *figure)
{
    return sim_start(&wave_rules, (SimSetup){.set = {difficulty_settings[difficulty], figure}});
}

TEST(the_bot_reaches_onisius_on_9_of_10_seeds)
{
    int seeds = getenv("WAVE_REPORT") ? 50 : 10;
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        TestSim *sim = start_on(difficulty, NULL);
        int wins = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            sim_restart(sim, (uint64_t)seed);
            wins += sim_let_bot_play(sim, &wave_bot, WHOLE_RUN);
        }
        REPORT("%s: %d wins\n", wave_difficulties[difficulty], wins);
        assert_true(10 * wins >= 9 * seeds);
        sim_end(sim);
    }
}

static void assert_dies_by(int last_level, PilotKind kind, int seeds)
{
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        TestSim *sim = start_on(difficulty, NULL);
        for (int seed = 1; seed <= seeds; seed++) {
            sim_restart(sim, (uint64_t)seed);
            for (int level = 1; level <= last_level; level++)
                fly_level(sim, kind, 4 * seed); /* from tight circles to ones that fill the field */
            assert_int_equal(sim->head->phase, MQ_LOST);
        }
        sim_end(sim);
    }
}

TEST(a_ship_that_sits_still_dies_by_level_2)
{
    assert_dies_by(2, PILOT_STILL, 10);
}

TEST(a_ship_that_circles_blindly_dies_by_level_3)
{
    assert_dies_by(3, PILOT_CIRCLING, 10);
}

/* Turning at the corners or by the clock, short or long, either way round. */
TEST(blind_laps_along_the_walls_die_by_level_3_and_sooner_on_hard)
{
    const int styles[] = {0, 1, 80, 95, 100, 131};
    int runs = MQ_COUNT(styles) * (getenv("WAVE_REPORT") ? 10 : 2);
    int lasted[WAVE_DIFFICULTIES] = {0};
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        TestSim *sim = start_on(difficulty, NULL);
        for (int run = 0; run < runs; run++) {
            sim_restart(sim, (uint64_t)run + 1);
            for (int level = 1; level <= 3; level++)
                fly_level(sim, PILOT_LAPPING, styles[run % MQ_COUNT(styles)]);
            assert_int_equal(sim->head->phase, MQ_LOST);
            lasted[difficulty] += ((Wave *)sim->state)->survived_ticks;
        }
        REPORT("%s: laps last %d s\n", wave_difficulties[difficulty],
               lasted[difficulty] / runs / 60);
        sim_end(sim);
    }
    assert_true(lasted[WAVE_HARD] < lasted[WAVE_EASY]);
}

TEST(sitting_in_a_corner_of_level_1_costs_a_third_of_the_health)
{
    TestSim *sim = start_on(WAVE_EASY, NULL);
    for (int run = 0; run < 12; run++) {
        sim_restart(sim, (uint64_t)run + 1);
        fly_level(sim, PILOT_CORNERED, run % 4);
        assert_in_range(((Wave *)sim->state)->damage_taken, 33, 42);
    }
    sim_end(sim);
}

TEST(level_1_cannot_kill_in_under_45_seconds_even_a_ship_that_rams)
{
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        TestSim *sim = start_on(difficulty, NULL);
        for (uint64_t seed = 1; seed <= 10; seed++) {
            sim_restart(sim, seed);
            fly_level(sim, PILOT_RAMMING, 0);
            assert_true(((Wave *)sim->state)->damage_taken > 50);
            assert_true(sim->head->tick > 45 * 60);
        }
        sim_end(sim);
    }
}

/* It is given health enough to see every level. One run's losses vary a lot, so this adds up all
 * the difficulties. */
TEST(a_slow_bot_loses_more_health_in_each_level)
{
    int seeds = getenv("WAVE_REPORT") ? 30 : 3;
    int total[LEVELS + 1] = {0};
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        TestSim *sim = start_on(difficulty, "max_hp=9999");
        int lost[LEVELS + 1] = {0};
        for (int seed = 1; seed <= seeds; seed++) {
            sim_restart(sim, (uint64_t)seed);
            const Wave *wave = sim->state;
            for (int level = 1; level <= LEVELS; level++) {
                lost[level] -= wave->damage_taken;
                fly_level(sim, PILOT_SLOW, 0);
                lost[level] += wave->damage_taken;
            }
        }
        for (int level = 1; level <= LEVELS; level++) {
            REPORT("%s, level %d: %d HP\n", wave_difficulties[difficulty], level,
                   lost[level] / seeds);
            total[level] += lost[level];
        }
        sim_end(sim);
    }
    for (int level = 1; level <= LEVELS; level++)
        assert_true(total[level] > total[level - 1]);
}

TEST(each_level_has_more_obstacles_more_enemies_and_more_stalkers)
{
    int obstacles = 0;
    int enemies = 0;
    for (int level = 1; level <= LEVELS; level++) {
        TestSim *sim = sim_start(&wave_rules, (SimSetup){.skip_levels = level - 1,
                                                         .set = {"cheat=yes", "destroy_weight=0"}});
        const Wave *wave = sim->state;
        int at_start = wave->enemies.count;
        sim_hold(sim, 3599, LEFT);
        assert_true(wave->obstacles.count > obstacles);
        assert_true(at_start + sim->seen[WAVE_EVENT_ENEMY_APPEARED] > enemies);
        obstacles = wave->obstacles.count;
        enemies = at_start + sim->seen[WAVE_EVENT_ENEMY_APPEARED];
        int stalkers = 0;
        MQ_EACH (const WaveEnemy, enemy, wave->enemies)
            stalkers += enemy->kind == WAVE_STALKER;
        assert_int_equal(stalkers, level - 1);
        sim_end(sim);
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_bot_reaches_onisius_on_9_of_10_seeds),
              cmocka_unit_test(a_ship_that_sits_still_dies_by_level_2),
              cmocka_unit_test(a_ship_that_circles_blindly_dies_by_level_3),
              cmocka_unit_test(blind_laps_along_the_walls_die_by_level_3_and_sooner_on_hard),
              cmocka_unit_test(sitting_in_a_corner_of_level_1_costs_a_third_of_the_health),
              cmocka_unit_test(level_1_cannot_kill_in_under_45_seconds_even_a_ship_that_rams),
              cmocka_unit_test(a_slow_bot_loses_more_health_in_each_level),
              cmocka_unit_test(each_level_has_more_obstacles_more_enemies_and_more_stalkers));
}
