/* How an mq_source is numbered: keys by their scancode, then the mouse, the pad and the sticks. */
#ifndef MARQUEE_CABINET_SOURCES_H
#define MARQUEE_CABINET_SOURCES_H

#include "marquee/cabinet/controls.h"

/* A stick's four sources, like a move stick's four controls, are left, right, up and down. */
enum {
    STICK_DIRECTIONS = 4,
    FIRST_MOUSE_SOURCE = MQ_SCAN_COUNT,
    FIRST_PAD_SOURCE = FIRST_MOUSE_SOURCE + MQ_MOUSE_BUTTON_COUNT,
    FIRST_STICK_SOURCE = FIRST_PAD_SOURCE + MQ_PAD_BUTTON_COUNT,
    SOURCE_COUNT = FIRST_STICK_SOURCE + 2 * STICK_DIRECTIONS,
};

static inline bool is_press(const mq_device_event *event)
{
    return event->type == MQ_ON_KEY_DOWN || event->type == MQ_ON_POINTER_DOWN ||
           event->type == MQ_ON_PAD_DOWN;
}

/* The key or button that the event presses or releases. 0 for a repeat, a finger and the rest. */
mq_source mq_source_of_button(const mq_device_event *event);
/* Whether the widgets act on it. */
bool mq_is_menu_source(mq_source source);
/* `pause_key` is a view's, and may be NULL. */
bool mq_is_pause_source(mq_source source, const char *pause_key);
/* What the cabinet itself does with it, after "it": "pauses the game". NULL if it can be bound. */
const char *mq_reserved_use(mq_source source, const char *pause_key);

#endif
