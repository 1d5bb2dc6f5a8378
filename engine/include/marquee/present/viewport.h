/* The window as menus and HUDs see it: its shape, its safe area, and the units that they use.
 *
 * A layout unit is a device-independent pixel. In a window larger than 1024 x 768 it grows with the
 * window, and in one smaller than 320 x 568 it shrinks, so a layout always has at least that room.
 */
#ifndef MARQUEE_PRESENT_VIEWPORT_H
#define MARQUEE_PRESENT_VIEWPORT_H

#include "marquee/present/canvas.h"

/* The least that anything may measure, in layout units. Text is measured by its em. */
enum { MQ_LEAST_TEXT = 14, MQ_LEAST_LABEL = 12, MQ_LEAST_TARGET = 44 };

typedef enum mq_shape {
    MQ_SHAPE_CLASSIC, /* about 4:3 */
    MQ_SHAPE_UPRIGHT,
    MQ_SHAPE_WIDE, /* from about 16:10 */
} mq_shape;

typedef struct mq_viewport {
    mq_shape shape;
    mq_rect window; /* for what runs to the edges */
    mq_rect safe;   /* for what is read or pressed */
    double scale;   /* pixels to a unit */
    double text;    /* the player's text size, from 1 to 1.5 */
} mq_viewport;

mq_viewport mq_viewport_of(const mq_frame *frame, double text);
/* The same units over only a part of the window, which has a shape of its own. */
mq_viewport mq_viewport_part(mq_viewport whole, mq_rect part);
/* A height or a width that holds text, grown to suit the player's text size. */
double mq_viewport_grow(mq_viewport viewport, double length);

/* For whoever owns the frame, after mq_canvas_begin, which sets that of a plain window. */
void mq_canvas_set_viewport(mq_canvas *canvas, mq_viewport viewport);
mq_viewport mq_canvas_viewport(const mq_canvas *canvas);

/* Goes to layout units, whatever the current ones are. There text is at least MQ_LEAST_TEXT, and
 * grows by itself with the player's text size: a label only as far as its box allows. */
void mq_canvas_push_layout(mq_canvas *canvas);
bool mq_canvas_in_layout(const mq_canvas *canvas);

/* Where a game's field is in the window. */
typedef struct mq_projection {
    mq_vec origin; /* of the field, in layout units */
    double scale;  /* layout units to one of the field's */
    bool turned;   /* a quarter turn anticlockwise: the field's right is up */
} mq_projection;

mq_vec mq_project(mq_projection projection, mq_vec in_field);
mq_rect mq_project_rect(mq_projection projection, mq_rect in_field);
mq_vec mq_unproject(mq_projection projection, mq_vec in_window);

/* Goes to the field's units. There text stays upright, turning about the point or the box that it
 * is drawn at, and with `legible` it is at least MQ_LEAST_LABEL layout units. */
void mq_canvas_push_field(mq_canvas *canvas, mq_projection projection, bool legible);
/* Takes back the field's turn, if it has one, about `pivot`: for a face, a badge, a backdrop. */
void mq_canvas_push_upright(mq_canvas *canvas, mq_vec pivot);

#endif
