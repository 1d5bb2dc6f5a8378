/* Stands in for the window where there is no SDL to build against. */
#include "marquee/platform/window.h"

bool mq_window_run(const mq_app *app, mq_window_options options, mq_errors *errors)
{
    (void)app;
    (void)options;
    return mq_fail(errors, NULL,
                   "this program was built without SDL, so it cannot open a window; "
                   "`marquee sim` runs a game without one");
}
