/* Skill pays, faster is harder, and every achievement can be earned. */
#include "flight.h"

#include "marquee/run/run.h"

#include "support/mastery.h"

enum { HOUR = 3600 * MQ_TICKS_PER_SECOND };

#define ARCADE .set = {"mode=arcade"}

TEST(skill_pays_in_the_arcade_mode)
{
    expect_skill_to_pay(&flap_rules, &flap_bot, (TrialSetup){ARCADE},
                        (mq_skill_options){.seeds = 5});
}

/* A graded player who does the flying, while the test holds the timescale. */
static void fly_at(Trial *trial, int skill, int timescale, bool until_earned)
{
    const Flap *flap = trial->state;
    mq_pilot pilot = mq_pilot_graded(&trial->arena, &flap_bot, flap_bot.play,
                                     mq_player_new(skill, false, flap->head.seed));
    while (!mq_is_over(trial->head) && flap->head.tick < HOUR &&
           !(until_earned && trial_earned(trial))) {
        mq_controls controls = mq_pilot_decide(pilot, flap, trial->content, &trial->scratch);
        controls.buttons &= ~(MQ_BUTTON(FLAP_BUTTON_FASTER) | MQ_BUTTON(FLAP_BUTTON_SLOWER));
        if (flap->timescale < timescale && flap->head.tick % 2)
            controls.buttons |= MQ_BUTTON(FLAP_BUTTON_FASTER);
        trial_step(trial, controls);
    }
}

static int endless_total(Trial *trial, int timescale)
{
    int total = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        trial_restart(trial, seed);
        fly_at(trial, 3, timescale, false);
        total += trial->head->score;
    }
    return total;
}

TEST(in_endless_each_step_of_speed_scores_less_where_it_once_scored_more)
{
    Trial *trial = trial_start(&flap_rules, (TrialSetup){.set = {"mode=endless"}});
    int totals[6] = {0};
    for (int timescale = 1; timescale <= 5; timescale++) {
        totals[timescale] = endless_total(trial, timescale);
        print_message("timescale %d: %d points in 20 runs\n", timescale, totals[timescale]);
        assert_true(timescale == 1 || totals[timescale] < totals[timescale - 1]);
    }
    mq_content released = *trial->content;
    released.version = 1;
    trial->content = &released;
    assert_true(endless_total(trial, 5) > endless_total(trial, 1));
    trial_end(trial);
}

static void plain_bot(Trial *trial)
{
    trial_let_player_try(trial, &flap_bot, NULL, mq_player_new(5, false, 1), HOUR);
}

static void bold_player(Trial *trial)
{
    trial_let_player_try(trial, &flap_bot, flap_bot.play, mq_player_new(5, false, 1), HOUR);
}

static void novice(Trial *trial)
{
    trial_let_player_try(trial, &flap_bot, flap_bot.play,
                         mq_player_new(2, false, trial->head->seed), HOUR);
}

static void cautious_player(Trial *trial)
{
    trial_let_player_try(trial, &flap_bot, flap_bot.play, mq_player_new(5, true, 1), HOUR);
}

static void unhurried_player(Trial *trial)
{
    fly_at(trial, 5, 1, true);
}

static void flat_out(Trial *trial)
{
    fly_at(trial, 5, 5, true);
}

static void flap_once(Trial *trial)
{
    trial_press(trial, FLAP_BUTTON_FLAP);
    trial_wait(trial, 400);
}

static void throw_rocks_at_steel(Trial *trial)
{
    const Flap *flap = trial->state;
    while (!mq_is_over(trial->head) && !trial_earned(trial)) {
        mq_controls controls = trial_ask_bot(trial, &flap_bot);
        const FlapWeapon *held = flap_held_weapon(flap);
        if (held && flap->head.tick % 16 == 0)
            controls.buttons |= MQ_BUTTON(FLAP_BUTTON_SHOOT);
        trial_step(trial, controls);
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
