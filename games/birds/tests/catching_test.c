/* The net, the pet, and what takes a caught bird's place. */
#include "scene.h"

static const mq_vec centre = {500, 400};
static const mq_vec empty_sky = {100, 200};
static const int worths[BIRD_TAME_KINDS] = {5, 25, 45, 75, 150};

#define ONE_OF_EACH               \
    BIRD(dead, 100, 400, 0)       \
    BIRD(horizontal, 300, 400, 0) \
    BIRD(vertical, 500, 400, 0) BIRD(zigzag, 700, 400, 0) BIRD(random, 900, 400, 0)

/* Whether a press at that point, after that many ticks, catches a bird. */
static bool catches(SimSetup setup, int ticks, mq_vec at)
{
    TestSim *sim = scene_start(setup);
    sim_wait(sim, ticks);
    scene_press(sim, BIRDS_BUTTON_CATCH, at);
    bool caught = sim->seen[BIRDS_EVENT_CAUGHT] == 1;
    assert_int_equal(sim->seen[BIRDS_EVENT_MISSED], !caught);
    sim_end(sim);
    return caught;
}

TEST(each_kind_has_its_worth)
{
    TestSim *sim = scene_start((SimSetup){EMPTY_SKY("") ONE_OF_EACH});
    Birds *birds = sim->state;
    int total = 0;
    for (int kind = 0; kind < BIRD_TAME_KINDS; kind++) {
        assert_int_equal(birds->flock.items[0].kind, kind);
        scene_press(sim, BIRDS_BUTTON_CATCH, birds->flock.items[0].at);
        total += worths[kind];
        assert_int_equal(birds->level_score, total);
        assert_int_equal(birds->head.score, total);
    }
    assert_int_equal(birds->flock.count, 0);
    sim_end(sim);
}

TEST(press_on_overlapping_birds_catches_only_the_nearest)
{
    for (int x = 502; x <= 508; x += 6) {
        TestSim *sim = scene_start(
            (SimSetup){EMPTY_SKY("") BIRD(dead, 500, 400, 0) BIRD(random, 510, 400, 0)});
        Birds *birds = sim->state;
        scene_press(sim, BIRDS_BUTTON_CATCH, (mq_vec){x, 400});
        assert_int_equal(birds->flock.count, 1);
        assert_int_equal(birds->level_score, x < 505 ? 5 : 150);
        sim_end(sim);
    }
}

TEST(net_reaches_the_radius_and_a_little_slack)
{
    SimSetup setup = {EMPTY_SKY("") BIRD(dead, 500, 400, 0), .set = {"dead.radius=20", "slack=5"}};
    assert_true(catches(setup, 0, (mq_vec){525, 400}));
    assert_false(catches(setup, 0, (mq_vec){526, 400}));
    assert_false(catches(setup, 0, (mq_vec){518, 418}));
}

/* This bird flies 100 units a tick, and the net reaches 10. */
#define FAST(kind) \
    .set = {#kind ".speed=10", #kind ".radius=10", "slack=0", "top=200", "bottom=600"}

TEST(bird_is_judged_along_its_last_tick_of_travel)
{
    SimSetup setup = {EMPTY_SKY("speed = 1000") BIRD(horizontal, 100, 400, 0), FAST(horizontal)};
    for (int x = 200; x <= 300; x += 50)
        assert_true(catches(setup, 2, (mq_vec){x, 400}));
    assert_false(catches(setup, 2, (mq_vec){180, 400}));
    assert_false(catches(setup, 2, (mq_vec){320, 400}));
}

TEST(bird_that_has_just_wrapped_is_at_both_edges_and_not_between)
{
    SimSetup across = {EMPTY_SKY("speed = 1000") BIRD(horizontal, 974, 400, 0), FAST(horizontal)};
    assert_true(catches(across, 1, (mq_vec){980, 400}));
    assert_true(catches(across, 1, (mq_vec){40, 400}));
    assert_false(catches(across, 1, centre));

    SimSetup down = {EMPTY_SKY("speed = 1000") BIRD(vertical, 500, 550, 90), FAST(vertical)};
    assert_true(catches(down, 1, (mq_vec){500, 560}));
    assert_true(catches(down, 1, (mq_vec){500, 240}));
    assert_false(catches(down, 1, centre));
}

TEST(bird_astride_a_side_edge_is_caught_by_either_half_but_not_from_off_the_field)
{
    SimSetup setup = {EMPTY_SKY("") BIRD(dead, 1020, 400, 0)};
    assert_true(catches(setup, 0, (mq_vec){1010, 400}));
    assert_true(catches(setup, 0, (mq_vec){10, 400}));
    assert_false(catches(setup, 0, (mq_vec){2044, 400}));
}

TEST(holding_catches_nothing_more)
{
    TestSim *sim =
        scene_start((SimSetup){EMPTY_SKY("") BIRD(dead, 500, 400, 0) BIRD(dead, 500, 400, 0)});
    scene_press(sim, BIRDS_BUTTON_CATCH, centre);
    sim_hold(sim, 60, MQ_BUTTON(BIRDS_BUTTON_CATCH));
    assert_int_equal(sim->seen[BIRDS_EVENT_CAUGHT], 1);
    assert_int_equal(sim->seen[BIRDS_EVENT_MISSED], 0);
    sim_end(sim);
}

TEST(miss_tangles_the_net_for_a_quarter_of_a_second)
{
    TestSim *sim = scene_start((SimSetup){EMPTY_SKY("") BIRD(dead, 500, 400, 0)});
    scene_press(sim, BIRDS_BUTTON_CATCH, empty_sky);
    for (int tick = 1; tick < 15; tick++)
        scene_press(sim, BIRDS_BUTTON_CATCH, centre);
    assert_int_equal(sim->seen[BIRDS_EVENT_CAUGHT], 0);
    assert_int_equal(sim->seen[BIRDS_EVENT_MISSED], 1);
    scene_press(sim, BIRDS_BUTTON_CATCH, centre);
    assert_int_equal(sim->seen[BIRDS_EVENT_CAUGHT], 1);
    sim_end(sim);
}

TEST(caught_bird_is_soon_replaced_by_its_kind_away_from_the_cursor)
{
    TestSim *sim = scene_start((SimSetup){LEVEL("population = 5") ONE_OF_EACH,
                                          .set = {"replace_ticks=10", "clearance=200"}});
    Birds *birds = sim->state;
    for (int round = 0; round < 300; round++) {
        mq_vec cursor = birds->flock.items[0].at;
        scene_press(sim, BIRDS_BUTTON_CATCH, cursor);
        int kind = sim->events.items[0].kind;
        sim_wait(sim, 9);
        assert_int_equal(birds->flock.count, 4);
        sim_wait(sim, 1);
        assert_int_equal(birds->flock.count, 5);
        const Bird *newcomer = &birds->flock.items[4];
        assert_int_equal(newcomer->kind, kind);
        assert_true(mq_vec_length(birds_way(sim->content->figures, cursor, newcomer->at)) > 190);
    }
    sim_end(sim);
}

TEST(population_of_zero_brings_no_replacements)
{
    TestSim *sim = scene_start((SimSetup){EMPTY_SKY("") BIRD(dead, 500, 400, 0)});
    scene_press(sim, BIRDS_BUTTON_CATCH, centre);
    sim_wait(sim, 600);
    assert_int_equal(((Birds *)sim->state)->flock.count, 0);
    sim_end(sim);
}

TEST(pet_of_each_kind_scores_itself_and_every_bird_it_touches)
{
    for (int kind = 0; kind < BIRD_TAME_KINDS; kind++) {
        TestSim *sim = scene_start((SimSetup){EMPTY_SKY("pets = 1") ONE_OF_EACH});
        Birds *birds = sim->state;
        Bird *pet = &birds->flock.items[kind];
        scene_press(sim, BIRDS_BUTTON_ADOPT, pet->at);
        assert_int_equal(birds->level_score, worths[kind]);
        assert_int_equal(birds->pets_left, 0);
        assert_int_equal(birds->flock.count, BIRD_TAME_KINDS);

        MQ_EACH (Bird, bird, birds->flock)
            bird->at = pet->at;
        sim_wait(sim, 1);
        assert_int_equal(sim->seen[BIRDS_EVENT_PET_CAUGHT], 4);
        assert_int_equal(birds->head.score, 5 + 25 + 45 + 75 + 150);
        assert_int_equal(birds->flock.count, 1);
        assert_int_equal(birds->flock.items[0].kind, kind);
        sim_end(sim);
    }
}

TEST(pet_catches_what_it_passes_at_any_speed_and_nothing_else)
{
    TestSim *sim = scene_start(
        (SimSetup){EMPTY_SKY("pets = 1\nspeed = 1000") BIRD(horizontal, 500, 400, 0)
                       BIRD(dead, 750, 437, 0) BIRD(dead, 750, 361, 0),
                   .set = {"horizontal.speed=10", "horizontal.radius=10", "dead.radius=28"}});
    scene_press(sim, BIRDS_BUTTON_ADOPT, centre);
    sim_wait(sim, 3);
    Birds *birds = sim->state;
    assert_int_equal(birds->flock.count, 2);
    assert_near(birds->flock.items[1].at.y, 361, 0);
    sim_end(sim);
}

TEST(pet_cannot_be_caught_by_the_net_or_another_pet)
{
    TestSim *sim = scene_start(
        (SimSetup){EMPTY_SKY("pets = 3") BIRD(dead, 500, 400, 0) BIRD(horizontal, 400, 400, 0)});
    Birds *birds = sim->state;
    scene_press(sim, BIRDS_BUTTON_ADOPT, (mq_vec){400, 400});
    scene_press(sim, BIRDS_BUTTON_ADOPT, centre);
    scene_press(sim, BIRDS_BUTTON_ADOPT, centre);
    scene_press(sim, BIRDS_BUTTON_CATCH, centre);
    sim_wait(sim, 120);
    assert_int_equal(birds->flock.count, 2);
    assert_int_equal(birds->level_score, 30);
    assert_int_equal(birds->pets_left, 1);
    sim_end(sim);
}

/* Adopts at that point, and checks that it is as if nothing had been pressed. */
static void assert_refused(TestSim *sim, mq_vec at, BirdsRefusal why)
{
    mq_events events;
    Birds *untouched = mq_state_clone(&sim->arena, &birds_rules, sim->state);
    mq_state_step(&birds_rules, untouched, sim->content, MQ_NO_CONTROLS, &sim->scratch, &events);
    scene_press(sim, BIRDS_BUTTON_ADOPT, at);
    assert_int_equal(sim->events.count, 1);
    assert_int_equal(sim->events.items[0].type, BIRDS_EVENT_ADOPT_REFUSED);
    assert_int_equal(sim->events.items[0].kind, why);
    untouched->head.held = sim->head->held;
    assert_int_equal(mq_state_hash(&birds_rules, untouched, sim->content),
                     mq_state_hash(&birds_rules, sim->state, sim->content));
}

TEST(right_click_without_the_power_up_changes_nothing)
{
    TestSim *sim = scene_start((SimSetup){EMPTY_SKY("") ONE_OF_EACH});
    assert_refused(sim, centre, BIRDS_NO_POWER_UP);
    sim_end(sim);
}

TEST(power_up_survives_a_miss_and_works_once)
{
    TestSim *sim = scene_start((SimSetup){EMPTY_SKY("pets = 1") ONE_OF_EACH});
    assert_refused(sim, empty_sky, BIRDS_NO_BIRD);
    scene_press(sim, BIRDS_BUTTON_ADOPT, centre);
    assert_int_equal(sim->seen[BIRDS_EVENT_ADOPTED], 1);
    assert_refused(sim, (mq_vec){100, 400}, BIRDS_POWER_UP_SPENT);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(each_kind_has_its_worth),
              cmocka_unit_test(press_on_overlapping_birds_catches_only_the_nearest),
              cmocka_unit_test(net_reaches_the_radius_and_a_little_slack),
              cmocka_unit_test(bird_is_judged_along_its_last_tick_of_travel),
              cmocka_unit_test(bird_that_has_just_wrapped_is_at_both_edges_and_not_between),
              cmocka_unit_test(
                  bird_astride_a_side_edge_is_caught_by_either_half_but_not_from_off_the_field),
              cmocka_unit_test(holding_catches_nothing_more),
              cmocka_unit_test(miss_tangles_the_net_for_a_quarter_of_a_second),
              cmocka_unit_test(caught_bird_is_soon_replaced_by_its_kind_away_from_the_cursor),
              cmocka_unit_test(population_of_zero_brings_no_replacements),
              cmocka_unit_test(pet_of_each_kind_scores_itself_and_every_bird_it_touches),
              cmocka_unit_test(pet_catches_what_it_passes_at_any_speed_and_nothing_else),
              cmocka_unit_test(pet_cannot_be_caught_by_the_net_or_another_pet),
              cmocka_unit_test(right_click_without_the_power_up_changes_nothing),
              cmocka_unit_test(power_up_survives_a_miss_and_works_once));
}
