#include "range.h"

static void assert_same_two_entities(const char *level, const char *emitted)
{
    TestSim *sim = range_open(level);
    const Cloudvana *game = sim->state;
    const Obstacle *child = &game->obstacles.items[1];
    mq_vec apart = mq_vec_sub(child->at, game->obstacles.items[0].at);
    int id = child->id;
    assert_string_equal(obstacle_kind(sim->content, child->kind)->id, emitted);
    while (!mq_is_over(sim->head)) {
        sim_wait(sim, 1);
        assert_int_equal(game->obstacles.count, 2);
        assert_int_equal(child->id, id);
        assert_near(child->at.x - game->obstacles.items[0].at.x, apart.x, 1e-9);
        assert_near(child->at.y - game->obstacles.items[0].at.y, apart.y, 1e-9);
    }
    assert_int_equal(sim->head->last_id, 2);
    assert_int_equal(sim->seen[CLOUDVANA_DISCHARGED], 10);
    sim_end(sim);
}

#define ROAMING "period = 3\nmovingAction: (100, 200, 90), (800, 300, 70)\n"

TEST(a_shock_is_one_entity_that_moves_with_its_dark_cloud)
{
    assert_same_two_entities(LEVEL_OF(9, 30) CLOUD_AWAY OBSTACLE(dark_cloud) ROAMING,
                             "electric_shock");
}

TEST(water_is_one_entity_that_moves_with_its_pipe)
{
    assert_same_two_entities(LEVEL_OF(9, 30) CLOUD_AWAY OBSTACLE(water_pipe) ROAMING, "water");
}

TEST(a_beam_with_only_a_short_period_still_goes_on_and_off)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY OBSTACLE(laser) "at = 40, 300\nperiod = 1");
    int lit = 0;
    for (int tick = 0; tick < 60; tick++) {
        sim_wait(sim, 1);
        lit += ((Cloudvana *)sim->state)->obstacles.items[0].active;
    }
    assert_in_range(lit, 15, 45);
    sim_end(sim);
}

TEST(water_runs_out_to_its_length_and_all_the_way_in)
{
    TestSim *sim =
        range_open(LEVEL CLOUD_AWAY OBSTACLE(water_pipe) "at = 40, 300\nlength = 300\nperiod = 2");
    const Obstacle *water = &((Cloudvana *)sim->state)->obstacles.items[1];
    for (int tick = 0; tick <= 3 * 120; tick++) {
        assert_near(water->length, 300 - 5 * abs(tick % 120 - 60), 1e-9);
        assert_int_equal(water->active, tick % 120 != 0);
        sim_wait(sim, 1);
    }
    sim_end(sim);
}

TEST(water_reaches_only_as_far_as_it_is_out)
{
    TestSim *sim = range_open(LEVEL CLOUD_ABOVE OBSTACLE(water_pipe) "at = 40, 400\nlength = 900");
    range_shoot(sim);
    assert_true(range_await(sim, CLOUDVANA_UPLOADED) < 60);
    sim_wait(sim, 60);
    range_shoot(sim);
    assert_true(range_await(sim, CLOUDVANA_FILE_LOST) < 25);
    sim_end(sim);
}

TEST(a_moving_action_meets_its_points_on_time)
{
    TestSim *sim = range_open(LEVEL "[cloud]\nmovingAction: (0, 50, 10), (30, 50, 10)\n" OBSTACLE(
        wall) "movingAction: (100, 100, 250), (400, 100, 100), (400, 500, 200)");
    const Cloudvana *game = sim->state;
    const struct {
        int second;
        mq_vec at;
    } stops[] = {
        {0, {100, 100}}, {3, {400, 100}}, {5, {400, 500}}, {7, {100, 100}}, {10, {400, 100}}};
    for (int i = 0; i < MQ_COUNT(stops); i++) {
        sim_wait(sim, stops[i].second * MQ_TICKS_PER_SECOND - game->clock);
        assert_near(mq_vec_distance(game->obstacles.items[0].at, stops[i].at), 0, 1e-9);
    }
    assert_near(game->clouds.items[0].at.x, 20, 1e-9);
    sim_end(sim);
}

TEST(a_laser_is_on_for_its_share_of_each_period)
{
    TestSim *sim = range_open(
        LEVEL CLOUD_ABOVE OBSTACLE(laser) "at = 40, 400\nperiod = 2\non = 0.5\noffset = -1.5");
    const Obstacle *laser = ((Cloudvana *)sim->state)->obstacles.items;
    for (int tick = 0; tick < 240; tick++) {
        assert_int_equal(laser->active, tick % 120 >= 90);
        sim_wait(sim, 1);
    }
    range_shoot(sim);
    range_await(sim, CLOUDVANA_UPLOADED);
    sim_end(sim);
}

TEST(a_hunter_chases_within_its_range_and_returns)
{
    TestSim *sim = range_open(LEVEL CLOUD_ABOVE OBSTACLE(virus2) "at = 600, 400\n" OBSTACLE(
        virus2) "at = 400, 400\nrange = 100");
    const Obstacle *hunters = ((Cloudvana *)sim->state)->obstacles.items;
    range_pull(sim, 0, 40);
    range_await(sim, CLOUDVANA_INFECTED);
    assert_true(hunters[0].at.x < 570);
    assert_near(hunters[1].at.x, 400, 0);
    sim_wait(sim, 60);
    assert_near(mq_vec_distance(hunters[0].at, (mq_vec){600, 400}), 0, 1e-9);
    sim_end(sim);
}

TEST(an_infected_file_takes_the_total_down_to_zero_at_most)
{
    TestSim *sim =
        range_open(LEVEL "files = (4, 100)\n" CLOUD_ABOVE OBSTACLE(virus) "at = 512, 400");
    Cloudvana *game = sim->state;
    game->uploaded_gb = 3;
    range_shoot(sim);
    range_await(sim, CLOUDVANA_UPLOADED);
    assert_near(game->uploaded_gb, 0, 0);
    assert_int_equal(sim->seen[CLOUDVANA_INFECTED], 1);
    sim_end(sim);
}

TEST(malware_locks_the_launcher_for_three_seconds)
{
    TestSim *sim = range_open(LEVEL CLOUD_ABOVE OBSTACLE(malware) "at = 512, 400");
    range_shoot(sim);
    range_await(sim, CLOUDVANA_FILE_LOST);
    assert_int_equal(((Cloudvana *)sim->state)->launcher.locked_ticks, 180);
    sim_wait(sim, 176);
    assert_null(range_pull(sim, 0, 150));
    assert_non_null(range_pull(sim, 0, 150));
    sim_end(sim);
}

TEST(a_magnet_bends_a_path_within_its_range_and_keeps_the_speed)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY OBSTACLE(magnet) "at = 612, 300\nrange = 150");
    const File *file = range_shoot(sim);
    sim_wait(sim, 20);
    assert_near(file->velocity.x, 0, 0);
    sim_wait(sim, 20);
    assert_true(file->velocity.x > 1);
    assert_near(mq_vec_length(file->velocity), 12, 1e-9);
    sim_end(sim);
}

TEST(a_magnet_holds_a_file_for_two_seconds_and_then_it_is_lost)
{
    TestSim *sim = range_open(LEVEL CLOUD_ABOVE OBSTACLE(magnet) "at = 512, 400");
    const File *file = range_shoot(sim);
    range_await(sim, CLOUDVANA_FROZEN);
    mq_vec frozen_at = file->at;
    sim_wait(sim, 119);
    assert_near(mq_vec_distance(file->at, frozen_at), 0, 1e-9);
    assert_contains(
        sim_json(sim),
        "\"vx\":0,\"vy\":0,\"gb\":1,\"shield\":null,\"infected\":false,\"state\":\"frozen\"");
    assert_int_equal(range_await(sim, CLOUDVANA_FILE_LOST), 1);
    sim_end(sim);
}

TEST(a_drive_throws_a_file_out_any_way_after_a_second)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY OBSTACLE(failing_hard_drive) "at = 512, 400");
    bool quadrants[2][2] = {0};
    for (uint64_t seed = 1; seed <= 24; seed++) {
        sim_restart(sim, seed);
        sim_press(sim, CLOUDVANA_CONFIRM);
        const File *file = range_shoot(sim);
        range_await(sim, CLOUDVANA_SWALLOWED);
        assert_int_equal(range_await(sim, CLOUDVANA_EJECTED), 60);
        sim_wait(sim, 10);
        assert_near(mq_vec_distance(file->at, (mq_vec){512, 400}), 120, 1e-6);
        quadrants[file->velocity.x > 0][file->velocity.y > 0] = true;
    }
    assert_true(quadrants[0][0] && quadrants[0][1] && quadrants[1][0] && quadrants[1][1]);
    sim_end(sim);
}

TEST(a_file_is_compressed_only_once)
{
    TestSim *sim = range_open(LEVEL "files = (8, 100)\n" CLOUD_ABOVE OBSTACLE(
        compressor) "at = 512, 500\n" OBSTACLE(compressor) "at = 512, 350");
    range_shoot(sim);
    range_settle(sim);
    assert_near(((Cloudvana *)sim->state)->uploaded_gb, 4, 0);
    sim_end(sim);
}

TEST(halves_part_at_twenty_degrees_and_keep_their_shield_and_infection)
{
    TestSim *sim =
        range_open(LEVEL "files = (4, 100)\nshields = (firewall, 1)\n" CLOUD_AWAY OBSTACLE(
            virus) "at = 512, 550\n" OBSTACLE(splitter) "at = 512, 400");
    const Cloudvana *game = sim->state;
    sim_press(sim, CLOUDVANA_SHIELD1 + 1);
    range_shoot(sim);
    range_await(sim, CLOUDVANA_SPLIT);
    sim_wait(sim, 10);
    assert_int_equal(game->files.count, 2);
    assert_near(mq_vec_angle(game->files.items[0].velocity), -110, 1e-9);
    assert_near(mq_vec_angle(game->files.items[1].velocity), -70, 1e-9);
    MQ_EACH (const File, half, game->files)
        assert_true(half->gb == 2 && half->shield == 1 && half->infected);
    sim_end(sim);
}

TEST(a_wall_mirrors_a_file_along_its_length_only)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY OBSTACLE(
        wall) "at = 512, 300\nheading = 45\n" OBSTACLE(wall) "at = 630, 500\nlength = 200");
    const File *file = range_shoot(sim);
    range_await(sim, CLOUDVANA_BOUNCED);
    assert_near(file->velocity.x, -12, 1e-9);
    assert_near(file->velocity.y, 0, 1e-9);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_shock_is_one_entity_that_moves_with_its_dark_cloud),
              cmocka_unit_test(water_is_one_entity_that_moves_with_its_pipe),
              cmocka_unit_test(a_beam_with_only_a_short_period_still_goes_on_and_off),
              cmocka_unit_test(water_runs_out_to_its_length_and_all_the_way_in),
              cmocka_unit_test(water_reaches_only_as_far_as_it_is_out),
              cmocka_unit_test(a_moving_action_meets_its_points_on_time),
              cmocka_unit_test(a_laser_is_on_for_its_share_of_each_period),
              cmocka_unit_test(a_hunter_chases_within_its_range_and_returns),
              cmocka_unit_test(an_infected_file_takes_the_total_down_to_zero_at_most),
              cmocka_unit_test(malware_locks_the_launcher_for_three_seconds),
              cmocka_unit_test(a_magnet_bends_a_path_within_its_range_and_keeps_the_speed),
              cmocka_unit_test(a_magnet_holds_a_file_for_two_seconds_and_then_it_is_lost),
              cmocka_unit_test(a_drive_throws_a_file_out_any_way_after_a_second),
              cmocka_unit_test(a_file_is_compressed_only_once),
              cmocka_unit_test(halves_part_at_twenty_degrees_and_keep_their_shield_and_infection),
              cmocka_unit_test(a_wall_mirrors_a_file_along_its_length_only));
}
