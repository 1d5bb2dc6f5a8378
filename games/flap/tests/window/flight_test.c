/* ShadowFlap in the real window, with real keys. */
#include "support/test.h"
#include "support/window.h"

/* The field at half size. */
static uint32_t pixel_at(TestWindow *window, int x, int y)
{
    return window_pixel(window, x / 2, y / 2);
}

static bool is_heart_red(uint32_t pixel)
{
    return pixel >> 24 > 200 && (pixel >> 16 & 0xFF) < 130;
}

static bool shows_green_pipe(TestWindow *window)
{
    mq_pixels picture = window_picture(window);
    const uint8_t *row =
        picture.rgba + (size_t)375 * (size_t)(picture.stride ? picture.stride : picture.width * 4);
    int green = 0;
    for (int x = 0; x < picture.width; x++)
        green += row[4 * x + 1] > row[4 * x] + 40 && row[4 * x + 1] > row[4 * x + 2] + 40;
    return green > 15;
}

static int full_hearts(TestWindow *window)
{
    int hearts = 0;
    for (int i = 0; i < 3; i++)
        hearts += is_heart_red(pixel_at(window, 120 + 50 * i, 38));
    return hearts;
}

TEST(space_starts_the_flight_which_is_seen_and_heard_and_can_be_played_again)
{
    TestWindow *window = window_open(
        (WindowOptions){WORDS(MARQUEE_PROGRAM, "flap", "--seed", "1", "--size", "512x384")});
    WAIT_UNTIL(window, window_loudness(window) > 0.02);
    assert_int_equal(full_hearts(window), 0);
    assert_false(shows_green_pipe(window));

    for (int life = 0; life < 2; life++) {
        /* After a loss, one press leads to the start screen and the next starts the flight. */
        WAIT_UNTIL(window, (window_press(window, "space"), full_hearts(window) == 3));
        WAIT_UNTIL(window, shows_green_pipe(window));
        WAIT_UNTIL(window, full_hearts(window) < 3);
        WAIT_UNTIL(window, full_hearts(window) == 0 && !shows_green_pipe(window));
    }
    assert_true(window_loudness(window) < 1);
    window_close(window);
    assert_int_equal(window_wait_for_exit(window), 0);
    window_free(window);
}

TEST(with_the_music_off_it_is_silent_until_a_flap)
{
    const char *script =
        "mkdir -p \"$MARQUEE_HOME\"; printf "
        "'[file]\\nversion=1\\n[options]\\nmusic_volume=0' >\"$MARQUEE_HOME/options.pinfo\"; "
        "exec \"$0\" flap --size 320x240";
    TestWindow *window =
        window_open((WindowOptions){WORDS("/bin/sh", "-c", script, MARQUEE_PROGRAM)});
    WAIT_UNTIL(window, window_sound(window).frames > MQ_AUDIO_RATE / 2);
    window_forget_sound(window);
    WAIT_UNTIL(window, window_sound(window).frames > MQ_AUDIO_RATE / 4);
    assert_true(window_loudness(window) < 0.001);
    window_press(window, "space");
    WAIT_UNTIL(window, window_loudness(window) > 0.02);
    window_free(window);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(space_starts_the_flight_which_is_seen_and_heard_and_can_be_played_again),
        cmocka_unit_test(with_the_music_off_it_is_silent_until_a_flap));
}
