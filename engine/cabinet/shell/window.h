/* What the system shows of the cabinet: the window's title, icon, pointer and size, and a
 * browser's address. */
#ifndef MARQUEE_CABINET_SHELL_WINDOW_H
#define MARQUEE_CABINET_SHELL_WINDOW_H

#include "stack.h"

typedef struct Window {
    const Equipment *equipment;
    const mq_assets *icon_owner;
    bool was_fullscreen, asked_fullscreen;
} Window;

/* Full screen follows the option, and the option follows the system. */
void mq_window_apply(Window *window, Preferences *preferences, const mq_frame *frame);
/* `cursor` is the widgets'. `listening` is whether presses go to the game. */
void mq_window_dress(Window *window, const Model *model, const Stack *stack, mq_cursor cursor,
                     bool listening);

#endif
