/* Moving, energy, collecting and colliding. */
#include "scene.h"

TEST(ship_accelerates_by_a_half_to_a_speed_of_3)
{
    Scene scene = scene_start(WATER);
    for (int tick = 1; tick <= 10; tick++) {
        sim_hold(scene.sim, 1, RIGHT);
        assert_near(scene.game->ship.velocity.x, MQ_MIN(0.5 * tick, 3), 0);
    }
    sim_hold(scene.sim, 60, LEFT | UP);
    assert_near(mq_vec_length(scene.game->ship.velocity), 3, 1e-9);
    sim_end(scene.sim);
}

TEST(running_reaches_7_and_brakes_back_to_3)
{
    Scene scene = scene_start(WATER);
    sim_hold(scene.sim, 20, RIGHT | RUN);
    assert_near(scene.game->ship.velocity.x, 7, 0);
    sim_hold(scene.sim, 1, RIGHT);
    assert_near(scene.game->ship.velocity.x, 6.75, 0);
    sim_hold(scene.sim, 20, RIGHT);
    assert_near(scene.game->ship.velocity.x, 3, 0);
    sim_end(scene.sim);
}

TEST(braking_is_a_quarter_a_tick_and_free)
{
    Scene scene = scene_start(WATER);
    sim_hold(scene.sim, 6, DOWN);
    double energy = scene.game->energy;
    for (int tick = 1; tick <= 14; tick++) {
        sim_hold(scene.sim, 1, RUN);
        assert_near(scene.game->ship.velocity.y, MQ_MAX(3 - 0.25 * tick, 0), 0);
    }
    assert_near(scene.game->energy, energy, 0);
    sim_end(scene.sim);
}

TEST(ship_stops_at_the_walls_and_faces_the_pointer)
{
    Scene scene = scene_start(WATER);
    scene.sim->controls = (mq_controls){0, 24, 700};
    sim_hold(scene.sim, 200, LEFT | UP | RUN);
    assert_near(mq_vec_distance(scene.game->ship.at, (mq_vec){24, 24}), 0, 0);
    assert_near(scene.game->ship.facing, 90, 0);
    sim_end(scene.sim);
}

TEST(each_ability_has_its_cost_a_second)
{
    const struct {
        unsigned buttons;
        double cost;
    } abilities[] = {{0, 0}, {UP, 0.5}, {UP | RUN, 3}, {COLLECT, 6}, {LEFT | RIGHT, 0}};
    Scene scene = scene_start(WATER);
    for (int i = 0; i < MQ_COUNT(abilities); i++) {
        scene_restart(scene, 1);
        sim_hold(scene.sim, 60, abilities[i].buttons);
        assert_near(scene.game->energy, 100 - abilities[i].cost, 1e-9);
    }
    sim_end(scene.sim);
}

TEST(what_cannot_be_paid_for_does_not_happen)
{
    Scene scene =
        scene_start_with((SimSetup){WATER "energy = 0.04\nothers = 1\n", .set = {"digest_rate=0"}});
    sim_hold(scene.sim, 1, RIGHT | RUN | COLLECT);
    assert_false(scene.game->ship.running);
    assert_false(scene.game->ship.collecting);
    assert_near(scene.game->energy, 0.04 - 0.5 / 60, 1e-9);

    scene_restart(scene, 1);
    scene.game->energy = 0;
    sim_hold(scene.sim, 10, RIGHT);
    assert_near(scene.game->ship.at.x, 512, 0);
    sim_end(scene.sim);
}

TEST(others_turn_into_energy_until_they_are_gone)
{
    Scene scene = scene_start(WATER "energy = 10\nothers = 1\n");
    sim_wait(scene.sim, 60);
    assert_near(scene.game->others, 0.75, 1e-9);
    assert_near(scene.game->energy, 15, 1e-9);
    sim_wait(scene.sim, 600);
    assert_near(scene.game->others, 0, 0);
    assert_near(scene.game->energy, 30, 1e-9);
    sim_end(scene.sim);
}

TEST(others_stop_draining_while_the_bar_is_full)
{
    Scene scene = scene_start(WATER "energy = 90\nothers = 2\n");
    sim_wait(scene.sim, 600);
    assert_near(scene.game->energy, 100, 0);
    assert_near(scene.game->others, 1.5, 1e-9);
    sim_end(scene.sim);
}

TEST(each_element_has_a_recipient_and_isotopes_share_it)
{
    Scene scene = scene_start(WATER "capacity = 3\n");
    scene_feed(scene, "8O16 8O18 1H3 2He4");
    assert_contains(sim_json(scene.sim),
                    "\"recipients\":[{\"element\":\"H\",\"count\":1,\"capacity\":6},"
                    "{\"element\":\"O\",\"count\":2,\"capacity\":3}]");
    assert_near(scene.game->others, 1, 0.01);
    assert_int_equal(scene.game->atoms.count, 0);
    sim_end(scene.sim);
}

static void expect_refusal(Scene scene, AtomsRefusal why)
{
    assert_int_equal(scene.game->atoms.count, 1);
    assert_int_equal(scene.seen[ATOMS_EVENT_COLLISION], 1);
    assert_int_equal(scene_event(scene, ATOMS_EVENT_REFUSED).value, why);
}

TEST(only_the_front_collects)
{
    const double angles[] = {0, 50, -50, 50.1, -50.1, 180};
    Scene scene = scene_start(WATER);
    for (int i = 0; i < MQ_COUNT(angles); i++) {
        scene_restart(scene, 1);
        scene_touch(scene, "8O16", angles[i]);
        sim_hold(scene.sim, 1, COLLECT);
        assert_int_equal(scene.game->recipients[1], fabs(angles[i]) <= 50);
        if (fabs(angles[i]) > 50)
            expect_refusal(scene, ATOMS_NOT_IN_FRONT);
    }
    sim_end(scene.sim);
}

TEST(a_closed_collector_collides)
{
    Scene scene = scene_start(WATER);
    scene_touch(scene, "8O16", 0);
    sim_wait(scene.sim, 1);
    expect_refusal(scene, ATOMS_COLLECTOR_CLOSED);
    sim_end(scene.sim);
}

TEST(a_full_recipient_collides)
{
    Scene scene = scene_start(WATER "capacity = 1\nothers = 4.5\n");
    scene_feed(scene, "8O16");
    scene_touch(scene, "8O16", 0);
    sim_hold(scene.sim, 1, COLLECT);
    expect_refusal(scene, ATOMS_RECIPIENT_FULL);

    scene_restart(scene, 1);
    scene_touch(scene, "2He4", 0);
    sim_hold(scene.sim, 1, COLLECT);
    expect_refusal(scene, ATOMS_RECIPIENT_FULL);
    sim_end(scene.sim);
}

TEST(a_collision_follows_the_masses)
{
    Scene scene = scene_start(WATER);
    AtomsAtom *helium = scene_touch(scene, "2He4", 0);
    helium->velocity.x = -3;
    sim_wait(scene.sim, 1);
    /* Head on: v' = v (m - M) / (m + M) and V' = 2 m v / (m + M). */
    assert_near(helium->velocity.x, -3.0 * (4 - 20) / 24, 1e-9);
    assert_near(scene.game->ship.velocity.x, -3.0 * 2 * 4 / 24, 1e-9);
    sim_end(scene.sim);
}

static double cost_of_hit(Scene scene, const char *id, double speed, double energy)
{
    scene_restart(scene, 1);
    scene.game->energy = energy;
    scene_touch(scene, id, 0)->velocity.x = -speed;
    sim_wait(scene.sim, 1);
    return energy - scene.game->energy;
}

TEST(a_collision_costs_1_to_10_or_what_is_left)
{
    Scene scene = scene_start(WATER);
    assert_near(cost_of_hit(scene, "1H1", 0.1, 100), 1, 1e-9);
    assert_near(cost_of_hit(scene, "92U238", 9, 100), 10, 1e-9);
    double gentle = cost_of_hit(scene, "8O16", 2, 100);
    assert_true(gentle > 1);
    assert_near(cost_of_hit(scene, "8O16", 4, 100), 2 * gentle, 1e-9);
    assert_near(cost_of_hit(scene, "92U238", 9, 3), 3, 0);
    sim_end(scene.sim);
}

TEST(an_atom_pinned_to_a_wall_is_not_paid_for_every_tick)
{
    Scene scene = scene_start(WATER "start = 960, 384\n[atom]\nid = 1H1\nat = 1007, 384\n");
    sim_hold(scene.sim, 60, RIGHT);
    assert_in_range(scene.seen[ATOMS_EVENT_COLLISION], 1, 3);
    sim_end(scene.sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(ship_accelerates_by_a_half_to_a_speed_of_3),
              cmocka_unit_test(running_reaches_7_and_brakes_back_to_3),
              cmocka_unit_test(braking_is_a_quarter_a_tick_and_free),
              cmocka_unit_test(ship_stops_at_the_walls_and_faces_the_pointer),
              cmocka_unit_test(each_ability_has_its_cost_a_second),
              cmocka_unit_test(what_cannot_be_paid_for_does_not_happen),
              cmocka_unit_test(others_turn_into_energy_until_they_are_gone),
              cmocka_unit_test(others_stop_draining_while_the_bar_is_full),
              cmocka_unit_test(each_element_has_a_recipient_and_isotopes_share_it),
              cmocka_unit_test(only_the_front_collects),
              cmocka_unit_test(a_closed_collector_collides),
              cmocka_unit_test(a_full_recipient_collides),
              cmocka_unit_test(a_collision_follows_the_masses),
              cmocka_unit_test(a_collision_costs_1_to_10_or_what_is_left),
              cmocka_unit_test(an_atom_pinned_to_a_wall_is_not_paid_for_every_tick));
}
