/* The screens of Atoms Collector in every window, and the game played upright. */
#include "../../bot.h"
#include "support/audit.h"

enum { RESULT_FRAMES = 110 };

static Atoms *state_of(TestCabinet *cabinet)
{
    return audit_state(cabinet);
}

static TestCabinet *open_run(const char *mode, int level)
{
    TestCabinet *cabinet =
        cabinet_open((CabinetSetup){"atoms", .options = {.has_seed = true, .seed = 1}});
    mq_host_set(cabinet->host, "mode", mode);
    if (level > 1)
        mq_host_start_at(cabinet->host, level);
    else
        mq_host_do(cabinet->host, MQ_DO_NEW_RUN);
    cabinet_wait(cabinet, 4);
    return cabinet;
}

static void start(TestCabinet *cabinet)
{
    mq_host_press(cabinet->host, ATOMS_BUTTON_CONFIRM);
    cabinet_wait(cabinet, 3);
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
}

static void let_bot_play(TestCabinet *cabinet, int ticks)
{
    mq_run *run = mq_cabinet_run(cabinet->host);
    AtomsBotMemory memory = {0};
    for (int i = 0; i < ticks; i++)
        mq_run_step(
            run, atoms_bot.decide(&memory, state_of(cabinet), &mq_run_bundle(run)->content, NULL));
}

static int audit_result(TestCabinet *cabinet, const char *what)
{
    state_of(cabinet)->ticks_left = 1;
    cabinet_wait(cabinet, RESULT_FRAMES);
    if (!cabinet_shows(cabinet, "Menu"))
        cabinet_press(cabinet, MQ_SCAN_ESCAPE); /* a good run's end asks for a name first */
    assert_true(cabinet_shows(cabinet, "Menu"));
    return audit_count_everywhere(cabinet, what);
}

/* With keys, and then with the touch controls up. */
static int audit_play(TestCabinet *cabinet, const char *what)
{
    int faults = audit_count_everywhere(cabinet, what);
    audit_use_touch(cabinet);
    faults += audit_count_everywhere(cabinet, mq_format(&cabinet->arena, "%s by touch", what));
    assert_int_equal(cabinet_head(cabinet)->phase, MQ_PLAYING);
    return faults;
}

TEST(the_title_and_its_pages_hold_in_every_window)
{
    TestCabinet *cabinet = open_run("campaign", 1);
    start(cabinet);
    mq_host_remember(cabinet->host, "met 92U235", 1);
    mq_host_do(cabinet->host, MQ_DO_TITLE);
    int faults = audit_count_everywhere(cabinet, "title");
    cabinet_choose(cabinet, "Levels");
    faults += audit_count_everywhere(cabinet, "levels");
    cabinet_press(cabinet, MQ_SCAN_ESCAPE);
    cabinet_choose(cabinet, "Codex");
    faults += audit_count_everywhere(cabinet, "codex");
    cabinet_choose_nth(cabinet, "atom", 75);
    faults += audit_count_everywhere(cabinet, "entry");
    assert_int_equal(faults, 0);
    cabinet_close(cabinet);
}

TEST(the_levels_with_most_to_show_hold_in_every_window)
{
    int faults = 0;
    for (int level = 11; level <= 12; level++) {
        TestCabinet *cabinet = open_run("campaign", level);
        faults += audit_count_everywhere(cabinet, mq_format(&cabinet->arena, "briefing %d", level));
        start(cabinet);
        state_of(cabinet)->head.score = 128;
        let_bot_play(cabinet, 3000);
        faults += audit_play(cabinet, mq_format(&cabinet->arena, "level %d", level));
        faults += audit_result(cabinet, mq_format(&cabinet->arena, "result %d", level));
        cabinet_close(cabinet);
    }
    assert_int_equal(faults, 0);
}

TEST(the_arcade_holds_in_every_window)
{
    TestCabinet *cabinet = open_run("arcade", 1);
    int faults = audit_count_everywhere(cabinet, "arcade briefing");
    start(cabinet);
    faults += audit_count_everywhere(cabinet, "arcade opening");
    /* Or the score below would earn an achievement, whose notice hides the HUD from the audit. */
    cabinet_press(cabinet, MQ_SCAN_LEFT_SHIFT);
    let_bot_play(cabinet, 300 * MQ_TICKS_PER_SECOND - state_of(cabinet)->arcade.ticks);
    state_of(cabinet)->head.score = 128888;
    assert_int_equal(state_of(cabinet)->hazards.count, 3);
    faults += audit_play(cabinet, "arcade");
    faults += audit_result(cabinet, "arcade result");
    assert_int_equal(faults, 0);
    cabinet_close(cabinet);
}

TEST(the_reactor_holds_in_every_window)
{
    TestCabinet *cabinet = open_run("reactor", 1);
    int faults = audit_count_everywhere(cabinet, "reactor briefing");
    start(cabinet);
    state_of(cabinet)->atoms.count = 100;
    faults += audit_play(cabinet, "reactor");
    faults += audit_result(cabinet, "reactor result");
    assert_int_equal(faults, 0);
    cabinet_close(cabinet);
}

TEST(upright_the_field_is_turned_and_most_of_the_screen_and_the_controls_turn_with_it)
{
    TestCabinet *cabinet = open_run("campaign", 1);
    start(cabinet);
    audit_set_window(cabinet, audit_windows[AUDIT_PHONE], 100);
    const Atoms *game = state_of(cabinet);
    mq_headless_key(cabinet->headless, MQ_SCAN_W, true);
    cabinet_wait(cabinet, 10);
    mq_headless_key(cabinet->headless, MQ_SCAN_W, false);
    assert_true(game->ship.thrust.x != 0 && game->ship.thrust.y == 0);
    double up = mq_vec_angle(game->ship.thrust);

    cabinet_press(cabinet, MQ_SCAN_DOWN);
    assert_near(mq_angle_wrap(game->ship.facing - up - 180), 0, 25);
    mq_headless_tap(cabinet->headless, 195, 130);
    cabinet_wait(cabinet, 6);
    assert_near(mq_angle_wrap(game->ship.facing - up), 0, 25);
    assert_true(audit_field_share(cabinet) >= 0.55);
    cabinet_close(cabinet);
}

TEST(the_quiet_background_is_one_dark_colour)
{
    TestCabinet *cabinet = open_run("arcade", 1);
    start(cabinet);
    mq_cabinet_set_access(cabinet->host, (mq_access){.quiet = true});
    cabinet_wait(cabinet, 2);
    uint32_t outside = mq_headless_pixel(cabinet->headless, 10, 380);
    assert_int_equal(mq_headless_pixel(cabinet->headless, 1010, 100), outside);
    assert_true(mq_color_contrast(outside | 0xFF, MQ_WHITE) > 15);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_title_and_its_pages_hold_in_every_window),
              cmocka_unit_test(the_levels_with_most_to_show_hold_in_every_window),
              cmocka_unit_test(the_arcade_holds_in_every_window),
              cmocka_unit_test(the_reactor_holds_in_every_window),
              cmocka_unit_test(
                  upright_the_field_is_turned_and_most_of_the_screen_and_the_controls_turn_with_it),
              cmocka_unit_test(the_quiet_background_is_one_dark_colour));
}
