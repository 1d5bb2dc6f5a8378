#include "flight.h"

static TestSim *start(void)
{
    return sim_start(&flap_rules, (SimSetup){0});
}

TEST(it_waits_at_200_350_for_a_flap)
{
    TestSim *sim = start();
    const Flap *flap = sim->state;
    sim_hold(sim, 200, MQ_BUTTON(FLAP_BUTTON_SHOOT) | MQ_BUTTON(FLAP_BUTTON_FASTER));
    assert_int_equal(flap->head.phase, MQ_READY);
    assert_contains(sim_json(sim),
                    "\"bird\":{\"x\":200,\"y\":350,\"vy\":0,\"wing\":\"down\",\"holding\":null},"
                    "\"lives\":3,\"timescale\":1,\"pipes\":[],\"weapons\":[]");
    sim_end(sim);
}

TEST(the_starting_press_is_a_flap_and_holding_does_no_more)
{
    TestSim *sim = start();
    const Flap *flap = sim->state;
    const double heights[] = {344, 338.4, 333.2};
    for (int i = 0; i < MQ_COUNT(heights); i++) {
        sim_hold(sim, 1, MQ_BUTTON(FLAP_BUTTON_FLAP));
        assert_near(flap->bird.at.y, heights[i], 1e-9);
    }
    assert_int_equal(flap->head.phase, MQ_PLAYING);
    assert_int_equal(sim->seen[FLAP_EVENT_FLAP], 1);
    assert_near(flap->bird.at.x, 200, 0);
    sim_end(sim);
}

TEST(it_falls_no_faster_than_10_and_a_flap_makes_that_minus_6)
{
    TestSim *sim = start();
    const Flap *flap = sim->state;
    sim_press(sim, FLAP_BUTTON_FLAP);
    sim_wait(sim, 39);
    assert_near(flap->bird.vy, 9.6, 1e-9);
    sim_wait(sim, 10);
    assert_near(flap->bird.vy, 10, 0);
    sim_press(sim, FLAP_BUTTON_FLAP);
    assert_near(flap->bird.vy, -6, 0);
    sim_end(sim);
}

TEST(the_wing_is_up_in_every_tenth_tick_of_play)
{
    TestSim *sim = start();
    sim_wait(sim, 7);
    for (int tick = 1; tick <= 31; tick++) {
        sim_hold(sim, 1, MQ_BUTTON(FLAP_BUTTON_FLAP));
        assert_contains(sim_json(sim), tick % 10 ? "\"wing\":\"down\"" : "\"wing\":\"up\"");
    }
    sim_end(sim);
}

TEST(passing_either_edge_costs_a_life_and_puts_it_back)
{
    const double edges[][2] = {{0, -1}, {768, 1}};
    for (int i = 0; i < 2; i++) {
        TestSim *sim = hover("");
        Flap *flap = sim->state;
        flap->bird = (FlapBird){{200, edges[i][0] - edges[i][1]}, edges[i][1]};
        sim_wait(sim, 1);
        assert_int_equal(flap->lives, 3);
        sim_wait(sim, 1);
        assert_int_equal(flap->lives, 2);
        assert_int_equal(sim->seen[FLAP_EVENT_OUT_OF_BOUNDS], 1);
        assert_contains(sim_json(sim), "\"x\":200,\"y\":350,\"vy\":0");
        sim_end(sim);
    }
}

/* The lives left when a set reaches the bird that many ticks after it has left the field. */
static int lives_after_set_in(int ticks)
{
    TestSim *sim = hover("");
    Flap *flap = sim->state;
    flap->bird.at.y = 800;
    place_pipe(sim, 259 + 3 * (ticks + 1), 500, FLAP_PLASTIC);
    sim_wait(sim, ticks);
    assert_int_equal(sim->seen[FLAP_EVENT_PIPE_BROKEN], 0);
    sim_wait(sim, 1);
    assert_int_equal(sim->seen[FLAP_EVENT_PIPE_BROKEN], 1);
    assert_int_equal(flap->head.score, 0);
    int lives = flap->lives;
    sim_end(sim);
    return lives;
}

TEST(one_mistake_costs_one_life)
{
    assert_int_equal(lives_after_set_in(0), 2);
    assert_int_equal(lives_after_set_in(45), 2);
    assert_int_equal(lives_after_set_in(46), 1);
}

TEST(it_collides_as_a_box_of_55_by_39)
{
    const struct {
        double x, gap_top;
        int hits;
    } cases[] = {{260, 0, 0},     {259.9, 0, 1},   {140, 0, 0},     {140.1, 0, 1},
                 {200, 330.5, 0}, {200, 330.6, 1}, {200, 201.5, 0}, {200, 201.4, 1}};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        TestSim *sim = hover("");
        place_pipe(sim, cases[i].x + 3, cases[i].gap_top, FLAP_PLASTIC);
        sim_wait(sim, 1);
        assert_int_equal(sim->seen[FLAP_EVENT_HIT], cases[i].hits);
        sim_end(sim);
    }
}

TEST(a_hit_breaks_the_set_for_no_point_and_the_weapon_is_kept)
{
    TestSim *sim = hover("");
    const Flap *flap = sim->state;
    place_weapon(sim, (mq_vec){200, 350}, FLAP_BOMB);
    place_pipe(sim, 270, 100, FLAP_PLASTIC);
    sim_wait(sim, 60);
    assert_int_equal(flap->lives, 2);
    assert_int_equal(flap->head.score, 0);
    assert_int_equal(flap->pipes.count, 1);
    assert_int_equal(sim->seen[FLAP_EVENT_PIPE_DESTROYED], 0);
    assert_contains(sim_json(sim), "\"holding\":\"bomb\"");
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(it_waits_at_200_350_for_a_flap),
              cmocka_unit_test(the_starting_press_is_a_flap_and_holding_does_no_more),
              cmocka_unit_test(it_falls_no_faster_than_10_and_a_flap_makes_that_minus_6),
              cmocka_unit_test(the_wing_is_up_in_every_tenth_tick_of_play),
              cmocka_unit_test(passing_either_edge_costs_a_life_and_puts_it_back),
              cmocka_unit_test(one_mistake_costs_one_life),
              cmocka_unit_test(it_collides_as_a_box_of_55_by_39),
              cmocka_unit_test(a_hit_breaks_the_set_for_no_point_and_the_weapon_is_kept));
}
