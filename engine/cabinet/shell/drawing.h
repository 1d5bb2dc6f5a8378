/* Runs the screens for a frame: the topmost scene, over it only the page on top, and the notices.
 */
#ifndef MARQUEE_CABINET_SHELL_DRAWING_H
#define MARQUEE_CABINET_SHELL_DRAWING_H

#include "shell.h"

/* What the screen at that place of the stack works with. The place may be -1 or the count. */
Screen mq_screen_at(Shell *shell, int index);

/* Each scene fades in. */
typedef struct Fade {
    ScreenId scene;
    double since;
} Fade;

/* True if one of them wants another frame. */
bool mq_draw_screens(Shell *shell, Fade *fade);

#endif
