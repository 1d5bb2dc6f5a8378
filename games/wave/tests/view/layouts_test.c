/* Each of Wave's screens, in every window. */
#include "rules/arcade.h"
#include "support/audit.h"

static Booth *open_wave(void)
{
    Booth *booth = booth_open(
        (BoothSetup){.game = "wave", .options = {.profile = "WWWWWWWWWWWWWWWWWWWWWWWW"}});
    booth_wait(booth, 2);
    return booth;
}

/* The audit lets a run go on, so each is set up again in each window. */
static void audit_moment(Booth *booth, const char *what, void (*set_up)(Wave *wave))
{
    int faults = 0;
    for (int i = 0; i < 2 * AUDIT_WINDOWS; i++) {
        Wave *wave = audit_state(booth);
        set_up(wave);
        audit_set_window(booth, audit_windows[i / 2], i % 2 ? 150 : 100);
        if (strcmp(mq_cabinet_screen(booth->cabinet), "pause") == 0) { /* for the phone's turning */
            mq_host_do(booth->cabinet, MQ_DO_RESUME);
            booth_wait(booth, 2);
        }
        assert_screen(booth, "play");
        faults += audit_frame(booth, what);
    }
    assert_int_equal(faults, 0);
    audit_set_window(booth, audit_windows[AUDIT_DESKTOP], 100);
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
    Booth *booth = open_wave();
    mq_arena *arena = &booth->arena;
    booth_choose(booth, mode);
    booth_choose(booth, "New Game");
    if (by_touch)
        audit_use_touch(booth);
    else
        booth_press(booth, MQ_SCAN_X);
    audit_everywhere(booth, mq_format(arena, "%s ready", mode));
    audit_set_window(booth, audit_windows[AUDIT_PHONE], 100);
    assert_true(audit_field_share(booth) >= 0.55);
    audit_moment(booth, mq_format(arena, "%s playing", mode), with_everything_showing);
    audit_moment(booth, mq_format(arena, "%s cleared", mode), at_the_exit);
    mq_host_do(booth->cabinet, MQ_DO_PAUSE);
    booth_wait(booth, 2);
    audit_everywhere(booth, mq_format(arena, "%s paused", mode));
    booth_choose(booth, "Resume");
    Wave *wave = audit_state(booth);
    wave->head.phase = end;
    while (strcmp(mq_cabinet_screen(booth->cabinet), "play") == 0)
        booth_wait(booth, 1);
    assert_screen(booth, "end");
    audit_everywhere(booth, mq_format(arena, "%s over", mode));
    if (end == MQ_LOST) {
        booth_choose(booth, "High Scores");
        audit_everywhere(booth, mq_format(arena, "%s scores", mode));
    }
    booth_close(booth);
}

TEST(the_title_and_its_pages_hold)
{
    const char *const pages[] = {"Skin Shop", "Options", "About"};
    Booth *booth = open_wave();
    audit_everywhere(booth, "title");
    for (int i = 0; i < MQ_COUNT(pages); i++) {
        booth_choose(booth, pages[i]);
        audit_everywhere(booth, pages[i]);
        booth_choose(booth, "Back");
    }
    booth_choose(booth, "About");
    booth_choose(booth, "Credits");
    audit_everywhere(booth, "Credits");
    booth_close(booth);
}

TEST(a_voyage_holds)
{
    audit_a_run("Voyage", MQ_WON, false);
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
