/* The canvas gathers a frame's sprites, shapes and text into a few draw calls.
 *
 * What is drawn later covers what was drawn earlier. Draw in whatever order reads best: things
 * that do not overlap are regrouped by texture. shapes.h and text.h draw on it too. */
#ifndef MARQUEE_PRESENT_CANVAS_H
#define MARQUEE_PRESENT_CANVAS_H

#include "marquee/present/assets.h"
#include "marquee/present/color.h"

typedef struct mq_canvas mq_canvas;

/* It draws on the library's platform, and must be closed before the library is. */
mq_canvas *mq_canvas_open(mq_library *library);
void mq_canvas_close(mq_canvas *canvas);

typedef struct mq_canvas_stats {
    int draw_calls, triangles;
} mq_canvas_stats;

/* Starts a frame of that many pixels, in which a unit is a pixel. */
void mq_canvas_begin(mq_canvas *canvas, int width, int height, uint32_t clear);
/* Hands the frame to the platform. */
void mq_canvas_present(mq_canvas *canvas);
/* The same, and returns what the window shows, for a screenshot. */
mq_image mq_canvas_capture(mq_canvas *canvas, mq_arena *arena);
/* Of the last frame presented. */
mq_canvas_stats mq_canvas_last_frame(const mq_canvas *canvas);

/* Each push lasts until its mq_canvas_pop. They nest 32 deep. */

/* Shows the rectangle `inner` of new units as large as fits, centred, in the rectangle `outer` of
 * the current ones: a field in a window or on a card. Art is used at the detail that suits it. */
void mq_canvas_push_view(mq_canvas *canvas, mq_rect inner, mq_rect outer);

typedef struct mq_transform {
    mq_vec offset;
    mq_vec pivot; /* the point that scaling and turning leave in place */
    double scale; /* exactly zero means 1: pass a value that may reach it through MQ_SCALE */
    double angle;
    /* The scale is a moment's swell: text is stretched by it, not rasterised at each size. */
    bool passing;
} mq_transform;

#define MQ_SCALE(value) MQ_MAX(value, 1e-9)

void mq_canvas_push_transform(mq_canvas *canvas, mq_transform transform);
/* Draws only inside `area`. Each clip costs a draw call or two. */
void mq_canvas_push_clip(mq_canvas *canvas, mq_rect area);
void mq_canvas_push_opacity(mq_canvas *canvas, double opacity);
void mq_canvas_pop(mq_canvas *canvas);

/* Between the current units and the frame's pixels. */
mq_vec mq_canvas_to_pixels(const mq_canvas *canvas, mq_vec point);
mq_vec mq_canvas_to_units(const mq_canvas *canvas, mq_vec pixel);
/* The upright rectangle round it, whatever the transform. */
mq_rect mq_canvas_rect_to_pixels(const mq_canvas *canvas, mq_rect rect);
double mq_canvas_pixels_per_unit(const mq_canvas *canvas);
/* What can be seen, in the current units. */
mq_rect mq_canvas_visible(const mq_canvas *canvas);

/* The largest rectangle of that shape that is centred in `outer`. */
mq_rect mq_rect_fit(mq_vec shape, mq_rect outer);
/* The smallest one of that shape that is centred on `inner` and covers it, as a backdrop should. */
mq_rect mq_rect_cover(mq_vec shape, mq_rect inner);
/* The part of `a` that is in `b`. Its sides are zero if there is none. */
mq_rect mq_rect_within(mq_rect a, mq_rect b);

typedef struct mq_sprite_style {
    double angle;
    double scale;   /* exactly zero means 1; see MQ_SCALE */
    mq_vec stretch; /* further factors across and down, for a squash; zero means 1 */
    mq_vec size;    /* in place of its own; a side left at zero keeps the proportions */
    mq_vec pivot;   /* what is put at `at` and turned about, in its units from its centre */
    mq_rect crop;   /* shows only this part, in its units from its top left, where it would be */
    double fade;    /* 0 is solid, 1 is gone */
    uint32_t tint;  /* multiplies its colours and alpha */
    bool flip_x, flip_y;
    bool additive; /* adds light */
} mq_sprite_style;

/* Draws a sprite with its centre at `at`. */
void mq_draw_sprite(mq_canvas *canvas, const mq_sprite *sprite, mq_vec at, mq_sprite_style style);

typedef struct mq_pose {
    mq_vec at;
    double angle; /* added to the style's */
} mq_pose;

/* Draws a sprite in many places, which for thousands is quicker than one by one. */
void mq_draw_sprites(mq_canvas *canvas, const mq_sprite *sprite, const mq_pose *poses, int count,
                     mq_sprite_style style);

/* The next three read only `tint`, `fade`, `additive`, and what their comment names. */

/* Stretched over `area`. Reads the flips and `crop`. */
void mq_draw_stretched(mq_canvas *canvas, const mq_sprite *sprite, mq_rect area,
                       mq_sprite_style style);
/* Stretched over `area` but for borders of `border` of its units, across and down, whose size is
 * multiplied by `scale`. */
void mq_draw_nine_slice(mq_canvas *canvas, const mq_sprite *sprite, mq_rect area, mq_vec border,
                        mq_sprite_style style);
/* Repeated over `area` and cut at its edges. The point `scroll` of the endless pattern is at the
 * area's top left. Reads `scale`, `size` and the flips. */
void mq_draw_tiled(mq_canvas *canvas, const mq_sprite *sprite, mq_rect area, mq_vec scroll,
                   mq_sprite_style style);

#endif
