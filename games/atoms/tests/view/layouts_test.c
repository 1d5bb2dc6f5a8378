/* The screens of Atoms Collector in every window, and the game played upright. */
#include "../../bot.h"
#include "support/audit.h"

enum { RESULT_FRAMES = 110 };

static Atoms *state_of(Booth *booth)
{
    return audit_state(booth);
}

static Booth *open_run(const char *mode, int level)
{
    Booth *booth = booth_open((BoothSetup){"atoms", .options = {.has_seed = true, .seed = 1}});
    mq_host_set(booth->cabinet, "mode", mode);
    if (level > 1)
        mq_host_start_at(booth->cabinet, level);
    else
        mq_host_do(booth->cabinet, MQ_DO_NEW_RUN);
    booth_wait(booth, 4);
    return booth;
}

static void start(Booth *booth)
{
    mq_host_press(booth->cabinet, ATOMS_BUTTON_CONFIRM);
    booth_wait(booth, 3);
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
}

static void let_bot_play(Booth *booth, int ticks)
{
    mq_run *run = mq_cabinet_run(booth->cabinet);
    AtomsBotMemory memory = {0};
    for (int i = 0; i < ticks; i++)
        mq_run_step(run,
                    atoms_bot.decide(&memory, state_of(booth), &mq_run_bundle(run)->content, NULL));
}

static int audit_result(Booth *booth, const char *what)
{
    state_of(booth)->ticks_left = 1;
    booth_wait(booth, RESULT_FRAMES);
    if (!booth_shows(booth, "Menu"))
        booth_press(booth, MQ_SCAN_ESCAPE); /* a good run's end asks for a name first */
    assert_true(booth_shows(booth, "Menu"));
    return audit_count_everywhere(booth, what);
}

/* With keys, and then with the touch controls up. */
static int audit_play(Booth *booth, const char *what)
{
    int faults = audit_count_everywhere(booth, what);
    audit_use_touch(booth);
    faults += audit_count_everywhere(booth, mq_format(&booth->arena, "%s by touch", what));
    assert_int_equal(booth_head(booth)->phase, MQ_PLAYING);
    return faults;
}

TEST(the_title_and_its_pages_hold_in_every_window)
{
    Booth *booth = open_run("campaign", 1);
    start(booth);
    mq_host_remember(booth->cabinet, "met 92U235", 1);
    mq_host_do(booth->cabinet, MQ_DO_TITLE);
    int faults = audit_count_everywhere(booth, "title");
    booth_choose(booth, "Levels");
    faults += audit_count_everywhere(booth, "levels");
    booth_press(booth, MQ_SCAN_ESCAPE);
    booth_choose(booth, "Codex");
    faults += audit_count_everywhere(booth, "codex");
    booth_choose_nth(booth, "atom", 75);
    faults += audit_count_everywhere(booth, "entry");
    assert_int_equal(faults, 0);
    booth_close(booth);
}

TEST(the_levels_with_most_to_show_hold_in_every_window)
{
    int faults = 0;
    for (int level = 11; level <= 12; level++) {
        Booth *booth = open_run("campaign", level);
        faults += audit_count_everywhere(booth, mq_format(&booth->arena, "briefing %d", level));
        start(booth);
        state_of(booth)->head.score = 128;
        let_bot_play(booth, 3000);
        faults += audit_play(booth, mq_format(&booth->arena, "level %d", level));
        faults += audit_result(booth, mq_format(&booth->arena, "result %d", level));
        booth_close(booth);
    }
    assert_int_equal(faults, 0);
}

TEST(the_arcade_holds_in_every_window)
{
    Booth *booth = open_run("arcade", 1);
    int faults = audit_count_everywhere(booth, "arcade briefing");
    start(booth);
    faults += audit_count_everywhere(booth, "arcade opening");
    /* Or the score below would earn an achievement, whose notice hides the HUD from the audit. */
    booth_press(booth, MQ_SCAN_LEFT_SHIFT);
    let_bot_play(booth, 300 * MQ_TICKS_PER_SECOND - state_of(booth)->arcade.ticks);
    state_of(booth)->head.score = 128888;
    assert_int_equal(state_of(booth)->hazards.count, 3);
    faults += audit_play(booth, "arcade");
    faults += audit_result(booth, "arcade result");
    assert_int_equal(faults, 0);
    booth_close(booth);
}

TEST(the_reactor_holds_in_every_window)
{
    Booth *booth = open_run("reactor", 1);
    int faults = audit_count_everywhere(booth, "reactor briefing");
    start(booth);
    state_of(booth)->atoms.count = 100;
    faults += audit_play(booth, "reactor");
    faults += audit_result(booth, "reactor result");
    assert_int_equal(faults, 0);
    booth_close(booth);
}

TEST(upright_the_field_is_turned_and_most_of_the_screen_and_the_controls_turn_with_it)
{
    Booth *booth = open_run("campaign", 1);
    start(booth);
    audit_set_window(booth, audit_windows[AUDIT_PHONE], 100);
    const Atoms *game = state_of(booth);
    mq_headless_key(booth->headless, MQ_SCAN_W, true);
    booth_wait(booth, 10);
    mq_headless_key(booth->headless, MQ_SCAN_W, false);
    assert_true(game->ship.thrust.x != 0 && game->ship.thrust.y == 0);
    double up = mq_vec_angle(game->ship.thrust);

    booth_press(booth, MQ_SCAN_DOWN);
    assert_near(mq_angle_wrap(game->ship.facing - up - 180), 0, 25);
    mq_headless_tap(booth->headless, 195, 130);
    booth_wait(booth, 6);
    assert_near(mq_angle_wrap(game->ship.facing - up), 0, 25);
    assert_true(audit_field_share(booth) >= 0.55);
    booth_close(booth);
}

TEST(the_quiet_background_is_one_dark_colour)
{
    Booth *booth = open_run("arcade", 1);
    start(booth);
    mq_cabinet_set_access(booth->cabinet, (mq_access){.quiet = true});
    booth_wait(booth, 2);
    uint32_t outside = mq_headless_pixel(booth->headless, 10, 380);
    assert_int_equal(mq_headless_pixel(booth->headless, 1010, 100), outside);
    assert_true(mq_color_contrast(outside | 0xFF, MQ_WHITE) > 15);
    booth_close(booth);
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
