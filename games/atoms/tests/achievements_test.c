/* Every achievement, earned by input alone. */
#include "scene.h"

#include "support/mastery.h"

static bool goes_on(const Trial *trial)
{
    return !mq_is_over(trial->head) && !trial_earned(trial);
}

static void by_the_bot(Trial *trial)
{
    while (goes_on(trial))
        trial_step(trial, trial_ask_bot(trial, &atoms_bot));
}

/* The top skill, with those habits, and those buttons out of its reach. */
static void play_with(Trial *trial, AtomsHabits habits, bool cautious, unsigned never)
{
    AtomsBotMemory memory = {.habits = habits};
    mq_player player = mq_player_new(MQ_TOP_SKILL, cautious, 1);
    while (goes_on(trial)) {
        mq_controls controls =
            atoms_bot.play(&memory, &player, trial->state, trial->content, &trial->scratch);
        controls.buttons &= ~never;
        trial_step(trial, controls);
    }
}

static void greedily(Trial *trial)
{
    play_with(trial, (AtomsHabits){.greed = ATOMS_MAX_HAUL}, false, 0);
}

static void at_a_walk(Trial *trial)
{
    play_with(trial, (AtomsHabits){.without = ATOMS_RUNNING}, false, RUN);
}

static void unarmed(Trial *trial)
{
    play_with(trial, (AtomsHabits){.without = ATOMS_DEFLECTION}, true, FIRE);
}

/* Takes turns at the best-paid orders and at the plain ones. */
static void for_variety(Trial *trial)
{
    AtomsBotMemory memory = {0};
    mq_player player = mq_player_new(MQ_TOP_SKILL, false, 1);
    while (goes_on(trial)) {
        player.skill.cautious = trial->head->tick % 3600 >= 2400;
        trial_step(trial,
                   atoms_bot.play(&memory, &player, trial->state, trial->content, &trial->scratch));
    }
}

/* Makes a molecule, and then waits beside the hatch for as long as it dares. */
static void at_the_last_moment(Trial *trial)
{
    const Atoms *game = trial->state;
    while (goes_on(trial)) {
        mq_controls controls = trial_ask_bot(trial, &atoms_bot);
        bool beside = mq_vec_distance(game->ship.at, game->arcade.hatch) < 130;
        if (game->arcade.haul.count > 0 && beside && game->ticks_left > 100)
            controls.buttons &= FIRE;
        trial_step(trial, controls);
    }
}

/* Fires at full charge at whatever is nearest. */
static void splitting_everything(Trial *trial)
{
    const Atoms *game = trial->state;
    trial_press(trial, ATOMS_BUTTON_CONFIRM);
    bool done[ATOMS_MAX_KINDS] = {false};
    while (goes_on(trial)) {
        AtomsLab lab = atoms_lab(game, trial->content);
        AtomsBotMemory memory = {.looked_tick = game->head.tick};
        AtomsSituation now = {game, lab, &memory, {.level = 1}};
        MQ_EACH (const AtomsAtom, atom, game->atoms)
            if (!done[atom->kind] && lab.kinds[atom->kind].splits_into.count > 0)
                memory.errand = (AtomsErrand){ATOMS_AT_ATOM, atom->id, ATOMS_SPLITTING};
        bool able = game->charge > 0 ? game->energy > 20 : game->energy > 30;
        trial_step(trial, able && memory.errand.aim && game->ticks_left > 1800
                              ? atoms_fly_errand(&now)
                              : trial_ask_bot(trial, &atoms_bot));
        MQ_EACH (const mq_event, event, trial->events)
            if (event->type == ATOMS_EVENT_FISSION)
                done[event->kind] = true;
    }
}

static void with_one_shot(Trial *trial)
{
    trial_press(trial, ATOMS_BUTTON_CONFIRM);
    trial_press(trial, ATOMS_BUTTON_FIRE);
    while (goes_on(trial) && trial->head->tick < 1200)
        trial_wait(trial, 1);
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
