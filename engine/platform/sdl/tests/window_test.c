/* The SDL platform, seen through the probe app on a real X server. */
#include "support/window.h"

#include "marquee/platform/disk.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define BLUE 0x0000FFFFU
#define GREEN 0x00FF00FFU

/* OpenGL takes most of the time that a start does, so tests that are not about it go without. */
#define NO_GPU "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0"

static TestWindow *open_probe(const char *layout)
{
    TestWindow *window = window_open(
        (WindowOptions){.command = WORDS(PROBE), .environment = WORDS(NO_GPU), .layout = layout});
    window_expect(window, "focus_gained");
    return window;
}

static int count(const char *text, const char *part)
{
    int found = 0;
    for (; (text = strstr(text, part)); text++)
        found++;
    return found;
}

static void check_test_card(TestWindow *window)
{
    WAIT_UNTIL(window, window_pixel(window, 20, 20) == GREEN);
    assert_int_equal(window_pixel(window, 60, 20), BLUE);
    assert_int_equal(window_pixel(window, 100, 20), 0xFF00FFFF);
    assert_int_equal(window_pixel(window, 140, 10), 0xFFFFFFFF);
    assert_int_equal(window_pixel(window, 140, 30), BLUE);
    assert_int_equal(window_pixel(window, 195, 4), GREEN);
    assert_int_equal(window_pixel(window, 165, 36), BLUE);
    window_press(window, "F6");
    window_expect(window, "read back 255 0 255 255");
}

TEST(draws_and_survives_a_render_reset_and_a_resize)
{
    TestWindow *window = window_open((WindowOptions){.command = WORDS(PROBE)});
    check_test_card(window);
    assert_string_equal(window_title(window), "Probe é");
    window_press(window, "F5");
    WAIT_UNTIL(window, window_pixel(window, 300, 200) == 0xFF8000FF);
    assert_int_equal(window_pixel(window, 300, 20), 0xFFFFFFFF);
    window_press(window, "F5");
    window_reset_renderer(window);
    window_expect(window, "render_reset");
    window_resize(window, 700, 200);
    window_expect(window, "size 700x200");
    WAIT_UNTIL(window, window_pixel(window, 690, 190) == BLUE);
    assert_int_equal(window_pixel(window, 20, 20), GREEN);
    window_click(window, 650, 150);
    window_expect(window, "pointer_down 650,150 finger=0 left");
    window_free(window);
}

/* Any driver but llvmpipe is taken for a GPU, and is given its triangles in buffers. */
TEST(another_opengl_driver_draws_the_same)
{
    TestWindow *window = window_open(
        (WindowOptions){.command = WORDS(PROBE), .environment = WORDS("GALLIUM_DRIVER=softpipe")});
    check_test_card(window);
    window_free(window);
}

TEST(keys_mouse_and_text_arrive_in_order)
{
    TestWindow *window = open_probe(NULL);
    window_press(window, "ctrl+s");
    window_expect(window, "key_down s letter=s label=S modifiers=2\n");
    window_expect(window, "key_up s");
    window_hold(window, "space", true);
    window_expect(window, "key_down space letter=? label=Space modifiers=0\n");
    window_expect(window, "key_down space letter=? label=Space modifiers=0 repeat\n");
    window_focus(window, false);
    window_expect(window, "key_up space");
    window_expect(window, "focus_lost");
    window_hold(window, "space", false);
    window_focus(window, true);
    window_expect(window, "focus_gained");
    assert_int_equal(count(window_output(window), "text"), 0);

    window_press(window, "F3");
    window_expect(window, "key_up f3");
    window_type(window, "A");
    window_expect(window, "text A\n");
    window_press(window, "F4");
    window_expect(window, "pasted naïve");

    window_move(window, 30, 40);
    window_hold_button(window, 4, true);
    window_hold_button(window, 4, false);
    window_expect(window, "wheel 1");
    window_hold_button(window, 3, true);
    window_expect(window, "pointer_down 30,40 finger=0 right");
    window_move(window, 500, -50);
    window_hold_button(window, 3, false);
    window_expect(window, "pointer_up 500,-50 finger=0 right");
    window_free(window);
}

TEST(keys_go_by_position_and_shortcuts_by_letter)
{
    const char *const where_us_has_w = "25";
    TestWindow *window = open_probe("fr");
    window_press(window, where_us_has_w);
    window_expect(window, "key_down w letter=z label=Z");
    window_free(window);

    window = open_probe("ru");
    window_press(window, where_us_has_w);
    window_expect(window, "key_down w letter=w label=Ц");
    window_free(window);
}

TEST(a_tap_is_one_press_and_a_pad_can_come_and_go)
{
    TestWindow *window = open_probe(NULL);
    check_test_card(window);
    window_touch(window, 77, 80, 60, true);
    window_touch(window, 77, 80, 60, false);
    window_expect(window, "pointer_up 80,60 finger=1 left");
    window_drop(window, "/a folder/é.pinfo");
    window_expect(window, "drop /a folder/é.pinfo size");
    assert_int_equal(count(window_output(window), "pointer_down"), 1);

    for (int round = 0; round < 2; round++) {
        window_plug_pad(window, true);
        window_expect(window, "pad_added");
        window_tilt_pad(window, MQ_AXIS_LEFT_Y, -1);
        window_expect(window, "pad_axis left_y -1.0");
        window_press_pad(window, MQ_PAD_RIGHT_TRIGGER);
        window_expect(window, "pad_down right_trigger");
        window_hold_pad(window, MQ_PAD_SOUTH, true);
        window_expect(window, "pad_down south");
        window_plug_pad(window, false);
        window_expect(window, "pad_up south");
        window_expect(window, "pad_removed");
    }
    window_free(window);
}

TEST(every_finger_counts_and_one_held_as_the_focus_goes_is_cancelled)
{
    TestWindow *window = open_probe(NULL);
    window_touch(window, 5, 40, 60, true);
    window_touch(window, 6, 160, 120, true);
    window_touch(window, 6, 160, 120, false);
    window_expect(window, "pointer_down 160,120 finger=2 left\n");
    window_expect(window, "pointer_up 160,120 finger=2 left\n");
    window_focus(window, false);
    window_expect(window, "pointer_up 40,60 finger=1 left cancelled\n");
    window_free(window);
}

TEST(the_keypad_input_methods_and_the_screen_saver_are_heeded)
{
    TestWindow *window =
        window_open((WindowOptions){WORDS(PROBE), WORDS(NO_GPU, "WINDOW_SHIM_VERBOSE=1")});
    const char *const keypad_8 = "80";
    window_press(window, keypad_8);
    window_expect(window, "modifiers=0 as up\n");
    window_press(window, "Num_Lock");
    window_expect(window, "key_up num_lock");
    window_press(window, keypad_8);
    window_expect(window, "8 modifiers=0\n");

    window_press(window, "F3");
    window_expect(window, "shim: text at 10,20");
    window_compose(window);
    window_expect(window, "compose にほ");
    window_press(window, "F2");
    window_expect(window, "shim: screen saver off");
    window_press(window, "F2");
    window_expect(window, "shim: screen saver on");
    window_free(window);
}

TEST(the_window_fits_the_screen_and_comes_back_where_it_was_left)
{
    WindowOptions kept = {WORDS(PROBE, "home"), WORDS(NO_GPU)};
    TestWindow *window = window_open(kept);
    window_expect(window, "size 1520x760");
    window_resize(window, 500, 300);
    window_expect(window, "size 500x300");
    window_close(window);
    window_wait_for_exit(window);

    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_str line = {0};
    const char *path = mq_format(&arena, "%s/home/marquee.window", window_folder(window));
    require(mq_path_read(mq_system_files(), &arena, path, 100, &line, &errors));
    assert_string_equal(line.data, "550 350 500 300 0\n");
    static const struct {
        const char *line;
        int x, width;
    } files[] = {
        {"30 40 500 300 0\n", 30, 500}, {"2000 40 500 300 0\n", 40, 1520}, {"?", 40, 1520}};
    for (int i = 0; i < MQ_COUNT(files); i++) {
        require(mq_path_write(mq_system_files(), path, mq_str_from(files[i].line), &errors));
        window_reopen(window, kept);
        assert_int_equal(window_area(window).x, files[i].x);
        assert_int_equal(window_area(window).w, files[i].width);
        window_close(window);
        window_wait_for_exit(window);
    }
    mq_arena_free(&arena);
    window_free(window);
}

TEST(a_point_is_two_pixels_on_a_4k_screen)
{
    TestWindow *window =
        window_open((WindowOptions){WORDS(PROBE), WORDS(NO_GPU), .screen = "3840x2160x24"});
    window_press(window, "F12");
    window_expect(window, "density=2 ");
    window_click(window, 50, 60);
    window_expect(window, "pointer_down 50,60 ");
    window_free(window);
}

TEST(the_close_button_asks_and_signals_insist)
{
    TestWindow *window = open_probe(NULL);
    window_close(window);
    assert_int_equal(window_wait_for_exit(window), 0);
    window_expect(window, "quit forced=0\nstopped");
    const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    for (int i = 0; i < MQ_COUNT(signals); i++) {
        window_reopen(window, (WindowOptions){WORDS(PROBE), WORDS(NO_GPU)});
        window_signal(window, signals[i]);
        assert_int_equal(window_wait_for_exit(window), 0);
        window_expect(window, "quit forced=1");
    }
    window_free(window);
}

typedef struct Counters {
    double frames, seconds;
} Counters;

static Counters read_counters(TestWindow *window)
{
    window_press(window, "F1");
    window_expect(window, "counters");
    window_expect(window, "key_up f1");
    const char *last = window_output(window);
    for (const char *next; (next = strstr(last + 1, "counters frames="));)
        last = next;
    return (Counters){strtod(strstr(last, "frames=") + 7, NULL),
                      strtod(strstr(last, "ms=") + 3, NULL) / 1000};
}

static void let_half_a_second_play(TestWindow *window)
{
    window_forget_sound(window);
    WAIT_UNTIL(window, window_sound(window).frames > MQ_AUDIO_RATE / 2);
}

/* These are upper bounds on counts, which a slow machine meets all the more. */
TEST(frames_stop_when_idle_and_are_paced_without_vsync)
{
    TestWindow *window =
        window_open((WindowOptions){WORDS(PROBE), WORDS(NO_GPU, "SDL_RENDER_VSYNC=0")});
    Counters start = read_counters(window);
    let_half_a_second_play(window);
    Counters idle = read_counters(window);
    assert_true(idle.frames - start.frames <= 4);

    window_press(window, "F2");
    Counters moving;
    WAIT_UNTIL(window, (let_half_a_second_play(window), moving = read_counters(window)).frames >
                           idle.frames + 20);
    assert_true(moving.frames - idle.frames <= (moving.seconds - idle.seconds) * 61 + 3);

    window_minimise(window, true);
    window_expect(window, "minimised");
    let_half_a_second_play(window);
    window_minimise(window, false);
    window_expect(window, "restored");
    Counters restored = read_counters(window);
    assert_true(restored.frames - moving.frames <=
                (restored.seconds - moving.seconds - 0.4) * 61 + 8);
    window_free(window);
}

TEST(sound_starts_once_there_is_a_device_and_returns_after_losing_it)
{
    TestWindow *window = window_open(
        (WindowOptions){WORDS(PROBE), WORDS(NO_GPU, "SDL_DISKAUDIOFILE=sockets/speaker")});
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    const char *sockets = mq_format(&arena, "%s/sockets", window_folder(window));
    const char *staged = mq_format(&arena, "%s/staged", window_folder(window));
    const char *speaker = mq_format(&arena, "%s/speaker", sockets);
    const char *next_speaker = mq_format(&arena, "%s/speaker", staged);
    read_counters(window);
    assert_int_equal(window_sound(window).frames, 0);

    /* A device that opens, then fails. SDL's disk driver announces each opening. */
    require(mq_path_make_folders(mq_system_files(), staged, &errors));
    require(symlink("/dev/full", next_speaker) == 0 && rename(staged, sockets) == 0);
    window_expect(window, "Writing to file");
    require(symlink("../sound.raw", staged) == 0 && rename(staged, speaker) == 0);

    WAIT_UNTIL(window, window_loudness(window) == 0.5);
    WindowSound sound = window_sound(window);
    for (int i = 0; i < sound.frames; i++)
        assert_near(sound.samples[2 * i + 1], sound.samples[2 * i] / 2, 0);
    mq_arena_free(&arena);
    window_free(window);
}

TEST(no_display_is_said_unless_a_blind_driver_was_asked_for)
{
    TestWindow *window =
        window_open((WindowOptions){WORDS(PROBE), WORDS("DISPLAY"), .may_not_open = true});
    assert_int_equal(window_wait_for_exit(window), 1);
    window_expect(window, "there is no display");
    window_expect(window, "marquee sim");
    window_reopen(window, (WindowOptions){WORDS(PROBE), WORDS("DISPLAY", "SDL_VIDEODRIVER=dummy"),
                                          .may_not_open = true});
    window_expect(window, "size 320x240");
    window_free(window);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(draws_and_survives_a_render_reset_and_a_resize),
              cmocka_unit_test(another_opengl_driver_draws_the_same),
              cmocka_unit_test(keys_mouse_and_text_arrive_in_order),
              cmocka_unit_test(keys_go_by_position_and_shortcuts_by_letter),
              cmocka_unit_test(a_tap_is_one_press_and_a_pad_can_come_and_go),
              cmocka_unit_test(every_finger_counts_and_one_held_as_the_focus_goes_is_cancelled),
              cmocka_unit_test(the_keypad_input_methods_and_the_screen_saver_are_heeded),
              cmocka_unit_test(the_window_fits_the_screen_and_comes_back_where_it_was_left),
              cmocka_unit_test(a_point_is_two_pixels_on_a_4k_screen),
              cmocka_unit_test(the_close_button_asks_and_signals_insist),
              cmocka_unit_test(frames_stop_when_idle_and_are_paced_without_vsync),
              cmocka_unit_test(sound_starts_once_there_is_a_device_and_returns_after_losing_it),
              cmocka_unit_test(no_display_is_said_unless_a_blind_driver_was_asked_for));
}
