/* A walk through the cabinet's screens in the games' own themes, auditing each in every window. */
#include "support/audit.h"

typedef struct Walk {
    mq_arena arena;
    TestCabinet *cabinet;
    const char *game;
    int faults;
} Walk;

/* As the player of the released samples, who has saves, scores, replays and levels. */
static void set_out(Walk *walk, const char *game)
{
    *walk = (Walk){.game = game ? game : "hall"};
    walk->cabinet = cabinet_open((CabinetSetup){
        .game = game,
        .platform = {.files = cabinet_disk_from(&walk->arena, "tests/samples/version1"),
                     .accessible = true}});
}

static void come_home(Walk *walk)
{
    cabinet_close(walk->cabinet);
    mq_arena_free(&walk->arena);
    assert_int_equal(walk->faults, 0);
}

/* What can be worked has a name of its own. */
static int count_misnamed(Walk *walk)
{
    mq_widgets widgets = mq_headless_inspect(walk->cabinet->headless)->widgets;
    int faults = 0;
    MQ_EACH (const mq_widget, widget, widgets) {
        bool fault = false;
        for (const mq_widget *other = widgets.items; other < widget; other++)
            fault |= other->role == widget->role && strcmp(other->name, widget->name) == 0;
        if (fault && widget->role < MQ_WIDGET_HEADING) {
            print_error("'%s' does not tell a widget of '%s' from the others\n", widget->name,
                        mq_cabinet_screen(walk->cabinet->host));
            faults++;
        }
    }
    return faults;
}

static void check(Walk *walk, const char *screen, const char *what)
{
    assert_screen(walk->cabinet, screen);
    walk->faults +=
        audit_count_everywhere(walk->cabinet, mq_format(&walk->arena, "%s-%s", walk->game, what));
    walk->faults += count_misnamed(walk);
}

static void choose(Walk *walk, const char *label, const char *screen)
{
    cabinet_choose(walk->cabinet, label);
    check(walk, screen, screen);
}

static void visit(Walk *walk, const char *label, const char *screen)
{
    choose(walk, label, screen);
    cabinet_press(walk->cabinet, MQ_SCAN_ESCAPE);
}

static void act(Walk *walk, mq_action action, const char *screen)
{
    mq_host_do(walk->cabinet->host, action);
    cabinet_wait(walk->cabinet, 4);
    check(walk, screen, screen);
}

TEST(the_launcher_and_its_pages_hold)
{
    Walk walk;
    set_out(&walk, NULL);
    check(&walk, "launcher", "launcher");
    visit(&walk, "today", "today");
    choose(&walk, "player", "profiles");
    cabinet_choose(walk.cabinet, "delete");
    check(&walk, "profiles", "delete");
    cabinet_press(walk.cabinet, MQ_SCAN_ESCAPE);
    cabinet_choose(walk.cabinet, "rename");
    check(&walk, "profiles", "rename");
    cabinet_press_pad(walk.cabinet, MQ_PAD_SOUTH);
    require(cabinet_shows(walk.cabinet, "Shift"));
    check(&walk, "profiles", "keyboard");
    come_home(&walk);
}

TEST(a_run_from_its_menu_to_its_replay_holds)
{
    Walk walk;
    set_out(&walk, "flap");
    TestCabinet *cabinet = walk.cabinet;
    check(&walk, "game", "game");
    visit(&walk, "Custom levels", "levels");
    visit(&walk, "Replays", "replays");
    choose(&walk, "Saved runs", "saves");
    visit(&walk, "give up", "alert");
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_choose(cabinet, "Continue");
    cabinet_press(cabinet, MQ_SCAN_F3);
    cabinet_press(cabinet, MQ_SCAN_F6);
    check(&walk, "play", "inspector");
    cabinet_press(cabinet, MQ_SCAN_F3);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    check(&walk, "pause", "pause");
    cabinet_choose(cabinet, "Resume");
    audit_use_touch(cabinet);
    check(&walk, "play", "count-in");
    for (int i = 0; i < 600 && !mq_is_over(cabinet_head(cabinet)); i++)
        cabinet_wait(cabinet, 10);
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    check(&walk, "end", "end");
    visit(&walk, "Challenge a friend", "share");
    choose(&walk, "Watch replay", "replay");
    act(&walk, MQ_DO_GIVE_NAME, "name");
    come_home(&walk);
}

static void check_contrast(Walk *walk)
{
    const mq_ui_theme *theme = mq_ui_get_theme(mq_cabinet_ui(walk->cabinet->host));
    const uint32_t pairs[][2] = {{theme->text, theme->panel},       {theme->text, theme->surface},
                                 {theme->text, theme->well},        {theme->dim_text, theme->panel},
                                 {theme->dim_text, theme->surface}, {theme->dim_text, theme->well},
                                 {theme->on_accent, theme->accent}};
    for (int i = 0; i < MQ_COUNT(pairs); i++) {
        double contrast = mq_color_contrast(pairs[i][0] | 0xFF, pairs[i][1] | 0xFF);
        if (contrast < 4.5) {
            print_error("%s has %08X on %08X, at %.1f:1\n", walk->game, (unsigned)pairs[i][0],
                        (unsigned)pairs[i][1], contrast);
            walk->faults++;
        }
    }
}

TEST(the_pages_that_show_a_games_own_words_hold_in_each_game)
{
    MQ_EACH (const mq_game, game, mq_listed_games()) {
        Walk walk;
        set_out(&walk, game->rules->id);
        act(&walk, MQ_DO_FULL_MENU, mq_cabinet_run(walk.cabinet->host) ? "pause" : "game");
        act(&walk, MQ_DO_SCORES, "scores");
        act(&walk, MQ_DO_ACHIEVEMENTS, "achievements");
        act(&walk, MQ_DO_HELP, "help");
        cabinet_choose(walk.cabinet, "next");
        check(&walk, "help", "controls");
        act(&walk, MQ_DO_OPTIONS, "options");
        choose(&walk, "Controls", "bindings");
        check_contrast(&walk);
        come_home(&walk);
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_launcher_and_its_pages_hold),
              cmocka_unit_test(a_run_from_its_menu_to_its_replay_holds),
              cmocka_unit_test(the_pages_that_show_a_games_own_words_hold_in_each_game));
}
