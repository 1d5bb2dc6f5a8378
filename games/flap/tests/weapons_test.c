#include "flight.h"

static TestSim *armed(FlapWeaponKind kind)
{
    TestSim *sim = hover("");
    place_weapon(sim, (mq_vec){200, 350}, kind);
    sim_wait(sim, 1);
    assert_int_equal(sim->seen[FLAP_EVENT_PICKUP], 1);
    return sim;
}

TEST(one_enters_midway_between_two_sets_and_overlaps_nothing)
{
    TestSim *sim = sim_start(&flap_rules,
                             (SimSetup){"[level]\ngame = flap\ngoal = 999\nweapons = rock, bomb"});
    Flap *flap = sim->state;
    const FlapFigures *figures = sim->content->figures;
    int kinds[FLAP_WEAPON_KINDS] = {0};
    sim_press(sim, FLAP_BUTTON_FLAP);
    for (int tick = 2; tick <= 6000; tick++) {
        int last_id = flap->head.last_id;
        flap->timescale = 1 + tick / 170 % 5;
        glide(sim, 1);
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
    sim_end(sim);
}

TEST(level_0_has_none)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){0});
    sim_press(sim, FLAP_BUTTON_FLAP);
    glide(sim, 290);
    assert_int_equal(sim->head->last_id, 3);
    sim_end(sim);
}

TEST(a_missed_one_is_gone_past_the_left_edge)
{
    TestSim *sim = hover("");
    place_weapon(sim, (mq_vec){-11, 100}, FLAP_ROCK);
    sim_wait(sim, 1);
    assert_int_equal(((Flap *)sim->state)->weapons.count, 1);
    sim_wait(sim, 1);
    assert_int_equal(((Flap *)sim->state)->weapons.count, 0);
    sim_end(sim);
}

TEST(a_held_one_rides_at_the_right_edge_and_a_full_beak_takes_no_other)
{
    TestSim *sim = armed(FLAP_ROCK);
    ((Flap *)sim->state)->bird.at.y = 400;
    place_weapon(sim, (mq_vec){203, 400}, FLAP_BOMB);
    sim_wait(sim, 1);
    assert_contains(sim_json(sim),
                    "[{\"x\":227.5,\"y\":400,\"kind\":\"rock\",\"state\":\"held\"},"
                    "{\"x\":200,\"y\":400,\"kind\":\"bomb\",\"state\":\"drifting\"}]");
    sim_end(sim);
}

TEST(a_held_one_hurts_nothing)
{
    TestSim *sim = armed(FLAP_BOMB);
    place_pipe(sim, 268, 500, FLAP_PLASTIC);
    sim_wait(sim, 2);
    assert_int_equal(((Flap *)sim->state)->pipes.count, 2);
    sim_end(sim);
}

TEST(a_shot_flies_straight_at_5_for_25_or_50_at_any_timescale)
{
    for (int kind = 0; kind < FLAP_WEAPON_KINDS; kind++) {
        TestSim *sim = armed((FlapWeaponKind)kind);
        Flap *flap = sim->state;
        flap->timescale = 3;
        sim_press(sim, FLAP_BUTTON_SHOOT);
        flap->bird.at.y = 100;
        for (int flown = 5; flown < (kind == FLAP_ROCK ? 25 : 50); flown += 5) {
            assert_int_equal(flap->weapons.count, 1);
            assert_near(flap->weapons.items[0].at.x, 227.5 + flown, 0);
            assert_near(flap->weapons.items[0].at.y, 350, 0);
            sim_wait(sim, 1);
        }
        assert_int_equal(flap->weapons.count, 0);
        assert_int_equal(sim->seen[FLAP_EVENT_SHOT], 1);
        sim_end(sim);
    }
}

TEST(an_empty_beak_shoots_nothing)
{
    TestSim *sim = hover("");
    sim_press(sim, FLAP_BUTTON_SHOOT);
    assert_int_equal(sim->seen[FLAP_EVENT_SHOT], 0);
    sim_end(sim);
}

static int points_for(FlapWeaponKind weapon, FlapPipeKind pipe)
{
    TestSim *sim = armed(weapon);
    const Flap *flap = sim->state;
    place_pipe(sim, 290, 500, pipe);
    sim_press(sim, FLAP_BUTTON_SHOOT);
    sim_wait(sim, 1);
    int points = flap->head.score;
    assert_int_equal(flap->weapons.count, 0);
    assert_int_equal(flap->pipes.count, 2 - points);
    assert_int_equal(sim->seen[FLAP_EVENT_PIPE_DESTROYED], points);
    sim_end(sim);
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
    TestSim *sim = armed(FLAP_BOMB);
    place_pipe(sim, 280, 330, FLAP_STEEL)->age = 19;
    sim_press(sim, FLAP_BUTTON_SHOOT);
    sim_wait(sim, 3);
    assert_contains(sim_json(sim), "\"flame\":true");
    assert_contains(sim_json(sim), "\"state\":\"shot\"");
    sim_end(sim);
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
