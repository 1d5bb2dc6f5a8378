/* Plain shapes with smooth edges, at any size.
 *
 *     mq_draw_box(canvas, panel, 12, (mq_paint){0x302050FF, .to = 0x201838FF});
 *     mq_draw_disc(canvas, centre, 40, (mq_paint){MQ_WHITE, .stroke = 3});
 */
#ifndef MARQUEE_PRESENT_SHAPES_H
#define MARQUEE_PRESENT_SHAPES_H

#include "marquee/present/canvas.h"

typedef struct mq_paint {
    uint32_t color;
    uint32_t to;   /* if not zero, a gradient ends in this: at the bottom, or at a line's end */
    double stroke; /* the width of an outline, centred on the edge; zero fills, or a line of 1 */
    double blur;   /* the width over which the edge fades, for shadows and glows */
    double dash;   /* lines, polylines and stroked arcs: the length of a dash, and of a gap */
    double dash_offset; /* moves the dashes forward */
    bool across;        /* the gradient runs from left to right */
    bool additive;
} mq_paint;

/* A rectangle whose corners have that radius, which may be zero. */
void mq_draw_box(mq_canvas *canvas, mq_rect box, double radius, mq_paint paint);
/* With a stroke, a ring. */
void mq_draw_disc(mq_canvas *canvas, mq_vec centre, double radius, mq_paint paint);
void mq_draw_ellipse(mq_canvas *canvas, mq_vec centre, mq_vec radii, mq_paint paint);
/* From the angle `start`, clockwise by `sweep`. With a stroke it has round ends; without, it is a
 * slice of pie. */
void mq_draw_arc(mq_canvas *canvas, mq_vec centre, double radius, double start, double sweep,
                 mq_paint paint);

/* Lines have round ends. */
void mq_draw_line(mq_canvas *canvas, mq_vec from, mq_vec to, mq_paint paint);
void mq_draw_polyline(mq_canvas *canvas, const mq_vec *points, int count, mq_paint paint);
/* Convex or not, in either direction, but not crossing itself. */
void mq_draw_polygon(mq_canvas *canvas, const mq_vec *points, int count, mq_paint paint);

/* Adds light that is `color` at the centre and nothing at `radius`. */
void mq_draw_glow(mq_canvas *canvas, mq_vec centre, double radius, uint32_t color);
/* The same soft spot in any proportions, and additive only if the paint is: a ground shadow. */
void mq_draw_spot(mq_canvas *canvas, mq_vec centre, mq_vec radii, mq_paint paint);

typedef struct mq_stop {
    double at; /* from 0 at the top to 1 at the bottom, rising */
    uint32_t color;
} mq_stop;

/* A gradient of several colours, such as a sky. */
void mq_draw_gradient(mq_canvas *canvas, mq_rect area, const mq_stop *stops, int count);
/* `color` at the edges of `area`, fading to nothing `depth` inside. */
void mq_draw_vignette(mq_canvas *canvas, mq_rect area, double depth, uint32_t color);

#endif
