#include "range.h"

enum { HOUR = 3600 * MQ_TICKS_PER_SECOND };

/* Starts the built-in level of that number. */
static TestSim *open_level(int number)
{
    return sim_start(&cloudvana_rules, (SimSetup){.skip_levels = number - 1});
}

static int count_kind(const CloudvanaLevel *level, int kind)
{
    int count = 0;
    MQ_EACH (const ObstacleSpec, spec, level->obstacles)
        count += spec->kind == kind;
    return count;
}

/* The number of the first level that has just that shield and both of its obstacles, or 0. */
static int find_shields_level(const mq_content *content, int shield)
{
    const int *stops = shield_kind(content, shield)->stops.items;
    for (int i = 0; i < content->level_count; i++) {
        const CloudvanaLevel *level = content->levels[i];
        if (level->shields.count == 1 && level->shields.items[0].kind == shield &&
            count_kind(level, stops[0]) > 0 && count_kind(level, stops[1]) > 0)
            return content->first_level + i;
    }
    return 0;
}

TEST(each_obstacle_and_each_launcher_has_a_level_of_its_own)
{
    TestSim *sim = open_level(1);
    const mq_content *content = sim->content;
    const ObstacleKinds *catalogue = content->catalogues[CATALOGUE_OBSTACLES];
    const Facts *facts = content->catalogues[CATALOGUE_FACTS];
    assert_true(content->level_count >= 24 && facts->facts.count >= 30);
    for (int kind = 0; kind < catalogue->kinds.count; kind++) {
        Behaviour behaviour = catalogue->kinds.items[kind].behaviour;
        bool alone = behaviour == BEHAVIOUR_SHOCK || behaviour == BEHAVIOUR_WATER ||
                     behaviour > BEHAVIOUR_BOUNCE;
        for (int i = 0; i < content->level_count; i++) {
            const CloudvanaLevel *level = content->levels[i];
            alone |=
                level->obstacles.count > 0 && count_kind(level, kind) == level->obstacles.count;
        }
        assert_true(alone);
    }
    bool launchers[3] = {0};
    for (int i = 0; i < content->level_count; i++)
        launchers[((const CloudvanaLevel *)content->levels[i])->launcher] = true;
    assert_true(launchers[0] && launchers[1] && launchers[2]);
    const CloudvanaLevel *second = content->levels[1];
    assert_true(second->clouds.items[0].scale == 100 && second->clouds.items[1].scale == 50);
    sim_end(sim);
}

TEST(the_ascent_is_tall_and_has_every_obstacle_shield_and_launcher)
{
    TestSim *sim = sim_start(&cloudvana_rules, (SimSetup){.set = {"mode=ascent"}});
    const mq_content *content = sim->content;
    const ObstacleKinds *catalogue = content->catalogues[CATALOGUE_OBSTACLES];
    bool used[MAX_OBSTACLE_KINDS] = {0};
    unsigned shields = 0;
    unsigned launchers = 0;
    assert_int_equal(content->level_count, 24);
    for (int i = 0; i < content->level_count; i++) {
        const CloudvanaLevel *level = content->levels[i];
        assert_true(level->field.x == 576 && level->field.y == 1024);
        launchers |= 1U << level->launcher;
        MQ_EACH (const ShieldSupply, supply, level->shields)
            shields |= 1U << supply->kind;
        MQ_EACH (const ObstacleSpec, spec, level->obstacles) {
            int emitted = obstacle_kind(content, spec->kind)->emits;
            used[spec->kind] = used[emitted < 0 ? spec->kind : emitted] = true;
        }
    }
    assert_true(shields == 15 && launchers == 7);
    for (int kind = 0; kind < catalogue->kinds.count; kind++)
        assert_true(used[kind]);
    assert_true(sim_let_bot_play(sim, &cloudvana_bot, HOUR));
    sim_end(sim);
}

TEST(even_the_smallest_files_can_meet_each_target)
{
    TestSim *sim = open_level(1);
    const mq_content *content = sim->content;
    for (int i = 0; i < content->level_count; i++) {
        const CloudvanaLevel *level = content->levels[i];
        int usable = level->file_limit > 0 ? level->file_limit : MAX_SUPPLY;
        for (int shield = 0; shield < MAX_SHIELDS; shield++)
            if (find_shields_level(content, shield) == content->first_level + i)
                usable = MQ_MIN(usable, level->shields.items[0].count);
        MQ_EACH (const FileOdds, odds, level->files)
            assert_true(odds->gb * usable >= level->target_gb);
    }
    sim_end(sim);
}

TEST(the_bot_clears_every_level)
{
    TestSim *sim = open_level(1);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        sim_restart(sim, seed);
        if (!sim_let_bot_play(sim, &cloudvana_bot, HOUR))
            fail_msg("seed %d is lost on level %d", (int)seed, sim->head->level);
    }
    sim_end(sim);
}

TEST(the_bot_cannot_clear_a_shields_level_without_the_shield)
{
    TestSim *all = open_level(1);
    for (int shield = 0; shield < MAX_SHIELDS; shield++) {
        int number = find_shields_level(all->content, shield);
        require(number > 0);
        TestSim *sim = open_level(number);
        Cloudvana *game = sim->state;
        game->shields[shield] = 0;
        sim_let_bot_play(sim, &cloudvana_bot, HOUR);
        assert_true(game->head.phase == MQ_LOST && game->head.level == number);
        assert_near(game->uploaded_gb, 0, 0);
        sim_end(sim);
    }
    sim_end(all);
}

/* Fires upward at full force, at random angles, places and moments, with random shields. */
static bool random_fire_clears(TestSim *sim, uint64_t seed)
{
    mq_random random = {seed};
    sim_restart(sim, seed);
    sim_press(sim, CLOUDVANA_CONFIRM);
    while (sim->head->phase == MQ_PLAYING) {
        int x = mq_random_int(&random, 0, MQ_FIELD_WIDTH);
        mq_vec pull = mq_vec_from_angle(mq_random_real(&random, 30, 150), 150);
        sim_press(sim, CLOUDVANA_SHIELD1 + mq_random_int(&random, 0, MAX_SHIELDS - 1));
        sim_step(sim, (mq_controls){FIRE, x, 300});
        sim_step(sim, (mq_controls){0, x + mq_round(pull.x), 300 + mq_round(pull.y)});
        sim_wait(sim, mq_random_int(&random, 30, 60));
    }
    return sim->head->phase != MQ_LOST;
}

TEST(firing_at_random_fails_the_later_levels)
{
    enum { FIRST_LATER_LEVEL = 9, LAST_LEVEL = 28, SEEDS = 10 };
    int cleared = 0;
    for (int number = FIRST_LATER_LEVEL; number <= LAST_LEVEL; number++) {
        TestSim *sim = open_level(number);
        int wins = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            wins += random_fire_clears(sim, seed);
        assert_in_range(wins, 0, SEEDS / 5);
        cleared += wins;
        sim_end(sim);
    }
    print_message("random fire cleared %d of %d tries\n", cleared,
                  SEEDS * (LAST_LEVEL - FIRST_LATER_LEVEL + 1));
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(each_obstacle_and_each_launcher_has_a_level_of_its_own),
              cmocka_unit_test(the_ascent_is_tall_and_has_every_obstacle_shield_and_launcher),
              cmocka_unit_test(even_the_smallest_files_can_meet_each_target),
              cmocka_unit_test(the_bot_clears_every_level),
              cmocka_unit_test(the_bot_cannot_clear_a_shields_level_without_the_shield),
              cmocka_unit_test(firing_at_random_fails_the_later_levels));
}
