/* What power-ups do, and when and where they appear. */
#include "pilots.h"

#define UNDER_SHIP(kind) "[powerup]\nid = " kind "\nat = 500, 400\n"

TEST(health_gives_10_and_large_health_50_up_to_100)
{
    const struct {
        const char *level;
        int before, after;
    } cases[] = {{UNDER_SHIP("health"), 20, 30},
                 {UNDER_SHIP("health"), 95, 100},
                 {UNDER_SHIP("large_health"), 20, 70},
                 {UNDER_SHIP("large_health"), 80, 100}};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        TestSim *sim = start_with(cases[i].level, (SimSetup){0});
        Wave *wave = sim->state;
        wave->ship.hp = cases[i].before;
        sim_wait(sim, 5);
        assert_int_equal(wave->ship.hp, cases[i].after);
        assert_int_equal(sim->seen[WAVE_EVENT_POWERUP], 1);
        sim_end(sim);
    }
}

TEST(freeze_stops_every_enemy_for_5_seconds)
{
    TestSim *sim = start_with(UNDER_SHIP("freeze") "[enemy]\nid = stalker\nat = 100, 400\n"
                                                   "[enemy]\nid = bouncer\nat = 100, 100\n"
                                                   "heading = 0\nappear = 1\n",
                              (SimSetup){0});
    const Wave *wave = sim->state;
    sim_wait(sim, 1);
    assert_int_equal(wave->frozen_ticks, 300);
    sim_wait(sim, 300);
    assert_near(wave->enemies.items[0].at.x, 102.4, 1e-9);
    assert_near(wave->enemies.items[1].at.x, 100, 0);
    sim_wait(sim, 1);
    assert_near(wave->enemies.items[0].at.x, 104.8, 1e-9);
    assert_near(wave->enemies.items[1].at.x, 104, 0);
    sim_end(sim);
}

TEST(invincibility_stops_damage_for_5_seconds_and_trackers_still_vanish)
{
    TestSim *sim = start_with(UNDER_SHIP("invincibility") "[enemy]\nid = stalker\nat = 400, 400\n"
                                                          "[enemy]\nid = tracker\nat = 600, 400\n",
                              (SimSetup){0});
    const Wave *wave = sim->state;
    sim_wait(sim, 1);
    assert_int_equal(wave->ship.invincible_ticks, 300);
    sim_wait(sim, 300);
    assert_int_equal(wave->ship.hp, 100);
    assert_int_equal(wave->enemies.count, 1);
    sim_wait(sim, 1);
    assert_int_equal(wave->ship.hp, 99);
    sim_end(sim);
}

TEST(destroy_takes_one_enemy_at_random)
{
    TestSim *sim = start_with(UNDER_SHIP("destroy") "[enemy]\nid = bouncer\nat = 100, 100\n"
                                                    "[enemy]\nid = stalker\nat = 900, 100\n",
                              (SimSetup){0});
    int spared[WAVE_ENEMY_KINDS] = {0};
    for (uint64_t seed = 1; seed <= 100; seed++) {
        sim_restart(sim, seed);
        sim_hold(sim, 2, UP);
        const Wave *wave = sim->state;
        assert_int_equal(wave->enemies.count, 1);
        spared[wave->enemies.items[0].kind]++;
    }
    assert_in_range(spared[WAVE_STALKER], 35, 65);
    sim_end(sim);
}

TEST(destroy_with_no_enemy_is_just_spent)
{
    TestSim *sim = start_with(UNDER_SHIP("destroy"), (SimSetup){0});
    sim_wait(sim, 1);
    assert_int_equal(sim->seen[WAVE_EVENT_POWERUP], 1);
    assert_int_equal(sim->seen[WAVE_EVENT_ENEMY_DESTROYED], 0);
    sim_end(sim);
}

TEST(a_power_up_appears_on_time_and_waits_10_seconds)
{
    TestSim *sim = start_with("[powerup]\nid = health\nat = 100, 100\nappear = 2\n", (SimSetup){0});
    for (int tick = 1; tick <= 1200; tick++) {
        sim_wait(sim, 1);
        assert_int_equal(((Wave *)sim->state)->powerups.count, tick >= 120 && tick < 720);
    }
    sim_end(sim);
}

/* The newest power-up, in the tick that it appears. */
static const WavePowerup *wait_for_powerup(TestSim *sim)
{
    const Wave *wave = sim->state;
    for (int known = wave->head.last_id; wave->head.last_id == known;) {
        sim_hold(sim, 1, LEFT);
        require(wave->head.phase == MQ_PLAYING);
    }
    return &wave->powerups.items[wave->powerups.count - 1];
}

TEST(one_comes_about_every_8_seconds)
{
    TestSim *sim =
        sim_start(&wave_rules, (SimSetup){.level = "[level]\ngame = wave\nseconds = 600\n"});
    for (int i = 0; i < 50; i++) {
        int before = sim->head->tick;
        wait_for_powerup(sim);
        assert_in_range(sim->head->tick - before, 6 * 60, 10 * 60);
    }
    assert_near(sim->head->tick / 50.0, 8 * 60, 30);
    sim_end(sim);
}

TEST(each_tier_is_commoner_and_all_lie_on_reachable_ground)
{
    /* Four bars wall in a yard that the ship cannot enter. */
    const char *level = "[level]\ngame = wave\npowerup_every = 0.01\n"
                        "[obstacle]\nid = bar\nat = 500, 288\n[obstacle]\nid = bar\nat = 500, 512\n"
                        "[obstacle]\nid = bar\nat = 388, 400\nrotated = yes\n"
                        "[obstacle]\nid = bar\nat = 612, 400\nrotated = yes\n";
    mq_rect yard = mq_rect_around((mq_vec){500, 400}, 249, 249);
    TestSim *sim = sim_start(&wave_rules, (SimSetup){level, .set = {"powerup_seconds=0.1"}});
    int counts[WAVE_POWERUP_KINDS] = {0};
    for (int i = 0; i < 800; i++) {
        const WavePowerup *powerup = wait_for_powerup(sim);
        counts[powerup->kind]++;
        assert_false(mq_rect_contains(yard, powerup->at));
        assert_true(mq_rect_contains(mq_rect_grow(MQ_FIELD, -18), powerup->at));
    }
    assert_true(counts[WAVE_FREEZE] > 0);
    for (int tier = 1; tier < WAVE_POWERUP_KINDS; tier++)
        assert_true(counts[tier] > counts[tier - 1]);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(health_gives_10_and_large_health_50_up_to_100),
              cmocka_unit_test(freeze_stops_every_enemy_for_5_seconds),
              cmocka_unit_test(invincibility_stops_damage_for_5_seconds_and_trackers_still_vanish),
              cmocka_unit_test(destroy_takes_one_enemy_at_random),
              cmocka_unit_test(destroy_with_no_enemy_is_just_spent),
              cmocka_unit_test(a_power_up_appears_on_time_and_waits_10_seconds),
              cmocka_unit_test(one_comes_about_every_8_seconds),
              cmocka_unit_test(each_tier_is_commoner_and_all_lie_on_reachable_ground));
}
