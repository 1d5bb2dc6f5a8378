#include "marquee/run/achievements.h"

#include "support/test.h"
#include "support/toy.h"

enum { HIT = MQ_FIRST_GAME_EVENT, HURT, DASH };

typedef struct Settings {
    int mode;
} Settings;

static const char *const event_names[] = {MQ_COMMON_EVENT_NAMES, "hit", "hurt", "dash", NULL};
static const char *const modes[] = {"classic", "arcade", NULL};
static const mq_key setting_keys[] = {
    {"mode", MQ_KEY_CHOICE(Settings, mode, modes), .fallback = "classic"}, {0}};
static const mq_section setting_sections[] = {{"settings", setting_keys}, {0}};
static const mq_schema settings = {.sections = setting_sections, .size = sizeof(Settings)};

/* One achievement, fed made-up ticks of a classic run. */
typedef struct Rig {
    mq_arena arena;
    mq_rules rules;
    mq_errors errors;
    const mq_achievements *list;
    mq_head head;
    mq_tracker tracker;
} Rig;

static void read_keys(Rig *rig, const char *keys)
{
    mq_arena_free(&rig->arena);
    *rig = (Rig){.rules = toy_rules, .head = {.phase = MQ_PLAYING, .level = 1}};
    rig->errors.arena = &rig->arena;
    rig->rules.events = event_names;
    rig->rules.settings = &settings;
    const char *text =
        mq_format(&rig->arena, "[achievement]\nid = a\nname = A\ntext = A\n%s", keys);
    rig->list = mq_achievements_read(&rig->arena, &rig->rules,
                                     (mq_file){"a.pinfo", mq_str_from(text)}, &rig->errors);
}

/* Plays `script`, a tick for each letter, and returns the tick that earned it, or 0. A digit is a
 * hit of that kind and value; x is a hurt, d a dash, b the button `drop`, L the level's end, and .
 * a whole second of nothing. */
static int play(Rig *rig, const char *keys, const char *script)
{
    read_keys(rig, keys);
    require(rig->list);
    mq_run *run = toy_start(&rig->rules, (mq_run_label){0});
    mq_tracker_start(&rig->tracker, rig->list, mq_run_bundle(run), &rig->head, &rig->arena);
    mq_run_free(run);
    int earned_at = 0;
    for (int i = 0; script[i]; i++) {
        char letter = script[i];
        mq_events *events = MQ_NEW(&rig->arena, mq_events);
        if (letter >= '0' && letter <= '9')
            mq_emit(events, (mq_event){.type = HIT, .kind = letter - '0', .value = letter - '0'});
        else if (strchr("xdL", letter))
            mq_emit(events, (mq_event){.type = letter == 'L'   ? MQ_EVENT_LEVEL_UP
                                               : letter == 'x' ? HURT
                                                               : DASH});
        rig->head.level += letter == 'L';
        rig->head.score += 10;
        mq_controls controls = {.buttons = letter == 'b' ? MQ_BUTTON(TOY_DROP) : 0};
        for (int tick = 0; tick < (letter == '.' ? MQ_TICKS_PER_SECOND : 1); tick++)
            if (mq_tracker_feed(&rig->tracker, rig->list, &rig->head, controls, events))
                earned_at = earned_at ? -1 : i + 1;
    }
    return earned_at;
}

#define THREE_HITS "event = hit\ngoal = 3\n"

TEST(each_key_earns_at_the_moment_that_it_says)
{
    static const struct {
        const char *keys, *script;
        int earned_at;
    } cases[] = {
        {THREE_HITS, "1x1L111", 5},
        {THREE_HITS "kind = 2, 3", "21342", 5},
        {THREE_HITS "at_least = 2\nat_most = 3", "124332", 5},
        {THREE_HITS "measure = sum", "112", 3},
        {THREE_HITS "measure = best", "2223", 4},
        {THREE_HITS "measure = kinds", "11221 5", 7},
        {THREE_HITS "per_level = yes", "11L111", 6},
        {THREE_HITS "within = 1.5", "1.1.1.11", 8},
        {THREE_HITS "by = 1", "11.1", 0},
        {THREE_HITS "by = 1\nper_level = yes", "11.1L111", 8},
        {THREE_HITS "after = dash", "111d11d111", 10},
        {THREE_HITS "after = dash\nwithin = 1", "d11.1d111", 9},
        {THREE_HITS "finish = level_up", "11L11L", 6},
        {THREE_HITS "finish = level_up\nreset_by = hurt", "111xL", 0},
        {THREE_HITS "reset_by = hurt", "11x111", 6},
        {THREE_HITS "reset_by_buttons = drop", "11b111", 6},
        {THREE_HITS "spoiled_by = hurt", "1x111L111", 0},
        {THREE_HITS "spoiled_by_buttons = drop\nper_level = yes", "1b111L111", 9},
        {THREE_HITS "first_level = 2\nlast_level = 2", "111L11L1", 0},
        {THREE_HITS "first_level = 2", "111L11L1", 8},
        {THREE_HITS "mode = arcade", "111", 0},
        {THREE_HITS "mode = arcade, classic\nfrom_start = yes", "111", 3},
        {"event = level_up\nlast_level = 1\nper_level = yes", "L", 1},
        {"measure = score\ngoal = 30", "    ", 3},
        {"measure = seconds\ngoal = 2\nreset_by = hurt", ".x...", 4},
    };
    Rig rig = {0};
    for (int i = 0; i < MQ_COUNT(cases); i++)
        if (play(&rig, cases[i].keys, cases[i].script) != cases[i].earned_at)
            fail_msg("%s\n%s: not earned at %d", cases[i].keys, cases[i].script,
                     cases[i].earned_at);
    mq_arena_free(&rig.arena);
}

TEST(nearness_is_the_best_that_the_run_came_to)
{
    Rig rig = {0};
    play(&rig, "event = hit\ngoal = 4\nreset_by = hurt", "111x1");
    assert_near(mq_tracker_nearness(&rig.tracker, rig.list, 0), 0.75, 0);
    play(&rig, "event = hit\nfinish = won", "111");
    assert_true(mq_tracker_nearness(&rig.tracker, rig.list, 0) < 1);
    play(&rig, "event = hit", "1");
    assert_near(mq_tracker_nearness(&rig.tracker, rig.list, 0), 1, 0);
    mq_arena_free(&rig.arena);
}

TEST(progress_is_rebuilt_from_a_run_up_to_its_position)
{
    Rig rig = {0};
    read_keys(&rig, "event = hit\ngoal = 5");
    mq_run *run = toy_start(&rig.rules, (mq_run_label){.seed = 3});
    toy_finish(run, 5);
    mq_tracker_catch_up(&rig.tracker, rig.list, run, &rig.arena);
    assert_int_equal(rig.tracker.earned, 1);
    mq_run_seek(run, 6);
    mq_tracker_catch_up(&rig.tracker, rig.list, run, &rig.arena);
    assert_int_equal(rig.tracker.earned, 0);
    assert_near(rig.tracker.tallies[0].now, 3, 0);
    mq_run_free(run);
    mq_arena_free(&rig.arena);
}

TEST(an_achievement_that_cannot_work_is_refused_at_its_line)
{
    static const char *const cases[][2] = {
        {"event = hti", "a.pinfo:5:9: unknown event 'hti'; did you mean 'hit'?"},
        {"event = hit\nmode = arkade", "a.pinfo:6:8: unknown mode 'arkade'"},
        {"event = hit\ndifficulty = hard", "a.pinfo:6:14: unknown difficulty 'hard'"},
        {"", "the measure 'count' needs an 'event'"},
        {"event = hit\nmeasure = score", "the measure 'score' takes no 'event'"},
        {"event = hit\nwithin = 1\ngoal = 33", "a.pinfo:7:8: 'within' can count at most 32"},
    };
    Rig rig = {0};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        read_keys(&rig, cases[i][0]);
        assert_null(rig.list);
        assert_contains(mq_errors_text(&rig.arena, &rig.errors), cases[i][1]);
    }
    mq_arena_free(&rig.arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(each_key_earns_at_the_moment_that_it_says),
              cmocka_unit_test(nearness_is_the_best_that_the_run_came_to),
              cmocka_unit_test(progress_is_rebuilt_from_a_run_up_to_its_position),
              cmocka_unit_test(an_achievement_that_cannot_work_is_refused_at_its_line));
}
