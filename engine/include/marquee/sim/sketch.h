/* A sketch is a game drawn in flat shapes, straight into RGB bytes, with no art, fonts or window.
 * It is for programs that learn from pixels, so it is fast, and nothing is too small to show.
 * Places are in the field's units, and colours are 0xRRGGBB. */
#ifndef MARQUEE_SIM_SKETCH_H
#define MARQUEE_SIM_SKETCH_H

#include "marquee/sim/vec.h"

enum { MQ_SKETCH_GAUGES = 8 };

typedef struct mq_sketch {
    uint8_t *pixels; /* three bytes each, row by row from the top */
    int width, height;
    bool keeps_shape; /* the field is fitted between black bars, and not stretched */
    /* Set by mq_sketch_field(). */
    mq_vec origin, scale;
    int left, top, right, bottom; /* the field's pixels, up to the last two */
} mq_sketch;

/* Clears the picture, and lays out a field of that size under a strip of gauges. */
void mq_sketch_field(mq_sketch *sketch, mq_vec size, uint32_t color);

void mq_sketch_box(const mq_sketch *sketch, mq_rect box, uint32_t color);
void mq_sketch_oval(const mq_sketch *sketch, mq_vec centre, mq_vec radii, uint32_t color);
void mq_sketch_disc(const mq_sketch *sketch, mq_vec centre, double radius, uint32_t color);
/* All points within `radius` of a segment. */
void mq_sketch_line(const mq_sketch *sketch, mq_vec start, mq_vec end, double radius,
                    uint32_t color);
void mq_sketch_ring(const mq_sketch *sketch, mq_vec centre, double radius, uint32_t color);
/* One of the MQ_SKETCH_GAUGES bars, in two rows of four, filled from 0 to 1. */
void mq_sketch_gauge(const mq_sketch *sketch, int index, double part, uint32_t color);

#endif
