/* Stamps are white pictures that are tinted as they are drawn: a few fixed ones for shapes, and a
 * cache of glyphs in pages that are reused oldest first. They lodge in the texture of the game on
 * show where they can, and otherwise have one of their own. */
#ifndef MARQUEE_PRESENT_STAMPS_H
#define MARQUEE_PRESENT_STAMPS_H

#include "assets/library.h"

#define MQ_WIDEST_BAR 16         /* pixels */
#define MQ_LARGEST_DISC_STAMP 12 /* pixels of radius */

typedef struct mq_stamps mq_stamps;

typedef struct mq_stamp {
    mq_rect uv;
    mq_rect box; /* in pixels, from the point that it is drawn at; empty if there is nothing */
} mq_stamp;

/* A byte of opacity for each pixel of `box`. */
typedef struct mq_coverage {
    uint8_t *alpha;
    mq_pixel_rect box;
} mq_coverage;

mq_stamps *mq_stamps_create(mq_arena *arena, mq_library *library);
void mq_stamps_close(mq_stamps *stamps);
/* Starts a frame whose shorter side has that many pixels. */
void mq_stamps_begin(mq_stamps *stamps, int frame_side);

/* Call this before any of those below, in each frame. It lasts for the frame. */
mq_texture mq_stamps_texture(mq_stamps *stamps);
/* The texture coordinates of solid white. */
mq_vec mq_stamps_solid(const mq_stamps *stamps);
/* Texture coordinates across a bar of that many pixels, from the clear one on either side. */
mq_rect mq_stamps_bar(const mq_stamps *stamps, int pixels);
/* The boxes of these two are for a radius of 1. A spot fades from its centre to its edge. */
mq_stamp mq_stamps_spot(const mq_stamps *stamps);
mq_stamp mq_stamps_disc(const mq_stamps *stamps, double radius);

/* The longest side that a cached stamp may have. */
int mq_stamps_largest(const mq_stamps *stamps);
/* NULL if there is none with that key, which must not be zero. A stamp's place in the texture lasts
 * for the frame, and the pointer until the next is added. */
const mq_stamp *mq_stamps_find(mq_stamps *stamps, uint64_t key);
/* NULL if it is too large, or this frame's stamps have filled the texture. */
const mq_stamp *mq_stamps_add(mq_stamps *stamps, uint64_t key, mq_coverage coverage);

#endif
