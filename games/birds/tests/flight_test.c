/* How each kind moves, wild or as a pet, and where birds appear. */
#include "scene.h"

static const char *const lone_birds[BIRD_TAME_KINDS] = {
    EMPTY_SKY("pets = 1") BIRD(dead, 500, 400, 0),
    EMPTY_SKY("pets = 1") BIRD(horizontal, 500, 400, 0),
    EMPTY_SKY("pets = 1") BIRD(vertical, 500, 400, 90),
    EMPTY_SKY("pets = 1") BIRD(zigzag, 500, 400, 0),
    EMPTY_SKY("pets = 1") BIRD(random, 500, 400, 0),
};

static const Bird *first_bird(const TestSim *sim)
{
    return &((const Birds *)sim->state)->flock.items[0];
}

static void assert_at(const Bird *bird, double x, double y)
{
    assert_near(bird->at.x, x, 1e-9);
    assert_near(bird->at.y, y, 1e-9);
}

TEST(dead_bird_never_moves)
{
    TestSim *sim = scene_start((SimSetup){lone_birds[BIRD_DEAD]});
    sim_wait(sim, 600);
    assert_at(first_bird(sim), 500, 400);
    sim_end(sim);
}

TEST(dead_birds_are_placed_at_random)
{
    TestSim *sim = sim_start(&birds_rules, (SimSetup){LEVEL("birds = (dead, 100)")});
    mq_vec first = first_bird(sim)->at;
    sim_restart(sim, 2);
    assert_true(mq_vec_distance(first, first_bird(sim)->at) > 1);
    sim_end(sim);
}

TEST(horizontal_and_vertical_birds_keep_to_their_axis_whatever_their_heading)
{
    TestSim *sim = scene_start(
        (SimSetup){EMPTY_SKY("") BIRD(horizontal, 500, 400, 30) BIRD(horizontal, 500, 400, 200)
                       BIRD(vertical, 500, 400, 30) BIRD(vertical, 500, 400, 200),
                   .set = {"horizontal.speed=2", "vertical.speed=3"}});
    const Bird *birds = first_bird(sim);
    for (int tick = 1; tick <= 50; tick++) {
        sim_wait(sim, 1);
        assert_at(&birds[0], 500 + 2 * tick, 400);
        assert_at(&birds[1], 500 - 2 * tick, 400);
        assert_at(&birds[2], 500, 400 + 3 * tick);
        assert_at(&birds[3], 500, 400 - 3 * tick);
    }
    sim_end(sim);
}

TEST(level_speed_scales_a_bird)
{
    TestSim *sim = scene_start((SimSetup){EMPTY_SKY("speed = 150") BIRD(horizontal, 500, 400, 0),
                                          .set = {"horizontal.speed=2"}});
    sim_wait(sim, 10);
    assert_at(first_bird(sim), 530, 400);
    sim_end(sim);
}

TEST(zigzag_flies_its_legs_over_and_over_on_any_seed)
{
    TestSim *sim = scene_start(
        (SimSetup){lone_birds[BIRD_ZIGZAG], .set = {"zigzag.speed=4", "legs=(-60,10),(60,5)"}});
    double rise = 4 * sqrt(3) / 2;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        sim_restart(sim, seed);
        sim_press(sim, BIRDS_BUTTON_CONFIRM);
        for (int lap = 0; lap < 3; lap++) {
            sim_wait(sim, 10);
            assert_at(first_bird(sim), 520 + 30 * lap, 400 - rise * (10 + 5 * lap));
            sim_wait(sim, 5);
            assert_at(first_bird(sim), 530 + 30 * lap, 400 - rise * (5 + 5 * lap));
        }
    }
    sim_end(sim);
}

TEST(random_bird_turns_both_ways_with_no_corners)
{
    TestSim *sim = scene_start((SimSetup){
        lone_birds[BIRD_RANDOM], .set = {"random.speed=4", "max_turn=5", "turn_change=0.5"}});
    double heading = 0;
    double turn = 0;
    int lefts = 0;
    int rights = 0;
    for (int tick = 0; tick < 1800; tick++) {
        sim_wait(sim, 1);
        mq_vec travel = first_bird(sim)->travel;
        double next_turn = mq_angle_wrap(mq_vec_angle(travel) - heading);
        assert_near(mq_vec_length(travel), 4, 1e-9);
        assert_near(next_turn, 0, 5 + 1e-6);
        assert_near(next_turn, turn, 0.5 + 1e-6);
        heading = mq_vec_angle(travel);
        turn = next_turn;
        lefts += turn < -1;
        rights += turn > 1;
    }
    assert_true(lefts > 200 && rights > 200);
    sim_end(sim);
}

TEST(random_bird_takes_another_path_on_another_seed)
{
    TestSim *one = scene_start((SimSetup){lone_birds[BIRD_RANDOM], .seed = 1});
    TestSim *other = scene_start((SimSetup){lone_birds[BIRD_RANDOM], .seed = 2});
    sim_wait(one, 120);
    sim_wait(other, 120);
    assert_true(mq_vec_distance(first_bird(one)->at, first_bird(other)->at) > 10);
    sim_end(one);
    sim_end(other);
}

TEST(birds_wrap_at_all_four_edges)
{
    TestSim *sim = scene_start(
        (SimSetup){EMPTY_SKY("") BIRD(horizontal, 1023, 400, 0) BIRD(horizontal, 1, 400, 180)
                       BIRD(vertical, 500, 599, 90) BIRD(vertical, 500, 201, 270),
                   .set = {"horizontal.speed=4", "vertical.speed=4", "top=200", "bottom=600"}});
    sim_wait(sim, 1);
    const Bird *birds = first_bird(sim);
    assert_at(&birds[0], 3, 400);
    assert_at(&birds[1], 1021, 400);
    assert_at(&birds[2], 500, 203);
    assert_at(&birds[3], 500, 597);
    sim_end(sim);
}

/* The bars end at 80 and start at 672, and a picture reaches 36 from its centre. */
TEST(no_bird_ever_goes_under_a_bar)
{
    TestSim *sim = scene_start((SimSetup){LEVEL("population = 50\nspeed = 400")});
    const Birds *birds = sim->state;
    for (int tick = 0; tick < 600; tick++) {
        MQ_EACH (const Bird, bird, birds->flock) {
            assert_true(bird->at.y - 36 >= 80 && bird->at.y + 36 <= 672);
            assert_true(bird->at.x >= 0 && bird->at.x <= MQ_FIELD_WIDTH);
        }
        sim_wait(sim, 1);
    }
    sim_end(sim);
}

TEST(pet_of_each_kind_flies_just_as_it_would_have_wild)
{
    for (int kind = 0; kind < BIRD_TAME_KINDS; kind++) {
        TestSim *wild = scene_start((SimSetup){lone_birds[kind]});
        TestSim *tame = scene_start((SimSetup){lone_birds[kind]});
        sim_wait(wild, 1);
        scene_press(tame, BIRDS_BUTTON_ADOPT, (mq_vec){500, 400});
        assert_true(first_bird(tame)->pet);
        for (int tick = 0; tick < 300; tick++) {
            sim_wait(wild, 1);
            sim_wait(tame, 1);
            assert_at(first_bird(tame), first_bird(wild)->at.x, first_bird(wild)->at.y);
        }
        sim_end(wild);
        sim_end(tame);
    }
}

TEST(first_flock_is_the_placed_birds_topped_up_by_the_shares)
{
    TestSim *sim = sim_start(&birds_rules,
                             (SimSetup){LEVEL("population = 11\nbirds = (zigzag, 70), (random, 30)")
                                            BIRD(dead, 500, 400, 0)});
    int counts[BIRD_TAME_KINDS] = {0};
    MQ_EACH (const Bird, bird, ((const Birds *)sim->state)->flock)
        counts[bird->kind]++;
    assert_memory_equal(counts, ((int[]){1, 0, 0, 7, 3}), sizeof counts);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(dead_bird_never_moves), cmocka_unit_test(dead_birds_are_placed_at_random),
        cmocka_unit_test(horizontal_and_vertical_birds_keep_to_their_axis_whatever_their_heading),
        cmocka_unit_test(level_speed_scales_a_bird),
        cmocka_unit_test(zigzag_flies_its_legs_over_and_over_on_any_seed),
        cmocka_unit_test(random_bird_turns_both_ways_with_no_corners),
        cmocka_unit_test(random_bird_takes_another_path_on_another_seed),
        cmocka_unit_test(birds_wrap_at_all_four_edges),
        cmocka_unit_test(no_bird_ever_goes_under_a_bar),
        cmocka_unit_test(pet_of_each_kind_flies_just_as_it_would_have_wild),
        cmocka_unit_test(first_flock_is_the_placed_birds_topped_up_by_the_shares));
}
