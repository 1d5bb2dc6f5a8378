#include "flight.h"

/* A run of the arcade mode in which the bird hangs at y 350, and the first set is far off. */
static Trial *hang(const char *figure)
{
    Trial *trial = trial_start(
        &flap_rules, (TrialSetup){.set = {"mode=arcade", "gravity=0", "flap_speed=0", figure}});
    trial_press(trial, FLAP_BUTTON_FLAP);
    return trial;
}

/* Passes a gilded set alone, with the bird's feet that far above its bottom lip. */
static int pass_with_clearance(Trial *trial, double clearance)
{
    Flap *flap = trial->state;
    int before = flap->head.score;
    flap->pipes.count = 0;
    place_pipe(trial, 270, 350 + 19.5 + clearance - 168, FLAP_PLASTIC)->gilded = FLAP_BOTTOM_LIP;
    trial_wait(trial, 45);
    return flap->head.score - before;
}

TEST(gold_builds_the_streak_a_miss_halves_it_and_speed_multiplies_it)
{
    Trial *trial = hang(NULL);
    Flap *flap = trial->state;
    for (int streak = 1; streak <= 10; streak++)
        assert_int_equal(pass_with_clearance(trial, 25), 1 + MQ_MIN(streak, 9));
    assert_int_equal(pass_with_clearance(trial, 27), 1 + 4);
    trial_press(trial, FLAP_BUTTON_FASTER);
    trial_press(trial, FLAP_BUTTON_FASTER);
    assert_int_equal(pass_with_clearance(trial, 1), 3 * (1 + 5));

    assert_int_equal(pass_with_clearance(trial, -1), 0);
    assert_true(flap->lives == 2 && flap->streak == 0 && flap->timescale == 2);
    trial_end(trial);
}

TEST(a_shot_flies_460_and_a_kill_is_worth_three_sets_and_a_step_of_the_streak)
{
    Trial *trial = hang("journey_speed=0.5, 0, 0.5");
    Flap *flap = trial->state;
    for (int far = 0; far <= 1; far++) {
        flap->pipes.count = 0;
        place_pipe(trial, far ? 770 : 740, 0, FLAP_PLASTIC);
        place_weapon(trial, flap->bird.at, FLAP_ROCK);
        trial_press(trial, FLAP_BUTTON_SHOOT);
        trial_wait(trial, 40);
        assert_int_equal(flap->head.score, 3 * 2);
        assert_int_equal(flap->pipes.count, far);
    }
    trial_end(trial);
}

/* Follows the gaps unharmed to the second border, and notes each set as it enters. */
static int survey(Trial *trial, bool restless, FlapPipe *sets)
{
    Flap *flap = trial->state;
    int count = 0;
    for (int last_id = 0; flap->country < 2; trial_wait(trial, 1)) {
        flap->bird.grace_ticks = 9;
        flap->timescale = restless ? 1 + flap->head.tick / 37 % 5 : 1;
        if (!flap->pipes.count)
            continue;
        const FlapPipe *newest = &flap->pipes.items[flap->pipes.count - 1];
        if (newest->id == last_id || newest->x < 1000)
            continue;
        if (flap->pipes.count > 1 && count % 24 != 0)
            assert_near(newest->x - newest[-1].x, 380, 1e-6);
        last_id = newest->id;
        sets[count++] = *newest;
    }
    return count;
}

TEST(sets_are_380_apart_and_the_same_at_any_speed_and_each_border_gives_a_heart)
{
    FlapPipe sets[2][64] = {0};
    for (int restless = 0; restless <= 1; restless++) {
        Trial *trial = hang(NULL);
        assert_in_range(survey(trial, restless, sets[restless]), 2 * 24, 2 * 24 + 1);
        assert_int_equal(trial->seen[FLAP_EVENT_COUNTRY], 2);
        assert_int_equal(((Flap *)trial->state)->lives, 4);
        trial_end(trial);
    }
    int bamboo = 0;
    for (int i = 0; i < 2 * 24; i++) {
        assert_near(sets[0][i].gap_top, sets[1][i].gap_top, 0);
        assert_true(sets[0][i].kind == sets[1][i].kind && sets[0][i].gilded == sets[1][i].gilded);
        assert_true(i >= 24 || sets[0][i].kind == FLAP_PLASTIC);
        bamboo += sets[0][i].kind == FLAP_BAMBOO;
    }
    assert_true(bamboo > 0);
}

TEST(the_plain_bot_flies_round_the_world_and_is_stopped_within_an_hour)
{
    Trial *trial = trial_start(&flap_rules, (TrialSetup){.set = {"mode=arcade"}, .seed = 2});
    trial_let_bot_play(trial, &flap_bot, 3600 * MQ_TICKS_PER_SECOND);
    assert_int_equal(trial->head->phase, MQ_LOST);
    assert_true(((Flap *)trial->state)->country >= 14);
    trial_end(trial);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(gold_builds_the_streak_a_miss_halves_it_and_speed_multiplies_it),
        cmocka_unit_test(a_shot_flies_460_and_a_kill_is_worth_three_sets_and_a_step_of_the_streak),
        cmocka_unit_test(
            sets_are_380_apart_and_the_same_at_any_speed_and_each_border_gives_a_heart),
        cmocka_unit_test(the_plain_bot_flies_round_the_world_and_is_stopped_within_an_hour));
}
