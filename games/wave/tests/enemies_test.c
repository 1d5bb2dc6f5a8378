/* How each enemy arrives, moves and hurts. */
#include "pilots.h"

#define ENEMY(kind, at) "[enemy]\nid = " kind "\nat = " at "\n"
#define WALL_AT_300 "[obstacle]\nid = bar\nat = 300, 400\nrotated = yes\n"

TEST(each_kind_has_its_speed_times_the_difficulty)
{
    const double speeds[] = {4, 2, 3, 2.4};
    const double paces[] = {1, 1.3, 1.6};
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        TestSim *sim = start_with(ENEMY("bouncer", "200, 200") ENEMY("ghost", "200, 200")
                                      ENEMY("tracker", "200, 200") ENEMY("stalker", "200, 200"),
                                  (SimSetup){.set = {difficulty_settings[difficulty]}});
        sim_wait(sim, 10);
        const Wave *wave = sim->state;
        assert_int_equal(wave->enemies.count, 4);
        MQ_EACH (const WaveEnemy, enemy, wave->enemies)
            assert_near(mq_vec_distance(enemy->at, (mq_vec){200, 200}),
                        10 * speeds[enemy->kind] * paces[difficulty], 1e-9);
        sim_end(sim);
    }
}

TEST(bouncers_and_ghosts_bounce_off_walls)
{
    TestSim *sim = start_with(ENEMY("bouncer", "58, 100") "heading = 180\n" //
                              ENEMY("ghost", "100, 38") "heading = 270\n",
                              (SimSetup){0});
    sim_wait(sim, 25);
    assert_contains(sim_json(sim), "[{\"kind\":\"bouncer\",\"x\":78,\"y\":100,\"vx\":4,\"vy\":0},"
                                   "{\"kind\":\"ghost\",\"x\":100,\"y\":48,\"vx\":0,\"vy\":2}]");
    sim_end(sim);
}

TEST(an_obstacle_turns_a_bouncer_stops_a_tracker_and_lets_the_others_through)
{
    TestSim *sim = start_with(WALL_AT_300 ENEMY("bouncer", "200, 400") "heading = 0\n" //
                              ENEMY("ghost", "200, 400") "heading = 0\n"               //
                              ENEMY("tracker", "200, 400") ENEMY("stalker", "200, 400"),
                              (SimSetup){0});
    const WaveEnemy *enemies = ((Wave *)sim->state)->enemies.items;
    double face = 300 - 12.5 - 18;
    sim_wait(sim, 70);
    assert_near(enemies[WAVE_BOUNCER].at.x, face - (70 * 4 - (face - 200)), 1e-6);
    assert_near(enemies[WAVE_GHOST].at.x, 200 + 70 * 2, 1e-6);
    assert_near(enemies[WAVE_TRACKER].at.x, face, 1e-6);
    assert_near(enemies[WAVE_STALKER].at.x, 200 + 70 * 2.4, 1e-6);
    sim_end(sim);
}

TEST(a_tracker_slides_along_an_obstacle_to_reach_the_ship)
{
    TestSim *sim = start_with("[obstacle]\nid = bar\nat = 300, 300\n" ENEMY("tracker", "220, 240"),
                              (SimSetup){0});
    sim_wait(sim, 200);
    assert_int_equal(sim->seen[WAVE_EVENT_HIT], 1);
    sim_end(sim);
}

TEST(radii_of_18_touch_under_36_apart)
{
    TestSim *sim = start_with(ENEMY("ghost", "536, 400") ENEMY("ghost", "500, 435.9"),
                              (SimSetup){.set = {"ghost_speed=0"}});
    sim_wait(sim, 1);
    assert_int_equal(sim->seen[WAVE_EVENT_HIT], 1);
    assert_near(((Wave *)sim->state)->ship.shove.y, -5, 1e-9);
    sim_end(sim);
}

TEST(bouncers_and_ghosts_hurt_once_per_contact)
{
    const char *levels[] = {ENEMY("bouncer", "400, 400") "heading = 0\n",
                            ENEMY("ghost", "450, 400") "heading = 0\n"};
    for (int i = 0; i < MQ_COUNT(levels); i++) {
        TestSim *sim = start_with(levels[i], (SimSetup){.set = {"shove=0"}});
        const Wave *wave = sim->state;
        sim_wait(sim, 60);
        assert_int_equal(wave->ship.hp, 99);
        sim_wait(sim, i == 0 ? 300 : 540); /* to the wall and back */
        assert_int_equal(wave->ship.hp, 98);
        assert_int_equal(wave->enemies.count, 1);
        sim_end(sim);
    }
}

TEST(a_tracker_hurts_once_vanishes_and_shoves_60_over_12_ticks_out_of_control)
{
    TestSim *sim = start_with(ENEMY("tracker", "462, 400"), (SimSetup){0});
    const Wave *wave = sim->state;
    sim_wait(sim, 1);
    assert_int_equal(wave->ship.hp, 99);
    assert_int_equal(wave->enemies.count, 0);
    assert_int_equal(sim->seen[WAVE_EVENT_ENEMY_DESTROYED], 1);
    sim_hold(sim, 12, UP);
    assert_near(mq_vec_distance(wave->ship.at, (mq_vec){560, 400}), 0, 1e-9);
    sim_hold(sim, 1, UP);
    assert_near(mq_vec_distance(wave->ship.at, (mq_vec){560, 395}), 0, 1e-9);
    sim_end(sim);
}

TEST(a_shove_stops_at_an_obstacle)
{
    TestSim *sim = start_with("[obstacle]\nid = square\nat = 560, 400\n" //
                              ENEMY("bouncer", "462, 400") "heading = 0\n",
                              (SimSetup){0});
    sim_wait(sim, 13);
    assert_near(((Wave *)sim->state)->ship.at.x, 560 - 25 - 18, 1e-6);
    sim_end(sim);
}

TEST(a_stalker_hurts_every_tick_stays_and_does_not_shove)
{
    TestSim *sim = start_with(ENEMY("stalker", "470, 400"), (SimSetup){0});
    const Wave *wave = sim->state;
    sim_wait(sim, 99);
    assert_int_equal(wave->ship.hp, 1);
    assert_near(wave->ship.at.x, 500, 0);
    assert_int_equal(wave->enemies.count, 1);
    sim_wait(sim, 1);
    assert_int_equal(wave->head.phase, MQ_LOST);
    assert_int_equal(sim->seen[MQ_EVENT_LOST], 1);
    sim_end(sim);
}

TEST(stalkers_from_one_spot_spread_into_a_net_and_still_arrive)
{
    TestSim *sim = start_with(ENEMY("stalker", "30, 400") ENEMY("stalker", "30, 400")
                                  ENEMY("stalker", "30, 400"),
                              (SimSetup){0});
    const WaveEnemy *stalkers = ((Wave *)sim->state)->enemies.items;
    sim_wait(sim, 150);
    double width = 0;
    for (int i = 0; i < 3; i++) {
        assert_true(mq_vec_distance(stalkers[i].at, stalkers[(i + 1) % 3].at) > 2 * 36);
        width = MQ_MAX(width, mq_abs(stalkers[i].at.y - stalkers[(i + 1) % 3].at.y));
    }
    assert_true(width > 3 * 36);
    sim_wait(sim, 200);
    assert_int_equal(sim->head->phase, MQ_LOST);
    sim_end(sim);
}

TEST(a_marker_shows_for_a_second_before_each_repeat)
{
    TestSim *sim = start_with(ENEMY("ghost", "100, 100") "appear = 2\nevery = 3\nheading = 0\n",
                              (SimSetup){0});
    const Wave *wave = sim->state;
    for (int tick = 1; tick <= 300; tick++) {
        sim_wait(sim, 1);
        bool marked = (tick >= 60 && tick < 120) || (tick >= 240 && tick < 300);
        assert_int_equal(wave_is_marked(wave, sim->content, wave->arrivals.items), marked);
        assert_int_equal(wave->enemies.count, (tick >= 120) + (tick >= 300));
    }
    assert_int_equal(sim->seen[WAVE_EVENT_ENEMY_APPEARED], 2);
    assert_near(wave->enemies.items[1].at.x, 100, 0);
    sim_end(sim);
}

TEST(a_missing_heading_depends_on_the_seed)
{
    TestSim *sim = start_with(ENEMY("bouncer", "100, 100"), (SimSetup){0});
    mq_vec first = ((Wave *)sim->state)->enemies.items[0].velocity;
    sim_restart(sim, 2);
    assert_true(mq_vec_distance(((Wave *)sim->state)->enemies.items[0].velocity, first) > 0.01);
    sim_end(sim);
}

TEST(a_full_field_refuses_newcomers)
{
    TestSim *sim =
        start_with(ENEMY("ghost", "100, 100") "every = 0.001\nheading = 0\n", (SimSetup){0});
    sim_wait(sim, WAVE_MAX_ITEMS + 50);
    assert_int_equal(((Wave *)sim->state)->enemies.count, WAVE_MAX_ITEMS);
    assert_int_equal(sim->seen[WAVE_EVENT_ENEMY_APPEARED], WAVE_MAX_ITEMS - 1);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(each_kind_has_its_speed_times_the_difficulty),
        cmocka_unit_test(bouncers_and_ghosts_bounce_off_walls),
        cmocka_unit_test(an_obstacle_turns_a_bouncer_stops_a_tracker_and_lets_the_others_through),
        cmocka_unit_test(a_tracker_slides_along_an_obstacle_to_reach_the_ship),
        cmocka_unit_test(radii_of_18_touch_under_36_apart),
        cmocka_unit_test(bouncers_and_ghosts_hurt_once_per_contact),
        cmocka_unit_test(a_tracker_hurts_once_vanishes_and_shoves_60_over_12_ticks_out_of_control),
        cmocka_unit_test(a_shove_stops_at_an_obstacle),
        cmocka_unit_test(a_stalker_hurts_every_tick_stays_and_does_not_shove),
        cmocka_unit_test(stalkers_from_one_spot_spread_into_a_net_and_still_arrive),
        cmocka_unit_test(a_marker_shows_for_a_second_before_each_repeat),
        cmocka_unit_test(a_missing_heading_depends_on_the_seed),
        cmocka_unit_test(a_full_field_refuses_newcomers));
}
