/* The on-screen sticks and buttons. */
#ifndef MARQUEE_CABINET_TOUCH_H
#define MARQUEE_CABINET_TOUCH_H

#include "marquee/cabinet/controls.h"

typedef struct TouchPad {
    const mq_touch_control *controls;
    int count;
    mq_touch_spot spots[MQ_MAX_TOUCH_CONTROLS];
    int fingers[MQ_MAX_TOUCH_CONTROLS];   /* on each control, or 0 */
    mq_vec pushes[MQ_MAX_TOUCH_CONTROLS]; /* from its centre, up to 1 long */
} TouchPad;

/* Its spots start at the controls' own places. */
TouchPad mq_touch_pad(const mq_touch_control *controls);
/* True if the finger's event belongs to one of the controls. `at` is in the spots' units. */
bool mq_touch_feed(TouchPad *pad, const mq_device_event *event, mq_vec at, bool listening);
unsigned mq_touch_buttons(const TouchPad *pad);
/* Zero if no finger is on a stick of that kind. */
mq_vec mq_touch_stick(const TouchPad *pad, mq_touch_kind kind);
/* `lit` has a bit for each control that is on though no finger holds it. */
void mq_touch_draw(const TouchPad *pad, const mq_control *controls, unsigned lit,
                   mq_canvas *canvas);

/* A stick's position with a radial dead zone taken out, so that drift is zero. */
mq_vec mq_stick_settle(mq_vec raw);
/* Bits for left, right, up and down: one of eight directions, or none. */
unsigned mq_stick_directions(mq_vec settled);

#endif
