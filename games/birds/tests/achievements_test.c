/* Each achievement, earned by input alone. */
#include "bot.h"
#include "scene.h"

#include "support/mastery.h"

enum { LONG_ENOUGH = 12 * 60 * MQ_TICKS_PER_SECOND };

/* Waits for one to be in the sky, and then presses the button on it. */
static void press_on(TestSim *sim, int button, BirdKind kind)
{
    const Bird *bird = NULL;
    mq_rect sky = mq_rect_grow(((const BirdsFigures *)sim->content->figures)->sky, -1);
    do {
        sim_wait(sim, 1);
        bird = scene_find(sim, kind);
    } while (!mq_is_over(sim->head) && !(bird && mq_rect_contains(sky, bird->at)));
    if (bird)
        scene_press(sim, button, bird->at);
}

static void start(TestSim *sim)
{
    sim_press(sim, BIRDS_BUTTON_CONFIRM);
}

static void let_the_bot_play(TestSim *sim)
{
    sim_let_player_try(sim, &birds_bot, NULL, (mq_player){0}, LONG_ENOUGH);
}

static void net_one_of_each(TestSim *sim)
{
    start(sim);
    for (int kind = 0; kind < BIRD_TAME_KINDS; kind++)
        press_on(sim, BIRDS_BUTTON_CATCH, (BirdKind)kind);
}

static void adopt_a_pigeon(TestSim *sim)
{
    start(sim);
    press_on(sim, BIRDS_BUTTON_ADOPT, BIRD_DEAD);
}

static void adopt_and_watch(TestSim *sim)
{
    start(sim);
    press_on(sim, BIRDS_BUTTON_ADOPT, BIRD_RANDOM);
    sim_wait(sim, 30 * MQ_TICKS_PER_SECOND);
}

static void net_hummingbirds_and_hurry(TestSim *sim)
{
    const Birds *birds = sim->state;
    start(sim);
    while (!mq_is_over(sim->head) && !sim->seen[BIRDS_EVENT_TARGET_MET])
        press_on(sim, BIRDS_BUTTON_CATCH, BIRD_RANDOM);
    sim_press(sim, BIRDS_BUTTON_BANK);
    sim_wait(sim, birds->ticks_left);
}

static void fill_the_net_and_miss(TestSim *sim)
{
    start(sim);
    for (int i = 0; i < 30; i++)
        press_on(sim, BIRDS_BUTTON_CATCH, BIRD_ZIGZAG);
    sim_wait(sim, 1);
    scene_press(sim, BIRDS_BUTTON_CATCH, (mq_vec){512, 20});
}

static void net_a_flock(TestSim *sim)
{
    start(sim);
    for (int i = 0; i < 5; i++)
        press_on(sim, BIRDS_BUTTON_CATCH, BIRD_STARLING);
}

static void bank_at_the_last_moment(TestSim *sim)
{
    start(sim);
    press_on(sim, BIRDS_BUTTON_CATCH, BIRD_HORIZONTAL);
    sim_wait(sim, ((const Birds *)sim->state)->ticks_left - 30);
    sim_press(sim, BIRDS_BUTTON_BANK);
}

static void save_up_three_pets(TestSim *sim)
{
    start(sim);
    for (int i = 1; i <= 36; i++) {
        press_on(sim, BIRDS_BUTTON_CATCH, BIRD_HORIZONTAL);
        if (i % 12 == 0)
            sim_press(sim, BIRDS_BUTTON_BANK);
    }
    for (int i = 0; i < 3; i++)
        press_on(sim, BIRDS_BUTTON_ADOPT, BIRD_VERTICAL);
}

#define ARCADE                   \
    {                            \
        .set = { "mode=arcade" } \
    }

static const Feat feats[] = {
    {"master_catcher", let_the_bot_play},
    {"field_guide", net_one_of_each, {.skip_levels = 4}},
    {"dead_loyal", adopt_a_pigeon, {.skip_levels = 4}},
    {"feet_up", adopt_and_watch, {.skip_levels = 7}},
    {"no_help_needed", net_hummingbirds_and_hurry, {.skip_levels = 6}},
    {"early_bird", net_hummingbirds_and_hurry, {.skip_levels = 4}},
    {"full_net", fill_the_net_and_miss, ARCADE},
    {"butterfingers", fill_the_net_and_miss, ARCADE},
    {"whole_flock", net_a_flock, ARCADE},
    {"stampede", let_the_bot_play, ARCADE},
    {"daisy_chain", save_up_three_pets, ARCADE},
    {"last_second", bank_at_the_last_moment, ARCADE},
    {"storm_chaser", let_the_bot_play, ARCADE},
    {0},
};

TEST(every_achievement_is_earned_by_input_alone)
{
    expect_feats(&birds_rules, feats);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_achievement_is_earned_by_input_alone));
}
