#include "flight.h"

enum { SETS = 400 };

/* The first sets of a built-in level, as they enter. */
static void survey(int level, uint64_t seed, FlapPipe sets[SETS])
{
    TestSim *sim =
        sim_start(&flap_rules, (SimSetup){.skip_levels = level,
                                          .seed = seed,
                                          .set = {"gravity=0", "flap_speed=0", "pipe_every=20"}});
    Flap *flap = sim->state;
    for (int i = 0; i < SETS; i++) {
        sim_hold(sim, 20, MQ_BUTTON(FLAP_BUTTON_FLAP));
        sets[i] = flap->pipes.items[0];
        flap->pipes.count = flap->weapons.count = 0;
    }
    sim_end(sim);
}

TEST(the_first_enters_at_once_and_another_every_100_ticks_at_any_timescale)
{
    for (int timescale = 1; timescale <= 5; timescale += 4) {
        TestSim *sim = hover("gaps = 266");
        Flap *flap = sim->state;
        assert_int_equal(flap->pipes.count, 1);
        assert_near(flap->pipes.items[0].x, 1024 + 32.5 - 3, 0);
        flap->timescale = timescale;
        for (int set = 2; set <= 4; set++) {
            sim_wait(sim, 99);
            assert_int_equal(flap->head.last_id, set - 1);
            sim_wait(sim, 1);
            assert_int_equal(flap->head.last_id, set);
        }
        sim_end(sim);
    }
}

TEST(they_move_3_a_tick_score_once_and_leave_by_the_left_edge)
{
    TestSim *sim = hover("gaps = 266");
    const Flap *flap = sim->state;
    sim_wait(sim, 295);
    assert_near(flap->pipes.items[0].x + 32.5, 201, 0);
    assert_int_equal(flap->head.score, 0);
    sim_wait(sim, 1);
    assert_int_equal(flap->head.score, 1);
    sim_wait(sim, 66);
    assert_int_equal(flap->pipes.items[0].id, 1);
    sim_wait(sim, 1);
    assert_int_equal(flap->pipes.items[0].id, 2);
    assert_int_equal(sim->seen[FLAP_EVENT_POINT], 1);
    sim_end(sim);
}

TEST(level_0_is_plastic_with_gaps_at_100_300_or_500)
{
    FlapPipe sets[SETS];
    int counts[3] = {0};
    survey(0, 1, sets);
    for (int i = 0; i < SETS; i++) {
        assert_int_equal(sets[i].kind, FLAP_PLASTIC);
        require(sets[i].gap_top == 100 || sets[i].gap_top == 300 || sets[i].gap_top == 500);
        counts[(int)sets[i].gap_top / 200]++;
    }
    for (int i = 0; i < 3; i++)
        assert_in_range(counts[i], 100, 167);
}

TEST(level_1_mixes_kinds_and_climbs_over_250_only_between_plastic)
{
    FlapPipe sets[SETS];
    int steel = 0;
    int climbs = 0;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        survey(1, seed, sets);
        for (int i = 1; i < SETS; i++) {
            assert_in_range((int)sets[i].gap_top, 100, 500);
            steel += sets[i].kind == FLAP_STEEL;
            if (sets[i - 1].gap_top - sets[i].gap_top > 250) {
                climbs++;
                assert_true(sets[i - 1].kind == FLAP_PLASTIC && sets[i].kind == FLAP_PLASTIC);
            }
        }
    }
    assert_in_range(steel, 900, 1100);
    assert_true(climbs > 10);
}

TEST(steel_flames_for_4_ticks_in_every_20_from_its_entry)
{
    TestSim *sim = hover("steel = 100");
    for (int age = 1; age < 90; age++) {
        sim_wait(sim, 1);
        assert_contains(sim_json(sim),
                        age >= 20 && age % 20 < 4 ? "\"flame\":true" : "\"flame\":false");
    }
    assert_int_equal(sim->seen[FLAP_EVENT_FLAME], 4);
    sim_end(sim);
}

TEST(a_flame_reaches_30_from_each_lip_of_steel_alone)
{
    const struct {
        double gap_top;
        FlapPipeKind kind;
        int age, hits;
    } cases[] = {{300.5, FLAP_STEEL, 20, 0}, {300.6, FLAP_STEEL, 20, 1},
                 {231.5, FLAP_STEEL, 23, 0}, {231.4, FLAP_STEEL, 23, 1},
                 {320, FLAP_STEEL, 24, 0},   {320, FLAP_PLASTIC, 20, 0}};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        TestSim *sim = hover("");
        place_pipe(sim, 203, cases[i].gap_top, cases[i].kind)->age = cases[i].age - 1;
        sim_wait(sim, 1);
        assert_int_equal(((Flap *)sim->state)->lives, 3 - cases[i].hits);
        sim_end(sim);
    }
}

static double travel_of_press(TestSim *sim, int button)
{
    const Flap *flap = sim->state;
    double pipe = flap->pipes.items[0].x;
    double weapon = flap->weapons.items[0].at.x;
    sim_press(sim, button);
    assert_near(weapon - flap->weapons.items[0].at.x, pipe - flap->pipes.items[0].x, 1e-9);
    return pipe - flap->pipes.items[0].x;
}

TEST(each_timescale_step_is_times_one_and_a_half_in_that_tick_from_1_to_5)
{
    TestSim *sim = hover("");
    place_weapon(sim, (mq_vec){900, 100}, FLAP_ROCK);
    const double up[] = {4.5, 6.75, 10.125, 15.1875, 15.1875};
    const double down[] = {10.125, 6.75, 4.5, 3, 3};
    for (int i = 0; i < 5; i++)
        assert_near(travel_of_press(sim, FLAP_BUTTON_FASTER), up[i], 0);
    assert_int_equal(((Flap *)sim->state)->timescale, 5);
    for (int i = 0; i < 5; i++)
        assert_near(travel_of_press(sim, FLAP_BUTTON_SLOWER), down[i], 0);
    sim_end(sim);
}

TEST(the_timescale_leaves_the_bird_alone)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){0});
    sim_press(sim, FLAP_BUTTON_FLAP);
    sim_press(sim, FLAP_BUTTON_FASTER);
    sim_press(sim, FLAP_BUTTON_FASTER);
    assert_near(((Flap *)sim->state)->bird.at.y, 333.2, 1e-9);
    sim_end(sim);
}

TEST(nothing_passes_through_at_top_speed)
{
    for (int offset = 0; offset < 16; offset++) {
        TestSim *sim = hover("");
        ((Flap *)sim->state)->timescale = 5;
        place_pipe(sim, 400 + offset, 500, FLAP_PLASTIC);
        place_weapon(sim, (mq_vec){600 + offset, 350}, FLAP_ROCK);
        sim_wait(sim, 40);
        assert_int_equal(sim->seen[FLAP_EVENT_HIT], 1);
        assert_int_equal(sim->seen[FLAP_EVENT_PICKUP], 1);
        sim_end(sim);
    }
    sim_expect_error(&flap_rules, (SimSetup){.set = {"pipe_speed=30"}}, "pass through each other");
}

TEST(sets_laid_by_hand_come_first_and_in_order)
{
    TestSim *sim = hover("gaps = 111\n[pipe]\ngap_top = 420\nkind = steel\nweapon = bomb\nweapon_y "
                         "= 77\n[pipe]\ngap_top = 222");
    const Flap *flap = sim->state;
    sim_wait(sim, 200);
    assert_contains(sim_json(sim), "\"gap_top\":420,\"kind\":\"steel\"");
    assert_near(flap->pipes.items[1].gap_top, 222, 0);
    assert_near(flap->pipes.items[2].gap_top, 111, 0);
    assert_int_equal(flap->weapons.count, 1);
    assert_contains(sim_json(sim), "\"y\":77,\"kind\":\"bomb\",\"state\":\"drifting\"");
    sim_end(sim);
}

static uint64_t course_of(uint64_t seed, int wait, unsigned fidget)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){.skip_levels = 1, .seed = seed});
    Flap *flap = sim->state;
    uint64_t course = 0;
    sim_wait(sim, wait);
    sim_press(sim, FLAP_BUTTON_FLAP);
    while (flap->level_ticks < 1500) {
        flap->lives = 6;
        sim_hold(sim, 1, flap->level_ticks % 2 ? 0 : fidget);
        if (flap->level_ticks % 100 == 1)
            course = course * 1000 + (uint64_t)flap->last_gap_top + flap->last_kind;
        if (flap->level_ticks % 100 == 51)
            course = course * 1000 + (uint64_t)flap->weapons.items[flap->weapons.count - 1].at.y;
    }
    sim_end(sim);
    return course;
}

TEST(the_course_depends_on_the_seed_and_not_on_the_player)
{
    assert_int_equal(course_of(7, 0, 0), course_of(7, 33, 0xF & ~MQ_BUTTON(FLAP_BUTTON_SLOWER)));
    assert_int_not_equal(course_of(7, 0, 0), course_of(8, 0, 0));
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(the_first_enters_at_once_and_another_every_100_ticks_at_any_timescale),
        cmocka_unit_test(they_move_3_a_tick_score_once_and_leave_by_the_left_edge),
        cmocka_unit_test(level_0_is_plastic_with_gaps_at_100_300_or_500),
        cmocka_unit_test(level_1_mixes_kinds_and_climbs_over_250_only_between_plastic),
        cmocka_unit_test(steel_flames_for_4_ticks_in_every_20_from_its_entry),
        cmocka_unit_test(a_flame_reaches_30_from_each_lip_of_steel_alone),
        cmocka_unit_test(each_timescale_step_is_times_one_and_a_half_in_that_tick_from_1_to_5),
        cmocka_unit_test(the_timescale_leaves_the_bird_alone),
        cmocka_unit_test(nothing_passes_through_at_top_speed),
        cmocka_unit_test(sets_laid_by_hand_come_first_and_in_order),
        cmocka_unit_test(the_course_depends_on_the_seed_and_not_on_the_player));
}
