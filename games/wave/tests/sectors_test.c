/* The arcade mode from sector to sector, and whether skill pays in it. */
#include "pilots.h"
#include "support/mastery.h"

static TestSim *start_sectors(uint64_t seed, const char *setting)
{
    return sim_start(&wave_rules, (SimSetup){.seed = seed, .set = {"mode=arcade", setting}});
}

static void clear_at_once(TestSim *sim)
{
    ((Wave *)sim->state)->ticks_left = 1;
    sim_hold(sim, 1, LEFT);
    require(sim->head->phase == MQ_CLEARED);
}

static void leave_by(TestSim *sim, int bay)
{
    ((Wave *)sim->state)->ship.at = (mq_vec){1000, 144 + 240 * bay};
    while (sim->head->phase == MQ_CLEARED)
        sim_hold(sim, 1, RIGHT);
}

TEST(each_of_15_sectors_brings_something_new_and_every_fifth_a_boss)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        TestSim *sim = start_sectors(seed, NULL);
        const Wave *wave = sim->state;
        unsigned seen = 0;
        for (int sector = 1; sector <= 30; sector++) {
            unsigned kinds = 0;
            MQ_EACH (const WaveArrival, arrival, wave->arrivals)
                kinds |= 1U << arrival->kind;
            unsigned bosses = kinds & (1U << WAVE_QUEEN | 1U << WAVE_JUGGERNAUT);
            assert_int_equal(bosses != 0, sector % 5 == 0);
            if (sector <= 15)
                assert_true(sector < 15 ? kinds & ~seen : bosses & (bosses - 1));
            assert_true(kinds & 1U << WAVE_GATE);
            seen |= kinds;
            clear_at_once(sim);
            leave_by(sim, 0);
        }
        sim_end(sim);
    }
}

TEST(the_bay_that_the_ship_leaves_by_is_its_upgrade)
{
    for (int bay = 0; bay < WAVE_OFFERS; bay++) {
        TestSim *sim = start_sectors(1, NULL);
        const WaveStreak *streak = &((Wave *)sim->state)->streak;
        clear_at_once(sim);
        assert_int_equal(sim->head->score, 100);
        leave_by(sim, bay);
        for (int other = 0; other < WAVE_OFFERS; other++)
            assert_int_equal(streak->upgrades[streak->offers[other]], other == bay);
        assert_int_equal(streak->upgrades[WAVE_REPAIR], 0);
        sim_end(sim);
    }
}

TEST(a_damaged_ship_is_offered_a_repair_and_one_that_waits_is_taken_on)
{
    TestSim *sim = start_sectors(1, NULL);
    Wave *wave = sim->state;
    wave->ship.hp = 50;
    clear_at_once(sim);
    sim_wait(sim, 599);
    assert_int_equal(wave->head.level, 1);
    sim_wait(sim, 1);
    assert_int_equal(wave->head.level, 2);
    assert_int_equal(wave->ship.hp, 75);
    sim_end(sim);
}

TEST(a_boss_sector_ends_with_its_boss)
{
    TestSim *sim = start_sectors(1, "cheat=yes");
    for (int sector = 1; sector < 5; sector++) {
        clear_at_once(sim);
        leave_by(sim, 0);
    }
    while (sim->head->phase == MQ_PLAYING)
        sim_step(sim, sim_ask_bot(sim, &wave_bot));
    assert_int_equal(sim->seen[WAVE_EVENT_BOSS_HURT], 6);
    assert_int_equal(sim->seen[WAVE_EVENT_BOSS_BEATEN], 1);
    assert_true(((Wave *)sim->state)->level_ticks < 3600);
    sim_end(sim);
}

TEST(coins_are_paid_for_time_and_not_for_points)
{
    TestSim *sim = start_sectors(1, NULL);
    sim_let_bot_play(sim, &wave_bot, 20 * 60);
    assert_true(sim->head->score > 1000);
    assert_int_equal(wave_coins(sim->state, sim->content), 100 + 20 / 2);
    sim_end(sim);
}

TEST(skill_pays)
{
    expect_skill_to_pay(&wave_rules, &wave_bot, (SimSetup){.set = {"mode=arcade"}},
                        (mq_skill_options){.seeds = 7, .cut_seconds = 100});
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(each_of_15_sectors_brings_something_new_and_every_fifth_a_boss),
              cmocka_unit_test(the_bay_that_the_ship_leaves_by_is_its_upgrade),
              cmocka_unit_test(a_damaged_ship_is_offered_a_repair_and_one_that_waits_is_taken_on),
              cmocka_unit_test(a_boss_sector_ends_with_its_boss),
              cmocka_unit_test(coins_are_paid_for_time_and_not_for_points),
              cmocka_unit_test(skill_pays));
}
