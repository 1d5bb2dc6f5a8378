#include "range.h"

/* The level's own keys take four lines, so each fault below is on line 5 or later. */
TEST(a_fault_in_a_level_is_an_error_with_its_line)
{
    const struct {
        const char *level, *line, *cause;
    } faults[] = {
        {LEVEL "files = (1, 50), (2, 40)\n" CLOUD_ABOVE, ":5:", "90"},
        {LEVEL "shields = (antivirus, 1), (firewal, 2)\n" CLOUD_ABOVE, ":5:", "'firewall'"},
        {LEVEL "shields = (firewall, 1), (firewall, 2)\n" CLOUD_ABOVE, ":5:", "listed twice"},
        {LEVEL "stars = 20, 10\n" CLOUD_ABOVE, ":5:", "three stars"},
        {LEVEL "[cloud]\nscale = 50", ":5:", "needs 'at' or 'movingAction'"},
        {LEVEL CLOUD_ABOVE "[launcher]\nat = 512, 900", ":8:", "below the field"},
        {LEVEL CLOUD_ABOVE OBSTACLE(magnit) "at = 1, 1", ":8:", "'magnet'"},
        {LEVEL CLOUD_ABOVE OBSTACLE(wall), ":7:", "needs 'at' or 'movingAction'"},
        {LEVEL CLOUD_ABOVE OBSTACLE(wall) "movingAction: (1, 2, 3), (4, 5)", ":9:", "speed"},
        {LEVEL CLOUD_ABOVE OBSTACLE(wall) "movingAction: (1, 2, 3), (4, 5, 0)",
         ":9:", "never reached"},
        {LEVEL CLOUD_ABOVE OBSTACLE(wall) "movingAction: (1, 2, 3), (4, 5, 6", ":9:", "bracket"},
        {LEVEL CLOUD_ABOVE OBSTACLE(wall) "at = 1, 1\ndashline: (1, 2)", ":10:", "two points"},
        {LEVEL CLOUD_ABOVE OBSTACLE(laser) "at = 1, 1\non = 9", ":10:", "longer than the period"},
        {LEVEL, "test.pinfo", "cloud"},
    };
    for (int i = 0; i < MQ_COUNT(faults); i++) {
        sim_expect_error(&cloudvana_rules, (SimSetup){faults[i].level}, faults[i].line);
        sim_expect_error(&cloudvana_rules, (SimSetup){faults[i].level}, faults[i].cause);
    }
}

#define GREMLIN "[obstacle]\nid = gremlin\nname = Gremlin\nidleAction = virus_0\n"

TEST(a_fault_in_a_catalogue_is_an_error_with_its_line)
{
    SimSetup setup = {LEVEL CLOUD_ABOVE,
                      .replace = {"obstacles.pinfo", GREMLIN "behaviour = pour"}};
    sim_expect_error(&cloudvana_rules, setup, "behaviour is water");
    setup.replace.text = GREMLIN "behaviour = infect";
    setup.textures = (const char *const[]){"virus_1", NULL};
    sim_expect_error(&cloudvana_rules, setup, "obstacles.pinfo:4:14: unknown texture 'virus_0'");
    setup = (SimSetup){
        LEVEL CLOUD_ABOVE,
        .replace = {"shields.pinfo", "[shield]\nid = a\nname = A\ntexture = b\nstops = lazer"}};
    sim_expect_error(&cloudvana_rules, setup, "shields.pinfo:5:9: unknown obstacle 'lazer'");
}

TEST(a_new_obstacle_needs_only_data)
{
    mq_arena arena = {0};
    mq_str shipped = sim_read(&arena, "games/cloudvana/data/obstacles.pinfo");
    const char *extended =
        mq_format(&arena, "%s\n" GREMLIN "behaviour = steal\nhold = 5", shipped.data);
    TestSim *sim =
        sim_start(&cloudvana_rules, (SimSetup){LEVEL CLOUD_ABOVE OBSTACLE(gremlin) "at = 512, 400",
                                               .replace = {"obstacles.pinfo", extended}});
    sim_press(sim, CLOUDVANA_CONFIRM);
    range_shoot(sim);
    range_await(sim, CLOUDVANA_FILE_LOST);
    assert_int_equal(((Cloudvana *)sim->state)->launcher.locked_ticks, 300);
    assert_contains(sim_json(sim), "\"obstacles\":[{\"id\":\"gremlin\"");
    sim_end(sim);
    mq_arena_free(&arena);
}

TEST(the_editor_is_offered_only_the_figures_that_an_obstacle_reads)
{
    const char *const offered[] = {"range ", "heading length period on offset ",
                                   "heading length period offset ", "heading length ", ""};
    TestSim *sim = range_open(
        LEVEL CLOUD_ABOVE OBSTACLE(magnet) "at = 1, 1\n" OBSTACLE(laser) "at = 1, 1\n" OBSTACLE(
            water_pipe) "at = 1, 1\n" OBSTACLE(wall) "at = 1, 1\n" OBSTACLE(virus) "at = 1, 1\n");
    const CloudvanaLevel *level = sim->content->levels[0];
    const mq_section *section = cloudvana_level_schema.sections;
    while (strcmp(section->name, "obstacle") != 0)
        section++;
    for (int i = 0; i < MQ_COUNT(offered); i++) {
        mq_buffer keys = {.arena = &sim->arena};
        for (const mq_key *key = section->keys; key->name; key++)
            if (section->uses(&level->obstacles.items[i], sim->content, key))
                mq_buffer_printf(&keys, "%s ", key->name);
        assert_string_equal(mq_buffer_str(&keys).data,
                            mq_format(&sim->arena, "id at movingAction dashline %s", offered[i]));
    }
    sim_end(sim);
}

static void *reload(TestSim *sim)
{
    mq_buffer saved = {.arena = &sim->scratch};
    mq_errors errors = {.arena = &sim->scratch};
    void *loaded = mq_arena_alloc(&sim->scratch, sim->rules->state_size);
    mq_state_write(sim->rules, sim->state, sim->content, &saved);
    bool read =
        mq_state_read(sim->rules, loaded, sim->content, mq_buffer_str(&saved), "save", &errors);
    return read ? loaded : NULL;
}

TEST(saving_and_loading_at_any_tick_changes_nothing)
{
    for (int level = 25; level <= 28; level++) {
        SimSetup setup = {.skip_levels = level - 1};
        TestSim *straight = sim_start(&cloudvana_rules, setup);
        TestSim *resumed = sim_start(&cloudvana_rules, setup);
        mq_random random = {(uint64_t)level};
        for (int tick = 0; tick < 700; tick++) {
            mq_controls controls = {
                (unsigned)mq_random_int(&random, 0, (1 << CLOUDVANA_KEYED) - 1)};
            controls.x = mq_random_int(&random, 400, 624);
            controls.y = mq_random_int(&random, 0, MQ_FIELD_HEIGHT);
            controls.buttons &= tick % 5 == 0 ? ~0U : FIRE;
            sim_step(straight, controls);
            sim_step(resumed, controls);
            const void *loaded = reload(resumed);
            require(loaded);
            memcpy(resumed->state, loaded, sizeof(Cloudvana));
            mq_arena_clear(&resumed->scratch);
        }
        assert_true(straight->seen[CLOUDVANA_LAUNCHED] > 10);
        assert_string_equal(sim_json(resumed), sim_json(straight));
        sim_end(straight);
        sim_end(resumed);
    }
}

TEST(a_save_that_points_outside_its_level_is_refused)
{
    TestSim *sim = range_open(LEVEL CLOUD_ABOVE OBSTACLE(magnet) "at = 512, 400");
    Cloudvana *game = sim->state;
    File *file = range_shoot(sim);
    range_await(sim, CLOUDVANA_FROZEN);
    int *const indices[] = {&file->holder, &game->obstacles.items[0].spec, &game->clouds.count,
                            &game->launcher.shield, &game->clock};
    for (int i = 0; i < MQ_COUNT(indices); i++) {
        assert_non_null(reload(sim));
        ++*indices[i];
        assert_null(reload(sim));
        --*indices[i];
    }
    sim_end(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_fault_in_a_level_is_an_error_with_its_line),
              cmocka_unit_test(a_fault_in_a_catalogue_is_an_error_with_its_line),
              cmocka_unit_test(a_new_obstacle_needs_only_data),
              cmocka_unit_test(the_editor_is_offered_only_the_figures_that_an_obstacle_reads),
              cmocka_unit_test(saving_and_loading_at_any_tick_changes_nothing),
              cmocka_unit_test(a_save_that_points_outside_its_level_is_refused));
}
