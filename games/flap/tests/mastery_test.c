/* Skill pays, faster is harder, and every achievement can be earned. */
#include "flight.h"

#include "marquee/run/run.h"

#include "support/mastery.h"

enum { HOUR = 3600 * MQ_TICKS_PER_SECOND };

#define ARCADE .set = {"mode=arcade"}

TEST(skill_pays_in_the_arcade_mode)
{
    expect_skill_to_pay(&flap_rules, &flap_bot, (SimSetup){ARCADE}, (mq_skill_options){.seeds = 5});
}

/* A graded player who does the flying, while the test holds the timescale. */
static void fly_at(TestSim *sim, int skill, int timescale, bool until_earned)
{
    const Flap *flap = sim->state;
    mq_pilot pilot = mq_pilot_graded(&sim->arena, &flap_bot, flap_bot.play,
                                     mq_player_new(skill, false, flap->head.seed));
    while (!mq_is_over(sim->head) && flap->head.tick < HOUR && !(until_earned && sim_earned(sim))) {
        mq_controls controls = mq_pilot_decide(pilot, flap, sim->content, &sim->scratch);
        controls.buttons &= ~(MQ_BUTTON(FLAP_BUTTON_FASTER) | MQ_BUTTON(FLAP_BUTTON_SLOWER));
        if (flap->timescale < timescale && flap->head.tick % 2)
            controls.buttons |= MQ_BUTTON(FLAP_BUTTON_FASTER);
        sim_step(sim, controls);
    }
}

static int endless_total(TestSim *sim, int timescale)
{
    int total = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        sim_restart(sim, seed);
        fly_at(sim, 3, timescale, false);
        total += sim->head->score;
    }
    return total;
}

TEST(in_endless_each_step_of_speed_scores_less_where_it_once_scored_more)
{
    TestSim *sim = sim_start(&flap_rules, (SimSetup){.set = {"mode=endless"}});
    int totals[6] = {0};
    for (int timescale = 1; timescale <= 5; timescale++) {
        totals[timescale] = endless_total(sim, timescale);
        print_message("timescale %d: %d points in 20 runs\n", timescale, totals[timescale]);
        assert_true(timescale == 1 || totals[timescale] < totals[timescale - 1]);
    }
    mq_content released = *sim->content;
    released.version = 1;
    sim->content = &released;
    assert_true(endless_total(sim, 5) > endless_total(sim, 1));
    sim_end(sim);
}

static void plain_bot(TestSim *sim)
{
    sim_let_player_try(sim, &flap_bot, NULL, mq_player_new(5, false, 1), HOUR);
}

static void bold_player(TestSim *sim)
{
    sim_let_player_try(sim, &flap_bot, flap_bot.play, mq_player_new(5, false, 1), HOUR);
}

static void novice(TestSim *sim)
{
    sim_let_player_try(sim, &flap_bot, flap_bot.play, mq_player_new(2, false, sim->head->seed),
                       HOUR);
}

static void cautious_player(TestSim *sim)
{
    sim_let_player_try(sim, &flap_bot, flap_bot.play, mq_player_new(5, true, 1), HOUR);
}

static void unhurried_player(TestSim *sim)
{
    fly_at(sim, 5, 1, true);
}

static void flat_out(TestSim *sim)
{
    fly_at(sim, 5, 5, true);
}

static void flap_once(TestSim *sim)
{
    sim_press(sim, FLAP_BUTTON_FLAP);
    sim_wait(sim, 400);
}

static void throw_rocks_at_steel(TestSim *sim)
{
    const Flap *flap = sim->state;
    while (!mq_is_over(sim->head) && !sim_earned(sim)) {
        mq_controls controls = sim_ask_bot(sim, &flap_bot);
        const FlapWeapon *held = flap_held_weapon(flap);
        if (held && flap->head.tick % 16 == 0)
            controls.buttons |= MQ_BUTTON(FLAP_BUTTON_SHOOT);
        sim_step(sim, controls);
    }
}

static const Feat feats[] = {
    {"dawn", plain_bot},
    {"unruffled", plain_bot},
    {"breakneck", flat_out},
    {"night_shift", plain_bot, {.set = {"mode=endless"}}},
    {"penguin", flap_once},
    {"wrong_tool", throw_rocks_at_steel, {ARCADE}},
    {"gold_fever", unhurried_player, {ARCADE}},
    {"top_gear", flat_out, {ARCADE}},
    {"plain_living", cautious_player, {ARCADE}},
    {"wrecker", bold_player, {ARCADE}},
    {"pest_control", novice, {ARCADE, .seed = 2}},
    {"looking_glass", plain_bot, {ARCADE}},
    {"homecoming", plain_bot, {ARCADE}},
    {0},
};

TEST(every_achievement_is_earned_by_input_alone)
{
    expect_feats(&flap_rules, feats);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(skill_pays_in_the_arcade_mode),
              cmocka_unit_test(in_endless_each_step_of_speed_scores_less_where_it_once_scored_more),
              cmocka_unit_test(every_achievement_is_earned_by_input_alone));
}
