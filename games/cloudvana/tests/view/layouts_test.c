/* Cloudvana's screens in every window, and played upright. */
#include "rules/cloudvana.h"

#include "support/audit.h"
#include "support/scenery.h"

static Booth *open_title(void)
{
    Booth *booth = booth_open((BoothSetup){"cloudvana", .packs = packs_for_audit()});
    booth_wait(booth, 10);
    return booth;
}

static void start(Booth *booth, const char *mode, int level)
{
    booth_choose(booth, mode);
    mq_host_start_at(booth->cabinet, level);
    booth_wait(booth, 20);
}

TEST(the_landing_and_the_map_hold_in_every_window)
{
    Booth *booth = open_title();
    int faults = audit_count_everywhere(booth, "landing");
    booth_choose(booth, "Classic");
    booth_choose(booth, "Levels");
    faults += audit_count_everywhere(booth, "map");
    assert_int_equal(faults, 0);
    booth_close(booth);
}

TEST(every_screen_of_every_mode_holds_in_every_window)
{
    static const struct {
        const char *mode;
        int level;
    } runs[] = {{"Classic", 28}, {"Ascent", 24}, {"Arcade", 1}};
    int faults = 0;
    for (int i = 0; i < MQ_COUNT(runs); i++) {
        Booth *booth = open_title();
        mq_arena *arena = &booth->arena;
        start(booth, runs[i].mode, runs[i].level);
        faults += audit_count_everywhere(booth, mq_format(arena, "%s ready", runs[i].mode));
        booth_choose(booth, "start");
        if (i > 0)
            audit_use_touch(booth);
        Cloudvana *game = audit_state(booth);
        game->head.score = 188888;
        faults += audit_count_everywhere(booth, mq_format(arena, "%s play", runs[i].mode));
        assert_screen(booth, "play");
        if (i == 0) {
            booth_press(booth, MQ_SCAN_ESCAPE);
            faults += audit_count_everywhere(booth, "paused");
            booth_choose(booth, "resume");
            booth_wait(booth, 120);
        }
        game->uploaded_gb = i == 1 ? 99 : 0;
        game->ticks_left = i == 1 ? 900 : 1;
        booth_wait(booth, 150);
        if (booth_shows(booth, "Stay a guest"))
            booth_choose(booth, "Stay a guest");
        assert_screen(booth, "end");
        faults += audit_count_everywhere(booth, mq_format(arena, "%s result", runs[i].mode));
        assert_true(booth_shows(booth, "Challenge a friend"));
        booth_close(booth);
    }
    assert_int_equal(faults, 0);
}

TEST(an_upright_screen_starts_on_the_tall_campaign_unless_another_was_chosen)
{
    Booth *booth = open_title();
    assert_string_equal(mq_host_setting(booth->cabinet, "mode"), "classic");
    audit_set_window(booth, audit_windows[AUDIT_PHONE], 100);
    booth_choose(booth, "New game");
    booth_choose(booth, "start");
    assert_near(((Cloudvana *)audit_state(booth))->launcher.at.x, 288, 0);
    assert_true(audit_field_share(booth) >= 0.55);
    booth_close(booth);

    booth = open_title();
    booth_choose(booth, "Classic");
    audit_set_window(booth, audit_windows[AUDIT_PHONE], 100);
    assert_string_equal(mq_host_setting(booth->cabinet, "mode"), "classic");
    booth_close(booth);
}

TEST(the_daily_run_is_a_climb_whichever_mode_was_chosen)
{
    Booth *booth = open_title();
    booth_choose(booth, "Daily run");
    booth_choose(booth, "start");
    assert_int_equal(((Cloudvana *)audit_state(booth))->climb.lives, 5);
    booth_close(booth);
}

static void touch(Booth *booth, mq_device_event_type type, double x, double y)
{
    mq_headless_send(booth->headless,
                     (mq_device_event){type, .x = x, .y = y, .finger = 1, .button = MQ_MOUSE_LEFT});
    booth_wait(booth, 3);
}

TEST(upright_a_thumb_that_stays_under_every_cloud_works_each_launcher)
{
    static const int levels[] = {
        [LAUNCHER_SLINGSHOT] = 1, [LAUNCHER_CANNON] = 5, [LAUNCHER_RAIL] = 7};
    for (int kind = 0; kind < MQ_COUNT(levels); kind++) {
        Booth *booth = open_title();
        start(booth, "Ascent", levels[kind]);
        audit_set_window(booth, audit_windows[AUDIT_PHONE], 100);
        booth_choose(booth, "start");
        const Cloudvana *game = audit_state(booth);
        touch(booth, MQ_ON_POINTER_DOWN, 300, 630);
        touch(booth, MQ_ON_POINTER_MOVE, 300, 740);
        touch(booth, MQ_ON_POINTER_UP, 300, 740);
        assert_true((int)game->launcher.kind == kind && game->shots == 1);
        assert_true(game->files.items[0].velocity.y < 0);
        if (kind == LAUNCHER_SLINGSHOT)
            assert_near(game->launcher.force, 1, 0);
        if (kind == LAUNCHER_RAIL)
            assert_true(game->files.items[0].at.x > 400);
        booth_close(booth);
    }
}

TEST(the_quiet_background_is_one_dark_colour)
{
    Booth *booth = booth_open((BoothSetup){"cloudvana"});
    booth_wait(booth, 10);
    start(booth, "Classic", 1);
    booth_choose(booth, "start");
    mq_cabinet_set_access(booth->cabinet, (mq_access){.quiet = true});
    booth_wait(booth, 2);
    uint32_t sky = mq_headless_pixel(booth->headless, 20, 120);
    assert_int_equal(mq_headless_pixel(booth->headless, 900, 620), sky);
    assert_true(mq_color_contrast(sky | 0xFF, MQ_WHITE) > 15);
    booth_close(booth);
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
