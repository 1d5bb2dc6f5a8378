/* What a level file may leave out, and what is wrong in one. */
#include "pilots.h"

#define LEVEL "[level]\ngame = wave\n"
/* A wall across the field at x = 700, but for a door from y = 400 down to the last bar's top. */
#define WALL_WITH_DOOR(last_bar_y)                         \
    "[obstacle]\nid = bar\nrotated = yes\nat = 700, 100\n" \
    "[obstacle]\nid = bar\nrotated = yes\nat = 700, 300\n" \
    "[obstacle]\nid = bar\nrotated = yes\nat = 700, 700\n" \
    "[obstacle]\nid = bar\nrotated = yes\nat = 700, " last_bar_y "\n"

static void expect_error(const char *level, const char *expected)
{
    sim_expect_error(&wave_rules, (SimSetup){.level = level}, expected);
}

TEST(a_level_needs_only_its_game)
{
    TestSim *sim = sim_start(&wave_rules, (SimSetup){.level = LEVEL});
    assert_true(sim_let_bot_play(sim, &wave_bot, 4000));
    assert_int_equal(sim->head->score, 70);
    sim_end(sim);
}

TEST(an_item_needs_its_id_and_its_place)
{
    expect_error(LEVEL "[enemy]\nid = ghost\n", "'at'");
    expect_error(LEVEL "[powerup]\nat = 5, 5\n", "'id'");
    expect_error(LEVEL "[obstacle]\nid = piller\nat = 500, 500\n", "'pillar'");
    expect_error(LEVEL "[enemy]\nid = ghost\nat = 5, 800\n", "below the field");
}

TEST(a_start_inside_an_obstacle_is_an_error)
{
    expect_error(LEVEL "start = 460, 400\n[obstacle]\nid = square\nat = 500, 400\n",
                 "test.pinfo:3:9: the start is inside an obstacle: the square at (500, 400)");
}

TEST(an_exit_out_of_reach_is_an_error)
{
    expect_error(LEVEL WALL_WITH_DOOR("535"), "cannot reach the exit");
    expect_error(LEVEL "[obstacle]\nid = bar\nrotated = yes\nat = 1024, 384\n",
                 "cannot reach the exit");
    expect_error(LEVEL "exit = 300, 330\n", "cannot fit through the exit");
    expect_error(LEVEL "exit = 464, 304\n", "cannot fit through the exit");
}

TEST(a_door_just_wider_than_the_ship_is_a_way_out)
{
    TestSim *sim =
        sim_start(&wave_rules, (SimSetup){.level = LEVEL "seconds = 1\n" WALL_WITH_DOOR("539")});
    assert_true(sim_let_bot_play(sim, &wave_bot, 600));
    sim_end(sim);
}

TEST(what_is_placed_without_room_appears_at_the_nearest_spot_that_has_it)
{
    TestSim *sim = start_with("[obstacle]\nid = square\nat = 200, 200\n"
                              "[enemy]\nid = bouncer\nat = 210, 200\n"
                              "[enemy]\nid = ghost\nat = 210, 200\n"
                              "[enemy]\nid = tracker\nat = 0, 0\n"
                              "[powerup]\nid = health\nat = 190, 200\n",
                              (SimSetup){0});
    const Wave *wave = sim->state;
    assert_in_range(mq_round(wave->enemies.items[0].at.x), 243, 251);
    assert_near(wave->enemies.items[1].at.x, 210, 0);
    assert_near(wave->enemies.items[2].at.x, 18, 0);
    assert_in_range(mq_round(wave->powerups.items[0].at.x), 149, 157);
    sim_end(sim);
}

TEST(a_kind_of_obstacle_is_a_box_or_round)
{
    SimSetup setup = {LEVEL, .replace = {"obstacles.pinfo", "[obstacle]\nid = blob\n"}};
    sim_expect_error(&wave_rules, setup, "'blob' needs either a size or a radius");
}

TEST(some_power_up_must_have_a_weight)
{
    SimSetup setup = {.set = {"freeze_weight=0", "large_health_weight=0", "health_weight=0",
                              "invincibility_weight=0", "destroy_weight=0"}};
    sim_expect_error(&wave_rules, setup, "some power-up must have a weight");
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_level_needs_only_its_game),
              cmocka_unit_test(an_item_needs_its_id_and_its_place),
              cmocka_unit_test(a_start_inside_an_obstacle_is_an_error),
              cmocka_unit_test(an_exit_out_of_reach_is_an_error),
              cmocka_unit_test(a_door_just_wider_than_the_ship_is_a_way_out),
              cmocka_unit_test(what_is_placed_without_room_appears_at_the_nearest_spot_that_has_it),
              cmocka_unit_test(a_kind_of_obstacle_is_a_box_or_round),
              cmocka_unit_test(some_power_up_must_have_a_weight));
}
