/* Plays a real program in a real window, on an X server of the test's own. Link
 * marquee_window_testing, which exists on Linux when MARQUEE_SDL is on.
 *
 *     TestWindow *window = window_open((WindowOptions){.command = WORDS(MARQUEE, "flap")});
 *     window_press(window, "space");
 *     WAIT_UNTIL(window, window_loudness(window) > 0.01);
 *     window_close(window);
 *     assert_int_equal(window_wait_for_exit(window), 0);
 *     window_free(window);
 *
 * Never sleep: wait for what should happen. Whatever goes wrong fails the test, prints the
 * program's output and leaves its folder, with a screenshot, to be looked at. */
#ifndef MARQUEE_TESTS_WINDOW_H
#define MARQUEE_TESTS_WINDOW_H

#include "marquee/platform/platform.h"

typedef struct TestWindow TestWindow;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct WindowOptions {
    const char *const *command;     /* the program's path and its arguments */
    const char *const *environment; /* "NAME=value" sets, and "NAME" unsets */
    const char *layout;             /* for setxkbmap, such as "fr"; US by default */
    bool may_not_open;              /* do not wait for a window */
    const char *screen;             /* its size and depth; "1600x1000x24" by default */
} WindowOptions;

/* Starts the program in an empty folder, with a temporary $MARQUEE_HOME whose path has a space and
 * an accent, and its sound going to a file. Returns once its window is up and has the focus. */
TestWindow *window_open(WindowOptions options);
/* Starts a program again after an exit, with the same home and X server. */
void window_reopen(TestWindow *window, WindowOptions options);
/* Kills what still runs, and removes the folders. */
void window_free(TestWindow *window);

/* The program's home, and the folder that it was started in. */
const char *window_home(const TestWindow *window);
const char *window_folder(const TestWindow *window);

/* ---- Waiting ---- */

/* Tries `condition` again and again. Fails if a minute passes, or the program ends, first. */
#define WAIT_UNTIL(window, condition)                  \
    for (double since = window_clock(); !(condition);) \
    window_keep_waiting(window, since, #condition, __FILE__, __LINE__)
double window_clock(void);
void window_keep_waiting(TestWindow *window, double since, const char *what, const char *file,
                         int line);
/* Waits for `text` in the output, after the place where it last found something. */
void window_expect(TestWindow *window, const char *text);
/* The exit code, or 128 plus the signal that killed it. */
int window_wait_for_exit(TestWindow *window);

/* ---- Keys and mouse, through xdotool. Keys are X's names: "space", "Return", "ctrl+s" ---- */

void window_press(TestWindow *window, const char *key);
void window_hold(TestWindow *window, const char *key, bool down);
void window_type(TestWindow *window, const char *text);
/* In the window's pixels, which may be outside it. */
void window_move(TestWindow *window, int x, int y);
void window_click(TestWindow *window, int x, int y);
/* 1 is the left button and 3 the right; 4 and 5 are the wheel. */
void window_hold_button(TestWindow *window, int button, bool down);

/* ---- What a window manager or the system does ---- */

void window_resize(TestWindow *window, int width, int height);
/* On the screen. */
mq_pixel_rect window_area(TestWindow *window);
void window_focus(TestWindow *window, bool focused);
void window_minimise(TestWindow *window, bool minimised);
/* The close button. */
void window_close(TestWindow *window);
void window_signal(TestWindow *window, int number);

/* ---- Devices that X cannot fake, through a library preloaded into the program ---- */

/* A pad made by SDL_JoystickAttachVirtual. */
void window_plug_pad(TestWindow *window, bool plugged);
void window_hold_pad(TestWindow *window, mq_pad_button button, bool down);
void window_press_pad(TestWindow *window, mq_pad_button button);
void window_tilt_pad(TestWindow *window, mq_pad_axis axis, double value);
/* A finger, along with the mouse click that systems make of one. */
void window_touch(TestWindow *window, int finger, int x, int y, bool down);
void window_drop(TestWindow *window, const char *path);
/* An input method has got as far as "にほ". */
void window_compose(TestWindow *window);
void window_reset_renderer(TestWindow *window);

/* ---- What the player sees and hears. Results last until the same function is called again ---- */

mq_pixels window_picture(TestWindow *window);
/* 0xRRGGBBAA, as it is now. */
uint32_t window_pixel(TestWindow *window, int x, int y);
/* Changes when any pixel of the area does; an empty area is the whole window. */
uint64_t window_hash(TestWindow *window, mq_pixel_rect area);
void window_save_png(TestWindow *window, const char *path);
const char *window_title(TestWindow *window);
/* stdout and stderr so far. */
const char *window_output(TestWindow *window);

typedef struct WindowSound {
    const float *samples; /* left and right, at MQ_AUDIO_RATE */
    int frames;
} WindowSound;

/* All that was played since the start, or since window_forget_sound(). */
WindowSound window_sound(TestWindow *window);
/* Its loudest sample, 0 to 1. */
double window_loudness(TestWindow *window);
void window_forget_sound(TestWindow *window);

#endif
