/* Finding the upright rectangles among a draw list's triangles. */
#ifndef MARQUEE_PLATFORM_SDL_UPRIGHTS_H
#define MARQUEE_PLATFORM_SDL_UPRIGHTS_H

#include "marquee/platform/platform.h"

typedef struct mq_stretch {
    int end;      /* the index after its last */
    bool upright; /* it is all rectangles, of six indices each, and of one tint */
} mq_stretch;

/* The longest stretch of one kind among the indices from `first` up to `end`. Rectangles that cover
 * few pixels are not worth setting apart, and fewer will do straight after others. */
mq_stretch mq_next_stretch(const mq_draw_list *list, int first, int end, bool after_uprights);

#endif
