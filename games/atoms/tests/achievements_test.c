/* Every achievement, earned by input alone. */
#include "scene.h"

#include "support/mastery.h"

static bool goes_on(const TestSim *sim)
{
    return !mq_is_over(sim->head) && !sim_earned(sim);
}

static void by_the_bot(TestSim *sim)
{
    while (goes_on(sim))
        sim_step(sim, sim_ask_bot(sim, &atoms_bot));
}

/* The top skill, with those habits, and those buttons out of its reach. */
static void play_with(TestSim *sim, AtomsHabits habits, bool cautious, unsigned never)
{
    AtomsBotMemory memory = {.habits = habits};
    mq_player player = mq_player_new(MQ_TOP_SKILL, cautious, 1);
    while (goes_on(sim)) {
        mq_controls controls =
            atoms_bot.play(&memory, &player, sim->state, sim->content, &sim->scratch);
        controls.buttons &= ~never;
        sim_step(sim, controls);
    }
}

static void greedily(TestSim *sim)
{
    play_with(sim, (AtomsHabits){.greed = ATOMS_MAX_HAUL}, false, 0);
}

static void at_a_walk(TestSim *sim)
{
    play_with(sim, (AtomsHabits){.without = ATOMS_RUNNING}, false, RUN);
}

static void unarmed(TestSim *sim)
{
    play_with(sim, (AtomsHabits){.without = ATOMS_DEFLECTION}, true, FIRE);
}

/* Takes turns at the best-paid orders and at the plain ones. */
static void for_variety(TestSim *sim)
{
    AtomsBotMemory memory = {0};
    mq_player player = mq_player_new(MQ_TOP_SKILL, false, 1);
    while (goes_on(sim)) {
        player.skill.cautious = sim->head->tick % 3600 >= 2400;
        sim_step(sim, atoms_bot.play(&memory, &player, sim->state, sim->content, &sim->scratch));
    }
}

/* Makes a molecule, and then waits beside the hatch for as long as it dares. */
static void at_the_last_moment(TestSim *sim)
{
    const Atoms *game = sim->state;
    while (goes_on(sim)) {
        mq_controls controls = sim_ask_bot(sim, &atoms_bot);
        bool beside = mq_vec_distance(game->ship.at, game->arcade.hatch) < 130;
        if (game->arcade.haul.count > 0 && beside && game->ticks_left > 100)
            controls.buttons &= FIRE;
        sim_step(sim, controls);
    }
}

/* Fires at full charge at whatever is nearest. */
static void splitting_everything(TestSim *sim)
{
    const Atoms *game = sim->state;
    sim_press(sim, ATOMS_BUTTON_CONFIRM);
    bool done[ATOMS_MAX_KINDS] = {false};
    while (goes_on(sim)) {
        AtomsLab lab = atoms_lab(game, sim->content);
        AtomsBotMemory memory = {.looked_tick = game->head.tick};
        AtomsSituation now = {game, lab, &memory, {.level = 1}};
        MQ_EACH (const AtomsAtom, atom, game->atoms)
            if (!done[atom->kind] && lab.kinds[atom->kind].splits_into.count > 0)
                memory.errand = (AtomsErrand){ATOMS_AT_ATOM, atom->id, ATOMS_SPLITTING};
        bool able = game->charge > 0 ? game->energy > 20 : game->energy > 30;
        sim_step(sim, able && memory.errand.aim && game->ticks_left > 1800
                          ? atoms_fly_errand(&now)
                          : sim_ask_bot(sim, &atoms_bot));
        MQ_EACH (const mq_event, event, sim->events)
            if (event->type == ATOMS_EVENT_FISSION)
                done[event->kind] = true;
    }
}

static void with_one_shot(TestSim *sim)
{
    sim_press(sim, ATOMS_BUTTON_CONFIRM);
    sim_press(sim, ATOMS_BUTTON_FIRE);
    while (goes_on(sim) && sim->head->tick < 1200)
        sim_wait(sim, 1);
}

TEST(every_achievement_is_earned_by_input_alone)
{
#define ARCADE .set = { "mode=arcade" }
    static const Feat feats[] = {
        {"graduate", by_the_bot, {0}},
        {"steady_hands", by_the_bot, {0}},
        {"production_line", by_the_bot, {.skip_levels = 2}},
        {"main_sequence", by_the_bot, {.skip_levels = 5}},
        {"atom_smasher", splitting_everything, {ARCADE}},
        {"critical_mass", with_one_shot, {.set = {"mode=reactor"}}},
        {"freight_train", greedily, {ARCADE, .seed = 3}},
        {"just_in_time", at_the_last_moment, {ARCADE}},
        {"antioxidant", by_the_bot, {ARCADE, .seed = 3}},
        {"no_running", at_a_walk, {ARCADE}},
        {"pure_chemistry", unarmed, {ARCADE}},
        {"full_catalogue", for_variety, {ARCADE, .seed = 3}},
        {0},
    };
    expect_feats(&atoms_rules, feats);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_achievement_is_earned_by_input_alone));
}
