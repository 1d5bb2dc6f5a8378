#include "flight.h"

/* A run of the arcade mode in which the bird hangs at y 350, and the first set is far off. */
static TestSim *hang(const char *figure)
{
    TestSim *sim = sim_start(
        &flap_rules, (SimSetup){.set = {"mode=arcade", "gravity=0", "flap_speed=0", figure}});
    sim_press(sim, FLAP_BUTTON_FLAP);
    return sim;
}

/* Passes a gilded set alone, with the bird's feet that far above its bottom lip. */
static int pass_with_clearance(TestSim *sim, double clearance)
{
    Flap *flap = sim->state;
    int before = flap->head.score;
    flap->pipes.count = 0;
    place_pipe(sim, 270, 350 + 19.5 + clearance - 168, FLAP_PLASTIC)->gilded = FLAP_BOTTOM_LIP;
    sim_wait(sim, 45);
    return flap->head.score - before;
}

TEST(gold_builds_the_streak_a_miss_halves_it_and_speed_multiplies_it)
{
    TestSim *sim = hang(NULL);
    Flap *flap = sim->state;
    for (int streak = 1; streak <= 10; streak++)
        assert_int_equal(pass_with_clearance(sim, 25), 1 + MQ_MIN(streak, 9));
    assert_int_equal(pass_with_clearance(sim, 27), 1 + 4);
    sim_press(sim, FLAP_BUTTON_FASTER);
    sim_press(sim, FLAP_BUTTON_FASTER);
    assert_int_equal(pass_with_clearance(sim, 1), 3 * (1 + 5));

    assert_int_equal(pass_with_clearance(sim, -1), 0);
    assert_true(flap->lives == 2 && flap->streak == 0 && flap->timescale == 2);
    sim_end(sim);
}

TEST(a_shot_flies_460_and_a_kill_is_worth_three_sets_and_a_step_of_the_streak)
{
    TestSim *sim = hang("journey_speed=0.5, 0, 0.5");
    Flap *flap = sim->state;
    for (int far = 0; far <= 1; far++) {
        flap->pipes.count = 0;
        place_pipe(sim, far ? 770 : 740, 0, FLAP_PLASTIC);
        place_weapon(sim, flap->bird.at, FLAP_ROCK);
        sim_press(sim, FLAP_BUTTON_SHOOT);
        sim_wait(sim, 40);
        assert_int_equal(flap->head.score, 3 * 2);
        assert_int_equal(flap->pipes.count, far);
    }
    sim_end(sim);
}

/* Follows the gaps unharmed to the second border, and notes each set as it enters. */
static int survey(TestSim *sim, bool restless, FlapPipe *sets)
{
    Flap *flap = sim->state;
    int count = 0;
    for (int last_id = 0; flap->country < 2; sim_wait(sim, 1)) {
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
        TestSim *sim = hang(NULL);
        assert_in_range(survey(sim, restless, sets[restless]), 2 * 24, 2 * 24 + 1);
        assert_int_equal(sim->seen[FLAP_EVENT_COUNTRY], 2);
        assert_int_equal(((Flap *)sim->state)->lives, 4);
        sim_end(sim);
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
    TestSim *sim = sim_start(&flap_rules, (SimSetup){.set = {"mode=arcade"}, .seed = 2});
    sim_let_bot_play(sim, &flap_bot, 3600 * MQ_TICKS_PER_SECOND);
    assert_int_equal(sim->head->phase, MQ_LOST);
    assert_true(((Flap *)sim->state)->country >= 14);
    sim_end(sim);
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
