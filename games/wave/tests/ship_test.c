/* The ship, the obstacles and the walls. */
#include "pilots.h"

TEST(the_first_move_starts_the_run)
{
    TestSim *sim = sim_start(&wave_rules, (SimSetup){0});
    const Wave *wave = sim->state;
    mq_vec enemy = wave->enemies.items[0].at;
    sim_wait(sim, 100);
    assert_int_equal(wave->head.phase, MQ_READY);
    assert_int_equal(wave->ticks_left, 3600);
    assert_near(mq_vec_distance(wave->enemies.items[0].at, enemy), 0, 0);
    sim_hold(sim, 1, UP);
    assert_int_equal(wave->head.phase, MQ_PLAYING);
    assert_int_equal(wave->ticks_left, 3599);
    assert_near(wave->ship.at.y, 384 - 5, 0);
    sim_end(sim);
}

TEST(every_direction_is_as_fast_and_difficulty_multiplies_it)
{
    const double speeds[] = {5, 6.5, 8};
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        TestSim *sim = start_with("", (SimSetup){.set = {difficulty_settings[difficulty]}});
        const Wave *wave = sim->state;
        for (int i = 0; i < WAVE_DIRECTIONS; i++) {
            mq_vec expected =
                mq_vec_add(wave->ship.at, mq_vec_from_angle(45 * i, speeds[difficulty]));
            sim_hold(sim, 1, wave_compass[i]);
            assert_near(mq_vec_distance(wave->ship.at, expected), 0, 1e-9);
        }
        sim_hold(sim, 5, LEFT | RIGHT);
        assert_near(wave->ship.at.x, 500, 1e-9);
        sim_end(sim);
    }
}

TEST(the_walls_hold_the_ship_until_the_exit_opens)
{
    TestSim *sim = start_with("", (SimSetup){0});
    const Wave *wave = sim->state;
    sim_hold(sim, 200, RIGHT);
    assert_near(wave->ship.at.x, 1024 - 18, 1e-6);
    sim_hold(sim, 400, LEFT | UP);
    assert_near(mq_vec_distance(wave->ship.at, (mq_vec){18, 18}), 0, 1e-6);
    sim_hold(sim, 200, DOWN);
    assert_near(wave->ship.at.y, 768 - 18, 1e-6);
    sim_end(sim);
}

TEST(the_catalogue_gives_each_obstacle_its_size)
{
    TestSim *sim = start_with("[obstacle]\nid = square\nat = 100, 100\n"
                              "[obstacle]\nid = large\nat = 200, 100\n"
                              "[obstacle]\nid = narrow\nat = 300, 100\n"
                              "[obstacle]\nid = bar\nat = 500, 100\n"
                              "[obstacle]\nid = bar\nat = 700, 200\nrotated = yes\n"
                              "[obstacle]\nid = pillar\nat = 800, 100\n",
                              (SimSetup){0});
    assert_contains(sim_json(sim),
                    "\"obstacles\":[{\"kind\":\"square\",\"x\":100,\"y\":100,\"w\":50,\"h\":50},"
                    "{\"kind\":\"large\",\"x\":200,\"y\":100,\"w\":50,\"h\":100},"
                    "{\"kind\":\"narrow\",\"x\":300,\"y\":100,\"w\":25,\"h\":100},"
                    "{\"kind\":\"bar\",\"x\":500,\"y\":100,\"w\":200,\"h\":25},"
                    "{\"kind\":\"bar\",\"x\":700,\"y\":200,\"w\":25,\"h\":200},"
                    "{\"kind\":\"pillar\",\"x\":800,\"y\":100,\"w\":80,\"h\":80}]");
    sim_end(sim);
}

TEST(a_new_kind_of_obstacle_is_only_data)
{
    TestSim *sim = start_with(
        "[obstacle]\nid = moon\nat = 700, 400\n",
        (SimSetup){.replace = {"obstacles.pinfo", "[obstacle]\nid = moon\nradius = 100\n"}});
    sim_hold(sim, 60, RIGHT);
    assert_near(((Wave *)sim->state)->ship.at.x, 700 - 100 - 18, 1e-6);
    sim_end(sim);
}

TEST(the_ship_slides_along_a_wall_of_boxes_without_catching_on_the_seams)
{
    TestSim *sim = start_with("[obstacle]\nid = square\nat = 543, 400\n"
                              "[obstacle]\nid = square\nat = 543, 450\n"
                              "[obstacle]\nid = square\nat = 543, 500\n",
                              (SimSetup){0});
    const Wave *wave = sim->state;
    sim_hold(sim, 30, RIGHT | DOWN);
    assert_near(wave->ship.at.x, 500, 1e-6);
    assert_near(wave->ship.at.y, 400 + 30 * 5 / sqrt(2), 1e-6);
    sim_end(sim);
}

TEST(the_ship_slides_round_a_pillar)
{
    TestSim *sim = start_with("[obstacle]\nid = pillar\nat = 600, 410\n", (SimSetup){0});
    const Wave *wave = sim->state;
    sim_hold(sim, 80, RIGHT);
    assert_true(wave->ship.at.x > 700);
    assert_near(wave->ship.at.y, 410 - 40 - 18, 0.5);
    sim_end(sim);
}

TEST(the_ship_does_not_tunnel_at_any_speed)
{
    TestSim *sim = start_with("[obstacle]\nid = narrow\nat = 600, 400\n",
                              (SimSetup){.set = {"ship_speed=200", "difficulty=hard"}});
    sim_hold(sim, 5, RIGHT);
    assert_near(((Wave *)sim->state)->ship.at.x, 600 - 12.5 - 18, 1e-6);
    sim_end(sim);
}

TEST(a_gap_narrower_than_the_ship_stops_it_and_lets_it_back_out)
{
    TestSim *sim = start_with("[obstacle]\nid = pillar\nat = 600, 343\n"
                              "[obstacle]\nid = pillar\nat = 600, 457\n",
                              (SimSetup){.set = {"difficulty=hard"}});
    const Wave *wave = sim->state;
    sim_hold(sim, 60, RIGHT);
    double stopped_at = wave->ship.at.x;
    assert_true(stopped_at > 580 && stopped_at < 590);
    sim_hold(sim, 1, LEFT);
    assert_near(wave->ship.at.x, stopped_at - 8, 1e-6);
    sim_end(sim);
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
