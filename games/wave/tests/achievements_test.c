/* Each achievement, earned by input alone. */
#include "pilots.h"
#include "support/mastery.h"

enum { TEN_MINUTES = 36000 };

static bool goes_on(const TestSim *sim)
{
    return !sim_earned(sim) && !mq_is_over(sim->head) && sim->head->tick < TEN_MINUTES;
}

static void by_bot(TestSim *sim)
{
    sim_let_player_try(sim, &wave_bot, NULL, mq_player_new(5, false, 1), TEN_MINUTES);
}

static void up_and_down(TestSim *sim)
{
    while (goes_on(sim))
        sim_hold(sim, 30, sim->head->tick / 30 % 2 ? UP : DOWN);
}

static void ram_when_shielded(TestSim *sim)
{
    const Wave *wave = sim->state;
    while (goes_on(sim)) {
        unsigned buttons = sim_ask_bot(sim, &wave_bot).buttons;
        sim_hold(sim, 1, wave->ship.invincible_ticks > 0 ? ram_nearest(wave) : buttons);
    }
}

static void never_dash(TestSim *sim)
{
    while (goes_on(sim))
        sim_hold(sim, 1, sim_ask_bot(sim, &wave_bot).buttons & ~DASH);
}

/* The bot is shown each gate as a row of mines. */
static void keep_off_the_gates(TestSim *sim)
{
    Wave *wave = sim->state;
    mq_arena arena = {0};
    Wave *real = MQ_NEW(&arena, Wave);
    while (goes_on(sim)) {
        real->enemies = wave->enemies;
        wave->enemies.count = 0;
        MQ_EACH (const WaveEnemy, enemy, real->enemies) {
            for (int i = 0; i < (enemy->kind == WAVE_GATE ? 5 : 1); i++) {
                WaveEnemy *shown = &wave->enemies.items[wave->enemies.count++];
                *shown = *enemy;
                if (enemy->kind != WAVE_GATE)
                    continue;
                shown->kind = WAVE_MINE;
                shown->graze_due = INT32_MAX;
                shown->at =
                    mq_vec_add(enemy->at, mq_vec_scale(wave_arm(enemy, sim->content), i / 2.0 - 1));
            }
        }
        unsigned buttons = sim_ask_bot(sim, &wave_bot).buttons;
        wave->enemies = real->enemies;
        sim_hold(sim, 1, buttons);
    }
    mq_arena_free(&arena);
}

static void take_every_bounty(TestSim *sim)
{
    const Wave *wave = sim->state;
    while (goes_on(sim)) {
        unsigned buttons = sim_ask_bot(sim, &wave_bot).buttons;
        for (int bay = 0; bay < WAVE_OFFERS && wave->head.phase == MQ_CLEARED; bay++) {
            int here = wave_bay_at(wave, wave->ship.at.y);
            if (wave->streak.offers[bay] == WAVE_BOUNTY)
                buttons = here < bay ? DOWN : here > bay ? UP : RIGHT;
        }
        sim_hold(sim, 1, buttons);
    }
}

#define ARCADE(number)                           \
    {                                            \
        .set = {"mode=arcade"}, .seed = (number) \
    }

static const Feat feats[] = {
    {"landfall", by_bot, {.seed = 1}},
    {"not_a_scratch", by_bot, {.skip_levels = 2, .seed = 1}},
    {"lift_attendant", up_and_down, {.seed = 1}},
    {"bumper_car", ram_when_shielded, {.seed = 1}},
    {"full_set", by_bot, {.seed = 1}},
    {"shepherd", by_bot, ARCADE(1)},
    {"close_shave", by_bot, ARCADE(1)},
    {"chain_reaction", by_bot, ARCADE(1)},
    {"true_pacifist", keep_off_the_gates, ARCADE(1)},
    {"steady_hand", never_dash, ARCADE(1)},
    {"greed", take_every_bounty, ARCADE(1)},
    {"regicide", by_bot, ARCADE(1)},
    {"matador", by_bot, ARCADE(1)},
    {0},
};

TEST(every_achievement_is_earned_by_input_alone)
{
    expect_feats(&wave_rules, feats);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_achievement_is_earned_by_input_alone));
}
