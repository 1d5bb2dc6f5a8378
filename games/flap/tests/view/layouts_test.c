/* ShadowFlap's screens in every window, and played upright. */
#include "rules/flap.h"

#include "support/audit.h"

static Booth *open_mode(const char *mode, bool touch)
{
    Booth *booth = booth_open((BoothSetup){"flap", .options = {.has_seed = true, .seed = 1}});
    mq_host_set(booth->cabinet, "mode", mode);
    mq_host_do(booth->cabinet, MQ_DO_NEW_RUN);
    booth_wait(booth, 20);
    if (touch)
        audit_use_touch(booth);
    return booth;
}

static void audit_play(Booth *booth, const char *what, int place)
{
    Flap *flap = audit_state(booth);
    flap->head.phase = MQ_PLAYING;
    flap->bird = (FlapBird){.at = {200, 500}, .vy = -14};
    flap->half_steps = 2 * (26 * flap->country + place);
    audit_everywhere(booth, what);
    assert_int_equal(flap->head.phase, MQ_PLAYING);
}

TEST(every_screen_of_every_mode_holds_in_every_window)
{
    static const char *const modes[] = {"classic", "endless", "arcade"};
    for (int mode = 0; mode < MQ_COUNT(modes); mode++) {
        Booth *booth = open_mode(modes[mode], mode != FLAP_CLASSIC);
        Flap *flap = audit_state(booth);
        audit_everywhere(booth, "ready");
        if (mode == FLAP_ARCADE) {
            audit_play(booth, "the hint about speed", 17);
            flap->country = 2; /* whose hint is the longest */
            flap->streak = 9;
        }
        flap->timescale = 5;
        flap->head.score = mode == FLAP_ARCADE ? 128888 : 8;
        audit_play(booth, "play", 2);
        for (int i = 0; i < 600 && !mq_is_over(&flap->head); i++)
            booth_wait(booth, 1);
        booth_wait(booth, 60);
        audit_everywhere(booth, "game over");
        flap->head.phase = MQ_WON;
        if (mode == FLAP_CLASSIC)
            audit_everywhere(booth, "won");
        booth_close(booth);
    }
}

TEST(upright_the_field_is_most_of_the_screen_and_a_tap_anywhere_flaps)
{
    static const int taps[][2] = {{200, 400}, {150, 70}, {380, 800}, {4, 200}};
    Booth *booth = open_mode("arcade", true);
    audit_set_window(booth, audit_windows[AUDIT_PHONE], 100);
    assert_true(audit_field_share(booth) >= 0.55);
    for (int i = 0; i < MQ_COUNT(taps); i++) {
        mq_headless_tap(booth->headless, taps[i][0], taps[i][1]);
        booth_wait(booth, 3);
        assert_true(((Flap *)audit_state(booth))->bird.vy < -4);
        booth_wait(booth, 20);
    }
    booth_close(booth);
}

TEST(the_quiet_background_is_one_dark_colour)
{
    Booth *booth = open_mode("arcade", false);
    mq_cabinet_set_access(booth->cabinet, (mq_access){.quiet = true});
    booth_wait(booth, 2);
    uint32_t sky = mq_headless_pixel(booth->headless, 10, 10);
    assert_int_equal(mq_headless_pixel(booth->headless, 900, 700), sky);
    assert_true(mq_color_contrast(sky | 0xFF, MQ_WHITE) > 15);
    booth_close(booth);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_screen_of_every_mode_holds_in_every_window),
              cmocka_unit_test(upright_the_field_is_most_of_the_screen_and_a_tap_anywhere_flaps),
              cmocka_unit_test(the_quiet_background_is_one_dark_colour));
}
