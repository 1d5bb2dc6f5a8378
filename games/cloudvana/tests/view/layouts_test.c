/* Cloudvana's screens in every window, and played upright. */
#include "rules/cloudvana.h"

#include "support/audit.h"
#include "support/scenery.h"

static TestCabinet *open_title(void)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){"cloudvana", .packs = packs_for_audit()});
    cabinet_wait(cabinet, 10);
    return cabinet;
}

static void start(TestCabinet *cabinet, const char *mode, int level)
{
    cabinet_choose(cabinet, mode);
    mq_host_start_at(cabinet->host, level);
    cabinet_wait(cabinet, 20);
}

TEST(the_landing_and_the_map_hold_in_every_window)
{
    TestCabinet *cabinet = open_title();
    int faults = audit_count_everywhere(cabinet, "landing");
    cabinet_choose(cabinet, "Classic");
    cabinet_choose(cabinet, "Levels");
    faults += audit_count_everywhere(cabinet, "map");
    assert_int_equal(faults, 0);
    cabinet_close(cabinet);
}

TEST(every_screen_of_every_mode_holds_in_every_window)
{
    static const struct {
        const char *mode;
        int level;
    } runs[] = {{"Classic", 28}, {"Ascent", 24}, {"Arcade", 1}};
    int faults = 0;
    for (int i = 0; i < MQ_COUNT(runs); i++) {
        TestCabinet *cabinet = open_title();
        mq_arena *arena = &cabinet->arena;
        start(cabinet, runs[i].mode, runs[i].level);
        faults += audit_count_everywhere(cabinet, mq_format(arena, "%s ready", runs[i].mode));
        cabinet_choose(cabinet, "start");
        if (i > 0)
            audit_use_touch(cabinet);
        Cloudvana *game = audit_state(cabinet);
        game->head.score = 188888;
        faults += audit_count_everywhere(cabinet, mq_format(arena, "%s play", runs[i].mode));
        assert_screen(cabinet, "play");
        if (i == 0) {
            cabinet_press(cabinet, MQ_SCAN_ESCAPE);
            faults += audit_count_everywhere(cabinet, "paused");
            cabinet_choose(cabinet, "resume");
            cabinet_wait(cabinet, 120);
        }
        game->uploaded_gb = i == 1 ? 99 : 0;
        game->ticks_left = i == 1 ? 900 : 1;
        cabinet_wait(cabinet, 150);
        if (cabinet_shows(cabinet, "Stay a guest"))
            cabinet_choose(cabinet, "Stay a guest");
        assert_screen(cabinet, "end");
        faults += audit_count_everywhere(cabinet, mq_format(arena, "%s result", runs[i].mode));
        assert_true(cabinet_shows(cabinet, "Challenge a friend"));
        cabinet_close(cabinet);
    }
    assert_int_equal(faults, 0);
}

TEST(an_upright_screen_starts_on_the_tall_campaign_unless_another_was_chosen)
{
    TestCabinet *cabinet = open_title();
    assert_string_equal(mq_host_setting(cabinet->host, "mode"), "classic");
    audit_set_window(cabinet, audit_windows[AUDIT_PHONE], 100);
    cabinet_choose(cabinet, "New game");
    cabinet_choose(cabinet, "start");
    assert_near(((Cloudvana *)audit_state(cabinet))->launcher.at.x, 288, 0);
    assert_true(audit_field_share(cabinet) >= 0.55);
    cabinet_close(cabinet);

    cabinet = open_title();
    cabinet_choose(cabinet, "Classic");
    audit_set_window(cabinet, audit_windows[AUDIT_PHONE], 100);
    assert_string_equal(mq_host_setting(cabinet->host, "mode"), "classic");
    cabinet_close(cabinet);
}

TEST(the_daily_run_is_a_climb_whichever_mode_was_chosen)
{
    TestCabinet *cabinet = open_title();
    cabinet_choose(cabinet, "Daily run");
    cabinet_choose(cabinet, "start");
    assert_int_equal(((Cloudvana *)audit_state(cabinet))->climb.lives, 5);
    cabinet_close(cabinet);
}

static void touch(TestCabinet *cabinet, mq_device_event_type type, double x, double y)
{
    mq_headless_send(cabinet->headless,
                     (mq_device_event){type, .x = x, .y = y, .finger = 1, .button = MQ_MOUSE_LEFT});
    cabinet_wait(cabinet, 3);
}

TEST(upright_a_thumb_that_stays_under_every_cloud_works_each_launcher)
{
    static const int levels[] = {
        [LAUNCHER_SLINGSHOT] = 1, [LAUNCHER_CANNON] = 5, [LAUNCHER_RAIL] = 7};
    for (int kind = 0; kind < MQ_COUNT(levels); kind++) {
        TestCabinet *cabinet = open_title();
        start(cabinet, "Ascent", levels[kind]);
        audit_set_window(cabinet, audit_windows[AUDIT_PHONE], 100);
        cabinet_choose(cabinet, "start");
        const Cloudvana *game = audit_state(cabinet);
        touch(cabinet, MQ_ON_POINTER_DOWN, 300, 630);
        touch(cabinet, MQ_ON_POINTER_MOVE, 300, 740);
        touch(cabinet, MQ_ON_POINTER_UP, 300, 740);
        assert_true((int)game->launcher.kind == kind && game->shots == 1);
        assert_true(game->files.items[0].velocity.y < 0);
        if (kind == LAUNCHER_SLINGSHOT)
            assert_near(game->launcher.force, 1, 0);
        if (kind == LAUNCHER_RAIL)
            assert_true(game->files.items[0].at.x > 400);
        cabinet_close(cabinet);
    }
}

TEST(the_quiet_background_is_one_dark_colour)
{
    TestCabinet *cabinet = cabinet_open((CabinetSetup){"cloudvana"});
    cabinet_wait(cabinet, 10);
    start(cabinet, "Classic", 1);
    cabinet_choose(cabinet, "start");
    mq_cabinet_set_access(cabinet->host, (mq_access){.quiet = true});
    cabinet_wait(cabinet, 2);
    uint32_t sky = mq_headless_pixel(cabinet->headless, 20, 120);
    assert_int_equal(mq_headless_pixel(cabinet->headless, 900, 620), sky);
    assert_true(mq_color_contrast(sky | 0xFF, MQ_WHITE) > 15);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(the_landing_and_the_map_hold_in_every_window),
        cmocka_unit_test(every_screen_of_every_mode_holds_in_every_window),
        cmocka_unit_test(an_upright_screen_starts_on_the_tall_campaign_unless_another_was_chosen),
        cmocka_unit_test(the_daily_run_is_a_climb_whichever_mode_was_chosen),
        cmocka_unit_test(upright_a_thumb_that_stays_under_every_cloud_works_each_launcher),
        cmocka_unit_test(the_quiet_background_is_one_dark_colour));
}
