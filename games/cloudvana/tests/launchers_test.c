#include "range.h"

TEST(a_file_leaves_opposite_to_the_pull)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY);
    const File *file = range_pull(sim, -90, 120);
    require(file);
    assert_near(mq_vec_distance(file->at, (mq_vec){512, 660}), 0, 0);
    assert_near(file->velocity.x, 12 * 0.6, 1e-9);
    assert_near(file->velocity.y, -12 * 0.8, 1e-9);
    sim_end(sim);
}

TEST(force_grows_up_to_a_pull_of_150_and_larger_files_are_slower)
{
    const struct {
        double gb;
        int pull;
        double speed;
    } shots[] = {{1, 15, 4.8}, {1, 75, 8}, {1, 150, 12}, {1, 400, 12}, {8, 75, 5.5}, {8, 150, 8}};
    TestSim *sim = range_open(LEVEL CLOUD_ABOVE);
    for (int i = 0; i < MQ_COUNT(shots); i++) {
        ((Cloudvana *)sim->state)->queue.items[0] = shots[i].gb;
        const File *file = range_pull(sim, 0, shots[i].pull);
        require(file);
        assert_near(file->velocity.y, -shots[i].speed, 1e-9);
        range_settle(sim);
    }
    assert_near(cloudvana_file_radius(sim->content->figures, 1), 14, 1e-9);
    assert_near(cloudvana_file_radius(sim->content->figures, 8), 26, 1e-9);
    sim_end(sim);
}

TEST(a_pull_under_15_cancels)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY);
    assert_null(range_pull(sim, 0, 14));
    assert_null(range_pull(sim, 0, 0));
    sim_step(sim, (mq_controls){FIRE, 300, 300});
    sim_step(sim, (mq_controls){FIRE, 300, 450});
    sim_step(sim, (mq_controls){0, 300, 305});
    assert_int_equal(sim->seen[CLOUDVANA_LAUNCHED], 0);
    sim_end(sim);
}

TEST(reloading_takes_half_a_second_and_files_share_the_sky)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY "[launcher]\nid = rail");
    const Cloudvana *game = sim->state;
    for (int tick = 0; tick <= 60; tick++) {
        sim_press(sim, CLOUDVANA_FIRE);
        assert_int_equal(game->files.count, 1 + tick / 30);
    }
    sim_end(sim);
}

TEST(keys_aim_and_fire_the_slingshot_wherever_the_pointer_is)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY);
    const Cloudvana *game = sim->state;
    sim_hold(sim, 5, MQ_BUTTON(CLOUDVANA_RIGHT));
    assert_near(game->launcher.aim, -88.5, 1e-9);
    sim_hold(sim, 200, MQ_BUTTON(CLOUDVANA_LEFT) | MQ_BUTTON(CLOUDVANA_DOWN));
    sim_press(sim, CLOUDVANA_FIRE);
    sim_wait(sim, 1);
    assert_near(mq_vec_angle(game->files.items[0].velocity), -175, 1e-9);
    assert_near(mq_vec_length(game->files.items[0].velocity), 4, 1e-9);
    sim->controls.x = 10;
    sim_wait(sim, 30);
    sim_hold(sim, 1, FIRE | MQ_BUTTON(CLOUDVANA_KEYED));
    sim_wait(sim, 1);
    assert_int_equal(sim->seen[CLOUDVANA_LAUNCHED], 2);
    sim_end(sim);
}

TEST(the_cannon_sweeps_and_fires_on_a_press)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY "[launcher]\nid = cannon\nat = 300, 700");
    const Cloudvana *game = sim->state;
    const CloudvanaFigures *figures = sim->content->figures;
    int quarter = mq_seconds_to_ticks(figures->sweep_period / 4);
    sim_wait(sim, quarter);
    assert_near(game->launcher.aim, -90 + figures->sweep, 1e-6);
    sim_wait(sim, 2 * quarter - 1);
    sim_hold(sim, 1, FIRE);
    assert_near(mq_vec_angle(game->files.items[0].velocity), -90 - figures->sweep, 1e-6);
    sim_hold(sim, 60, FIRE);
    assert_int_equal(sim->seen[CLOUDVANA_LAUNCHED], 1);
    sim_end(sim);
}

TEST(the_rail_follows_the_pointer_or_the_keys_and_fires_straight_up)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY "[launcher]\nid = rail");
    const Cloudvana *game = sim->state;
    sim_step(sim, (mq_controls){FIRE, 200, 90});
    assert_near(mq_vec_distance(game->files.items[0].at, (mq_vec){200, 660}), 0, 0);
    assert_near(game->files.items[0].velocity.x, 0, 0);
    sim_step(sim, (mq_controls){0, -500, 90});
    assert_near(game->launcher.at.x, 48, 0);
    sim_hold(sim, 200, MQ_BUTTON(CLOUDVANA_RIGHT));
    sim_wait(sim, 1);
    assert_near(game->launcher.at.x, 1024 - 48, 0);
    sim_end(sim);
}

TEST(any_queued_file_can_change_places_with_the_loaded_one)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY);
    Cloudvana *game = sim->state;
    for (int place = 0; place < QUEUE_LENGTH; place++)
        game->queue.items[place] = place + 1;
    sim_press(sim, CLOUDVANA_SWAP);
    assert_contains(sim_json(sim), "\"queue\":[2,1,3,4]");
    sim_press(sim, CLOUDVANA_SWAP + 2);
    assert_near(range_shoot(sim)->gb, 4, 0);
    assert_contains(sim_json(sim), "\"queue\":[1,3,2,1]");
    sim_end(sim);
}

TEST(drawn_sizes_follow_their_probabilities)
{
    enum { SEEDS = 2500, DRAWS = SEEDS * QUEUE_LENGTH };
    const double percent[9] = {[1] = 50, [2] = 30, [4] = 19, [8] = 1};
    TestSim *sim =
        range_open(LEVEL "files = (1, 50), (2, 30), (3, 0), (4, 19), (8, 1), (5, 0)\n" CLOUD_AWAY);
    int drawn[9] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        sim_restart(sim, seed);
        MQ_EACH (const double, gb, ((Cloudvana *)sim->state)->queue)
            drawn[(int)*gb]++;
    }
    for (int gb = 0; gb < MQ_COUNT(drawn); gb++) {
        double chance = percent[gb] / 100;
        double deviation = sqrt(DRAWS * chance * (1 - chance));
        assert_near(drawn[gb], DRAWS * chance, 3.5 * deviation);
    }
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_file_leaves_opposite_to_the_pull),
              cmocka_unit_test(force_grows_up_to_a_pull_of_150_and_larger_files_are_slower),
              cmocka_unit_test(a_pull_under_15_cancels),
              cmocka_unit_test(reloading_takes_half_a_second_and_files_share_the_sky),
              cmocka_unit_test(keys_aim_and_fire_the_slingshot_wherever_the_pointer_is),
              cmocka_unit_test(the_cannon_sweeps_and_fires_on_a_press),
              cmocka_unit_test(the_rail_follows_the_pointer_or_the_keys_and_fires_straight_up),
              cmocka_unit_test(any_queued_file_can_change_places_with_the_loaded_one),
              cmocka_unit_test(drawn_sizes_follow_their_probabilities));
}
