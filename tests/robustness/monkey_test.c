/* The monkey at the whole cabinet. The sanitizers watch for crashes and leaks. */
#include "support/booth.h"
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
    Booth *booth;
    Monkey monkey;
    int frames, sittings;
    struct {
        const char *name;
        int frames;
    } screens[MOST_SCREENS];
} Trial;

static void add_drop(Trial *trial, const char *id, const char *ending, mq_str bytes)
{
    const char *path = mq_format(&trial->arena, "/%s.%s", id, ending);
    require(mq_path_write(trial->files, path, bytes, &(mq_errors){.arena = &trial->arena}));
    if (trial->drop_count < MOST_DROPS)
        trial->drops[trial->drop_count++] = path;
}

/* A level of each game, and the bot's replay and save of its start. */
static void add_drops_of(Trial *trial, const mq_game *game, mq_files files)
{
    const mq_rules *rules = game->rules;
    mq_arena *arena = &trial->arena;
    mq_errors errors = {.arena = arena};
    mq_file level;
    require(files.read(files.self, arena, mq_level_file_name(arena, rules, rules->first_level),
                       &level, &errors));
    add_drop(trial, rules->id, "pinfo", level.bytes);
    const mq_bundle *bundle = mq_bundle_load(arena, rules, &files, (mq_bundle_options){0}, &errors);
    require(bundle);
    mq_run *run = mq_run_new(bundle, (mq_run_label){(uint64_t)trial->drop_count, 1}, &errors);
    mq_pilot pilot = mq_pilot_new(arena, game->bot);
    mq_arena scratch = {0};
    for (int tick = 0; tick < 5 * MQ_TICKS_PER_SECOND; tick++)
        mq_run_step(run, mq_pilot_decide(pilot, mq_run_state(run), &bundle->content, &scratch));
    add_drop(trial, rules->id, "mqreplay", mq_run_encode(arena, run, MQ_REPLAY, NULL));
    add_drop(trial, rules->id, "mqsave", mq_run_encode(arena, run, MQ_SAVE, NULL));
    mq_arena_free(&scratch);
    mq_run_free(run);
}

static void add_drops(Trial *trial)
{
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_games games = mq_listed_games();
    MQ_EACH (const mq_game, game, games)
        add_drops_of(trial, game, mq_library_files(library));
    mq_library_close(library);
    add_drop(trial, "broken", "pinfo", MQ_STR("[level\ngame = ?"));
    add_drop(trial, "broken", "mqsave", MQ_STR("MQSAVE\r\n"));
}

static void sit_down(Trial *trial)
{
    uint64_t seed = mq_random_bits(&trial->monkey.random);
    if (trial->booth)
        booth_close(trial->booth);
    trial->booth = booth_open((BoothSetup){.platform = {.files = trial->files, .seed = seed}});
    trial->monkey = monkey_new(seed, trial->drops);
    trial->sittings++;
    /* Nothing that the program stored may turn out damaged. */
    assert_string_equal(mq_cabinet_message(trial->booth->cabinet), "");
}

static void count_screen(Trial *trial, const char *name)
{
    int i = 0;
    while (trial->screens[i].name && strcmp(trial->screens[i].name, name) != 0)
        require(++i < MOST_SCREENS);
    trial->screens[i].name = name;
    trial->screens[i].frames++;
}

/* False if the monkey has quit the program. */
static bool run_frame(Trial *trial)
{
    trial->frames++;
    if (mq_headless_frame(trial->booth->headless).kind == MQ_NEXT_DONE)
        return false;
    float samples[2 * SOUND_FRAMES];
    mq_headless_audio(trial->booth->headless, samples, SOUND_FRAMES);
    count_screen(trial, mq_cabinet_screen(trial->booth->cabinet));
    return true;
}

/* From anywhere, the keys that work menus lead back to the launcher. */
static bool walk_home(Trial *trial)
{
    Booth *booth = trial->booth;
    monkey_let_go(&trial->monkey, booth->headless);
    for (int frame = 0; frame < LONGEST_WALK; frame++) {
        if (frame % 2)
            monkey_press_menu_key(&trial->monkey, booth->headless);
        if (!run_frame(trial))
            return false;
        if (strcmp(mq_cabinet_screen(booth->cabinet), "launcher") == 0)
            return true;
    }
    fail_msg("at frame %d, '%s' cannot be left: %s", trial->frames,
             mq_cabinet_screen(booth->cabinet), mq_cabinet_message(booth->cabinet));
    return false;
}

static bool visit(Trial *trial)
{
    for (int frame = 0; frame < VISIT_FRAMES; frame++) {
        monkey_act(&trial->monkey, trial->booth->headless);
        if (!run_frame(trial))
            return false;
    }
    return walk_home(trial);
}

TEST(nothing_crashes_or_leaks_and_every_screen_can_be_left)
{
    Trial *trial = calloc(1, sizeof *trial);
    require(trial);
    trial->files = mq_memory_files(&trial->arena);
    trial->monkey.random.state = (uint64_t)monkey_setting("MONKEY_SEED", 1);
    add_drops(trial);
    for (int frames = monkey_setting("MONKEY_FRAMES", USUAL_FRAMES); trial->frames < frames;) {
        sit_down(trial);
        int until = MQ_MIN(frames, trial->frames + SITTING_FRAMES);
        while (visit(trial) && trial->frames < until)
            continue;
    }
    booth_close(trial->booth);

    printf("%d frames in %d sittings:", trial->frames, trial->sittings);
    for (int i = 0; i < MOST_SCREENS && trial->screens[i].name; i++)
        printf(" %s %d", trial->screens[i].name, trial->screens[i].frames);
    puts("");
    assert_non_null(trial->screens[3].name); /* it got somewhere */
    mq_arena_free(&trial->arena);
    free(trial);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(nothing_crashes_or_leaks_and_every_screen_can_be_left));
}
