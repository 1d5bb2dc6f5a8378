/* The levels, as the bot finds them. */
#include "scene.h"

enum { LEVELS = 12, AN_HOUR = 60 * 60 * 60 };

TEST(the_bot_meets_every_goal)
{
    Trial *trial = trial_start(&atoms_rules, (TrialSetup){0});
    assert_int_equal(trial->content->level_count, LEVELS);
    assert_true(trial_let_bot_play(trial, &atoms_bot, AN_HOUR));
    assert_int_equal(trial->seen[MQ_EVENT_LEVEL_UP], LEVELS - 1);
    trial_end(trial);
}

/* The molecules that the bot makes in a level, with some buttons out of its reach. */
static int play_without(Scene scene, unsigned buttons)
{
    while (scene.game->head.phase == MQ_PLAYING) {
        mq_controls controls = trial_ask_bot(scene.trial, &atoms_bot);
        controls.buttons &= ~buttons;
        trial_step(scene.trial, controls);
    }
    return scene.game->molecules;
}

TEST(a_bot_that_never_shoots_misses_the_goals_that_need_neutrons)
{
    const int levels[] = {7, 8, 9, 12};
    for (int i = 0; i < MQ_COUNT(levels); i++) {
        Scene scene = scene_start_with((TrialSetup){.skip_levels = levels[i] - 1});
        assert_true(play_without(scene, FIRE) < scene.lab.level->goal);
        trial_end(scene.trial);
    }
}

TEST(level_9_needs_an_isotope_before_its_fission)
{
    Scene scene = scene_start_with((TrialSetup){.skip_levels = 8});
    MQ_EACH (const int, kind, scene.lab.level->pool)
        assert_int_not_equal(atoms_charge_toward(&scene.lab, *kind, 17), 3);
    assert_true(play_without(scene, 0) >= scene.lab.level->goal);
    assert_true(scene.seen[ATOMS_EVENT_ISOTOPE] >= scene.lab.level->goal);
    trial_end(scene.trial);
}

TEST(some_goals_are_beyond_what_the_recipients_hold)
{
    const int levels[] = {4, 10, 11, 12};
    Trial *trial = trial_start(&atoms_rules, (TrialSetup){0});
    for (int i = 0; i < MQ_COUNT(levels); i++) {
        const AtomsLevel *level = trial->content->levels[levels[i] - 1];
        assert_true(level->goal > level->capacity);
    }
    trial_end(trial);
}

TEST(the_bot_solves_a_level_laid_out_by_hand)
{
    Scene scene = scene_start(WATER "goal = 1\nothers = 2\n"
                                    "[atom]\nid = 1H1\nat = 100, 100\n"
                                    "[atom]\nid = 3Li6\nat = 800, 600\n"
                                    "[atom]\nid = 8O16\nat = 900, 100\n");
    assert_true(trial_let_bot_play(scene.trial, &atoms_bot, AN_HOUR));
    trial_end(scene.trial);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_bot_meets_every_goal),
              cmocka_unit_test(a_bot_that_never_shoots_misses_the_goals_that_need_neutrons),
              cmocka_unit_test(level_9_needs_an_isotope_before_its_fission),
              cmocka_unit_test(some_goals_are_beyond_what_the_recipients_hold),
              cmocka_unit_test(the_bot_solves_a_level_laid_out_by_hand));
}
