/* The ship, the obstacles and the walls. */
#include "pilots.h"

TEST(the_first_move_starts_the_run)
{
    Trial *trial = trial_start(&wave_rules, (TrialSetup){0});
    const Wave *wave = trial->state;
    mq_vec enemy = wave->enemies.items[0].at;
    trial_wait(trial, 100);
    assert_int_equal(wave->head.phase, MQ_READY);
    assert_int_equal(wave->ticks_left, 3600);
    assert_near(mq_vec_distance(wave->enemies.items[0].at, enemy), 0, 0);
    trial_hold(trial, 1, UP);
    assert_int_equal(wave->head.phase, MQ_PLAYING);
    assert_int_equal(wave->ticks_left, 3599);
    assert_near(wave->ship.at.y, 384 - 5, 0);
    trial_end(trial);
}

TEST(every_direction_is_as_fast_and_difficulty_multiplies_it)
{
    const double speeds[] = {5, 6.5, 8};
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        Trial *trial = start_with("", (TrialSetup){.set = {difficulty_settings[difficulty]}});
        const Wave *wave = trial->state;
        for (int i = 0; i < WAVE_DIRECTIONS; i++) {
            mq_vec expected =
                mq_vec_add(wave->ship.at, mq_vec_from_angle(45 * i, speeds[difficulty]));
            trial_hold(trial, 1, wave_compass[i]);
            assert_near(mq_vec_distance(wave->ship.at, expected), 0, 1e-9);
        }
        trial_hold(trial, 5, LEFT | RIGHT);
        assert_near(wave->ship.at.x, 500, 1e-9);
        trial_end(trial);
    }
}

TEST(the_walls_hold_the_ship_until_the_exit_opens)
{
    Trial *trial = start_with("", (TrialSetup){0});
    const Wave *wave = trial->state;
    trial_hold(trial, 200, RIGHT);
    assert_near(wave->ship.at.x, 1024 - 18, 1e-6);
    trial_hold(trial, 400, LEFT | UP);
    assert_near(mq_vec_distance(wave->ship.at, (mq_vec){18, 18}), 0, 1e-6);
    trial_hold(trial, 200, DOWN);
    assert_near(wave->ship.at.y, 768 - 18, 1e-6);
    trial_end(trial);
}

TEST(the_catalogue_gives_each_obstacle_its_size)
{
    Trial *trial = start_with("[obstacle]\nid = square\nat = 100, 100\n"
                              "[obstacle]\nid = large\nat = 200, 100\n"
                              "[obstacle]\nid = narrow\nat = 300, 100\n"
                              "[obstacle]\nid = bar\nat = 500, 100\n"
                              "[obstacle]\nid = bar\nat = 700, 200\nrotated = yes\n"
                              "[obstacle]\nid = pillar\nat = 800, 100\n",
                              (TrialSetup){0});
    assert_contains(trial_json(trial),
                    "\"obstacles\":[{\"kind\":\"square\",\"x\":100,\"y\":100,\"w\":50,\"h\":50},"
                    "{\"kind\":\"large\",\"x\":200,\"y\":100,\"w\":50,\"h\":100},"
                    "{\"kind\":\"narrow\",\"x\":300,\"y\":100,\"w\":25,\"h\":100},"
                    "{\"kind\":\"bar\",\"x\":500,\"y\":100,\"w\":200,\"h\":25},"
                    "{\"kind\":\"bar\",\"x\":700,\"y\":200,\"w\":25,\"h\":200},"
                    "{\"kind\":\"pillar\",\"x\":800,\"y\":100,\"w\":80,\"h\":80}]");
    trial_end(trial);
}

TEST(a_new_kind_of_obstacle_is_only_data)
{
    Trial *trial = start_with(
        "[obstacle]\nid = moon\nat = 700, 400\n",
        (TrialSetup){.replace = {"obstacles.pinfo", "[obstacle]\nid = moon\nradius = 100\n"}});
    trial_hold(trial, 60, RIGHT);
    assert_near(((Wave *)trial->state)->ship.at.x, 700 - 100 - 18, 1e-6);
    trial_end(trial);
}

TEST(the_ship_slides_along_a_wall_of_boxes_without_catching_on_the_seams)
{
    Trial *trial = start_with("[obstacle]\nid = square\nat = 543, 400\n"
                              "[obstacle]\nid = square\nat = 543, 450\n"
                              "[obstacle]\nid = square\nat = 543, 500\n",
                              (TrialSetup){0});
    const Wave *wave = trial->state;
    trial_hold(trial, 30, RIGHT | DOWN);
    assert_near(wave->ship.at.x, 500, 1e-6);
    assert_near(wave->ship.at.y, 400 + 30 * 5 / sqrt(2), 1e-6);
    trial_end(trial);
}

TEST(the_ship_slides_round_a_pillar)
{
    Trial *trial = start_with("[obstacle]\nid = pillar\nat = 600, 410\n", (TrialSetup){0});
    const Wave *wave = trial->state;
    trial_hold(trial, 80, RIGHT);
    assert_true(wave->ship.at.x > 700);
    assert_near(wave->ship.at.y, 410 - 40 - 18, 0.5);
    trial_end(trial);
}

TEST(the_ship_does_not_tunnel_at_any_speed)
{
    Trial *trial = start_with("[obstacle]\nid = narrow\nat = 600, 400\n",
                              (TrialSetup){.set = {"ship_speed=200", "difficulty=hard"}});
    trial_hold(trial, 5, RIGHT);
    assert_near(((Wave *)trial->state)->ship.at.x, 600 - 12.5 - 18, 1e-6);
    trial_end(trial);
}

TEST(a_gap_narrower_than_the_ship_stops_it_and_lets_it_back_out)
{
    Trial *trial = start_with("[obstacle]\nid = pillar\nat = 600, 343\n"
                              "[obstacle]\nid = pillar\nat = 600, 457\n",
                              (TrialSetup){.set = {"difficulty=hard"}});
    const Wave *wave = trial->state;
    trial_hold(trial, 60, RIGHT);
    double stopped_at = wave->ship.at.x;
    assert_true(stopped_at > 580 && stopped_at < 590);
    trial_hold(trial, 1, LEFT);
    assert_near(wave->ship.at.x, stopped_at - 8, 1e-6);
    trial_end(trial);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_first_move_starts_the_run),
              cmocka_unit_test(every_direction_is_as_fast_and_difficulty_multiplies_it),
              cmocka_unit_test(the_walls_hold_the_ship_until_the_exit_opens),
              cmocka_unit_test(the_catalogue_gives_each_obstacle_its_size),
              cmocka_unit_test(a_new_kind_of_obstacle_is_only_data),
              cmocka_unit_test(the_ship_slides_along_a_wall_of_boxes_without_catching_on_the_seams),
              cmocka_unit_test(the_ship_slides_round_a_pillar),
              cmocka_unit_test(the_ship_does_not_tunnel_at_any_speed),
              cmocka_unit_test(a_gap_narrower_than_the_ship_stops_it_and_lets_it_back_out));
}
