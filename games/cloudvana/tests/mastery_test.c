/* Skill pays, laziness does not, and every achievement can be earned. */
#include "lazy.h"

#include "support/mastery.h"

#include <stdlib.h>

enum { HOUR = 3600 * MQ_TICKS_PER_SECOND, ASCENT_LEVELS = 24 };

#define ARCADE .set = {"mode=arcade"}
#define ASCENT .set = {"mode=ascent"}

TEST(skill_pays_in_the_arcade_mode)
{
    expect_skill_to_pay(&cloudvana_rules, &cloudvana_bot, (SimSetup){ARCADE},
                        (mq_skill_options){.seeds = 3, .cut_seconds = 240});
}

/* Setting CLOUDVANA_THOROUGH tries about seventy times as many shots. */
static bool has_lazy_shot(SimSetup setup, int stars, bool shields)
{
    LazySearch search = {.step = 3, .paces = 1, .pulls = 1, .seeds = 1};
    if (getenv("CLOUDVANA_THOROUGH"))
        search = (LazySearch){.step = 1, .paces = 4, .pulls = 3, .seeds = 2};
    search.stars = stars;
    search.shields = shields;
    TestSim *sim = sim_start(&cloudvana_rules, setup);
    LazyShot shot;
    bool found = lazy_search(sim, search, &shot) >= 0;
    if (found && stars == 3 && sim->head->level > 1)
        print_message("level %d falls to %g, pulled %d, every %d ticks, on seed %d\n",
                      sim->head->level, shot.setting, shot.pull, shot.pace, shot.seed);
    sim_end(sim);
    return found;
}

TEST(no_repeated_shot_earns_three_stars_on_the_corrected_levels)
{
    /* Each with a shot that earns them in the first release. */
    static const struct {
        int level;
        double angle;
    } corrected[] = {{9, 61.5}, {12, -61.5}, {18, -64.5}, {19, 61.5}, {22, 24}, {25, 61.5}};
    for (int i = 0; i < MQ_COUNT(corrected); i++) {
        SimSetup setup = {.skip_levels = corrected[i].level - 1};
        TestSim *sim = sim_start(&cloudvana_rules, setup);
        assert_int_equal(lazy_play(sim, (LazyShot){corrected[i].angle, 152, 31, NO_SHIELD, 2}, 1),
                         -1);
        sim_end(sim);
        assert_false(has_lazy_shot(setup, 3, true));
    }
}

TEST(no_repeated_shot_clears_levels_10_and_20_without_their_shields)
{
    for (int level = 10; level <= 20; level += 10) {
        assert_true(has_lazy_shot((SimSetup){.skip_levels = level - 1}, 1, true));
        assert_false(has_lazy_shot((SimSetup){.skip_levels = level - 1}, 1, false));
    }
}

TEST(from_level_6_of_the_ascent_no_repeated_shot_earns_three_stars)
{
    assert_true(has_lazy_shot((SimSetup){ASCENT}, 3, true));
    for (int level = 6; level <= ASCENT_LEVELS; level++)
        assert_false(has_lazy_shot((SimSetup){ASCENT, .skip_levels = level - 1}, 3, true));
}

static void plain_bot(TestSim *sim)
{
    sim_let_player_try(sim, &cloudvana_bot, NULL, mq_player_new(5, false, 1), HOUR);
}

static void clumsy_player(TestSim *sim)
{
    sim_let_player_try(sim, &cloudvana_bot, cloudvana_bot.play, mq_player_new(1, false, 1), HOUR);
}

static void cautious_player(TestSim *sim)
{
    sim_let_player_try(sim, &cloudvana_bot, cloudvana_bot.play, mq_player_new(5, true, 1), HOUR);
}

static void keep_shooting_up(TestSim *sim)
{
    sim_press(sim, CLOUDVANA_CONFIRM);
    while (sim->head->phase == MQ_PLAYING && !sim_earned(sim)) {
        range_pull(sim, 0, 150);
        sim_wait(sim, 29);
    }
}

static void shoot_sideways(TestSim *sim)
{
    sim_press(sim, CLOUDVANA_CONFIRM);
    range_pull(sim, 150, 0);
    range_settle(sim);
}

/* Lets the bot play, but first throws a few files anywhere on each level. */
static void waste_files(TestSim *sim)
{
    const Cloudvana *game = sim->state;
    mq_random random = {1};
    while (!mq_is_over(sim->head) && !sim_earned(sim)) {
        if (game->head.phase == MQ_PLAYING && game->shots < 3) {
            range_pull(sim, mq_random_int(&random, -150, 150), 80);
            sim_wait(sim, 30);
        } else {
            sim_step(sim, sim_ask_bot(sim, &cloudvana_bot));
        }
    }
}

static void shoot_at_the_bin(TestSim *sim)
{
    const Cloudvana *game = sim->state;
    sim_press(sim, CLOUDVANA_CONFIRM);
    while (sim->head->phase == MQ_PLAYING && !sim_earned(sim)) {
        range_pull(sim, 0,
                   mq_abs(game->obstacles.items[game->obstacles.count - 1].at.x - 288) < 30 ? -150
                                                                                            : 0);
    }
}

static const Feat feats[] = {
    {"cloudvana", plain_bot, {.skip_levels = 27}},
    {"summit", plain_bot, {ASCENT, .skip_levels = ASCENT_LEVELS - 1}},
    {"lossless", plain_bot},
    {"patient_zero", keep_shooting_up, {.skip_levels = 9}},
    {"burst_mode", keep_shooting_up, {.skip_levels = 3}},
    {"long_way_round", shoot_sideways},
    {"post_mortem", waste_files, {.skip_levels = 10}},
    {"defence_in_depth", plain_bot, {.skip_levels = 9}},
    {"dumpster_diver", shoot_at_the_bin, {ASCENT, .skip_levels = 2}},
    {"pinball_wizard", clumsy_player, {ARCADE}},
    {"five_nines", cautious_player, {ARCADE}},
    {"straight_arrow", cautious_player, {ARCADE}},
    {"low_orbit", plain_bot, {ARCADE}},
    {0},
};

TEST(every_achievement_is_earned_by_input_alone)
{
    expect_feats(&cloudvana_rules, feats);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(skill_pays_in_the_arcade_mode),
              cmocka_unit_test(no_repeated_shot_earns_three_stars_on_the_corrected_levels),
              cmocka_unit_test(no_repeated_shot_clears_levels_10_and_20_without_their_shields),
              cmocka_unit_test(from_level_6_of_the_ascent_no_repeated_shot_earns_three_stars),
              cmocka_unit_test(every_achievement_is_earned_by_input_alone));
}
