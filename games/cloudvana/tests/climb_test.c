/* The arcade mode, and the obstacles and level keys that came with it. */
#include "range.h"

#include <string.h>

#define ARCADE .set = {"mode=arcade"}
#define HALFWAY "at = 512, 400\n"

static TestSim *open_climb(uint64_t seed)
{
    TestSim *sim = sim_start(&cloudvana_rules, (SimSetup){ARCADE, .seed = seed});
    sim_press(sim, CLOUDVANA_CONFIRM);
    return sim;
}

/* A 2 GB file at full force, by that many bounces, at where the cloud's sway is centred. */
static void shoot_at_cloud(TestSim *sim, int banks)
{
    Cloudvana *game = sim->state;
    game->queue.items[0] = 2;
    mq_vec cloud = mq_vec_lerp(game->climb.cloud.from, game->climb.cloud.to, 0.5);
    mq_vec image = cloudvana_mirror(sim->content->levels[0],
                                    cloudvana_file_radius(sim->content->figures, 2), cloud, banks);
    mq_vec pull = mq_vec_with_length(mq_vec_sub(game->launcher.at, image), 280);
    require(range_pull(sim, mq_round(pull.x), mq_round(pull.y)));
    range_settle(sim);
}

static void miss(TestSim *sim)
{
    require(range_pull(sim, 150, -150));
    range_settle(sim);
    sim_wait(sim, 30);
}

static void clear_the_sky(Cloudvana *game)
{
    game->obstacles.count = 0;
    game->uploaded_gb = 0;
}

TEST(a_shot_is_worth_its_size_times_its_bounces_times_the_streak)
{
    static const struct {
        int banks, points;
    } shots[] = {{0, 20}, {1, 40}, {0, 2 * 20}, {-2, 2 * 60}, {0, 3 * 20}};
    TestSim *sim = open_climb(1);
    for (int i = 0; i < MQ_COUNT(shots); i++) {
        int before = sim->head->score;
        clear_the_sky(sim->state);
        shoot_at_cloud(sim, shots[i].banks);
        assert_int_equal(sim->head->score - before, shots[i].points);
    }
    assert_int_equal(sim->seen[CLOUDVANA_EARNED], 1);
    sim_end(sim);
}

TEST(a_miss_costs_a_heart_and_the_streak_and_five_end_the_run)
{
    TestSim *sim = open_climb(1);
    const Cloudvana *game = sim->state;
    shoot_at_cloud(sim, 0);
    assert_int_equal(game->climb.streak, 1);
    for (int lives = 4; lives >= 0; lives--) {
        assert_int_equal(game->head.phase, MQ_PLAYING);
        miss(sim);
        assert_true(game->climb.lives == lives && game->climb.streak == 0);
    }
    assert_int_equal(game->head.phase, MQ_LOST);
    sim_end(sim);
}

TEST(a_cleared_floor_gives_a_heart_and_time_and_the_next_floor)
{
    TestSim *sim = open_climb(1);
    const Cloudvana *game = sim->state;
    miss(sim);
    sim_wait(sim, 20 * MQ_TICKS_PER_SECOND);
    int before = game->ticks_left + game->clock;
    while (sim->seen[MQ_EVENT_LEVEL_UP] == 0)
        shoot_at_cloud(sim, 0);
    assert_int_equal(game->ticks_left + game->clock - before, 22 * MQ_TICKS_PER_SECOND);
    assert_int_equal(game->climb.lives, 5);
    assert_null(range_pull(sim, 0, 150));
    sim_wait(sim, RISE_TICKS + DEAL_TICKS);
    assert_true(game->head.level == 2 && game->uploaded_gb == 0 && !is_sky_busy(game));
    sim_end(sim);
}

/* Has the floor dealt, and stops at its first tick. */
static void go_to_floor(TestSim *sim, int floor)
{
    Cloudvana *game = sim->state;
    game->head.level = floor - 1;
    game->climb.rest_ticks = DEAL_TICKS;
    game->ticks_left = 60 * MQ_TICKS_PER_SECOND;
    sim_wait(sim, DEAL_TICKS);
}

TEST(on_every_floor_a_straight_shot_on_the_beat_arrives_with_no_shield)
{
    TestSim *sim = open_climb(1);
    Cloudvana *game = sim->state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        sim_restart(sim, seed);
        sim_press(sim, CLOUDVANA_CONFIRM);
        for (int floor = 2; floor <= 60; floor++) {
            go_to_floor(sim, floor);
            sim_wait(sim, mq_seconds_to_ticks(game->climb.cloud.tuning.period) - 2);
            shoot_at_cloud(sim, 0);
            if (game->uploaded_gb <= 0)
                fail_msg("floor %d of seed %d is shut", floor, (int)seed);
        }
    }
    sim_end(sim);
}

TEST(each_feature_is_on_the_floor_that_announces_it)
{
    TestSim *sim = open_climb(1);
    const Cloudvana *game = sim->state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        sim_restart(sim, seed);
        sim_press(sim, CLOUDVANA_CONFIRM);
        MQ_EACH (const Feature, feature, climb_plan(sim->content)->features) {
            if (feature->floor > 1)
                go_to_floor(sim, feature->floor);
            bool there = false;
            MQ_EACH (const Obstacle, obstacle, game->obstacles)
                there |= obstacle->kind == feature->kind;
            if (!there)
                fail_msg("seed %d has no %s on floor %d", (int)seed, feature->id, feature->floor);
        }
    }
    sim_end(sim);
}

static TestSim *shoot_through(const char *level)
{
    TestSim *sim = range_open(level);
    range_shoot(sim);
    range_settle(sim);
    return sim;
}

static double upload_through(const char *level)
{
    TestSim *sim = shoot_through(level);
    double gb = ((const Cloudvana *)sim->state)->uploaded_gb;
    sim_end(sim);
    return gb;
}

TEST(a_prize_is_taken_once_and_its_gigabytes_count_only_on_arrival)
{
    TestSim *sim = shoot_through(LEVEL CLOUD_ABOVE OBSTACLE(gem) HALFWAY);
    range_shoot(sim);
    range_settle(sim);
    assert_near(((const Cloudvana *)sim->state)->uploaded_gb, 1 + 3 + 1, 0);
    sim_end(sim);
    assert_near(upload_through(LEVEL CLOUD_AWAY OBSTACLE(gem) HALFWAY), 0, 0);
}

TEST(other_prizes_give_time_a_file_and_shields)
{
    TestSim *sim = shoot_through(
        LEVEL "file_limit = 3\nshields = (firewall, 0)\n" CLOUD_ABOVE OBSTACLE(hourglass)
            HALFWAY OBSTACLE(heart) HALFWAY OBSTACLE(gift) HALFWAY);
    const Cloudvana *game = sim->state;
    assert_int_equal(game->ticks_left + game->clock, 605 * MQ_TICKS_PER_SECOND);
    assert_true(game->files_left == 3 && game->shields[1] == 2);
    sim_end(sim);
}

TEST(a_peg_bounces_one_file_and_a_bumper_all)
{
    const char *levels[] = {LEVEL CLOUD_ABOVE OBSTACLE(peg) HALFWAY,
                            LEVEL CLOUD_ABOVE OBSTACLE(bumper) HALFWAY};
    for (int i = 0; i < MQ_COUNT(levels); i++) {
        TestSim *sim = shoot_through(levels[i]);
        range_shoot(sim);
        range_settle(sim);
        assert_true(sim->seen[CLOUDVANA_BOUNCED] == 1 + i &&
                    sim->seen[CLOUDVANA_UPLOADED] == 1 - i);
        sim_end(sim);
    }
}

TEST(a_portal_moves_a_file_without_its_touching_what_is_between)
{
    assert_near(
        upload_through(LEVEL CLOUD_ABOVE OBSTACLE(portal) "at = 512, 560\n" OBSTACLE(wall) HALFWAY),
        1, 0);
    assert_near(upload_through(LEVEL "[cloud]\n" HALFWAY OBSTACLE(
                    portal) "at = 512, 560\n" OBSTACLE(malware) "at = 512, 100\n"),
                0, 0);
}

TEST(a_fan_turns_a_file_and_keeps_its_speed)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY OBSTACLE(fan) "at = 350, 500\n");
    const File *file = range_shoot(sim);
    sim_wait(sim, 25);
    assert_true(file->velocity.x > 2);
    assert_near(mq_vec_length(file->velocity), 12, 1e-9);
    sim_end(sim);
}

TEST(a_spinner_goes_round_once_in_its_period)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY OBSTACLE(spinner) HALFWAY "period = 4\n");
    const Cloudvana *game = sim->state;
    Capsule shape;
    sim_wait(sim, MQ_TICKS_PER_SECOND);
    require(cloudvana_hit_shape(game, sim->content, game->obstacles.items, &shape));
    assert_near(mq_vec_angle(mq_vec_sub(shape.end, shape.start)), 90, 1e-6);
    sim_end(sim);
}

TEST(the_bin_lets_a_file_go_up_and_hands_it_back_as_it_falls)
{
    TestSim *sim = shoot_through(LEVEL "file_limit = 1\n" CLOUD_AWAY OBSTACLE(bin) HALFWAY);
    assert_true(sim->seen[CLOUDVANA_BOUNCED] == 1 && sim->seen[CLOUDVANA_FILE_LOST] == 0);
    assert_true(sim->head->phase == MQ_PLAYING && ((const Cloudvana *)sim->state)->files_left == 1);
    sim_end(sim);
}

TEST(a_full_cloud_throws_files_away_and_a_hopping_one_moves_on)
{
    TestSim *sim = shoot_through(LEVEL "files = (4, 100)\n" CLOUD_ABOVE "capacity = 3\n");
    const Cloudvana *game = sim->state;
    range_shoot(sim);
    range_settle(sim);
    assert_true(game->uploaded_gb == 3 && sim->seen[CLOUDVANA_FILE_LOST] == 1);
    sim_end(sim);

    sim = shoot_through(LEVEL CLOUD_ABOVE "hops = (512, 300)\n");
    game = sim->state;
    assert_near(game->clouds.items[0].at.y, 300, 0);
    sim_wait(sim, 30);
    range_shoot(sim);
    range_settle(sim);
    assert_near(game->clouds.items[0].at.y, 150, 0);
    sim_end(sim);
}

TEST(one_bounce_too_many_breaks_a_file)
{
#define CLOUD_BELOW "[cloud]\nat = 512, 750\nscale = 50\n"
    assert_near(upload_through(LEVEL "bounces = 1\n" CLOUD_BELOW), 1, 0);
    assert_near(upload_through(LEVEL "bounces = 0\n" CLOUD_BELOW), 0, 0);
}

TEST(a_level_has_the_sides_and_the_bottom_of_its_own_field)
{
    TestSim *sim = range_open(LEVEL "field = 576, 1024\n" CLOUD_AWAY);
    const File *file = range_pull(sim, -150, 0);
    assert_true(file->at.x == 288 && file->at.y == 1024 - 108);
    range_await(sim, CLOUDVANA_BOUNCED);
    assert_in_range(mq_round(file->at.x), 576 - 14 - 12, 576 - 14);
    sim_end(sim);
    sim_expect_error(
        &cloudvana_rules,
        (SimSetup){.level = LEVEL "field = 576, 1024\n[launcher]\nat = 700, 900\n" CLOUD_ABOVE},
        "to the right of the field");
}

static void expect_warning(const char *level, const char *expected)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_errors warnings = {.arena = &arena};
    mq_file file = {"test.pinfo", mq_str_from(level)};
    require(mq_bundle_load(
        &arena, &cloudvana_rules, &sim_files,
        (mq_bundle_options){.custom = &file, .custom_count = 1, .warnings = &warnings}, &errors));
    const char *text = mq_errors_text(&arena, &warnings);
    if (expected ? !strstr(text, expected) : text[0] != 0)
        fail_msg("the warnings are \"%s\"", text);
    mq_arena_free(&arena);
}

TEST(a_cloud_that_no_file_can_reach_is_warned_of)
{
    expect_warning(LEVEL "[cloud]\nat = -4096, -4096\n", "test.pinfo:6");
    expect_warning(LEVEL "field = 576, 1024\n[cloud]\nat = 800, 200\n", "out of reach");
    expect_warning(LEVEL CLOUD_ABOVE "hops = (512, -400)\n", "hops out of reach");
    expect_warning(LEVEL CLOUD_ABOVE "capacity = 5\n", "more than the clouds can hold");
    expect_warning(LEVEL "[cloud]\nmovingAction: (-900, 200, 99), (1900, 200, 99)\n", NULL);
    expect_warning(LEVEL "[cloud]\nat = -40, 200\n", NULL);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_shot_is_worth_its_size_times_its_bounces_times_the_streak),
              cmocka_unit_test(a_miss_costs_a_heart_and_the_streak_and_five_end_the_run),
              cmocka_unit_test(a_cleared_floor_gives_a_heart_and_time_and_the_next_floor),
              cmocka_unit_test(on_every_floor_a_straight_shot_on_the_beat_arrives_with_no_shield),
              cmocka_unit_test(each_feature_is_on_the_floor_that_announces_it),
              cmocka_unit_test(a_prize_is_taken_once_and_its_gigabytes_count_only_on_arrival),
              cmocka_unit_test(other_prizes_give_time_a_file_and_shields),
              cmocka_unit_test(a_peg_bounces_one_file_and_a_bumper_all),
              cmocka_unit_test(a_portal_moves_a_file_without_its_touching_what_is_between),
              cmocka_unit_test(a_fan_turns_a_file_and_keeps_its_speed),
              cmocka_unit_test(a_spinner_goes_round_once_in_its_period),
              cmocka_unit_test(the_bin_lets_a_file_go_up_and_hands_it_back_as_it_falls),
              cmocka_unit_test(a_full_cloud_throws_files_away_and_a_hopping_one_moves_on),
              cmocka_unit_test(one_bounce_too_many_breaks_a_file),
              cmocka_unit_test(a_level_has_the_sides_and_the_bottom_of_its_own_field),
              cmocka_unit_test(a_cloud_that_no_file_can_reach_is_warned_of));
}
