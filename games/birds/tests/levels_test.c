/* The clock, the way through the levels, and the level files. */
#include "bot.h"
#include "scene.h"

#define ONE_SECOND(target)                                                  \
    "[level]\ngame = birds\nseconds = 1\npopulation = 0\ntarget = " #target \
    "\n" BIRD(zigzag, 500, 400, 0)

TEST(nothing_happens_before_start)
{
    Trial *trial = trial_start(&birds_rules, (TrialSetup){ONE_SECOND(0)});
    Birds *birds = trial->state;
    scene_press(trial, BIRDS_BUTTON_CATCH, (mq_vec){500, 400});
    trial_wait(trial, 200);
    assert_int_equal(birds->head.phase, MQ_READY);
    assert_int_equal(birds->ticks_left, 60);
    assert_int_equal(birds->head.score, 0);
    assert_near(birds->flock.items[0].at.x, 500, 0);
    trial_press(trial, BIRDS_BUTTON_CONFIRM);
    assert_int_equal(birds->head.phase, MQ_PLAYING);
    trial_end(trial);
}

static void assert_ends_after_a_second_in(const char *level, mq_phase phase, int event)
{
    Trial *trial = scene_start((TrialSetup){level});
    scene_press(trial, BIRDS_BUTTON_CATCH, (mq_vec){500, 400});
    trial_wait(trial, 58);
    assert_int_equal(trial->head->phase, MQ_PLAYING);
    trial_wait(trial, 1);
    assert_int_equal(trial->head->phase, phase);
    assert_int_equal(trial->seen[event], 1);
    assert_int_equal(trial->seen[BIRDS_EVENT_TARGET_MET], phase == MQ_WON);
    trial_end(trial);
}

TEST(level_runs_its_full_time_and_exactly_the_minimum_is_enough)
{
    assert_ends_after_a_second_in(ONE_SECOND(75), MQ_WON, MQ_EVENT_WON);
    assert_ends_after_a_second_in(ONE_SECOND(76), MQ_LOST, MQ_EVENT_LOST);
}

static void wait_while(Trial *trial, mq_phase phase)
{
    for (int i = 0; i < 3600 && trial->head->phase == phase; i++)
        trial_wait(trial, 1);
}

TEST(next_level_starts_afresh_and_the_first_one_missed_ends_the_game)
{
    Trial *trial = scene_start((TrialSetup){.skip_levels = 4});
    Birds *birds = trial->state;
    scene_press(trial, BIRDS_BUTTON_ADOPT, birds->flock.items[0].at);
    while (birds->head.phase == MQ_PLAYING)
        scene_press(trial, BIRDS_BUTTON_CATCH, birds->flock.items[birds->flock.count - 1].at);
    assert_int_equal(birds->head.phase, MQ_CLEARED);
    assert_int_equal(trial->seen[MQ_EVENT_LEVEL_UP], 1);
    int total = birds->level_score;

    wait_while(trial, MQ_CLEARED);
    assert_int_equal(birds->head.phase, MQ_READY);
    assert_int_equal(birds->head.level, 6);
    assert_int_equal(birds->level_score, 0);
    assert_int_equal(birds->head.score, total);
    assert_int_equal(birds->pets_left, 1);
    MQ_EACH (const Bird, bird, birds->flock)
        assert_false(bird->pet);

    trial_press(trial, BIRDS_BUTTON_CONFIRM);
    scene_press(trial, BIRDS_BUTTON_CATCH, birds->flock.items[0].at);
    wait_while(trial, MQ_PLAYING);
    assert_int_equal(birds->head.phase, MQ_LOST);
    assert_int_equal(birds->head.level, 6);
    assert_true(birds->level_score > 0);
    assert_int_equal(birds->head.score, total + birds->level_score);
    trial_end(trial);
}

TEST(time_falls_and_the_minimum_rises_at_every_level)
{
    Trial *trial = trial_start(&birds_rules, (TrialSetup){0});
    assert_int_equal(trial->content->level_count, 15);
    const BirdsLevel *before = trial->content->levels[0];
    assert_near(before->seconds, 40, 0);
    for (int i = 1; i < 15; i++) {
        const BirdsLevel *level = trial->content->levels[i];
        assert_true(level->seconds < before->seconds);
        assert_true(level->target > before->target);
        before = level;
    }
    assert_near(before->seconds, 12, 0);
    trial_end(trial);
}

TEST(each_early_level_brings_one_kind_and_the_pet_comes_with_the_fifth)
{
    unsigned themes = 0;
    for (int number = 1; number <= 15; number++) {
        Trial *trial = trial_start(&birds_rules, (TrialSetup){.skip_levels = number - 1});
        Birds *birds = trial->state;
        unsigned kinds = 0;
        MQ_EACH (const Bird, bird, birds->flock)
            kinds |= 1U << bird->kind;
        assert_int_equal(kinds, (1U << MQ_MIN(number, 5)) - 1);
        assert_int_equal(birds->pets_left, number >= 5);
        themes |= 1U << ((const BirdsLevel *)trial->content->levels[0])->theme;
        trial_end(trial);
    }
    assert_int_equal(themes, (1U << 6) - 1);
}

TEST(a_bird_that_is_placed_partly_under_a_bar_starts_just_clear_of_it)
{
    Trial *trial = trial_start(&birds_rules, (TrialSetup){LEVEL("") BIRD(dead, 500, 100, 0)});
    const BirdsFigures *figures = trial->content->figures;
    assert_near(((Birds *)trial->state)->flock.items[0].at.y, figures->sky_top, 0);
    trial_end(trial);
}

TEST(the_clock_can_be_hurried_once_the_minimum_is_met_and_slowed_again)
{
    Trial *trial = scene_start((TrialSetup){0});
    Birds *birds = trial->state;
    trial_press(trial, BIRDS_BUTTON_BANK);
    assert_int_equal(birds->ticks_left, 2399);
    while (birds->level_score < 40)
        scene_press(trial, BIRDS_BUTTON_CATCH, birds->flock.items[0].at);
    int left = birds->ticks_left;
    trial_press(trial, BIRDS_BUTTON_BANK);
    trial_wait(trial, 9);
    trial_press(trial, BIRDS_BUTTON_BANK);
    assert_int_equal(birds->ticks_left, left - 10 * 20 - 1);
    trial_press(trial, BIRDS_BUTTON_BANK);
    trial_wait(trial, 2 * MQ_TICKS_PER_SECOND);
    assert_int_equal(birds->head.phase, MQ_CLEARED);
    wait_while(trial, MQ_CLEARED);
    assert_false(birds->hurrying);
    trial_end(trial);
}

/* The figures are those of the first release, for `sim birds --bot`. */
TEST(released_levels_play_as_they_did)
{
    mq_arena arena = {0};
    const char *text = trial_read(&arena, "tests/samples/version1/levels/birds.pinfo").data;
    Trial *trial = trial_start(&birds_rules, (TrialSetup){.level = text, .seed = 3});
    assert_true(trial_let_bot_play(trial, &birds_bot, 2000));
    assert_contains(trial_json(trial),
                    "\"tick\":1131,\"phase\":\"won\",\"level\":1,\"score\":9575");
    assert_contains(trial_json(trial), "\"x\":749.861186,\"y\":416.587776");
    trial_end(trial);
    mq_arena_free(&arena);

    trial = trial_start(&birds_rules, (TrialSetup){0});
    assert_true(trial_let_bot_play(trial, &birds_bot, 30000));
    assert_int_equal(trial->head->score, 132855);
    trial_end(trial);
}

TEST(the_tall_sky_has_the_same_area_and_all_of_it_is_in_play)
{
    Trial *trial = scene_start(
        (TrialSetup){.level = EMPTY_SKY("") BIRD(dead, 1000, 636, 0) BIRD(horizontal, 1020, 116, 0),
                     .set = {"field=tall"}});
    mq_rect sky = ((const BirdsFigures *)trial->content->figures)->sky;
    assert_near(sky.w * sky.h, 1024 * 520, 0);
    assert_true(sky.h > sky.w);
    scene_press(trial, BIRDS_BUTTON_CATCH, (mq_vec){625, 948});
    assert_int_equal(trial->head->score, 5);
    assert_true(scene_find(trial, BIRD_HORIZONTAL)->at.x < 3);
    trial_end(trial);

    trial = trial_start(&birds_rules, (TrialSetup){.set = {"field=tall"}});
    assert_true(trial_let_bot_play(trial, &birds_bot, 30000));
    trial_end(trial);
}

TEST(in_the_tall_sky_too_a_replacement_keeps_clear_of_the_cursor)
{
    Trial *trial = scene_start(
        (TrialSetup){.level = LEVEL("population = 1\nbirds = (dead, 100)"), .set = {"field=tall"}});
    for (int i = 0; i < 100; i++) {
        mq_vec cursor = scene_find(trial, BIRD_DEAD)->at;
        scene_press(trial, BIRDS_BUTTON_CATCH, cursor);
        trial_wait(trial, 30);
        mq_vec way = birds_way(trial->content->figures, cursor, scene_find(trial, BIRD_DEAD)->at);
        assert_true(mq_vec_length(way) > 170);
    }
    trial_end(trial);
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
        trial_expect_error(&birds_rules, (TrialSetup){cases[i][0]}, cases[i][1]);
}

TEST(json_has_the_public_fields)
{
    Trial *trial = trial_start(&birds_rules, (TrialSetup){ONE_SECOND(75)});
    const char *json = trial_json(trial);
    assert_contains(json, "\"level_score\":0,\"target\":75,\"ticks_left\":60,\"pets_left\":0");
    assert_contains(json, "\"birds\":[{");
    assert_contains(json, "\"kind\":\"zigzag\",\"x\":500,\"y\":400");
    assert_contains(json, "\"pet\":false");
    trial_end(trial);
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
