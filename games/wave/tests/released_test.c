/* What was made for the first rules plays as it did, and no level makes a tick's work unbounded. */
#include "pilots.h"

/* A crowd of trackers at the greatest speed, at a heap of blocks that are `apart` from each other.
 */
static TestSim *start_maze(mq_arena *arena, double apart)
{
    mq_buffer text = {.arena = arena};
    mq_buffer_add_text(&text, "[level]\ngame = wave\nstart = 96, 100\npowerup_every = 0\n");
    for (int i = 0; i < WAVE_MAX_ITEMS; i++)
        mq_buffer_printf(
            &text, "[enemy]\nid = tracker\nat = 1000, 100\n[obstacle]\nid = block\nat = %f, 100\n",
            300 + apart * i);
    return sim_start(&wave_rules,
                     (SimSetup){.level = mq_buffer_str(&text).data,
                                .set = {"tracker_speed=200", "easy_speed=4", "ship_speed=0"}});
}

/* The figures are those that the first release printed. `swarm` is the sum of the enemies' places.
 */
TEST(a_released_level_file_plays_as_it_did)
{
    const struct {
        const char *setting;
        uint64_t seed;
        int hp, enemies;
        mq_vec ship, swarm;
    } runs[] = {
        {"difficulty=easy", 1, 9163, 23, {18, 330}, {10661.348741, 9974.962593}},
        {"difficulty=hard", 2, 8584, 22, {234.5, 499.94247}, {9640.731035, 9853.670821}},
    };
    mq_arena arena = {0};
    const char *level = sim_read(&arena, "tests/samples/version1/levels/wave.pinfo").data;
    for (int i = 0; i < MQ_COUNT(runs); i++) {
        TestSim *sim = sim_start(&wave_rules, (SimSetup){.level = level,
                                                         .seed = runs[i].seed,
                                                         .set = {runs[i].setting, "max_hp=9999"}});
        const Wave *wave = sim->state;
        for (int lap = 0; lap < 6; lap++) {
            sim_hold(sim, 70, UP);
            sim_hold(sim, 170, RIGHT);
            sim_hold(sim, 140, DOWN);
            sim_hold(sim, 170, LEFT);
        }
        mq_vec swarm = {0, 0};
        MQ_EACH (const WaveEnemy, enemy, wave->enemies)
            swarm = mq_vec_add(swarm, enemy->at);
        assert_int_equal(wave->ship.hp, runs[i].hp);
        assert_int_equal(wave->enemies.count, runs[i].enemies);
        assert_near(mq_vec_distance(wave->ship.at, runs[i].ship), 0, 1e-5);
        assert_near(mq_vec_distance(swarm, runs[i].swarm), 0, 1e-4);
        sim_end(sim);
    }
    mq_arena_free(&arena);
}

TEST(a_contact_that_does_no_damage_was_a_hit_and_is_now_deflected)
{
    for (int version = 1; version <= 2; version++) {
        TestSim *sim = sim_start(
            &wave_rules,
            (SimSetup){.level = "[level]\ngame = wave\n[enemy]\nid = tracker\nat = 96, 300\n",
                       .set = {"cheat=yes"}});
        ((mq_content *)sim->content)->version = version;
        sim_hold(sim, 30, UP);
        assert_int_equal(sim->seen[WAVE_EVENT_HIT], version == 1);
        assert_int_equal(sim->seen[WAVE_EVENT_DEFLECTED], version == 2);
        sim_end(sim);
    }
}

TEST(obstacles_on_one_spot_cost_as_one_and_slow_nothing)
{
    mq_arena arena = {0};
    TestSim *sim = start_maze(&arena, 0);
    sim_hold(sim, 1, UP);
    assert_near(((Wave *)sim->state)->enemies.items[0].at.x, 300 + 50 + 18, 1e-6);
    sim_end(sim);
    mq_arena_free(&arena);
}

/* A move of 800 is 178 strides. */
TEST(a_swarm_that_would_take_too_much_work_gets_two_strides_each)
{
    mq_arena arena = {0};
    TestSim *sim = start_maze(&arena, 0.01);
    sim_hold(sim, 1, UP);
    MQ_EACH (const WaveEnemy, enemy, ((Wave *)sim->state)->enemies)
        assert_near(enemy->at.x, 1000 - 2 * 800.0 / 178, 1e-6);
    sim_end(sim);
    mq_arena_free(&arena);
}

TEST(one_of_such_a_swarm_that_is_at_a_heap_stands_still)
{
    mq_arena arena = {0};
    TestSim *sim = start_maze(&arena, 0.01);
    WaveEnemy *tracker = &((Wave *)sim->state)->enemies.items[0];
    tracker->at.x = 380; /* 7 from touching the last block */
    sim_hold(sim, 1, UP);
    assert_near(tracker->at.x, 380, 0);
    sim_end(sim);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_released_level_file_plays_as_it_did),
              cmocka_unit_test(a_contact_that_does_no_damage_was_a_hit_and_is_now_deflected),
              cmocka_unit_test(one_of_such_a_swarm_that_is_at_a_heap_stands_still),
              cmocka_unit_test(obstacles_on_one_spot_cost_as_one_and_slow_nothing),
              cmocka_unit_test(a_swarm_that_would_take_too_much_work_gets_two_strides_each));
}
