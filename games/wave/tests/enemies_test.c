/* How each enemy arrives, moves and hurts. */
#include "pilots.h"

#define ENEMY(kind, at) "[enemy]\nid = " kind "\nat = " at "\n"
#define WALL_AT_300 "[obstacle]\nid = bar\nat = 300, 400\nrotated = yes\n"

TEST(each_kind_has_its_speed_times_the_difficulty)
{
    const double speeds[] = {4, 2, 3, 2.4};
    const double paces[] = {1, 1.3, 1.6};
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        Trial *trial = start_with(ENEMY("bouncer", "200, 200") ENEMY("ghost", "200, 200")
                                      ENEMY("tracker", "200, 200") ENEMY("stalker", "200, 200"),
                                  (TrialSetup){.set = {difficulty_settings[difficulty]}});
        trial_wait(trial, 10);
        const Wave *wave = trial->state;
        assert_int_equal(wave->enemies.count, 4);
        MQ_EACH (const WaveEnemy, enemy, wave->enemies)
            assert_near(mq_vec_distance(enemy->at, (mq_vec){200, 200}),
                        10 * speeds[enemy->kind] * paces[difficulty], 1e-9);
        trial_end(trial);
    }
}

TEST(bouncers_and_ghosts_bounce_off_walls)
{
    Trial *trial = start_with(ENEMY("bouncer", "58, 100") "heading = 180\n" //
                              ENEMY("ghost", "100, 38") "heading = 270\n",
                              (TrialSetup){0});
    trial_wait(trial, 25);
    assert_contains(trial_json(trial),
                    "[{\"kind\":\"bouncer\",\"x\":78,\"y\":100,\"vx\":4,\"vy\":0},"
                    "{\"kind\":\"ghost\",\"x\":100,\"y\":48,\"vx\":0,\"vy\":2}]");
    trial_end(trial);
}

TEST(an_obstacle_turns_a_bouncer_stops_a_tracker_and_lets_the_others_through)
{
    Trial *trial = start_with(WALL_AT_300 ENEMY("bouncer", "200, 400") "heading = 0\n" //
                              ENEMY("ghost", "200, 400") "heading = 0\n"               //
                              ENEMY("tracker", "200, 400") ENEMY("stalker", "200, 400"),
                              (TrialSetup){0});
    const WaveEnemy *enemies = ((Wave *)trial->state)->enemies.items;
    double face = 300 - 12.5 - 18;
    trial_wait(trial, 70);
    assert_near(enemies[WAVE_BOUNCER].at.x, face - (70 * 4 - (face - 200)), 1e-6);
    assert_near(enemies[WAVE_GHOST].at.x, 200 + 70 * 2, 1e-6);
    assert_near(enemies[WAVE_TRACKER].at.x, face, 1e-6);
    assert_near(enemies[WAVE_STALKER].at.x, 200 + 70 * 2.4, 1e-6);
    trial_end(trial);
}

TEST(a_tracker_slides_along_an_obstacle_to_reach_the_ship)
{
    Trial *trial = start_with("[obstacle]\nid = bar\nat = 300, 300\n" ENEMY("tracker", "220, 240"),
                              (TrialSetup){0});
    trial_wait(trial, 200);
    assert_int_equal(trial->seen[WAVE_EVENT_HIT], 1);
    trial_end(trial);
}

TEST(radii_of_18_touch_under_36_apart)
{
    Trial *trial = start_with(ENEMY("ghost", "536, 400") ENEMY("ghost", "500, 435.9"),
                              (TrialSetup){.set = {"ghost_speed=0"}});
    trial_wait(trial, 1);
    assert_int_equal(trial->seen[WAVE_EVENT_HIT], 1);
    assert_near(((Wave *)trial->state)->ship.shove.y, -5, 1e-9);
    trial_end(trial);
}

TEST(bouncers_and_ghosts_hurt_once_per_contact)
{
    const char *levels[] = {ENEMY("bouncer", "400, 400") "heading = 0\n",
                            ENEMY("ghost", "450, 400") "heading = 0\n"};
    for (int i = 0; i < MQ_COUNT(levels); i++) {
        Trial *trial = start_with(levels[i], (TrialSetup){.set = {"shove=0"}});
        const Wave *wave = trial->state;
        trial_wait(trial, 60);
        assert_int_equal(wave->ship.hp, 99);
        trial_wait(trial, i == 0 ? 300 : 540); /* to the wall and back */
        assert_int_equal(wave->ship.hp, 98);
        assert_int_equal(wave->enemies.count, 1);
        trial_end(trial);
    }
}

TEST(a_tracker_hurts_once_vanishes_and_shoves_60_over_12_ticks_out_of_control)
{
    Trial *trial = start_with(ENEMY("tracker", "462, 400"), (TrialSetup){0});
    const Wave *wave = trial->state;
    trial_wait(trial, 1);
    assert_int_equal(wave->ship.hp, 99);
    assert_int_equal(wave->enemies.count, 0);
    assert_int_equal(trial->seen[WAVE_EVENT_ENEMY_DESTROYED], 1);
    trial_hold(trial, 12, UP);
    assert_near(mq_vec_distance(wave->ship.at, (mq_vec){560, 400}), 0, 1e-9);
    trial_hold(trial, 1, UP);
    assert_near(mq_vec_distance(wave->ship.at, (mq_vec){560, 395}), 0, 1e-9);
    trial_end(trial);
}

TEST(a_shove_stops_at_an_obstacle)
{
    Trial *trial = start_with("[obstacle]\nid = square\nat = 560, 400\n" //
                              ENEMY("bouncer", "462, 400") "heading = 0\n",
                              (TrialSetup){0});
    trial_wait(trial, 13);
    assert_near(((Wave *)trial->state)->ship.at.x, 560 - 25 - 18, 1e-6);
    trial_end(trial);
}

TEST(a_stalker_hurts_every_tick_stays_and_does_not_shove)
{
    Trial *trial = start_with(ENEMY("stalker", "470, 400"), (TrialSetup){0});
    const Wave *wave = trial->state;
    trial_wait(trial, 99);
    assert_int_equal(wave->ship.hp, 1);
    assert_near(wave->ship.at.x, 500, 0);
    assert_int_equal(wave->enemies.count, 1);
    trial_wait(trial, 1);
    assert_int_equal(wave->head.phase, MQ_LOST);
    assert_int_equal(trial->seen[MQ_EVENT_LOST], 1);
    trial_end(trial);
}

TEST(stalkers_from_one_spot_spread_into_a_net_and_still_arrive)
{
    Trial *trial = start_with(ENEMY("stalker", "30, 400") ENEMY("stalker", "30, 400")
                                  ENEMY("stalker", "30, 400"),
                              (TrialSetup){0});
    const WaveEnemy *stalkers = ((Wave *)trial->state)->enemies.items;
    trial_wait(trial, 150);
    double width = 0;
    for (int i = 0; i < 3; i++) {
        assert_true(mq_vec_distance(stalkers[i].at, stalkers[(i + 1) % 3].at) > 2 * 36);
        width = MQ_MAX(width, mq_abs(stalkers[i].at.y - stalkers[(i + 1) % 3].at.y));
    }
    assert_true(width > 3 * 36);
    trial_wait(trial, 200);
    assert_int_equal(trial->head->phase, MQ_LOST);
    trial_end(trial);
}

TEST(a_marker_shows_for_a_second_before_each_repeat)
{
    Trial *trial = start_with(ENEMY("ghost", "100, 100") "appear = 2\nevery = 3\nheading = 0\n",
                              (TrialSetup){0});
    const Wave *wave = trial->state;
    for (int tick = 1; tick <= 300; tick++) {
        trial_wait(trial, 1);
        bool marked = (tick >= 60 && tick < 120) || (tick >= 240 && tick < 300);
        assert_int_equal(wave_is_marked(wave, trial->content, wave->arrivals.items), marked);
        assert_int_equal(wave->enemies.count, (tick >= 120) + (tick >= 300));
    }
    assert_int_equal(trial->seen[WAVE_EVENT_ENEMY_APPEARED], 2);
    assert_near(wave->enemies.items[1].at.x, 100, 0);
    trial_end(trial);
}

TEST(a_missing_heading_depends_on_the_seed)
{
    Trial *trial = start_with(ENEMY("bouncer", "100, 100"), (TrialSetup){0});
    mq_vec first = ((Wave *)trial->state)->enemies.items[0].velocity;
    trial_restart(trial, 2);
    assert_true(mq_vec_distance(((Wave *)trial->state)->enemies.items[0].velocity, first) > 0.01);
    trial_end(trial);
}

TEST(a_full_field_refuses_newcomers)
{
    Trial *trial =
        start_with(ENEMY("ghost", "100, 100") "every = 0.001\nheading = 0\n", (TrialSetup){0});
    trial_wait(trial, WAVE_MAX_ITEMS + 50);
    assert_int_equal(((Wave *)trial->state)->enemies.count, WAVE_MAX_ITEMS);
    assert_int_equal(trial->seen[WAVE_EVENT_ENEMY_APPEARED], WAVE_MAX_ITEMS - 1);
    trial_end(trial);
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
