/* What the files of the window fixture share. */
#ifndef MARQUEE_TESTS_WINDOW_STATE_H
#define MARQUEE_TESTS_WINDOW_STATE_H

#include "support/test.h"
#include "support/window.h"

#include <X11/Xlib.h>
#include <sys/types.h>

struct TestWindow {
    mq_arena arena;
    const char *folder, *home, *output_path, *sound_path;

    pid_t server;
    const char *display_name;
    Display *display;
    Window id; /* None while there is no window */

    pid_t program; /* 0 once it has ended */
    int exit_code;
    int shim; /* a socket to the preloaded library */

    mq_buffer output, sound, picture;
    size_t output_expected, sound_forgotten;
};

/* Runs a tool on the window's display, and fails the test if the tool fails. */
void window_run_tool(TestWindow *window, const char *const *command);

#endif
