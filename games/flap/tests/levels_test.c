#include "flight.h"

static void glide_through_level(Trial *trial)
{
    trial_press(trial, FLAP_BUTTON_FLAP);
    for (int tick = 0; tick < 5000 && trial->head->phase == MQ_PLAYING; tick++)
        glide(trial, 1);
}

TEST(ten_points_clear_level_0_for_20_ticks_and_level_1_starts_afresh)
{
    Trial *trial = trial_start(&flap_rules, (TrialSetup){0});
    Flap *flap = trial->state;
    flap->lives = flap->timescale = 2;
    glide_through_level(trial);
    for (int tick = 0; tick < 20; tick++) {
        assert_int_equal(flap->head.phase, MQ_CLEARED);
        assert_int_equal(flap->head.score, 10);
        trial_press(trial, FLAP_BUTTON_FLAP);
    }
    assert_int_equal(trial->seen[MQ_EVENT_LEVEL_UP], 1);
    assert_contains(trial_json(trial), "\"phase\":\"ready\",\"level\":1,\"score\":0");
    assert_contains(trial_json(trial), "\"y\":350,\"vy\":0,\"wing\":\"down\",\"holding\":null},"
                                       "\"lives\":6,\"timescale\":1,\"pipes\":[]");
    trial_end(trial);
}

TEST(thirty_points_win_level_1_and_the_table_counts_both_levels)
{
    Trial *trial = trial_start(&flap_rules, (TrialSetup){0});
    glide_through_level(trial);
    trial_wait(trial, 50);
    glide_through_level(trial);
    assert_contains(trial_json(trial), "\"phase\":\"won\",\"level\":1,\"score\":30");
    mq_result result = mq_state_result(&flap_rules, trial->state, trial->content);
    assert_int_equal(result.rank, 40);
    /* Each level's first set is passed in its 297th tick. */
    assert_int_equal(result.tiebreak, -(2 * 297 + 38 * 100));
    trial_end(trial);
}

TEST(no_lives_is_lost_and_input_then_changes_nothing)
{
    Trial *trial = trial_start(&flap_rules, (TrialSetup){0});
    trial_press(trial, FLAP_BUTTON_FLAP);
    trial_wait(trial, 400);
    const char *ended = trial_json(trial);
    assert_contains(ended, "\"phase\":\"lost\"");
    assert_int_equal(trial->seen[FLAP_EVENT_OUT_OF_BOUNDS], 3);
    trial_press(trial, FLAP_BUTTON_FLAP);
    assert_string_equal(trial_json(trial), ended);
    trial_end(trial);
}

TEST(endless_is_level_1_with_no_winning_score)
{
    Trial *trial = trial_start(&flap_rules, (TrialSetup){.set = {"mode=endless"}});
    glide_through_level(trial);
    assert_contains(trial_json(trial), "\"phase\":\"playing\",\"level\":1,\"score\":48");
    trial_end(trial);
}

TEST(a_level_from_a_file_has_level_0s_defaults_and_ends_won)
{
    Trial *trial = trial_start(&flap_rules, (TrialSetup){"[level]\ngame = flap"});
    assert_int_equal(((Flap *)trial->state)->lives, 3);
    glide_through_level(trial);
    assert_contains(trial_json(trial), "\"phase\":\"won\",\"level\":0,\"score\":10");
    trial_end(trial);
}

TEST(a_bad_level_is_refused_with_its_line)
{
    const char *const cases[][2] = {
        {"[level]\ngame = flap\ngap_range = 500, 100", "test.pinfo:3:"},
        {"[level]\ngame = flap\ngaps = 100, 760", "test.pinfo:3:13: a gap must start at 729"},
        {"[level]\ngame = flap\nweapons = rock, bomp", "'bomb'"},
        {"[level]\ngame = flap\n[pipe]\ngap_top = 760", "the bird cannot fit"},
        {"[level]\nseconds = 3\ngame = wave", "test.pinfo:3:8: this level is for the game 'wave'"},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++)
        trial_expect_error(&flap_rules, (TrialSetup){cases[i][0]}, cases[i][1]);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(ten_points_clear_level_0_for_20_ticks_and_level_1_starts_afresh),
              cmocka_unit_test(thirty_points_win_level_1_and_the_table_counts_both_levels),
              cmocka_unit_test(no_lives_is_lost_and_input_then_changes_nothing),
              cmocka_unit_test(endless_is_level_1_with_no_winning_score),
              cmocka_unit_test(a_level_from_a_file_has_level_0s_defaults_and_ends_won),
              cmocka_unit_test(a_bad_level_is_refused_with_its_line));
}
