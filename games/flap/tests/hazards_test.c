/* Moving sets, air and bats, as a level file lays them out. */
#include "flight.h"

#include <stdio.h>

typedef struct Extremes {
    double least_top, most_top, least_gap, most_gap, width;
} Extremes;

/* Of a set whose gap is from 200 to 368 at rest, all the way across the field. */
static Extremes extremes_of(FlapPipeKind kind)
{
    TestSim *sim = hover("");
    Extremes seen = {1e9, 0, 1e9, 0};
    for (int x = 0; x <= MQ_FIELD_WIDTH; x++) {
        FlapPipe pipe = {.x = x, .gap_top = 200, .kind = kind};
        mq_rect gap = flap_pipe_gap(&pipe, sim->content->figures);
        seen = (Extremes){MQ_MIN(seen.least_top, gap.y), MQ_MAX(seen.most_top, gap.y),
                          MQ_MIN(seen.least_gap, gap.h), MQ_MAX(seen.most_gap, gap.h), gap.w};
    }
    sim_end(sim);
    return seen;
}

TEST(bamboo_sways_stone_bites_ice_is_long_and_neon_slides)
{
    static const Extremes expected[FLAP_PIPE_KINDS] = {
        [FLAP_PLASTIC] = {200, 200, 168, 168, 65}, [FLAP_STEEL] = {200, 200, 168, 168, 65},
        [FLAP_BAMBOO] = {152, 248, 168, 168, 65},  [FLAP_STONE] = {161, 213, 142, 246, 65},
        [FLAP_ICE] = {200, 200, 168, 168, 170},    [FLAP_NEON] = {200, 350, 168, 168, 65}};
    for (int kind = 0; kind < FLAP_PIPE_KINDS; kind++) {
        Extremes seen = extremes_of((FlapPipeKind)kind);
        assert_near(seen.least_top, expected[kind].least_top, 0.01);
        assert_near(seen.most_top, expected[kind].most_top, 0.01);
        assert_near(seen.least_gap, expected[kind].least_gap, 0.01);
        assert_near(seen.most_gap, expected[kind].most_gap, 0.01);
        assert_near(seen.width, expected[kind].width, 0);
    }
}

TEST(drafts_change_gravity_by_half_and_a_mirror_turns_it_over)
{
    static const double speed_after_two_ticks[FLAP_AIRS] = {-5.6, -5.8, -5.4, -5.6, 5.6};
    for (int air = FLAP_CALM + 1; air < FLAP_AIRS; air++) {
        char level[128];
        (void)snprintf(level, sizeof level, "[level]\ngame = flap\n[pipe]\nair = %s",
                       flap_airs[air]);
        TestSim *sim = sim_start(&flap_rules, (SimSetup){level});
        const Flap *flap = sim->state;
        sim_press(sim, FLAP_BUTTON_FLAP);
        glide(sim, 311); /* the air changes 80 past the set's middle */
        assert_int_equal(flap->air, FLAP_CALM);
        glide(sim, 1);
        assert_int_equal(flap->air, air);
        sim_press(sim, FLAP_BUTTON_FLAP);
        sim_wait(sim, 1);
        assert_near(flap->bird.vy, speed_after_two_ticks[air], 1e-9);
        sim_end(sim);
    }
}

TEST(a_bat_is_met_midway_between_two_sets_and_costs_a_life_unless_it_is_shot)
{
    for (int armed = 0; armed <= 1; armed++) {
        TestSim *sim = hover("[pipe]\nbat_y = 350\n[pipe]");
        Flap *flap = sim->state;
        place_weapon(sim, flap->bird.at, FLAP_BOMB);
        sim_wait(sim, 314);
        require(flap->bats.count == 1);
        sim_hold(sim, 21, armed ? MQ_BUTTON(FLAP_BUTTON_SHOOT) : 0);
        assert_int_equal(flap->bats.count, 0);
        assert_int_equal(sim->seen[FLAP_EVENT_BAT_DOWNED], armed);
        assert_int_equal(flap->lives, 2 + armed);
        assert_int_equal(flap->head.score, 1 + armed);
        sim_end(sim);
    }
}

TEST(the_bot_solves_a_level_with_every_hazard_on_one_life)
{
    const char *level = "[level]\ngame = flap\nlives = 1\ngoal = 7\ngaps = 300\ntheme = lake\n"
                        "[pipe]\nkind = bamboo\nair = updraft\n"
                        "[pipe]\nkind = stone\ngap_top = 200\nair = downdraft\n"
                        "[pipe]\nkind = neon\nbat_y = 370\nair = dark\n"
                        "[pipe]\nkind = ice\n[pipe]\nair = mirror\n[pipe]\ngap_top = 400\n";
    TestSim *sim = sim_start(&flap_rules, (SimSetup){level});
    assert_true(sim_let_bot_play(sim, &flap_bot, 2000));
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(bamboo_sways_stone_bites_ice_is_long_and_neon_slides),
        cmocka_unit_test(drafts_change_gravity_by_half_and_a_mirror_turns_it_over),
        cmocka_unit_test(a_bat_is_met_midway_between_two_sets_and_costs_a_life_unless_it_is_shot),
        cmocka_unit_test(the_bot_solves_a_level_with_every_hazard_on_one_life));
}
