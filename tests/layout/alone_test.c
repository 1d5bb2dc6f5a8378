/* Each screen alone: a made-up model, with no shell and no store, and the commands that come out.
 * The model has the longest names and the largest numbers that a player can come by. */
#include "cabinet/screens/overlays.h"
#include "support/audit.h"

#include <stdio.h>

#define LONG_NAME "WWWWWWWWWWWWWWWWWWWWWWWW"
enum { HUGE_SCORE = 999999999, LISTED = 12 };

#define KIND(id, name) &mq_##name##_screen,
#define NAME(id, name) #name,
static const ScreenKind *const kinds[] = {EVERY_SCREEN(KIND)};
static const char *const names[] = {EVERY_SCREEN(NAME)};

static struct {
    mq_arena arena, frame;
    mq_headless *window;
    mq_library *library;
    mq_program program;
    Model model;
    Commands commands;
    ScreenId id;
    Screen screen;
    mq_marks marks;
} bench;

static void make_up_records(Records *records, const mq_rules *rules)
{
    mq_arena *arena = &bench.arena;
    mq_run_summary summary = {.label = {.player = LONG_NAME},
                              .length = 215999,
                              .level = 999,
                              .score = HUGE_SCORE,
                              .mode = "endless"};
    *records = (Records){.player = {.name = LONG_NAME},
                         .day = 20301231,
                         .streak = 365,
                         .guest_has_earned = true,
                         .game = {.best = HUGE_SCORE, .daily = {true, 999999}}};
    records->game.saves.items = MQ_NEW_ARRAY(arena, StoredSave, LISTED);
    records->players.items = MQ_NEW_ARRAY(arena, Player, LISTED);
    records->scores.items = MQ_NEW_ARRAY(arena, Score, LISTED);
    records->replays.items = MQ_NEW_ARRAY(arena, StoredReplay, LISTED);
    records->levels.items = MQ_NEW_ARRAY(arena, CustomLevel, LISTED);
    for (int i = 0; i < LISTED; i++) {
        const char *text = mq_format(arena, "item %d", i);
        records->game.saves.items[records->game.saves.count++] =
            (StoredSave){.folder = text, .summary = summary};
        Player *player = &records->players.items[records->players.count++];
        (void)snprintf(player->id, sizeof player->id, "%d", i);
        (void)snprintf(player->name, sizeof player->name, "%s", i ? LONG_NAME : "Ada");
        records->scores.items[records->scores.count++] =
            (Score){.table = mq_table_for(rules, NULL, NULL),
                    .run = "1",
                    .difficulty = "normal",
                    .date = "2030-12-31",
                    .replay = text,
                    .name = LONG_NAME,
                    .profile = "",
                    .score = HUGE_SCORE - i};
        records->replays.items[records->replays.count++] =
            (StoredReplay){.name = text, .summary = summary};
        records->levels.items[records->levels.count++] = (CustomLevel){LONG_NAME ".pinfo", text};
    }
    records->games = MQ_NEW_ARRAY(arena, GameRecord, bench.program.games.count);
    for (int i = 0; i < bench.program.games.count; i++)
        records->games[i] = records->game;
}

static void make_up_session(Session *session, const mq_game *game)
{
    mq_errors errors = {.arena = &bench.arena};
    mq_files files = mq_library_files(bench.library);
    OpenGame *open = &session->open;
    *open = (OpenGame){
        .game = game,
        .theatre = mq_theatre_open(&bench.arena, game, bench.library, bench.screen.canvas, &errors),
        .latch = mq_latch_new(&bench.arena, game->view->controls, game->view->touch, NULL),
        .bundle =
            mq_bundle_load(&bench.arena, game->rules, &files, (mq_bundle_options){0}, &errors),
        .achievements = MQ_NEW(&bench.arena, mq_achievements)};
    require(open->theatre && open->bundle);
    mq_run *run = mq_run_new(open->bundle, (mq_run_label){.id = 2}, &errors);
    session->play = (Play){.run = run,
                           .settled = true,
                           .settlement = {.place = 10, .personal_best = true, .coins = 9999}};
    session->viewer = (Viewer){.run = run, .transport = {.wanted_tick = NO_SEEK}};
    mq_theatre_cut(open->theatre, &mq_run_bundle(run)->content, mq_run_state(run));
}

static bool start(void *self, const mq_platform *platform)
{
    (void)self;
    bench.program =
        (mq_program){"marquee", "Marquee", "test", mq_listed_games(), mq_embedded_packs()};
    bench.library = mq_library_open((mq_library_options){bench.program.packs, platform});
    mq_canvas *canvas = mq_canvas_open(bench.library);
    bench.model = (Model){.program = &bench.program,
                          .platform = platform,
                          .frames = 1,
                          .preferences = {.master = 80, .speed = 50, .text_percent = 100},
                          .demos = MQ_NEW_ARRAY(&bench.arena, Demo, bench.program.games.count),
                          .shared = {.title = "Share", .text = "Beat this", .link = "marquee:x"}};
    bench.screen = (Screen){.model = &bench.model,
                            .commands = &bench.commands,
                            .ui = mq_ui_new(&bench.arena, (mq_ui_options){canvas, platform}),
                            .canvas = canvas,
                            .assets = mq_library_assets(bench.library, "cabinet"),
                            .arena = &bench.frame,
                            .beneath = SCREEN_GAME};
    const mq_game *game = mq_games_find(bench.program.games, MQ_STR("flap"));
    bench.model.awaited = game;
    make_up_records(&bench.model.records, game->rules);
    make_up_session(&bench.model.session, game);
    mq_canvas_record(canvas, &bench.marks);
    return true;
}

static mq_next frame(void *self, const mq_frame *frame)
{
    (void)self;
    Screen *screen = &bench.screen;
    mq_arena_clear(&bench.frame);
    mq_canvas_begin(screen->canvas, frame->width, frame->height, MQ_BLACK);
    mq_canvas_set_viewport(screen->canvas,
                           mq_viewport_of(frame, bench.model.preferences.text_percent / 100.0));
    mq_ui_begin(screen->ui, frame->time, frame->events);
    mq_canvas_push_layout(screen->canvas);
    kinds[bench.id]->show(screen);
    mq_show_notices(screen);
    mq_canvas_pop(screen->canvas);
    mq_ui_end(screen->ui);
    mq_canvas_present(screen->canvas);
    screen->fresh = false;
    return (mq_next){MQ_NEXT_ANIMATE};
}

static void open_bench(void)
{
    static const mq_app app = {.start = start, .frame = frame};
    bench.window = mq_headless_new(&bench.arena, (mq_headless_options){.accessible = true});
    require(mq_headless_start(bench.window, &app));
}

static void close_bench(void)
{
    mq_run_free(bench.model.session.play.run);
    mq_canvas_close(bench.screen.canvas);
    mq_library_close(bench.library);
    mq_arena_free(&bench.commands.arena);
    mq_arena_free(&bench.frame);
    mq_arena_free(&bench.arena);
}

static void set_window(AuditWindow window, int text_percent)
{
    mq_headless_resize(bench.window, window.width, window.height);
    mq_headless_set_unsafe(bench.window, window.unsafe);
    bench.model.preferences.text_percent = text_percent;
    mq_headless_frames(bench.window, 3);
}

static void open_screen(ScreenId id)
{
    bench.id = id;
    bench.screen.state = mq_arena_alloc(&bench.arena, kinds[id]->size);
    bench.screen.visit++;
    bench.screen.fresh = true;
    set_window(audit_windows[AUDIT_DESKTOP], 100);
    mq_headless_frames(bench.window, 12);
    bench.commands.queue.count = 0;
}

static int count_faults(void)
{
    mq_buffer report = {.arena = &bench.arena};
    int faults = 0;
    for (int i = 0; i < AUDIT_WINDOWS * 2; i++) {
        set_window(audit_windows[i / 2], i % 2 ? 150 : 100);
        int found = audit_marks(&bench.marks, mq_canvas_viewport(bench.screen.canvas), &report);
        if (found)
            mq_buffer_printf(&report, "are on '%s', %d wide, at %d%%\n", names[bench.id],
                             audit_windows[i / 2].width, bench.model.preferences.text_percent);
        faults += found;
    }
    (void)fputs(mq_buffer_str(&report).data, stderr);
    return faults;
}

TEST(every_screen_holds_the_longest_names_and_numbers_in_every_window)
{
    int faults = 0;
    for (int id = 0; id < SCREEN_COUNT; id++) {
        open_screen((ScreenId)id);
        faults += count_faults();
    }
    assert_int_equal(faults, 0);
}

TEST(the_launcher_holds_in_the_windows_between_those)
{
    mq_buffer report = {.arena = &bench.arena};
    open_screen(SCREEN_LAUNCHER);
    for (int width = 320; width < 1900; width += 87) {
        for (int height = 320; height < 1100; height += 71) {
            set_window((AuditWindow){width, height}, (width + height) % 2 ? 150 : 100);
            if (audit_marks(&bench.marks, mq_canvas_viewport(bench.screen.canvas), &report))
                mq_buffer_printf(&report, "are at %d x %d\n", width, height);
        }
    }
    (void)fputs(mq_buffer_str(&report).data, stderr);
    assert_int_equal(report.size, 0);
}

TEST(a_long_toast_and_a_long_alert_hold_in_every_window)
{
    static const char text[] = "Cannot save: /home/" LONG_NAME "/.local/share/marquee/saves/"
                               "5a17c0de00000001/flap/run.mqsave: No space left on device";
    bench.model.toast.until = 1;
    mq_str_store(bench.model.toast.text, sizeof bench.model.toast.text, MQ_STR(text));
    open_screen(SCREEN_LOADING);
    int faults = count_faults();
    bench.model.toast.until = 0;
    bench.model.alert = (Alert){.up = true,
                                .title = "A stored file could not be used",
                                .text = mq_format(&bench.arena, "%s\n%s\n%s", text, text, text),
                                .choices = {"Take it with me", "Leave it to the guest"}};
    open_screen(SCREEN_LOADING);
    faults += count_faults();
    bench.model.alert.up = false;
    assert_int_equal(faults, 0);
}

TEST(escape_on_any_page_asks_to_leave_it)
{
    for (int id = 0; id < SCREEN_COUNT; id++) {
        if (kinds[id]->is_scene)
            continue;
        open_screen((ScreenId)id);
        mq_headless_press(bench.window, MQ_SCAN_ESCAPE);
        mq_headless_frames(bench.window, 3);
        require(bench.commands.queue.count == 1);
        assert_int_equal(bench.commands.queue.items[0].kind,
                         id == SCREEN_NAME ? CMD_GIVE_NAME : CMD_BACK);
    }
}

TEST(a_press_sends_its_command_and_leaves_the_model_as_it_was)
{
    static const struct {
        const char *widget, *text;
        ScreenId screen;
        int index;
        CommandKind kind;
    } presses[] = {
        {"Continue", NULL, SCREEN_LAUNCHER, 1, CMD_CONTINUE},
        {"today", NULL, SCREEN_LAUNCHER, 0, CMD_SHOW},
        {"editor", "", SCREEN_LAUNCHER, 0, CMD_OPEN_EDITOR},
        {"Endless", "endless", SCREEN_GAME, 0, CMD_SET_SETTING},
        {"New run", NULL, SCREEN_GAME, 0, CMD_START},
        {"Edit a copy", NULL, SCREEN_PAUSE, 0, CMD_EDIT_COPY},
        {"Challenge a friend", NULL, SCREEN_END, 0, CMD_CHALLENGE},
        {"Quiet background", NULL, SCREEN_OPTIONS, 0, CMD_SET_PREFERENCES},
        {"Restore defaults", NULL, SCREEN_BINDINGS, 0, CMD_SET_BINDINGS},
        {"player", "Ada", SCREEN_PROFILES, 0, CMD_LOG_IN},
        {"score", "item 2", SCREEN_SCORES, 3, CMD_WATCH_STORED},
        {"row", "item 4", SCREEN_REPLAYS, 4, CMD_WATCH_STORED},
        {"edit", "item 1", SCREEN_LEVELS, 1, CMD_EDIT_COPY},
        {"give up", "item 5", SCREEN_SAVES, 5, CMD_GIVE_UP},
        {"Take over", NULL, SCREEN_REPLAY, 0, CMD_TAKE_OVER},
    };
    for (int i = 0; i < MQ_COUNT(presses); i++) {
        open_screen(presses[i].screen);
        const Model *before = mq_arena_copy(&bench.arena, &bench.model, sizeof bench.model);
        mq_rect box = mq_ui_locate(bench.screen.ui, presses[i].widget, presses[i].index);
        mq_headless_click(bench.window, mq_rect_centre(box).x, mq_rect_centre(box).y);
        mq_headless_frames(bench.window, 4);
        if (!bench.commands.queue.count)
            fail_msg("'%s' on '%s' did nothing", presses[i].widget, names[bench.id]);
        const Command *last = &bench.commands.queue.items[bench.commands.queue.count - 1];
        assert_int_equal(last->kind, presses[i].kind);
        assert_true(mq_str_is(mq_str_from(last->text), presses[i].text ? presses[i].text : ""));
        assert_memory_equal(before, &bench.model, sizeof bench.model);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_holds_the_longest_names_and_numbers_in_every_window),
        cmocka_unit_test(the_launcher_holds_in_the_windows_between_those),
        cmocka_unit_test(a_long_toast_and_a_long_alert_hold_in_every_window),
        cmocka_unit_test(escape_on_any_page_asks_to_leave_it),
        cmocka_unit_test(a_press_sends_its_command_and_leaves_the_model_as_it_was)};
    open_bench();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    close_bench();
    return failed;
}
