/* The clock, the exit, the score, the coins, the cheat and the endless mode. */
#include "pilots.h"

static mq_result result_of(const TestSim *sim)
{
    return mq_state_result(&wave_rules, sim->state, sim->content);
}

/* Skips to the last tick on the clock, and plays it. */
static void run_out_clock(TestSim *sim)
{
    ((Wave *)sim->state)->ticks_left = 1;
    sim_hold(sim, 1, UP);
}

TEST(after_60_seconds_enemies_vanish_and_the_exit_opens)
{
    TestSim *sim =
        start_with("[enemy]\nid = ghost\nat = 100, 100\nheading = 0\nevery = 7\n", (SimSetup){0});
    sim_wait(sim, 3599);
    assert_contains(sim_json(sim), "\"ticks_left\":1,\"frozen_ticks\":0,\"exit\":null");
    assert_int_equal(sim->head->score, 59);
    sim_wait(sim, 1);
    assert_int_equal(sim->seen[WAVE_EVENT_EXIT_OPEN], 1);
    sim_wait(sim, 600);
    assert_int_equal(sim->head->phase, MQ_CLEARED);
    assert_int_equal(sim->head->score, 60 + 10);
    assert_contains(sim_json(sim),
                    "\"exit\":{\"top\":304,\"bottom\":464},\"coins\":0,\"enemies\":[]");
    sim_end(sim);
}

TEST(only_the_gap_lets_the_ship_out_and_a_lone_level_is_then_won)
{
    TestSim *sim = start_with("seconds = 1\nexit = 100, 200\n", (SimSetup){0});
    const Wave *wave = sim->state;
    sim_hold(sim, 200, RIGHT);
    assert_int_equal(wave->head.phase, MQ_CLEARED);
    assert_near(wave->ship.at.x, 1024 - 18, 1e-6);
    sim_hold(sim, 100, RIGHT | UP);
    assert_int_equal(wave->head.phase, MQ_WON);
    assert_in_range(mq_round(wave->ship.at.y), 118, 182);
    assert_int_equal(sim->seen[MQ_EVENT_WON], 1);
    assert_int_equal(sim->seen[MQ_EVENT_LEVEL_UP], 0);
    sim_end(sim);
}

TEST(health_carries_over_and_later_levels_start_by_themselves)
{
    TestSim *sim = sim_start(&wave_rules, (SimSetup){0});
    Wave *wave = sim->state;
    wave->ship.hp = 37;
    for (int level = 1; level <= 5; level++) {
        assert_int_equal(wave->head.level, level);
        assert_int_equal(wave->head.phase, level == 1 ? MQ_READY : MQ_PLAYING);
        assert_int_equal(wave->ticks_left, 3600);
        run_out_clock(sim);
        fly_level(sim, PILOT_STILL, 0);
        assert_int_equal(wave->ship.hp, 37);
    }
    assert_int_equal(wave->head.phase, MQ_WON);
    assert_int_equal(sim->seen[MQ_EVENT_LEVEL_UP], 4);
    sim_end(sim);
}

TEST(difficulty_sets_the_bonus_and_the_coins)
{
    for (int difficulty = 0; difficulty < WAVE_DIFFICULTIES; difficulty++) {
        TestSim *sim = sim_start(&wave_rules, (SimSetup){.set = {difficulty_settings[difficulty]}});
        sim_hold(sim, 3 * 60 + 30, LEFT);
        run_out_clock(sim);
        assert_int_equal(result_of(sim).score, 3 + 10 * (difficulty + 1));
        assert_int_equal(result_of(sim).coins, 1 + 105 * (difficulty + 1));
        assert_false(result_of(sim).assisted);
        sim_end(sim);
    }
}

TEST(a_lost_run_still_pays)
{
    TestSim *sim = sim_start(&wave_rules, (SimSetup){.skip_levels = 1});
    fly_level(sim, PILOT_STILL, 0);
    assert_int_equal(sim->head->phase, MQ_LOST);
    assert_int_equal(result_of(sim).coins, sim->head->tick / 60 / 2 + 100);
    sim_end(sim);
}

TEST(a_tie_goes_to_less_damage_however_much_was_healed)
{
    TestSim *clean = start_with("", (SimSetup){0});
    TestSim *healed = start_with("[enemy]\nid = tracker\nat = 462, 400\n"
                                 "[powerup]\nid = health\nat = 570, 400\n",
                                 (SimSetup){0});
    sim_wait(clean, 120);
    sim_wait(healed, 120);
    assert_int_equal(((Wave *)healed->state)->ship.hp, 100);
    assert_int_equal(result_of(clean).rank, result_of(healed).rank);
    assert_true(result_of(clean).tiebreak > result_of(healed).tiebreak);
    sim_end(clean);
    sim_end(healed);
}

TEST(the_cheat_stops_all_damage_is_assisted_and_pays_nothing)
{
    TestSim *sim = sim_start(&wave_rules, (SimSetup){.skip_levels = 3, .set = {"cheat=yes"}});
    fly_level(sim, PILOT_STILL, 0);
    fly_level(sim, PILOT_STILL, 0);
    assert_int_equal(sim->head->phase, MQ_WON);
    assert_true(sim->seen[WAVE_EVENT_DEFLECTED] > 100);
    assert_int_equal(sim->seen[WAVE_EVENT_HIT], 0);
    assert_int_equal(((Wave *)sim->state)->ship.hp, 100);
    assert_true(result_of(sim).assisted);
    assert_int_equal(result_of(sim).coins, 0);
    sim_end(sim);
}

TEST(the_json_has_the_documented_fields)
{
    TestSim *sim = start_with("[powerup]\nid = large_health\nat = 90, 80\n", (SimSetup){0});
    assert_contains(sim_json(sim),
                    "\"ship\":{\"x\":500,\"y\":400,\"hp\":100,\"invincible_ticks\":0},"
                    "\"ticks_left\":3600,\"frozen_ticks\":0,\"exit\":null,\"coins\":0,"
                    "\"enemies\":[],\"powerups\":[{\"kind\":\"large_health\",\"x\":90,\"y\":80}],"
                    "\"obstacles\":[]}");
    sim_end(sim);
}

static int damage_of_one_hit(TestSim *sim)
{
    Wave *wave = sim->state;
    int before = wave->damage_taken;
    wave->ship.hp = 100;
    wave->enemies.count = 1;
    wave->enemies.items[0] = (WaveEnemy){mq_new_id(&wave->head), WAVE_TRACKER, wave->ship.at};
    sim_hold(sim, 1, UP);
    return wave->damage_taken - before;
}

TEST(endless_levels_keep_getting_harder_damage_included_and_each_has_a_way_out)
{
    TestSim *sim = sim_start(&wave_rules, (SimSetup){.set = {"mode=endless"}});
    for (uint64_t seed = 1; seed <= 4; seed++) {
        sim_restart(sim, seed);
        const Wave *wave = sim->state;
        int swarm_before = 0;
        for (int level = 1; level <= 20; level++) {
            assert_int_equal(wave->head.level, level);
            assert_true(wave->obstacles.count >= MQ_MIN(2 + 2 * level, 10));
            assert_true(wave->enemies.count + wave->arrivals.count > swarm_before);
            swarm_before = wave->enemies.count + wave->arrivals.count;
            assert_int_equal(damage_of_one_hit(sim), 1 + (level - 1) / 4);
            run_out_clock(sim);
            fly_level(sim, PILOT_STILL, 0);
        }
    }
    sim_end(sim);
}

static void assert_saves_exactly(TestSim *sim)
{
    mq_buffer saved = {.arena = &sim->arena};
    mq_errors errors = {.arena = &sim->arena};
    void *loaded = mq_state_new(&sim->arena, &wave_rules, sim->content, 99);
    mq_state_write(&wave_rules, sim->state, sim->content, &saved);
    if (!mq_state_read(&wave_rules, loaded, sim->content, mq_buffer_str(&saved), "save", &errors))
        fail_msg("%s", mq_errors_text(&sim->arena, &errors));
    for (int tick = 0; tick < 400; tick++) {
        sim_step(sim, sim_ask_bot(sim, &wave_bot));
        mq_state_step(&wave_rules, loaded, sim->content, sim->controls, &sim->scratch,
                      &sim->events);
    }
    assert_int_equal(mq_state_hash(&wave_rules, loaded, sim->content),
                     mq_state_hash(&wave_rules, sim->state, sim->content));
}

TEST(saving_at_any_tick_and_loading_equals_playing_on)
{
    const char *modes[] = {"mode=classic", "mode=endless"};
    for (int i = 0; i < MQ_COUNT(modes); i++) {
        TestSim *sim =
            sim_start(&wave_rules, (SimSetup){.skip_levels = 3, .set = {modes[i], "max_hp=9999"}});
        while (!mq_is_over(sim->head) && sim->head->level < 7)
            assert_saves_exactly(sim);
        assert_saves_exactly(sim);
        sim_end(sim);
    }
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(after_60_seconds_enemies_vanish_and_the_exit_opens),
        cmocka_unit_test(only_the_gap_lets_the_ship_out_and_a_lone_level_is_then_won),
        cmocka_unit_test(health_carries_over_and_later_levels_start_by_themselves),
        cmocka_unit_test(difficulty_sets_the_bonus_and_the_coins),
        cmocka_unit_test(a_lost_run_still_pays),
        cmocka_unit_test(a_tie_goes_to_less_damage_however_much_was_healed),
        cmocka_unit_test(the_cheat_stops_all_damage_is_assisted_and_pays_nothing),
        cmocka_unit_test(the_json_has_the_documented_fields),
        cmocka_unit_test(endless_levels_keep_getting_harder_damage_included_and_each_has_a_way_out),
        cmocka_unit_test(saving_at_any_tick_and_loading_equals_playing_on));
}
