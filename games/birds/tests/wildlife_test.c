/* The arcade's kinds and weather, each in a level of its own, as a player could write one. */
#include "scene.h"

static const mq_vec middle = {500, 400};

static TestSim *start(const char *level)
{
    return scene_start((SimSetup){.level = level});
}

TEST(a_swing_startles_the_neighbours_which_flee_and_are_worth_double)
{
    TestSim *sim = start(EMPTY_SKY("startle = 150") BIRD(dead, 500, 400, 0)
                             BIRD(horizontal, 600, 400, 180) BIRD(vertical, 700, 400, 0));
    scene_press(sim, BIRDS_BUTTON_CATCH, middle);
    assert_near(scene_find(sim, BIRD_HORIZONTAL)->travel.x, 2.8 * 1.6, 1e-9);
    assert_near(scene_find(sim, BIRD_VERTICAL)->travel.y, 2.4, 1e-9);
    scene_press(sim, BIRDS_BUTTON_CATCH, scene_find(sim, BIRD_HORIZONTAL)->at);
    assert_int_equal(sim->head->score, 5 + 2 * 25);
    sim_wait(sim, 70);
    assert_near(mq_vec_length(scene_find(sim, BIRD_VERTICAL)->travel), 2.4, 1e-9);
    sim_end(sim);
}

TEST(a_visitor_crosses_once_and_only_a_whole_flock_buys_time)
{
    for (int taken = 4; taken <= 5; taken++) {
        TestSim *sim = start(EMPTY_SKY("visits = (starling, 20)"));
        Birds *birds = sim->state;
        sim_wait(sim, 700);
        assert_int_equal(birds->flock.count, 5);
        for (int i = 0; i < taken; i++)
            scene_press(sim, BIRDS_BUTTON_CATCH, birds->flock.items[0].at);
        assert_int_equal(birds->ticks_left, 3600 - 700 - taken + (taken == 5 ? 180 : 0));
        sim_wait(sim, 500);
        assert_int_equal(birds->flock.count, 0);
        sim_end(sim);
    }
}

TEST(a_kingfisher_buys_five_seconds)
{
    TestSim *sim = start(EMPTY_SKY("") BIRD(kingfisher, 500, 400, 0));
    sim_wait(sim, 599);
    scene_press(sim, BIRDS_BUTTON_CATCH, scene_find(sim, BIRD_KINGFISHER)->at);
    assert_int_equal(((Birds *)sim->state)->ticks_left, 3600 - 600 + 300);
    sim_end(sim);
}

TEST(a_pelican_takes_two_swings_and_will_not_be_a_pet)
{
    TestSim *sim = start(EMPTY_SKY("pets = 1") BIRD(pelican, 500, 400, 0));
    scene_press(sim, BIRDS_BUTTON_ADOPT, middle);
    assert_int_equal(sim->events.items[0].kind, BIRDS_UNTAMEABLE);
    scene_press(sim, BIRDS_BUTTON_CATCH, middle);
    assert_int_equal(sim->head->score + sim->seen[BIRDS_EVENT_MISSED], 0);
    scene_press(sim, BIRDS_BUTTON_CATCH, middle);
    assert_int_equal(sim->head->score, 2 * 180);
    sim_end(sim);
}

TEST(a_hidden_bat_cannot_be_netted)
{
    TestSim *sim = start(EMPTY_SKY("") BIRD(bat, 500, 400, 0));
    sim_wait(sim, 140);
    scene_press(sim, BIRDS_BUTTON_CATCH, scene_find(sim, BIRD_BAT)->at);
    assert_int_equal(sim->seen[BIRDS_EVENT_MISSED], 1);
    sim_wait(sim, 40);
    scene_press(sim, BIRDS_BUTTON_CATCH, scene_find(sim, BIRD_BAT)->at);
    assert_int_equal(sim->head->score, 220);
    sim_end(sim);
}

TEST(a_hawk_takes_prey_for_no_points_and_a_magpie_takes_points)
{
    TestSim *sim = start(EMPTY_SKY("") BIRD(hawk, 200, 200, 0) BIRD(dead, 500, 400, 0)
                             BIRD(random, 800, 600, 0) BIRD(magpie, 100, 130, 180));
    scene_press(sim, BIRDS_BUTTON_CATCH, (mq_vec){800, 600});
    sim_wait(sim, 120);
    assert_null(scene_find(sim, BIRD_DEAD));
    assert_int_equal(sim->seen[BIRDS_EVENT_HAWK_STRUCK], 1);
    assert_int_equal(sim->head->score, 150 - 120);
    sim_end(sim);
}

TEST(a_wasp_stays_by_a_bird_and_a_balloon_shields_one_and_both_snag_the_net)
{
    TestSim *sim = start(EMPTY_SKY("") BIRD(balloon, 530, 400, 0) BIRD(dead, 500, 400, 0)
                             BIRD(wasp, 200, 200, 180));
    scene_press(sim, BIRDS_BUTTON_CATCH, middle);
    assert_int_equal(((Birds *)sim->state)->tangle_ticks, 45);
    sim_wait(sim, 600);
    assert_true(mq_vec_distance(scene_find(sim, BIRD_WASP)->at, middle) < 120);
    scene_press(sim, BIRDS_BUTTON_CATCH, scene_find(sim, BIRD_WASP)->at);
    assert_int_equal(sim->seen[BIRDS_EVENT_STUNG], 2);
    assert_int_equal(sim->head->score, 0);
    sim_end(sim);
}

#define OWL_IN(weather) EMPTY_SKY("weather = " #weather) BIRD(vertical, 500, 400, 0)

TEST(weather_carries_startles_or_stiffens)
{
    static const struct {
        const char *level;
        mq_vec travel;
        int claps;
        bool slack;
    } cases[] = {{OWL_IN(wind), {2, 2.4}, 0, true},
                 {OWL_IN(rain), {0, 4.2}, 0, true},
                 {OWL_IN(snow), {0, 2.4}, 0, false},
                 {OWL_IN(storm), {2, 2.4}, 1, true}};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        TestSim *sim = start(cases[i].level);
        const Bird *owl = scene_find(sim, BIRD_VERTICAL);
        sim_wait(sim, 120);
        assert_near(mq_vec_distance(owl->travel, cases[i].travel), 0, 1e-9);
        sim_wait(sim, 360);
        assert_int_equal(sim->seen[BIRDS_EVENT_THUNDER], cases[i].claps);
        assert_int_equal(owl->startled_ticks > 0, cases[i].claps);
        scene_press(sim, BIRDS_BUTTON_CATCH, mq_vec_add(owl->at, (mq_vec){30, 0}));
        assert_int_equal(sim->seen[BIRDS_EVENT_CAUGHT], cases[i].slack);
        sim_end(sim);
    }
}

TEST(the_most_that_a_level_may_ask_fills_the_sky_and_stays_a_sound_state)
{
    TestSim *sim = scene_start((SimSetup){
        .level = LEVEL("population = 256\nspeed = 1000\nstartle = 2048\nweather = storm\n"
                       "birds = (hawk, 30), (wasp, 20), (random, 50)\n"
                       "visits = (starling, 1), (dead, 1), (vertical, 1)"),
        .set = {"hawk.speed=20", "random.speed=20", "startle_speed=400", "flock_size=9"}});
    sim_wait(sim, 100);
    mq_buffer records = {.arena = &sim->arena};
    mq_state_write(&birds_rules, sim->state, sim->content, &records);
    assert_true(mq_state_read(&birds_rules, sim->state, sim->content, mq_buffer_str(&records),
                              "state", &(mq_errors){.arena = &sim->arena}));
    assert_true(sim->seen[BIRDS_EVENT_HAWK_STRUCK] > 20);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(a_swing_startles_the_neighbours_which_flee_and_are_worth_double),
        cmocka_unit_test(a_visitor_crosses_once_and_only_a_whole_flock_buys_time),
        cmocka_unit_test(a_kingfisher_buys_five_seconds),
        cmocka_unit_test(a_pelican_takes_two_swings_and_will_not_be_a_pet),
        cmocka_unit_test(a_hidden_bat_cannot_be_netted),
        cmocka_unit_test(a_hawk_takes_prey_for_no_points_and_a_magpie_takes_points),
        cmocka_unit_test(a_wasp_stays_by_a_bird_and_a_balloon_shields_one_and_both_snag_the_net),
        cmocka_unit_test(weather_carries_startles_or_stiffens),
        cmocka_unit_test(the_most_that_a_level_may_ask_fills_the_sky_and_stays_a_sound_state));
}
