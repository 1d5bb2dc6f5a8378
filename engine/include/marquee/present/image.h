/* Pictures in memory: RGBA, a byte a channel, straight alpha, top row first. */
#ifndef MARQUEE_PRESENT_IMAGE_H
#define MARQUEE_PRESENT_IMAGE_H

#include "marquee/content/load.h"

#define MQ_MAX_IMAGE_SIDE 8192

typedef struct mq_image {
    int width, height;
    uint8_t *pixels;
} mq_image;

/* Reads only a PNG's header, and refuses one past the limit. `pixels` is left NULL. */
bool mq_image_probe(mq_file png, mq_image *image, mq_errors *errors);
bool mq_image_decode(mq_arena *arena, mq_file png, mq_image *image, mq_errors *errors);
/* The bytes of a PNG file. */
mq_str mq_image_encode(mq_arena *arena, mq_image image);

/* Halves both sides in place, rounding up. Each pixel is the mean of four, weighted by alpha. */
void mq_image_halve(mq_image *image);
/* Gives each clear pixel within `reach` of a visible one that one's colour, so that filtering
 * leaves no dark fringe. */
void mq_image_bleed(mq_image image, int reach);

/* The pixel as 0xRRGGBBAA. */
uint32_t mq_image_at(mq_image image, int x, int y);

#endif
