#include "flight.h"

static void glide_through_level(TestSim *sim)
{
    sim_press(sim, FLAP_BUTTON_FLAP);
    for (int tick = 0; tick < 5000 && sim->head->phase == MQ_PLAYING; tick++)
        glide(sim, 1);
}

TEST(ten_points_clear_level_0_for_20_ticks_and_level_1_starts_afresh)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){0});
    Flap *flap = sim->state;
    flap->lives = flap->timescale = 2;
    glide_through_level(sim);
    for (int tick = 0; tick < 20; tick++) {
        assert_int_equal(flap->head.phase, MQ_CLEARED);
        assert_int_equal(flap->head.score, 10);
        sim_press(sim, FLAP_BUTTON_FLAP);
    }
    assert_int_equal(sim->seen[MQ_EVENT_LEVEL_UP], 1);
    assert_contains(sim_json(sim), "\"phase\":\"ready\",\"level\":1,\"score\":0");
    assert_contains(sim_json(sim), "\"y\":350,\"vy\":0,\"wing\":\"down\",\"holding\":null},"
                                   "\"lives\":6,\"timescale\":1,\"pipes\":[]");
    sim_end(sim);
}

TEST(thirty_points_win_level_1_and_the_table_counts_both_levels)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){0});
    glide_through_level(sim);
    sim_wait(sim, 50);
    glide_through_level(sim);
    assert_contains(sim_json(sim), "\"phase\":\"won\",\"level\":1,\"score\":30");
    mq_result result = mq_state_result(&flap_rules, sim->state, sim->content);
    assert_int_equal(result.rank, 40);
    /* Each level's first set is passed in its 297th tick. */
    assert_int_equal(result.tiebreak, -(2 * 297 + 38 * 100));
    sim_end(sim);
}

TEST(no_lives_is_lost_and_input_then_changes_nothing)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){0});
    sim_press(sim, FLAP_BUTTON_FLAP);
    sim_wait(sim, 400);
    const char *ended = sim_json(sim);
    assert_contains(ended, "\"phase\":\"lost\"");
    assert_int_equal(sim->seen[FLAP_EVENT_OUT_OF_BOUNDS], 3);
    sim_press(sim, FLAP_BUTTON_FLAP);
    assert_string_equal(sim_json(sim), ended);
    sim_end(sim);
}

TEST(endless_is_level_1_with_no_winning_score)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){.set = {"mode=endless"}});
    glide_through_level(sim);
    assert_contains(sim_json(sim), "\"phase\":\"playing\",\"level\":1,\"score\":48");
    sim_end(sim);
}

TEST(a_level_from_a_file_has_level_0s_defaults_and_ends_won)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){"[level]\ngame = flap"});
    assert_int_equal(((Flap *)sim->state)->lives, 3);
    glide_through_level(sim);
    assert_contains(sim_json(sim), "\"phase\":\"won\",\"level\":0,\"score\":10");
    sim_end(sim);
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
        sim_expect_error(&flap_rules, (SimSetup){cases[i][0]}, cases[i][1]);
}

/* The figures are what the first release printed for this file and this input, on seeds 1 to 4. Its
 * hash covers the fields of version 1. */
TEST(a_level_written_for_the_first_release_plays_as_it_did)
{
    static const struct {
        int tick, score;
        uint64_t hash;
    } released[] = {{991, 3, 0x06d420e734d30c2e},
                    {1178, 5, 0x467075e5a2331ede},
                    {711, 0, 0x15ad49613b4474ee},
                    {778, 1, 0x0f18ff5bcec30a19}};
    mq_arena arena = {0};
    mq_str level = sim_read(&arena, "tests/samples/version1/levels/flap.pinfo");
    TestSim *sim = sim_start(&flap_rules, (SimSetup){level.data});
    mq_content as_released = *sim->content;
    as_released.version = 1;
    for (int i = 0; i < MQ_COUNT(released); i++) {
        sim_restart(sim, (uint64_t)i + 1);
        for (int t = 0; t < 3000; t++)
            sim_hold(sim, 1,
                     (t % 31 == 0 ? MQ_BUTTON(FLAP_BUTTON_FLAP) : 0) |
                         (t % 50 == 25 ? MQ_BUTTON(FLAP_BUTTON_SHOOT) : 0) |
                         (t % 400 == 200 ? MQ_BUTTON(FLAP_BUTTON_FASTER) : 0) |
                         (t % 500 == 450 ? MQ_BUTTON(FLAP_BUTTON_SLOWER) : 0));
        assert_int_equal(sim->head->tick, released[i].tick);
        assert_int_equal(sim->head->score, released[i].score);
        assert_int_equal(mq_state_hash(&flap_rules, sim->state, &as_released), released[i].hash);
    }
    sim_end(sim);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_level_written_for_the_first_release_plays_as_it_did),
              cmocka_unit_test(ten_points_clear_level_0_for_20_ticks_and_level_1_starts_afresh),
              cmocka_unit_test(thirty_points_win_level_1_and_the_table_counts_both_levels),
              cmocka_unit_test(no_lives_is_lost_and_input_then_changes_nothing),
              cmocka_unit_test(endless_is_level_1_with_no_winning_score),
              cmocka_unit_test(a_level_from_a_file_has_level_0s_defaults_and_ends_won),
              cmocka_unit_test(a_bad_level_is_refused_with_its_line));
}
