/* The arcade's hall, which the launcher and the loading screen stand in. */
#ifndef MARQUEE_CABINET_SCREENS_HALL_H
#define MARQUEE_CABINET_SCREENS_HALL_H

#include "screen.h"

#define HALL_INK 0x120A22FFU
#define HALL_BULB 0xFFD27AFFU

/* To the window's edges, with the arcade's sign as large as fits in `sign`. */
void mq_draw_hall(Screen *screen, mq_rect sign);
/* What a card stands on, lit from behind in `color`. `lit` is from 0 to 1. */
void mq_draw_card_frame(Screen *screen, mq_rect box, uint32_t color, double lit);
/* A string of bulbs round the card that has the focus. */
void mq_draw_bulbs(Screen *screen, mq_rect box, double lit);

#endif
