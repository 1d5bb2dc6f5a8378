/* The clock, the way through the levels, and the level files. */
#include "bot.h"
#include "scene.h"

#define ONE_SECOND(target)                                                  \
    "[level]\ngame = birds\nseconds = 1\npopulation = 0\ntarget = " #target \
    "\n" BIRD(zigzag, 500, 400, 0)

TEST(nothing_happens_before_start)
{
    TestSim *sim = sim_start(&birds_rules, (SimSetup){ONE_SECOND(0)});
    Birds *birds = sim->state;
    scene_press(sim, BIRDS_BUTTON_CATCH, (mq_vec){500, 400});
    sim_wait(sim, 200);
    assert_int_equal(birds->head.phase, MQ_READY);
    assert_int_equal(birds->ticks_left, 60);
    assert_int_equal(birds->head.score, 0);
    assert_near(birds->flock.items[0].at.x, 500, 0);
    sim_press(sim, BIRDS_BUTTON_CONFIRM);
    assert_int_equal(birds->head.phase, MQ_PLAYING);
    sim_end(sim);
}

static void assert_ends_after_a_second_in(const char *level, mq_phase phase, int event)
{
    TestSim *sim = scene_start((SimSetup){level});
    scene_press(sim, BIRDS_BUTTON_CATCH, (mq_vec){500, 400});
    sim_wait(sim, 58);
    assert_int_equal(sim->head->phase, MQ_PLAYING);
    sim_wait(sim, 1);
    assert_int_equal(sim->head->phase, phase);
    assert_int_equal(sim->seen[event], 1);
    assert_int_equal(sim->seen[BIRDS_EVENT_TARGET_MET], phase == MQ_WON);
    sim_end(sim);
}

TEST(level_runs_its_full_time_and_exactly_the_minimum_is_enough)
{
    assert_ends_after_a_second_in(ONE_SECOND(75), MQ_WON, MQ_EVENT_WON);
    assert_ends_after_a_second_in(ONE_SECOND(76), MQ_LOST, MQ_EVENT_LOST);
}

static void wait_while(TestSim *sim, mq_phase phase)
{
    for (int i = 0; i < 3600 && sim->head->phase == phase; i++)
        sim_wait(sim, 1);
}

TEST(next_level_starts_afresh_and_the_first_one_missed_ends_the_game)
{
    TestSim *sim = scene_start((SimSetup){.skip_levels = 4});
    Birds *birds = sim->state;
    scene_press(sim, BIRDS_BUTTON_ADOPT, birds->flock.items[0].at);
    while (birds->head.phase == MQ_PLAYING)
        scene_press(sim, BIRDS_BUTTON_CATCH, birds->flock.items[birds->flock.count - 1].at);
    assert_int_equal(birds->head.phase, MQ_CLEARED);
    assert_int_equal(sim->seen[MQ_EVENT_LEVEL_UP], 1);
    int total = birds->level_score;

    wait_while(sim, MQ_CLEARED);
    assert_int_equal(birds->head.phase, MQ_READY);
    assert_int_equal(birds->head.level, 6);
    assert_int_equal(birds->level_score, 0);
    assert_int_equal(birds->head.score, total);
    assert_int_equal(birds->pets_left, 1);
    MQ_EACH (const Bird, bird, birds->flock)
        assert_false(bird->pet);

    sim_press(sim, BIRDS_BUTTON_CONFIRM);
    scene_press(sim, BIRDS_BUTTON_CATCH, birds->flock.items[0].at);
    wait_while(sim, MQ_PLAYING);
    assert_int_equal(birds->head.phase, MQ_LOST);
    assert_int_equal(birds->head.level, 6);
    assert_true(birds->level_score > 0);
    assert_int_equal(birds->head.score, total + birds->level_score);
    sim_end(sim);
}

TEST(time_falls_and_the_minimum_rises_at_every_level)
{
    TestSim *sim = sim_start(&birds_rules, (SimSetup){0});
    assert_int_equal(sim->content->level_count, 15);
    const BirdsLevel *before = sim->content->levels[0];
    assert_near(before->seconds, 40, 0);
    for (int i = 1; i < 15; i++) {
        const BirdsLevel *level = sim->content->levels[i];
        assert_true(level->seconds < before->seconds);
        assert_true(level->target > before->target);
        before = level;
    }
    assert_near(before->seconds, 12, 0);
    sim_end(sim);
}

TEST(each_early_level_brings_one_kind_and_the_pet_comes_with_the_fifth)
{
    unsigned themes = 0;
    for (int number = 1; number <= 15; number++) {
        TestSim *sim = sim_start(&birds_rules, (SimSetup){.skip_levels = number - 1});
        Birds *birds = sim->state;
        unsigned kinds = 0;
        MQ_EACH (const Bird, bird, birds->flock)
            kinds |= 1U << bird->kind;
        assert_int_equal(kinds, (1U << MQ_MIN(number, 5)) - 1);
        assert_int_equal(birds->pets_left, number >= 5);
        themes |= 1U << ((const BirdsLevel *)sim->content->levels[0])->theme;
        sim_end(sim);
    }
    assert_int_equal(themes, (1U << 6) - 1);
}

TEST(a_bird_that_is_placed_partly_under_a_bar_starts_just_clear_of_it)
{
    TestSim *sim = sim_start(&birds_rules, (SimSetup){LEVEL("") BIRD(dead, 500, 100, 0)});
    const BirdsFigures *figures = sim->content->figures;
    assert_near(((Birds *)sim->state)->flock.items[0].at.y, figures->sky_top, 0);
    sim_end(sim);
}

TEST(the_clock_can_be_hurried_once_the_minimum_is_met_and_slowed_again)
{
    TestSim *sim = scene_start((SimSetup){0});
    Birds *birds = sim->state;
    sim_press(sim, BIRDS_BUTTON_BANK);
    assert_int_equal(birds->ticks_left, 2399);
    while (birds->level_score < 40)
        scene_press(sim, BIRDS_BUTTON_CATCH, birds->flock.items[0].at);
    int left = birds->ticks_left;
    sim_press(sim, BIRDS_BUTTON_BANK);
    sim_wait(sim, 9);
    sim_press(sim, BIRDS_BUTTON_BANK);
    assert_int_equal(birds->ticks_left, left - 10 * 20 - 1);
    sim_press(sim, BIRDS_BUTTON_BANK);
    sim_wait(sim, 2 * MQ_TICKS_PER_SECOND);
    assert_int_equal(birds->head.phase, MQ_CLEARED);
    wait_while(sim, MQ_CLEARED);
    assert_false(birds->hurrying);
    sim_end(sim);
}

/* The figures are those of the first release, for `sim birds --bot`. */
TEST(released_levels_play_as_they_did)
{
    mq_arena arena = {0};
    const char *text = sim_read(&arena, "tests/samples/version1/levels/birds.pinfo").data;
    TestSim *sim = sim_start(&birds_rules, (SimSetup){.level = text, .seed = 3});
    assert_true(sim_let_bot_play(sim, &birds_bot, 2000));
    assert_contains(sim_json(sim), "\"tick\":1131,\"phase\":\"won\",\"level\":1,\"score\":9575");
    assert_contains(sim_json(sim), "\"x\":749.861186,\"y\":416.587776");
    sim_end(sim);
    mq_arena_free(&arena);

    sim = sim_start(&birds_rules, (SimSetup){0});
    assert_true(sim_let_bot_play(sim, &birds_bot, 30000));
    assert_int_equal(sim->head->score, 132855);
    sim_end(sim);
}

TEST(the_tall_sky_has_the_same_area_and_all_of_it_is_in_play)
{
    TestSim *sim = scene_start(
        (SimSetup){.level = EMPTY_SKY("") BIRD(dead, 1000, 636, 0) BIRD(horizontal, 1020, 116, 0),
                   .set = {"field=tall"}});
    mq_rect sky = ((const BirdsFigures *)sim->content->figures)->sky;
    assert_near(sky.w * sky.h, 1024 * 520, 0);
    assert_true(sky.h > sky.w);
    scene_press(sim, BIRDS_BUTTON_CATCH, (mq_vec){625, 948});
    assert_int_equal(sim->head->score, 5);
    assert_true(scene_find(sim, BIRD_HORIZONTAL)->at.x < 3);
    sim_end(sim);

    sim = sim_start(&birds_rules, (SimSetup){.set = {"field=tall"}});
    assert_true(sim_let_bot_play(sim, &birds_bot, 30000));
    sim_end(sim);
}

TEST(in_the_tall_sky_too_a_replacement_keeps_clear_of_the_cursor)
{
    TestSim *sim = scene_start(
        (SimSetup){.level = LEVEL("population = 1\nbirds = (dead, 100)"), .set = {"field=tall"}});
    for (int i = 0; i < 100; i++) {
        mq_vec cursor = scene_find(sim, BIRD_DEAD)->at;
        scene_press(sim, BIRDS_BUTTON_CATCH, cursor);
        sim_wait(sim, 30);
        mq_vec way = birds_way(sim->content->figures, cursor, scene_find(sim, BIRD_DEAD)->at);
        assert_true(mq_vec_length(way) > 170);
    }
    sim_end(sim);
}

TEST(bad_levels_are_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"[level]\ngame = birds\ntarget = 5", "seconds"},
        {"[level]\ngame = birds\nseconds = 5", "target"},
        {LEVEL("birds = (dead, 60), (random, 30)"), "90"},
        {LEVEL("") BIRD(zigzog, 500, 400, 0), "'zigzag'"},
        {LEVEL("") BIRD(dead, 500, 40, 0), "test.pinfo:8:6: this bird is under a bar"},
        {LEVEL("population = 257"), "256"},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++)
        sim_expect_error(&birds_rules, (SimSetup){cases[i][0]}, cases[i][1]);
}

TEST(json_has_the_public_fields)
{
    TestSim *sim = sim_start(&birds_rules, (SimSetup){ONE_SECOND(75)});
    const char *json = sim_json(sim);
    assert_contains(json, "\"level_score\":0,\"target\":75,\"ticks_left\":60,\"pets_left\":0");
    assert_contains(json, "\"birds\":[{");
    assert_contains(json, "\"kind\":\"zigzag\",\"x\":500,\"y\":400");
    assert_contains(json, "\"pet\":false");
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(nothing_happens_before_start),
              cmocka_unit_test(level_runs_its_full_time_and_exactly_the_minimum_is_enough),
              cmocka_unit_test(next_level_starts_afresh_and_the_first_one_missed_ends_the_game),
              cmocka_unit_test(time_falls_and_the_minimum_rises_at_every_level),
              cmocka_unit_test(each_early_level_brings_one_kind_and_the_pet_comes_with_the_fifth),
              cmocka_unit_test(a_bird_that_is_placed_partly_under_a_bar_starts_just_clear_of_it),
              cmocka_unit_test(the_clock_can_be_hurried_once_the_minimum_is_met_and_slowed_again),
              cmocka_unit_test(released_levels_play_as_they_did),
              cmocka_unit_test(the_tall_sky_has_the_same_area_and_all_of_it_is_in_play),
              cmocka_unit_test(in_the_tall_sky_too_a_replacement_keeps_clear_of_the_cursor),
              cmocka_unit_test(bad_levels_are_refused_with_the_cause),
              cmocka_unit_test(json_has_the_public_fields));
}
