/* Finding the upright, untinted rectangles among a draw list's triangles. */
#ifndef MARQUEE_PLATFORM_SDL_UPRIGHTS_H
#define MARQUEE_PLATFORM_SDL_UPRIGHTS_H

#include "marquee/platform/platform.h"

/* Fewer pixels of rectangles than this, one after another, are not worth setting apart. */
#define MQ_LEAST_UPRIGHT_PIXELS 30000

typedef struct mq_stretch {
    int end;      /* the index after its last */
    bool upright; /* it is all rectangles, of six indices each */
} mq_stretch;

/* The longest stretch of one kind among the indices from `first` up to `end`. */
mq_stretch mq_next_stretch(const mq_draw_list *list, int first, int end);

#endif
