/* The blocky capitals of a 1981 cabinet, for headings and figures. */
#ifndef WAVE_VIEW_BLOCKY_H
#define WAVE_VIEW_BLOCKY_H

#include "marquee/present/text.h"

typedef struct WaveBlocky {
    uint32_t color, to; /* the second, if not zero, is the colour of the lowest row */
    mq_align align;
} WaveBlocky;

/* As large as fits the box, on whole pixels. '*' is a times sign. A text that has a letter which
 * these lack, or that would be too small to read, is drawn in the theme's font and may be elided.
 */
void wave_draw_blocky(mq_canvas *canvas, mq_rect box, WaveBlocky style, const char *text);

#endif
