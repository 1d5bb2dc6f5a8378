/* Runs an app in a real window. Link `marquee_window`, which is SDL on a desktop, the page's canvas
 * in a browser, and a polite refusal in a build without SDL. An ordinary main() serves them all: on
 * Windows its arguments are UTF-8, and in a browser it has none: the address is an event. */
#ifndef MARQUEE_PLATFORM_WINDOW_H
#define MARQUEE_PLATFORM_WINDOW_H

#include "marquee/base/errors.h"
#include "marquee/platform/platform.h"

typedef struct mq_window_options {
    const char *title;
    const char *program; /* the name of its desktop entry; "marquee" by default */
    int width, height;   /* in the system's points; 1024 x 768 by default, less on a small screen */
    bool fullscreen;
    bool no_vsync;
    bool no_audio; /* opens no sound device */
    /* A folder in which the window's size and place are kept from one start to the next. A `width`
     * and `height` above come first, and are not remembered. */
    const char *home;
    /* In place of 1024 x 768, for a window with no size given or remembered. */
    int usual_width, usual_height;
} mq_window_options;

/* Returns true when the app is done. False, with an error, when there is no display or no window;
 * false with none when the app's start() refused. In a browser it never returns, and the caller's
 * local variables stay valid. */
bool mq_window_run(const mq_app *app, mq_window_options options, mq_errors *errors);

#endif
