#include "flight.h"

TEST(it_wins_at_least_99_of_100_seeds_with_at_most_8_presses_a_second)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){0});
    int wins = 0;
    int unharmed = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        int presses[8] = {-60, -60, -60, -60, -60, -60, -60, -60};
        sim_restart(sim, seed);
        for (int count = 0; !mq_is_over(sim->head) && sim->head->tick < 20000;) {
            sim_step(sim, sim_ask_bot(sim, &flap_bot));
            if (!sim->controls.buttons)
                continue;
            assert_true(sim->head->tick - presses[count % 8] >= 60);
            presses[count++ % 8] = sim->head->tick;
        }
        wins += sim->head->phase == MQ_WON;
        unharmed += sim->seen[FLAP_EVENT_HIT] + sim->seen[FLAP_EVENT_OUT_OF_BOUNDS] == 0;
    }
    print_message("won %d of 100, and %d without losing a life\n", wins, unharmed);
    assert_true(wins >= 99);
    sim_end(sim);
}

/* The steepest climbs and drops that a random course can hold, one after another. */
TEST(the_hardest_random_course_can_be_passed_on_one_life)
{
    static const char *const sets[] = {"500 plastic", "100 plastic", "500 plastic", "100 plastic",
                                       "500 steel",   "250 steel",   "100 steel",   "500 steel",
                                       "250 plastic", "350 plastic", "100 steel"};
    mq_arena arena = {0};
    mq_buffer level = {.arena = &arena};
    mq_buffer_printf(&level, "[level]\ngame = flap\nlives = 1\ngoal = %d\n", MQ_COUNT(sets));
    for (int i = 0; i < MQ_COUNT(sets); i++)
        mq_buffer_printf(&level, "[pipe]\ngap_top = %.3s\nkind = %s\n", sets[i], sets[i] + 4);
    TestSim *sim = sim_start(&flap_rules, (SimSetup){level.data});
    assert_true(sim_let_bot_play(sim, &flap_bot, 5000));
    sim_end(sim);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(it_wins_at_least_99_of_100_seeds_with_at_most_8_presses_a_second),
              cmocka_unit_test(the_hardest_random_course_can_be_passed_on_one_life));
}
