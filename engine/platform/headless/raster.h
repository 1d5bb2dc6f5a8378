/* Draws a list as a GPU would: a pixel belongs to the triangle that covers its centre, triangles
 * that share an edge neither overlap nor leave a gap, and textures are filtered linearly. */
#ifndef MARQUEE_PLATFORM_RASTER_H
#define MARQUEE_PLATFORM_RASTER_H

#include "marquee/platform/platform.h"

typedef struct mq_surface {
    uint8_t *rgba;
    int width, height; /* 0 for a texture that does not exist */
    size_t capacity;   /* in bytes */
} mq_surface;

/* `textures` is indexed by handle. */
void mq_rasterise(const mq_surface *target, const mq_draw_list *list, const mq_surface *textures);

#endif
