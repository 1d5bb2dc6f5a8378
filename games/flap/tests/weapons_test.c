#include "flight.h"

static Trial *armed(FlapWeaponKind kind)
{
    Trial *trial = hover("");
    place_weapon(trial, (mq_vec){200, 350}, kind);
    trial_wait(trial, 1);
    assert_int_equal(trial->seen[FLAP_EVENT_PICKUP], 1);
    return trial;
}

TEST(one_enters_midway_between_two_sets_and_overlaps_nothing)
{
    Trial *trial = trial_start(
        &flap_rules, (TrialSetup){"[level]\ngame = flap\ngoal = 999\nweapons = rock, bomb"});
    Flap *flap = trial->state;
    const FlapFigures *figures = trial->content->figures;
    int kinds[FLAP_WEAPON_KINDS] = {0};
    trial_press(trial, FLAP_BUTTON_FLAP);
    for (int tick = 2; tick <= 6000; tick++) {
        int last_id = flap->head.last_id;
        flap->timescale = 1 + tick / 170 % 5;
        glide(trial, 1);
        MQ_EACH (const FlapWeapon, weapon, flap->weapons) {
            if (weapon->id > last_id) {
                assert_int_equal(tick % 100, 51);
                assert_in_range((int)weapon->at.y, 100, 500);
                assert_true(weapon->at.x > 1020);
                kinds[weapon->kind]++;
            }
            MQ_EACH (const FlapPipe, pipe, flap->pipes)
                assert_true(weapon->state != FLAP_DRIFTING ||
                            mq_abs(pipe->x - weapon->at.x) > (figures->pipe_width + 32) / 2);
        }
    }
    assert_int_equal(kinds[FLAP_ROCK] + kinds[FLAP_BOMB], 60);
    assert_in_range(kinds[FLAP_ROCK], 18, 42);
    trial_end(trial);
}

TEST(level_0_has_none)
{
    Trial *trial = trial_start(&flap_rules, (TrialSetup){0});
    trial_press(trial, FLAP_BUTTON_FLAP);
    glide(trial, 290);
    assert_int_equal(trial->head->last_id, 3);
    trial_end(trial);
}

TEST(a_missed_one_is_gone_past_the_left_edge)
{
    Trial *trial = hover("");
    place_weapon(trial, (mq_vec){-11, 100}, FLAP_ROCK);
    trial_wait(trial, 1);
    assert_int_equal(((Flap *)trial->state)->weapons.count, 1);
    trial_wait(trial, 1);
    assert_int_equal(((Flap *)trial->state)->weapons.count, 0);
    trial_end(trial);
}

TEST(a_held_one_rides_at_the_right_edge_and_a_full_beak_takes_no_other)
{
    Trial *trial = armed(FLAP_ROCK);
    ((Flap *)trial->state)->bird.at.y = 400;
    place_weapon(trial, (mq_vec){203, 400}, FLAP_BOMB);
    trial_wait(trial, 1);
    assert_contains(trial_json(trial),
                    "[{\"x\":227.5,\"y\":400,\"kind\":\"rock\",\"state\":\"held\"},"
                    "{\"x\":200,\"y\":400,\"kind\":\"bomb\",\"state\":\"drifting\"}]");
    trial_end(trial);
}

TEST(a_held_one_hurts_nothing)
{
    Trial *trial = armed(FLAP_BOMB);
    place_pipe(trial, 268, 500, FLAP_PLASTIC);
    trial_wait(trial, 2);
    assert_int_equal(((Flap *)trial->state)->pipes.count, 2);
    trial_end(trial);
}

TEST(a_shot_flies_straight_at_5_for_25_or_50_at_any_timescale)
{
    for (int kind = 0; kind < FLAP_WEAPON_KINDS; kind++) {
        Trial *trial = armed((FlapWeaponKind)kind);
        Flap *flap = trial->state;
        flap->timescale = 3;
        trial_press(trial, FLAP_BUTTON_SHOOT);
        flap->bird.at.y = 100;
        for (int flown = 5; flown < (kind == FLAP_ROCK ? 25 : 50); flown += 5) {
            assert_int_equal(flap->weapons.count, 1);
            assert_near(flap->weapons.items[0].at.x, 227.5 + flown, 0);
            assert_near(flap->weapons.items[0].at.y, 350, 0);
            trial_wait(trial, 1);
        }
        assert_int_equal(flap->weapons.count, 0);
        assert_int_equal(trial->seen[FLAP_EVENT_SHOT], 1);
        trial_end(trial);
    }
}

TEST(an_empty_beak_shoots_nothing)
{
    Trial *trial = hover("");
    trial_press(trial, FLAP_BUTTON_SHOOT);
    assert_int_equal(trial->seen[FLAP_EVENT_SHOT], 0);
    trial_end(trial);
}

static int points_for(FlapWeaponKind weapon, FlapPipeKind pipe)
{
    Trial *trial = armed(weapon);
    const Flap *flap = trial->state;
    place_pipe(trial, 290, 500, pipe);
    trial_press(trial, FLAP_BUTTON_SHOOT);
    trial_wait(trial, 1);
    int points = flap->head.score;
    assert_int_equal(flap->weapons.count, 0);
    assert_int_equal(flap->pipes.count, 2 - points);
    assert_int_equal(trial->seen[FLAP_EVENT_PIPE_DESTROYED], points);
    trial_end(trial);
    return points;
}

TEST(rock_destroys_plastic_and_bomb_destroys_either)
{
    assert_int_equal(points_for(FLAP_ROCK, FLAP_PLASTIC), 1);
    assert_int_equal(points_for(FLAP_BOMB, FLAP_PLASTIC), 1);
    assert_int_equal(points_for(FLAP_BOMB, FLAP_STEEL), 1);
}

TEST(rock_is_spent_on_steel)
{
    assert_int_equal(points_for(FLAP_ROCK, FLAP_STEEL), 0);
}

TEST(flames_ignore_shots)
{
    Trial *trial = armed(FLAP_BOMB);
    place_pipe(trial, 280, 330, FLAP_STEEL)->age = 19;
    trial_press(trial, FLAP_BUTTON_SHOOT);
    trial_wait(trial, 3);
    assert_contains(trial_json(trial), "\"flame\":true");
    assert_contains(trial_json(trial), "\"state\":\"shot\"");
    trial_end(trial);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(one_enters_midway_between_two_sets_and_overlaps_nothing),
              cmocka_unit_test(level_0_has_none),
              cmocka_unit_test(a_missed_one_is_gone_past_the_left_edge),
              cmocka_unit_test(a_held_one_rides_at_the_right_edge_and_a_full_beak_takes_no_other),
              cmocka_unit_test(a_held_one_hurts_nothing),
              cmocka_unit_test(a_shot_flies_straight_at_5_for_25_or_50_at_any_timescale),
              cmocka_unit_test(an_empty_beak_shoots_nothing),
              cmocka_unit_test(rock_destroys_plastic_and_bomb_destroys_either),
              cmocka_unit_test(rock_is_spent_on_steel), cmocka_unit_test(flames_ignore_shots));
}
