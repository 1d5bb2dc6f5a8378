/* The monkey at the whole cabinet. The sanitizers watch for crashes and leaks. */
#include "support/cabinet.h"
#include "support/monkey.h"

#include "marquee/run/run_file.h"

#include <stdio.h>

enum {
    USUAL_FRAMES = 3000,
    VISIT_FRAMES = 1500,    /* between walks back to the launcher */
    LONGEST_WALK = 20000,   /* frames */
    SITTING_FRAMES = 30000, /* between restarts, which read what has been stored */
    MOST_DROPS = 40,
    MOST_SCREENS = 24,
    SOUND_FRAMES = 64,
};

typedef struct {
    mq_arena arena;
    const mq_file_ops *files;
    const char *drops[MOST_DROPS + 1];
    int drop_count;
    TestCabinet *cabinet;
    Monkey monkey;
    int frames, sittings;
    struct {
        const char *name;
        int frames;
    } screens[MOST_SCREENS];
} TestSim;

static void add_drop(TestSim *sim, const char *id, const char *ending, mq_str bytes)
{
    const char *path = mq_format(&sim->arena, "/%s.%s", id, ending);
    require(mq_path_write(sim->files, path, bytes, &(mq_errors){.arena = &sim->arena}));
    if (sim->drop_count < MOST_DROPS)
        sim->drops[sim->drop_count++] = path;
}

/* A level of each game, and the bot's replay and save of its start. */
static void add_drops_of(TestSim *sim, const mq_game *game, mq_files files)
{
    const mq_rules *rules = game->rules;
    mq_arena *arena = &sim->arena;
    mq_errors errors = {.arena = arena};
    mq_file level;
    require(files.read(files.self, arena, mq_level_file_name(arena, rules, rules->first_level),
                       &level, &errors));
    add_drop(sim, rules->id, "pinfo", level.bytes);
    const mq_bundle *bundle = mq_bundle_load(arena, rules, &files, (mq_bundle_options){0}, &errors);
    require(bundle);
    mq_run *run = mq_run_new(bundle, (mq_run_label){(uint64_t)sim->drop_count, 1}, &errors);
    mq_pilot pilot = mq_pilot_new(arena, game->bot);
    mq_arena scratch = {0};
    for (int tick = 0; tick < 5 * MQ_TICKS_PER_SECOND; tick++)
        mq_run_step(run, mq_pilot_decide(pilot, mq_run_state(run), &bundle->content, &scratch));
    add_drop(sim, rules->id, "mqreplay", mq_run_encode(arena, run, MQ_REPLAY, NULL));
    add_drop(sim, rules->id, "mqsave", mq_run_encode(arena, run, MQ_SAVE, NULL));
    mq_arena_free(&scratch);
    mq_run_free(run);
}

static void add_drops(TestSim *sim)
{
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_games games = mq_listed_games();
    MQ_EACH (const mq_game, game, games)
        add_drops_of(sim, game, mq_library_files(library));
    mq_library_close(library);
    add_drop(sim, "broken", "pinfo", MQ_STR("[level\ngame = ?"));
    add_drop(sim, "broken", "mqsave", MQ_STR("MQSAVE\r\n"));
}

static void sit_down(TestSim *sim)
{
    uint64_t seed = mq_random_bits(&sim->monkey.random);
    if (sim->cabinet)
        cabinet_close(sim->cabinet);
    sim->cabinet = cabinet_open((CabinetSetup){.platform = {.files = sim->files, .seed = seed}});
    sim->monkey = monkey_new(seed, sim->drops);
    sim->sittings++;
    /* Nothing that the program stored may turn out damaged. */
    assert_string_equal(mq_cabinet_message(sim->cabinet->host), "");
}

static void count_screen(TestSim *sim, const char *name)
{
    int i = 0;
    while (sim->screens[i].name && strcmp(sim->screens[i].name, name) != 0)
        require(++i < MOST_SCREENS);
    sim->screens[i].name = name;
    sim->screens[i].frames++;
}

/* False if the monkey has quit the program. */
static bool run_frame(TestSim *sim)
{
    sim->frames++;
    if (mq_headless_frame(sim->cabinet->headless).kind == MQ_NEXT_DONE)
        return false;
    float samples[2 * SOUND_FRAMES];
    mq_headless_audio(sim->cabinet->headless, samples, SOUND_FRAMES);
    count_screen(sim, mq_cabinet_screen(sim->cabinet->host));
    return true;
}

/* From anywhere, the keys that work menus lead back to the launcher. */
static bool walk_home(TestSim *sim)
{
    TestCabinet *cabinet = sim->cabinet;
    monkey_let_go(&sim->monkey, cabinet->headless);
    for (int frame = 0; frame < LONGEST_WALK; frame++) {
        if (frame % 2)
            monkey_press_menu_key(&sim->monkey, cabinet->headless);
        if (!run_frame(sim))
            return false;
        if (strcmp(mq_cabinet_screen(cabinet->host), "launcher") == 0)
            return true;
    }
    fail_msg("at frame %d, '%s' cannot be left: %s", sim->frames, mq_cabinet_screen(cabinet->host),
             mq_cabinet_message(cabinet->host));
    return false;
}

static bool visit(TestSim *sim)
{
    for (int frame = 0; frame < VISIT_FRAMES; frame++) {
        monkey_act(&sim->monkey, sim->cabinet->headless);
        if (!run_frame(sim))
            return false;
    }
    return walk_home(sim);
}

TEST(nothing_crashes_or_leaks_and_every_screen_can_be_left)
{
    TestSim *sim = calloc(1, sizeof *sim);
    require(sim);
    sim->files = mq_memory_files(&sim->arena);
    sim->monkey.random.state = (uint64_t)monkey_setting("MONKEY_SEED", 1);
    add_drops(sim);
    for (int frames = monkey_setting("MONKEY_FRAMES", USUAL_FRAMES); sim->frames < frames;) {
        sit_down(sim);
        int until = MQ_MIN(frames, sim->frames + SITTING_FRAMES);
        while (visit(sim) && sim->frames < until)
            continue;
    }
    cabinet_close(sim->cabinet);

    printf("%d frames in %d sittings:", sim->frames, sim->sittings);
    for (int i = 0; i < MOST_SCREENS && sim->screens[i].name; i++)
        printf(" %s %d", sim->screens[i].name, sim->screens[i].frames);
    puts("");
    assert_non_null(sim->screens[3].name); /* it got somewhere */
    mq_arena_free(&sim->arena);
    free(sim);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(nothing_crashes_or_leaks_and_every_screen_can_be_left));
}
