#include "range.h"

/* How many of the files that a rail fires from each whole x arrive. */
static int catch_width(const char *level)
{
    TestSim *sim = range_open(level);
    for (int x = 380; x <= 644; x++) {
        sim_step(sim, (mq_controls){FIRE, x, 700});
        range_settle(sim);
    }
    int width = sim->seen[CLOUDVANA_UPLOADED];
    sim_end(sim);
    return width;
}

#define RAIL_UNDER_CLOUD LEVEL "[launcher]\nid = rail\n[cloud]\nat = 512.5, 150\n"

TEST(a_half_scale_cloud_catches_over_half_the_width)
{
    assert_int_equal(catch_width(RAIL_UNDER_CLOUD), 220);
    assert_int_equal(catch_width(RAIL_UNDER_CLOUD "scale = 50"), 110);
    assert_int_equal(catch_width(RAIL_UNDER_CLOUD "scale = 10"), 22);
}

TEST(a_file_bounces_off_the_sides_and_top_and_is_lost_at_the_bottom)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY);
    const File *file = range_pull(sim, -120, 120);
    require(file);
    mq_vec launched = file->velocity;
    range_await(sim, CLOUDVANA_BOUNCED);
    assert_true(file->at.x > 1000 && file->velocity.x == -launched.x);
    range_await(sim, CLOUDVANA_BOUNCED);
    assert_true(file->at.y < 24 && file->velocity.y == -launched.y);
    range_await(sim, CLOUDVANA_FILE_LOST);
    assert_int_equal(sim->events.items[0].kind, LOSS_FELL);
    assert_true(sim->events.items[0].at.y > MQ_FIELD_HEIGHT);
    sim_end(sim);
}

TEST(a_file_is_lost_after_six_seconds)
{
    TestSim *sim = range_open(LEVEL CLOUD_AWAY);
    range_pull(sim, 150, 0);
    assert_int_equal(range_await(sim, CLOUDVANA_FILE_LOST), 360);
    sim_end(sim);
}

TEST(nothing_moves_until_the_level_is_confirmed)
{
    TestSim *sim = sim_start(&cloudvana_rules, (SimSetup){.level = LEVEL_OF(5, 10) CLOUD_ABOVE});
    assert_null(range_pull(sim, 0, 150));
    sim_wait(sim, 1000);
    assert_int_equal(sim->head->phase, MQ_READY);
    assert_int_equal(((Cloudvana *)sim->state)->ticks_left, 600);
    sim_press(sim, CLOUDVANA_CONFIRM);
    assert_int_equal(range_await(sim, MQ_EVENT_LOST), 600);
    sim_end(sim);
}

TEST(running_out_of_files_loses_once_the_last_has_landed)
{
    TestSim *sim = range_open(LEVEL_OF(3, 60) "file_limit = 2\n" CLOUD_ABOVE);
    assert_contains(sim_json(sim), "\"queue\":[1,1]");
    range_shoot(sim);
    range_settle(sim);
    range_shoot(sim);
    assert_int_equal(sim->head->phase, MQ_PLAYING);
    range_await(sim, CLOUDVANA_UPLOADED);
    assert_int_equal(sim->head->phase, MQ_LOST);
    sim_end(sim);
}

TEST(the_last_file_can_win_and_stars_go_by_the_time_left)
{
    TestSim *sim = range_open(LEVEL_OF(1, 20) "file_limit = 1\nstars = 5, 10\n" CLOUD_ABOVE);
    range_shoot(sim);
    int flight = 2 + range_await(sim, CLOUDVANA_UPLOADED);
    const int finishes[][2] = {{600, 3}, {599, 2}, {300, 2}, {299, 1}, {0, 1}};
    for (int i = 0; i < MQ_COUNT(finishes); i++) {
        sim_restart(sim, 1);
        sim_press(sim, CLOUDVANA_CONFIRM);
        sim_wait(sim, 1200 - flight - finishes[i][0]);
        range_shoot(sim);
        range_await(sim, MQ_EVENT_WON);
        mq_result result = mq_state_result(sim->rules, sim->state, sim->content);
        assert_int_equal(result.tiebreak, finishes[i][0]);
        assert_int_equal(result.stars, finishes[i][1]);
        assert_int_equal(result.rank, finishes[i][1]);
    }
    sim_end(sim);
}

TEST(the_score_is_the_runs_gigabytes_rounded_down)
{
    TestSim *sim =
        sim_start(&cloudvana_rules,
                  (SimSetup){.replace = {"level1.pinfo",
                                         LEVEL_OF(2, 60) "files = (2.75, 100)\n" CLOUD_ABOVE}});
    Cloudvana *game = sim->state;
    sim_press(sim, CLOUDVANA_CONFIRM);
    range_shoot(sim);
    range_await(sim, MQ_EVENT_LEVEL_UP);
    sim_wait(sim, 100);
    assert_true(game->head.phase == MQ_CLEARED && game->head.score == 2);
    sim_press(sim, CLOUDVANA_CONFIRM);
    assert_true(game->head.phase == MQ_READY && game->head.level == 2 && game->uploaded_gb == 0);
    sim_press(sim, CLOUDVANA_CONFIRM);
    game->uploaded_gb = 0.5;
    sim_wait(sim, 1);
    assert_int_equal(game->head.score, 3);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_half_scale_cloud_catches_over_half_the_width),
              cmocka_unit_test(a_file_bounces_off_the_sides_and_top_and_is_lost_at_the_bottom),
              cmocka_unit_test(a_file_is_lost_after_six_seconds),
              cmocka_unit_test(nothing_moves_until_the_level_is_confirmed),
              cmocka_unit_test(running_out_of_files_loses_once_the_last_has_landed),
              cmocka_unit_test(the_last_file_can_win_and_stars_go_by_the_time_left),
              cmocka_unit_test(the_score_is_the_runs_gigabytes_rounded_down));
}
