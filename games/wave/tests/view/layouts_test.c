/* Each of Wave's screens, in every window. */
#include "rules/arcade.h"
#include "support/audit.h"

static TestCabinet *open_wave(void)
{
    TestCabinet *cabinet = cabinet_open(
        (CabinetSetup){.game = "wave", .options = {.profile = "WWWWWWWWWWWWWWWWWWWWWWWW"}});
    cabinet_wait(cabinet, 2);
    return cabinet;
}

/* The audit lets a run go on, so each is set up again in each window. */
static void audit_moment(TestCabinet *cabinet, const char *what, void (*set_up)(Wave *wave))
{
    int faults = 0;
    for (int i = 0; i < 2 * AUDIT_WINDOWS; i++) {
        Wave *wave = audit_state(cabinet);
        set_up(wave);
        audit_set_window(cabinet, audit_windows[i / 2], i % 2 ? 150 : 100);
        if (strcmp(mq_cabinet_screen(cabinet->host), "pause") == 0) { /* for the phone's turning */
            mq_host_do(cabinet->host, MQ_DO_RESUME);
            cabinet_wait(cabinet, 2);
        }
        assert_screen(cabinet, "play");
        faults += audit_frame(cabinet, what);
    }
    assert_int_equal(faults, 0);
    audit_set_window(cabinet, audit_windows[AUDIT_DESKTOP], 100);
}

static void with_everything_showing(Wave *wave)
{
    wave->head.phase = MQ_PLAYING;
    wave->level_ticks = 60;
    wave->ticks_left = 3000;
    wave->frozen_ticks = wave->ship.invincible_ticks = 300;
    wave->streak.points = 987654321;
    wave->streak.multiplier = 123;
    for (int kind = 0; kind < WAVE_UPGRADE_KINDS; kind++)
        wave->streak.upgrades[kind] = 2;
}

/* With the longest words on offer. */
static void at_the_exit(Wave *wave)
{
    wave->head.phase = MQ_CLEARED;
    wave->head.phase_tick = wave->head.tick;
    wave->enemies.count = wave->arrivals.count = wave->frozen_ticks = 0;
    wave->streak.offers[0] = WAVE_BOUNTY;
    wave->streak.offers[1] = WAVE_BLAST;
    wave->streak.offers[2] = WAVE_FROST;
}

static void audit_a_run(const char *mode, mq_phase end, bool by_touch)
{
    TestCabinet *cabinet = open_wave();
    mq_arena *arena = &cabinet->arena;
    cabinet_choose(cabinet, mode);
    cabinet_choose(cabinet, "New Game");
    if (by_touch)
        audit_use_touch(cabinet);
    else
        cabinet_press(cabinet, MQ_SCAN_X);
    audit_everywhere(cabinet, mq_format(arena, "%s ready", mode));
    audit_set_window(cabinet, audit_windows[AUDIT_PHONE], 100);
    assert_true(audit_field_share(cabinet) >= 0.55);
    audit_moment(cabinet, mq_format(arena, "%s playing", mode), with_everything_showing);
    audit_moment(cabinet, mq_format(arena, "%s cleared", mode), at_the_exit);
    mq_host_do(cabinet->host, MQ_DO_PAUSE);
    cabinet_wait(cabinet, 2);
    audit_everywhere(cabinet, mq_format(arena, "%s paused", mode));
    cabinet_choose(cabinet, "Resume");
    Wave *wave = audit_state(cabinet);
    wave->head.phase = end;
    while (strcmp(mq_cabinet_screen(cabinet->host), "play") == 0)
        cabinet_wait(cabinet, 1);
    assert_screen(cabinet, "end");
    audit_everywhere(cabinet, mq_format(arena, "%s over", mode));
    if (end == MQ_LOST) {
        cabinet_choose(cabinet, "High Scores");
        audit_everywhere(cabinet, mq_format(arena, "%s scores", mode));
    }
    cabinet_close(cabinet);
}

TEST(the_title_and_its_pages_hold)
{
    const char *const pages[] = {"Skin Shop", "Options", "About"};
    TestCabinet *cabinet = open_wave();
    audit_everywhere(cabinet, "title");
    for (int i = 0; i < MQ_COUNT(pages); i++) {
        cabinet_choose(cabinet, pages[i]);
        audit_everywhere(cabinet, pages[i]);
        cabinet_choose(cabinet, "Back");
    }
    cabinet_choose(cabinet, "About");
    cabinet_choose(cabinet, "Credits");
    audit_everywhere(cabinet, "Credits");
    cabinet_close(cabinet);
}

TEST(a_voyage_holds)
{
    audit_a_run("Classic", MQ_WON, false);
}

TEST(an_endless_run_holds)
{
    audit_a_run("Endless", MQ_LOST, true);
}

TEST(an_arcade_run_holds)
{
    audit_a_run("Arcade", MQ_LOST, true);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_title_and_its_pages_hold), cmocka_unit_test(a_voyage_holds),
              cmocka_unit_test(an_endless_run_holds), cmocka_unit_test(an_arcade_run_holds));
}
