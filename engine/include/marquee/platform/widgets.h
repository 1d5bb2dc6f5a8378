/* A frame's widgets as a platform is told of them, so that a screen reader, voice control or a
 * browser test can work them. What is done to one comes back as an MQ_ON_WIDGET_ event. */
#ifndef MARQUEE_PLATFORM_WIDGETS_H
#define MARQUEE_PLATFORM_WIDGETS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum mq_widget_role {
    MQ_WIDGET_BUTTON,
    MQ_WIDGET_SWITCH,  /* `on` */
    MQ_WIDGET_SLIDER,  /* `value`, and `now` from `least` to `most`. It takes steps */
    MQ_WIDGET_CHOICE,  /* likewise: one of a few names, which wrap round */
    MQ_WIDGET_TEXTBOX, /* `value` is its text, and `most` its limit in characters */
    MQ_WIDGET_HEADING, /* this and the next only say their name, and take no events */
    MQ_WIDGET_TEXT,
    MQ_WIDGET_ROLE_COUNT
} mq_widget_role;

typedef struct mq_widget {
    uint32_t id; /* never 0, and the same from frame to frame */
    mq_widget_role role;
    const char *name;  /* never empty */
    const char *value; /* "" if it has none; a button's is its detail, such as a price */
    double now, least, most;
    bool on; /* also a tab or a row that is selected */
    bool disabled, focused;
    double x, y, w, h; /* the pixels of it that show; none if it is scrolled out of sight */
} mq_widget;

/* Those that take input now, in reading order. They last until the call that has them returns. */
typedef struct mq_widgets {
    const mq_widget *items;
    int count;
} mq_widgets;

#endif
