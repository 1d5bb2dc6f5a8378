/* The inside of a canvas, for the files that draw on it. */
#ifndef MARQUEE_PRESENT_DRAWING_H
#define MARQUEE_PRESENT_DRAWING_H

#include "assets/library.h"
#include "fonts.h"
#include "mesh.h"
#include "stamps.h"

#include "marquee/present/marks.h"
#include "marquee/present/viewport.h"
#include "marquee/sim/trig.h"

#define MQ_CANVAS_DEPTH 32

typedef enum mq_units { MQ_UNITS_PLAIN, MQ_UNITS_LAYOUT, MQ_UNITS_FIELD } mq_units;

/* What a push changes. */
typedef struct mq_layer {
    mq_vec origin; /* the pixel at which the units start */
    mq_vec axis;   /* one unit to the right, in pixels; one unit down is a quarter turn from it */
    double scale;  /* the length of `axis` */
    double detail; /* the scale of the nearest view */
    double swell;  /* the part of `scale` that is passing; 0 if none is */
    double opacity;
    mq_pixel_rect visible;
    uint16_t clip; /* `visible`, as a material has it */
    mq_units units;
    double least_text; /* in pixels */
    bool turned;       /* by a field's quarter turn, which text takes back */
    bool scrolls;
} mq_layer;

struct mq_canvas {
    mq_arena arena;
    mq_library *library;
    mq_mesh mesh;
    mq_fonts *fonts;
    mq_stamps *stamps;
    mq_layer layer;
    mq_layer outer[MQ_CANVAS_DEPTH];
    int depth;
    uint32_t clear;
    mq_canvas_stats last_frame;
    mq_viewport viewport;
    mq_marks *marks;
};

/* The unit vector at an angle. It is exact at right angles and good to a few parts in ten million,
 * which is enough for a picture, and several times as fast as the rules' trigonometry. */
static inline mq_vec mq_heading(double degrees)
{
    static const mq_vec quarters[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const double offset = 1 << 30; /* a multiple of 4 that makes truncation round */
    if (!(fabs(degrees) < offset))
        degrees = mq_angle_wrap(degrees);
    int32_t nearest = (int32_t)(degrees * (1.0 / 90) + (offset + 0.5));
    double x = (degrees - (nearest - offset) * 90) * (MQ_PI / 180);
    double xx = x * x;
    double sine = x + x * xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040)));
    double cosine = 1 + xx * (-0.5 + xx * (1.0 / 24 + xx * (-1.0 / 720 + xx * (1.0 / 40320))));
    mq_vec quarter = quarters[nearest & 3];
    return (mq_vec){cosine * quarter.x - sine * quarter.y, cosine * quarter.y + sine * quarter.x};
}

static inline mq_vec mq_layer_turn(const mq_layer *layer, mq_vec v)
{
    return (mq_vec){v.x * layer->axis.x - v.y * layer->axis.y,
                    v.x * layer->axis.y + v.y * layer->axis.x};
}

static inline mq_vec mq_layer_place(const mq_layer *layer, mq_vec point)
{
    return mq_vec_add(layer->origin, mq_layer_turn(layer, point));
}

static inline bool mq_layer_upright(const mq_layer *layer)
{
    return layer->axis.y == 0 && layer->axis.x > 0;
}

/* Whether anything within `reach` pixels of `centre`, across and down, can be seen. False if any of
 * them is not a number. */
static inline bool mq_layer_shows(const mq_layer *layer, mq_vec centre, mq_vec reach)
{
    mq_pixel_rect seen = layer->visible;
    return centre.x + reach.x > seen.x && centre.x - reach.x < seen.x + seen.w &&
           centre.y + reach.y > seen.y && centre.y - reach.y < seen.y + seen.h;
}

static inline uint32_t mq_layer_fade(const mq_layer *layer, uint32_t color)
{
    return layer->opacity < 1 ? mq_color_fade(color, layer->opacity) : color;
}

static inline mq_material mq_layer_material(const mq_layer *layer, mq_texture texture,
                                            bool additive)
{
    return (mq_material){texture, additive ? MQ_BLEND_ADD : MQ_BLEND_ALPHA, layer->clip};
}

/* A parallelogram: a corner, and the two sides that leave it. */
typedef struct mq_patch {
    mq_vec corner, across, down;
} mq_patch;

static inline bool mq_patch_is_tame(mq_patch patch)
{
    return fabs(patch.corner.x) + fabs(patch.corner.y) + fabs(patch.across.x) +
               fabs(patch.across.y) + fabs(patch.down.x) + fabs(patch.down.y) <
           MQ_MESH_TAME;
}

/* The colours are those of the side `across` and of the one opposite. */
static inline void mq_quad_set(mq_vertex corners[4], mq_patch at, mq_patch uv, uint32_t top,
                               uint32_t bottom)
{
    mq_vec at_across = mq_vec_add(at.corner, at.across);
    mq_vec uv_across = mq_vec_add(uv.corner, uv.across);
    mq_vertex_set(&corners[0], at.corner, uv.corner, top);
    mq_vertex_set(&corners[1], at_across, uv_across, top);
    mq_vertex_set(&corners[2], mq_vec_add(at_across, at.down), mq_vec_add(uv_across, uv.down),
                  bottom);
    mq_vertex_set(&corners[3], mq_vec_add(at.corner, at.down), mq_vec_add(uv.corner, uv.down),
                  bottom);
}

/* Adds the part `uv` of a texture at `pixels`, if it can be seen. */
static inline void mq_canvas_patch(mq_canvas *canvas, mq_material material, mq_patch pixels,
                                   mq_patch uv, uint32_t top, uint32_t bottom)
{
    mq_vec centre =
        mq_vec_add(pixels.corner, mq_vec_scale(mq_vec_add(pixels.across, pixels.down), 0.5));
    mq_vec reach = {(fabs(pixels.across.x) + fabs(pixels.down.x)) / 2,
                    (fabs(pixels.across.y) + fabs(pixels.down.y)) / 2};
    mq_mesh *mesh = &canvas->mesh;
    if (!mq_layer_shows(&canvas->layer, centre, reach) || !mq_mesh_prepare(mesh, material, 4, 6))
        return;
    mesh->doubtful |= !(reach.x + reach.y < MQ_MESH_TAME && mq_patch_is_tame(uv));
    int first = mesh->vertex_count;
    mq_quad_set(mq_mesh_add_vertices(mesh, 4), pixels, uv, top, bottom);
    mq_mesh_quad(mesh, first, first + 1, first + 2, first + 3);
}

static inline mq_patch mq_patch_of(mq_rect rect)
{
    return (mq_patch){{rect.x, rect.y}, {rect.w, 0}, {0, rect.h}};
}

/* A rectangle of units, in pixels. */
static inline mq_patch mq_layer_patch(const mq_layer *layer, mq_rect rect)
{
    return (mq_patch){mq_layer_place(layer, (mq_vec){rect.x, rect.y}),
                      mq_layer_turn(layer, (mq_vec){rect.w, 0}),
                      mq_layer_turn(layer, (mq_vec){0, rect.h})};
}

/* Moves the edges of a rectangle of units to those of the nearest pixels, if the layer is upright.
 * It keeps at least one pixel each way. */
mq_rect mq_layer_snap(const mq_layer *layer, mq_rect rect);

#endif
