/* The arcade mode from sector to sector, and whether skill pays in it. */
#include "pilots.h"
#include "support/mastery.h"

static Trial *start_sectors(uint64_t seed, const char *setting)
{
    return trial_start(&wave_rules, (TrialSetup){.seed = seed, .set = {"mode=arcade", setting}});
}

static void clear_at_once(Trial *trial)
{
    ((Wave *)trial->state)->ticks_left = 1;
    trial_hold(trial, 1, LEFT);
    require(trial->head->phase == MQ_CLEARED);
}

static void leave_by(Trial *trial, int bay)
{
    ((Wave *)trial->state)->ship.at = (mq_vec){1000, 144 + 240 * bay};
    while (trial->head->phase == MQ_CLEARED)
        trial_hold(trial, 1, RIGHT);
}

TEST(each_of_15_sectors_brings_something_new_and_every_fifth_a_boss)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Trial *trial = start_sectors(seed, NULL);
        const Wave *wave = trial->state;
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
            clear_at_once(trial);
            leave_by(trial, 0);
        }
        trial_end(trial);
    }
}

TEST(the_bay_that_the_ship_leaves_by_is_its_upgrade)
{
    for (int bay = 0; bay < WAVE_OFFERS; bay++) {
        Trial *trial = start_sectors(1, NULL);
        const WaveStreak *streak = &((Wave *)trial->state)->streak;
        clear_at_once(trial);
        assert_int_equal(trial->head->score, 100);
        leave_by(trial, bay);
        for (int other = 0; other < WAVE_OFFERS; other++)
            assert_int_equal(streak->upgrades[streak->offers[other]], other == bay);
        assert_int_equal(streak->upgrades[WAVE_REPAIR], 0);
        trial_end(trial);
    }
}

TEST(a_damaged_ship_is_offered_a_repair_and_one_that_waits_is_taken_on)
{
    Trial *trial = start_sectors(1, NULL);
    Wave *wave = trial->state;
    wave->ship.hp = 50;
    clear_at_once(trial);
    trial_wait(trial, 599);
    assert_int_equal(wave->head.level, 1);
    trial_wait(trial, 1);
    assert_int_equal(wave->head.level, 2);
    assert_int_equal(wave->ship.hp, 75);
    trial_end(trial);
}

TEST(a_boss_sector_ends_with_its_boss)
{
    Trial *trial = start_sectors(1, "cheat=yes");
    for (int sector = 1; sector < 5; sector++) {
        clear_at_once(trial);
        leave_by(trial, 0);
    }
    while (trial->head->phase == MQ_PLAYING)
        trial_step(trial, trial_ask_bot(trial, &wave_bot));
    assert_int_equal(trial->seen[WAVE_EVENT_BOSS_HURT], 6);
    assert_int_equal(trial->seen[WAVE_EVENT_BOSS_BEATEN], 1);
    assert_true(((Wave *)trial->state)->level_ticks < 3600);
    trial_end(trial);
}

TEST(coins_are_paid_for_time_and_not_for_points)
{
    Trial *trial = start_sectors(1, NULL);
    trial_let_bot_play(trial, &wave_bot, 20 * 60);
    assert_true(trial->head->score > 1000);
    assert_int_equal(wave_coins(trial->state, trial->content), 100 + 20 / 2);
    trial_end(trial);
}

TEST(skill_pays)
{
    expect_skill_to_pay(&wave_rules, &wave_bot, (TrialSetup){.set = {"mode=arcade"}},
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
