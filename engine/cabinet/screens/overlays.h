/* What is drawn over every screen. */
#ifndef MARQUEE_CABINET_SCREENS_OVERLAYS_H
#define MARQUEE_CABINET_SCREENS_OVERLAYS_H

#include "screen.h"

/* The model's alert and its toast. */
void mq_show_notices(Screen *screen);
/* F3: the frame's cost, the hit shapes and the state's fields. */
void mq_show_inspector(Screen *screen);

#endif
