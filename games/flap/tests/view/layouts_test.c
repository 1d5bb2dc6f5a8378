/* ShadowFlap's screens in every window, and played upright. */
#include "rules/flap.h"

#include "support/audit.h"

static TestCabinet *open_mode(const char *mode, bool touch)
{
    TestCabinet *cabinet =
        cabinet_open((CabinetSetup){"flap", .options = {.has_seed = true, .seed = 1}});
    mq_host_set(cabinet->host, "mode", mode);
    mq_host_do(cabinet->host, MQ_DO_NEW_RUN);
    cabinet_wait(cabinet, 20);
    if (touch)
        audit_use_touch(cabinet);
    return cabinet;
}

static void audit_play(TestCabinet *cabinet, const char *what, int place)
{
    Flap *flap = audit_state(cabinet);
    flap->head.phase = MQ_PLAYING;
    flap->bird = (FlapBird){.at = {200, 500}, .vy = -14};
    flap->half_steps = 2 * (26 * flap->country + place);
    audit_everywhere(cabinet, what);
    assert_int_equal(flap->head.phase, MQ_PLAYING);
}

TEST(every_screen_of_every_mode_holds_in_every_window)
{
    static const char *const modes[] = {"classic", "endless", "arcade"};
    for (int mode = 0; mode < MQ_COUNT(modes); mode++) {
        TestCabinet *cabinet = open_mode(modes[mode], mode != FLAP_CLASSIC);
        Flap *flap = audit_state(cabinet);
        audit_everywhere(cabinet, "ready");
        if (mode == FLAP_ARCADE) {
            audit_play(cabinet, "the hint about speed", 17);
            flap->country = 2; /* whose hint is the longest */
            flap->streak = 9;
        }
        flap->timescale = 5;
        flap->head.score = mode == FLAP_ARCADE ? 128888 : 8;
        audit_play(cabinet, "play", 2);
        for (int i = 0; i < 600 && !mq_is_over(&flap->head); i++)
            cabinet_wait(cabinet, 1);
        cabinet_wait(cabinet, 60);
        audit_everywhere(cabinet, "game over");
        flap->head.phase = MQ_WON;
        if (mode == FLAP_CLASSIC)
            audit_everywhere(cabinet, "won");
        cabinet_close(cabinet);
    }
}

TEST(upright_the_field_is_most_of_the_screen_and_a_tap_anywhere_flaps)
{
    static const int taps[][2] = {{200, 400}, {150, 70}, {380, 800}, {4, 200}};
    TestCabinet *cabinet = open_mode("arcade", true);
    audit_set_window(cabinet, audit_windows[AUDIT_PHONE], 100);
    assert_true(audit_field_share(cabinet) >= 0.55);
    for (int i = 0; i < MQ_COUNT(taps); i++) {
        mq_headless_tap(cabinet->headless, taps[i][0], taps[i][1]);
        cabinet_wait(cabinet, 3);
        assert_true(((Flap *)audit_state(cabinet))->bird.vy < -4);
        cabinet_wait(cabinet, 20);
    }
    cabinet_close(cabinet);
}

/* Of the lower left corner, where the ground is dark and a phone has Fire, Slow and Fast. */
static int white_under_the_thumb(TestCabinet *cabinet, int width, int height)
{
    mq_errors errors = {.arena = &cabinet->arena};
    mq_image image = mq_cabinet_picture(&cabinet->arena, &cabinet->program, NULL,
                                        mq_cabinet_run(cabinet->host), width, height, &errors);
    require(image.pixels);
    int count = 0;
    for (int y = height - 48; y < height; y++)
        for (int x = 0; x < 64; x++)
            count += ((const uint8_t *)image.pixels)[4 * (size_t)(y * width + x) + 1] > 200;
    return count;
}

TEST(only_an_upright_screenshot_has_touch_controls)
{
    TestCabinet *cabinet = open_mode("arcade", false);
    assert_true(white_under_the_thumb(cabinet, 240, 480) > 20);
    assert_int_equal(white_under_the_thumb(cabinet, 400, 300), 0);
    cabinet_close(cabinet);
}

TEST(the_quiet_background_is_one_dark_colour)
{
    TestCabinet *cabinet = open_mode("arcade", false);
    mq_cabinet_set_access(cabinet->host, (mq_access){.quiet = true});
    cabinet_wait(cabinet, 2);
    uint32_t sky = mq_headless_pixel(cabinet->headless, 10, 10);
    assert_int_equal(mq_headless_pixel(cabinet->headless, 900, 700), sky);
    assert_true(mq_color_contrast(sky | 0xFF, MQ_WHITE) > 15);
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(only_an_upright_screenshot_has_touch_controls),
              cmocka_unit_test(every_screen_of_every_mode_holds_in_every_window),
              cmocka_unit_test(upright_the_field_is_most_of_the_screen_and_a_tap_anywhere_flaps),
              cmocka_unit_test(the_quiet_background_is_one_dark_colour));
}
