#include "range.h"

/* How many of the files that a rail fires from each whole x arrive. */
static int catch_width(const char *level)
{
    Trial *trial = range_open(level);
    for (int x = 380; x <= 644; x++) {
        trial_step(trial, (mq_controls){FIRE, x, 700});
        range_settle(trial);
    }
    int width = trial->seen[CLOUDVANA_UPLOADED];
    trial_end(trial);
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
    Trial *trial = range_open(LEVEL CLOUD_AWAY);
    const File *file = range_pull(trial, -120, 120);
    require(file);
    mq_vec launched = file->velocity;
    range_await(trial, CLOUDVANA_BOUNCED);
    assert_true(file->at.x > 1000 && file->velocity.x == -launched.x);
    range_await(trial, CLOUDVANA_BOUNCED);
    assert_true(file->at.y < 24 && file->velocity.y == -launched.y);
    range_await(trial, CLOUDVANA_FILE_LOST);
    assert_int_equal(trial->events.items[0].kind, LOSS_FELL);
    assert_true(trial->events.items[0].at.y > MQ_FIELD_HEIGHT);
    trial_end(trial);
}

TEST(a_file_is_lost_after_six_seconds)
{
    Trial *trial = range_open(LEVEL CLOUD_AWAY);
    range_pull(trial, 150, 0);
    assert_int_equal(range_await(trial, CLOUDVANA_FILE_LOST), 360);
    trial_end(trial);
}

TEST(nothing_moves_until_the_level_is_confirmed)
{
    Trial *trial =
        trial_start(&cloudvana_rules, (TrialSetup){.level = LEVEL_OF(5, 10) CLOUD_ABOVE});
    assert_null(range_pull(trial, 0, 150));
    trial_wait(trial, 1000);
    assert_int_equal(trial->head->phase, MQ_READY);
    assert_int_equal(((Cloudvana *)trial->state)->ticks_left, 600);
    trial_press(trial, CLOUDVANA_CONFIRM);
    assert_int_equal(range_await(trial, MQ_EVENT_LOST), 600);
    trial_end(trial);
}

TEST(running_out_of_files_loses_once_the_last_has_landed)
{
    Trial *trial = range_open(LEVEL_OF(3, 60) "file_limit = 2\n" CLOUD_ABOVE);
    assert_contains(trial_json(trial), "\"queue\":[1,1]");
    range_shoot(trial);
    range_settle(trial);
    range_shoot(trial);
    assert_int_equal(trial->head->phase, MQ_PLAYING);
    range_await(trial, CLOUDVANA_UPLOADED);
    assert_int_equal(trial->head->phase, MQ_LOST);
    trial_end(trial);
}

TEST(the_last_file_can_win_and_stars_go_by_the_time_left)
{
    Trial *trial = range_open(LEVEL_OF(1, 20) "file_limit = 1\nstars = 5, 10\n" CLOUD_ABOVE);
    range_shoot(trial);
    int flight = 2 + range_await(trial, CLOUDVANA_UPLOADED);
    const int finishes[][2] = {{600, 3}, {599, 2}, {300, 2}, {299, 1}, {0, 1}};
    for (int i = 0; i < MQ_COUNT(finishes); i++) {
        trial_restart(trial, 1);
        trial_press(trial, CLOUDVANA_CONFIRM);
        trial_wait(trial, 1200 - flight - finishes[i][0]);
        range_shoot(trial);
        range_await(trial, MQ_EVENT_WON);
        mq_result result = mq_state_result(trial->rules, trial->state, trial->content);
        assert_int_equal(result.tiebreak, finishes[i][0]);
        assert_int_equal(result.stars, finishes[i][1]);
        assert_int_equal(result.rank, finishes[i][1]);
    }
    trial_end(trial);
}

TEST(the_score_is_the_runs_gigabytes_rounded_down)
{
    Trial *trial =
        trial_start(&cloudvana_rules,
                    (TrialSetup){.replace = {"level1.pinfo",
                                             LEVEL_OF(2, 60) "files = (2.75, 100)\n" CLOUD_ABOVE}});
    Cloudvana *game = trial->state;
    trial_press(trial, CLOUDVANA_CONFIRM);
    range_shoot(trial);
    range_await(trial, MQ_EVENT_LEVEL_UP);
    trial_wait(trial, 100);
    assert_true(game->head.phase == MQ_CLEARED && game->head.score == 2);
    trial_press(trial, CLOUDVANA_CONFIRM);
    assert_true(game->head.phase == MQ_READY && game->head.level == 2 && game->uploaded_gb == 0);
    trial_press(trial, CLOUDVANA_CONFIRM);
    game->uploaded_gb = 0.5;
    trial_wait(trial, 1);
    assert_int_equal(game->head.score, 3);
    trial_end(trial);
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
