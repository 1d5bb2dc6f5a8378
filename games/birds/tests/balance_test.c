/* The levels, measured against three players; and the kinds, measured as pets. Each test prints
 * its figures. $SEEDS sets how many runs they are taken over. */
#include "bot.h"
#include "scene.h"

enum { LEVELS = 15 };

static int seed_count(void)
{
    const char *seeds = getenv("SEEDS");
    return seeds ? MQ_MAX((int)strtol(seeds, NULL, 10), 1) : 6;
}

/* Five clicks a second, anywhere in the sky. */
static mq_controls click_at_random(const Birds *birds)
{
    if (birds->head.tick % 12 != 0)
        return MQ_NO_CONTROLS;
    mq_random random = mq_random_for(birds->head.seed, -2, birds->head.tick);
    mq_controls controls = {MQ_BUTTON(BIRDS_BUTTON_CATCH) | MQ_BUTTON(BIRDS_BUTTON_CONFIRM)};
    controls.x = mq_random_int(&random, 0, MQ_FIELD_WIDTH - 1);
    controls.y = mq_random_int(&random, 116, 636);
    return controls;
}

typedef struct Record {
    int wins;
    int first_end, last_end; /* the levels that runs ended on */
    double mean_end;
} Record;

/* With no skill, it clicks at random. */
static Record play_runs(const char *player, const BirdsSkill *skill)
{
    TestSim *sim = sim_start(&birds_rules, (SimSetup){0});
    Record record = {.first_end = LEVELS};
    int seeds = seed_count();
    for (int seed = 1; seed <= seeds; seed++) {
        sim_restart(sim, (uint64_t)seed);
        const Birds *birds = sim->state;
        BirdsHand hand = {0};
        while (!mq_is_over(&birds->head))
            sim_step(sim, skill ? birds_move_hand(&hand, skill, birds, sim->content)
                                : click_at_random(birds));
        record.wins += birds->head.phase == MQ_WON;
        record.first_end = MQ_MIN(record.first_end, birds->head.level);
        record.last_end = MQ_MAX(record.last_end, birds->head.level);
        record.mean_end += (double)birds->head.level / seeds;
    }
    print_message("%s: won %d of %d; ended on levels %d to %d, mean %.1f\n", player, record.wins,
                  seeds, record.first_end, record.last_end, record.mean_end);
    sim_end(sim);
    return record;
}

TEST(full_skill_clears_all_fifteen_levels)
{
    assert_int_equal(play_runs("full skill", &birds_full_skill).wins, seed_count());
}

TEST(human_delay_and_aim_get_about_half_way)
{
    Record record = play_runs("human skill", &birds_human_skill);
    assert_near(record.mean_end, 8.5, 1.5);
    assert_in_range(record.first_end, 5, LEVELS);
    assert_int_equal(record.wins, 0);
}

TEST(random_clicks_fail_by_level_four)
{
    assert_in_range(play_runs("random clicks", NULL).last_end, 1, 4);
}

/* What a pet of that kind earns by itself in level 8, on average. */
static double pet_earnings(TestSim *sim, BirdKind kind)
{
    int seeds = 4 * seed_count();
    double sum = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        sim_restart(sim, (uint64_t)seed);
        sim_press(sim, BIRDS_BUTTON_CONFIRM);
        const Birds *birds = sim->state;
        const Bird *bird = birds->flock.items;
        while (bird->kind != kind)
            bird++;
        scene_press(sim, BIRDS_BUTTON_ADOPT, bird->at);
        sim_wait(sim, birds->ticks_left);
        sum += birds->level_score;
    }
    print_message("%s pet: %.0f\n", birds_kind_names[kind], sum / seeds);
    return sum / seeds;
}

TEST(kinds_make_different_pets)
{
    TestSim *sim = sim_start(&birds_rules, (SimSetup){.skip_levels = 7});
    double earned[BIRD_TAME_KINDS];
    for (int kind = 0; kind < BIRD_TAME_KINDS; kind++)
        earned[kind] = pet_earnings(sim, (BirdKind)kind);
    for (int kind = BIRD_HORIZONTAL; kind < BIRD_TAME_KINDS; kind++)
        assert_true(earned[kind] > earned[BIRD_DEAD]);
    assert_true(earned[BIRD_RANDOM] > 1.3 * earned[BIRD_DEAD]);
    assert_true(earned[BIRD_RANDOM] > 1.15 * earned[BIRD_HORIZONTAL]);
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(full_skill_clears_all_fifteen_levels),
              cmocka_unit_test(human_delay_and_aim_get_about_half_way),
              cmocka_unit_test(random_clicks_fail_by_level_four),
              cmocka_unit_test(kinds_make_different_pets));
}
