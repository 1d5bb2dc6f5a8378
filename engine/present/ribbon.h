/* A ribbon is a band of triangles along a closed contour. Across the band its opacity follows a
 * profile, which makes an edge smooth, blurred or an outline. Every shape is one. */
#ifndef MARQUEE_PRESENT_RIBBON_H
#define MARQUEE_PRESENT_RIBBON_H

#include "drawing.h"

#include "marquee/present/shapes.h"

#define MQ_RIBBON_RINGS 12

typedef enum mq_ribbon_kind {
    MQ_RIBBON_EDGE,    /* fades outwards across the contour; its inside is the caller's to fill */
    MQ_RIBBON_CONVEX,  /* the same, filled */
    MQ_RIBBON_OUTLINE, /* a stroke centred on the contour */
    MQ_RIBBON_LINE,    /* half a stroke, outside a contour that goes along a line and back */
} mq_ribbon_kind;

typedef struct mq_ribbon {
    mq_canvas *canvas;
    mq_material material;
    mq_ribbon_kind kind;
    mq_vec uv;        /* of the innermost ring */
    double uv_a_ring; /* across */
    int ring_count;
    double offsets[MQ_RIBBON_RINGS]; /* along the normal, in units, from the innermost */
    double opacities[MQ_RIBBON_RINGS];
    double reach; /* the last offset */
    uint32_t color, to;
    mq_vec gradient_start, gradient_step;
    int first_vertex, first_index, points;
    bool hollow; /* and so large that other things may well be drawn inside it */
} mq_ribbon;

/* False if none of a shape within `bounds` would be seen. Its gradient spans `bounds`. */
bool mq_ribbon_begin(mq_ribbon *ribbon, mq_canvas *canvas, mq_ribbon_kind kind, mq_rect bounds,
                     const mq_paint *paint);
/* Makes the gradient run between two points instead. */
void mq_ribbon_gradient(mq_ribbon *ribbon, mq_vec from, mq_vec to);
/* `normal` points outwards. It is longer than 1 at a mitred corner. */
void mq_ribbon_point(mq_ribbon *ribbon, mq_vec at, mq_vec normal);
/* Points along a circle, from `normal` round by `sweep` degrees, both ends included. */
void mq_ribbon_turn(mq_ribbon *ribbon, mq_vec centre, double radius, mq_vec normal, double sweep);
void mq_ribbon_end(mq_ribbon *ribbon);

/* How many straight pieces look like that much of a circle, whose radius is in units. */
int mq_circle_steps(const mq_canvas *canvas, double radius, double sweep);
/* The material for a plain fill of `area` square units, whose texture coordinates are the solid's.
 */
mq_material mq_fill_material(const mq_canvas *canvas, double area, bool additive);

/* An arc as a polyline or a polygon, even where it is a whole circle. */
void mq_trace_arc(mq_canvas *canvas, mq_vec centre, double radius, double start, double sweep,
                  mq_paint paint);

#endif
