/* Gates, grazes, dashes and the arcade's enemies, in levels of their own. The ship is at (500,
 * 400). */
#include "pilots.h"

#include <stdio.h>

enum { GRACE = 24, HIT = 25 };

/* Upright, and just to the ship's right. */
#define GATE "[enemy]\nid = gate\nat = 560, 400\nheading = 90\n"

/* Once what is in it can hurt. It is then frozen, unless `moving`. */
static TestSim *start_arcade(const char *items, bool moving)
{
    char level[1024];
    require(snprintf(level, sizeof level, "arcade = yes\n%s", items) < (int)sizeof level);
    TestSim *sim = start_with(level, (SimSetup){0});
    Wave *wave = sim->state;
    MQ_EACH (WaveEnemy, enemy, wave->enemies)
        enemy->age = GRACE;
    wave->frozen_ticks = moving ? 0 : 3600;
    return sim;
}

static void add_drones(Wave *wave, int count, mq_vec at)
{
    for (int i = 0; i < count; i++)
        wave->enemies.items[wave->enemies.count++] =
            (WaveEnemy){.id = mq_new_id(&wave->head), .kind = WAVE_DRONE, .at = at, .age = GRACE};
}

static int count_of(const Wave *wave, WaveEnemyKind kind)
{
    int count = 0;
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        count += enemy->kind == kind;
    return count;
}

TEST(a_gate_destroys_what_is_close_and_each_pays_more_than_the_last)
{
    TestSim *sim = start_arcade(GATE, false);
    Wave *wave = sim->state;
    add_drones(wave, 4, (mq_vec){380, 400});
    add_drones(wave, 3, (mq_vec){360, 400});
    wave->streak.multiplier = 3;
    sim_hold(sim, 10, RIGHT);
    assert_int_equal(sim->seen[WAVE_EVENT_BLAST], 0);
    sim_hold(sim, 1, RIGHT);
    assert_int_equal(count_of(wave, WAVE_DRONE), 3);
    assert_int_equal(count_of(wave, WAVE_GATE), 0);
    assert_int_equal(wave->head.score, 3 * (10 + 20 + 30 + 40));
    sim_end(sim);
}

TEST(a_gates_post_hurts_and_a_hit_halves_the_multiplier_and_brings_mercy)
{
    TestSim *sim = start_arcade("[enemy]\nid = gate\nat = 560, 476\nheading = 90\n", false);
    Wave *wave = sim->state;
    wave->streak.multiplier = 8;
    sim_hold(sim, 9, RIGHT);
    assert_int_equal(wave->ship.hp, 100 - HIT);
    assert_int_equal(wave->streak.multiplier, 4);
    sim_hold(sim, 60, RIGHT);
    assert_true(wave->ship.at.x > 600);
    assert_int_equal(sim->seen[WAVE_EVENT_HIT], 1);
    sim_end(sim);
}

TEST(grazes_raise_the_multiplier_and_charge_a_dash_and_it_fades_without_them)
{
    TestSim *sim = start_arcade("", false);
    Wave *wave = sim->state;
    add_drones(wave, 4 + 5 + 6, (mq_vec){500, 464});
    add_drones(wave, 9, (mq_vec){500, 466});
    sim_wait(sim, 179);
    assert_int_equal(sim->seen[WAVE_EVENT_GRAZE], 15);
    assert_int_equal(wave->streak.multiplier, 4);
    assert_int_equal(wave->head.score, 5 * (4 * 1 + 5 * 2 + 6 * 3));
    assert_contains(sim_json(sim), "\"multiplier\":4,\"dashes\":2");
    sim_wait(sim, 2);
    assert_int_equal(wave->streak.multiplier, 3);
    sim_end(sim);
}

TEST(a_dash_passes_through_a_flock_and_cannot_pay_for_the_next)
{
    TestSim *sim = start_arcade("", false);
    Wave *wave = sim->state;
    add_drones(wave, 20, (mq_vec){590, 400});
    sim_hold(sim, 11, RIGHT | DASH);
    assert_near(wave->ship.at.x, 500 + 11 * 16, 1e-9);
    assert_int_equal(wave->ship.hp, 100);
    assert_int_equal(sim->seen[WAVE_EVENT_GRAZE], 20);
    sim_wait(sim, 1);
    sim_press(sim, WAVE_BUTTON_DASH);
    assert_int_equal(sim->seen[WAVE_EVENT_DASH], 1);
    sim_end(sim);
}

TEST(there_is_no_dash_outside_the_arcade)
{
    TestSim *sim = start_with("", (SimSetup){.set = {"mode=arcade"}});
    sim_hold(sim, 10, RIGHT | DASH);
    assert_near(((Wave *)sim->state)->ship.at.x, 550, 1e-9);
    assert_null(strstr(sim_json(sim), "multiplier"));
    sim_end(sim);
}

TEST(mines_carry_a_blast_on_and_a_pod_spills_its_drones)
{
    TestSim *sim =
        start_arcade(GATE "[enemy]\nid = mine\nat = 560, 230\n[enemy]\nid = mine\nat = 730, 230\n"
                          "[enemy]\nid = pod\nat = 900, 230\n[enemy]\nid = well\nat = 900, 100\n",
                     false);
    sim_hold(sim, 11, RIGHT);
    assert_int_equal(sim->seen[WAVE_EVENT_BLAST], 3);
    assert_int_equal(count_of(sim->state, WAVE_POD), 0);
    assert_int_equal(count_of(sim->state, WAVE_DRONE), 6);
    assert_int_equal(count_of(sim->state, WAVE_WELL), 1);
    sim_end(sim);
}

TEST(a_gate_wounds_the_queen_but_not_the_juggernaut)
{
    TestSim *sim = start_arcade(
        "[enemy]\nid = queen\nat = 560, 240\n[enemy]\nid = juggernaut\nat = 560, 560\n" GATE,
        false);
    const Wave *wave = sim->state;
    sim_hold(sim, 11, RIGHT);
    assert_int_equal(wave->enemies.items[0].wounds, 1);
    assert_int_equal(wave->enemies.items[1].wounds, 0);
    sim_end(sim);
}

TEST(the_juggernaut_holds_its_line_and_is_hurt_by_a_mine_in_it)
{
    TestSim *sim = start_arcade(
        "[enemy]\nid = juggernaut\nat = 60, 400\n[enemy]\nid = mine\nat = 300, 400\nheading = 0\n",
        true);
    const Wave *wave = sim->state;
    sim_wait(sim, 70 - GRACE);
    sim_hold(sim, 49, UP);
    assert_near(wave->enemies.items[0].at.x, 60, 1e-9);
    sim_wait(sim, 40);
    assert_near(wave->enemies.items[0].at.y, 400, 1e-9);
    assert_int_equal(sim->seen[WAVE_EVENT_BOSS_HURT], 1);
    sim_end(sim);
}

TEST(a_leech_eats_a_gate_with_no_blast)
{
    TestSim *sim = start_arcade(GATE "[enemy]\nid = leech\nat = 760, 400\n", true);
    sim_wait(sim, 240);
    assert_int_equal(sim->seen[WAVE_EVENT_GATE_EATEN], 1);
    assert_int_equal(sim->seen[WAVE_EVENT_BLAST] + count_of(sim->state, WAVE_GATE), 0);
    sim_end(sim);
}

TEST(a_well_pulls_harder_when_nearer_and_a_beam_hurts_along_its_length)
{
    TestSim *sim = start_arcade("[enemy]\nid = well\nat = 640, 400\n", false);
    sim_wait(sim, 1);
    assert_near(((Wave *)sim->state)->ship.at.x, 500 + 3.6 / 2, 1e-9);
    sim_end(sim);
    sim = start_arcade("[enemy]\nid = pulsar\nat = 560, 300\nheading = 90\n", false);
    sim_hold(sim, 9, RIGHT);
    assert_int_equal(sim->seen[WAVE_EVENT_HIT], 1);
    sim_end(sim);
}

TEST(a_file_comes_one_by_one_in_one_track_and_darts_leave_the_field)
{
    TestSim *sim = start_arcade("[enemy]\nid = serpent\nat = 100, 100\ncount = 3\nappear = 1\n"
                                "[enemy]\nid = dart\nat = 900, 700\nheading = 0\n",
                                true);
    const Wave *wave = sim->state;
    sim_wait(sim, 100);
    assert_int_equal(wave->enemies.count, 3);
    mq_vec head = wave->enemies.items[0].at;
    sim_wait(sim, 2 * 7);
    assert_near(mq_vec_distance(wave->enemies.items[2].at, head), 0, 1e-9);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(a_gate_destroys_what_is_close_and_each_pays_more_than_the_last),
        cmocka_unit_test(a_gates_post_hurts_and_a_hit_halves_the_multiplier_and_brings_mercy),
        cmocka_unit_test(grazes_raise_the_multiplier_and_charge_a_dash_and_it_fades_without_them),
        cmocka_unit_test(a_dash_passes_through_a_flock_and_cannot_pay_for_the_next),
        cmocka_unit_test(there_is_no_dash_outside_the_arcade),
        cmocka_unit_test(mines_carry_a_blast_on_and_a_pod_spills_its_drones),
        cmocka_unit_test(a_gate_wounds_the_queen_but_not_the_juggernaut),
        cmocka_unit_test(the_juggernaut_holds_its_line_and_is_hurt_by_a_mine_in_it),
        cmocka_unit_test(a_leech_eats_a_gate_with_no_blast),
        cmocka_unit_test(a_well_pulls_harder_when_nearer_and_a_beam_hurts_along_its_length),
        cmocka_unit_test(a_file_comes_one_by_one_in_one_track_and_darts_leave_the_field));
}
