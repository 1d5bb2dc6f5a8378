#include "raster.h"

#include <math.h>
#include <string.h>

enum { RED, GREEN, BLUE, ALPHA, U, V, ATTRIBUTES };

/* Filter weights are fixed point, with as many steps between two texels as a GPU has. */
#define WEIGHT_BITS 8
#define WEIGHT_ONE (1 << WEIGHT_BITS)

typedef struct Brush {
    const mq_surface *target;
    const mq_surface *texture; /* or NULL */
    mq_blend blend;
    int left, top, right, bottom; /* the clip; right and bottom are outside it */
} Brush;

/* Each attribute as a plane through a corner of the triangle. */
typedef struct Planes {
    double x, y;
    double at_corner[ATTRIBUTES], per_x[ATTRIBUTES], per_y[ATTRIBUTES];
} Planes;

static void read_attributes(const mq_vertex *vertex, double out[ATTRIBUTES])
{
    const double attributes[ATTRIBUTES] = {vertex->r, vertex->g, vertex->b,
                                           vertex->a, vertex->u, vertex->v};
    memcpy(out, attributes, sizeof attributes);
}

/* False for a triangle with no area, or with a corner that is not finite. */
static bool fit_planes(Planes *planes, const mq_vertex *a, const mq_vertex *b, const mq_vertex *c)
{
    double bx = (double)b->x - a->x, by = (double)b->y - a->y;
    double cx = (double)c->x - a->x, cy = (double)c->y - a->y;
    double area = bx * cy - cx * by;
    if (area == 0 || !isfinite(area))
        return false;
    double at_b[ATTRIBUTES], at_c[ATTRIBUTES];
    read_attributes(a, planes->at_corner);
    read_attributes(b, at_b);
    read_attributes(c, at_c);
    planes->x = a->x;
    planes->y = a->y;
    for (int i = 0; i < ATTRIBUTES; i++) {
        double to_b = at_b[i] - planes->at_corner[i], to_c = at_c[i] - planes->at_corner[i];
        planes->per_x[i] = (to_b * cy - to_c * by) / area;
        planes->per_y[i] = (to_c * bx - to_b * cx) / area;
    }
    return true;
}

/* NaN gives `low`. */
static inline int clamp_to_int(double value, int low, int high)
{
    return value > low ? (value < high ? (int)value : high) : low;
}

/* A place along one side of a texture, in fixed-point texels from the first one's centre. */
static inline int texel_place(double fraction, int side)
{
    return clamp_to_int((fraction * side - 0.5) * WEIGHT_ONE + 0.5, 0, (side - 1) * WEIGHT_ONE);
}

static inline void sample(const mq_surface *texture, double u, double v, int texel[4])
{
    int x = texel_place(u, texture->width), y = texel_place(v, texture->height);
    int across = x % WEIGHT_ONE, down = y % WEIGHT_ONE;
    const uint8_t *upper =
        texture->rgba + 4 * (size_t)(y / WEIGHT_ONE * texture->width + x / WEIGHT_ONE);
    const uint8_t *lower = down ? upper + 4 * texture->width : upper;
    int next = across ? 4 : 0;
    for (int i = 0; i < 4; i++) {
        int above = upper[i] * (WEIGHT_ONE - across) + upper[i + next] * across;
        int below = lower[i] * (WEIGHT_ONE - across) + lower[i + next] * across;
        texel[i] = (above * (WEIGHT_ONE - down) + below * down + WEIGHT_ONE * WEIGHT_ONE / 2) >>
                   (2 * WEIGHT_BITS);
    }
}

static inline int over_255(int product)
{
    return (product + 127) / 255;
}

static void fill_span(const Brush *brush, const Planes *planes, int y, int left, int right)
{
    double value[ATTRIBUTES];
    for (int i = 0; i < ATTRIBUTES; i++)
        value[i] = planes->at_corner[i] + planes->per_x[i] * (left + 0.5 - planes->x) +
                   planes->per_y[i] * (y + 0.5 - planes->y);
    bool one_texel = planes->per_x[U] == 0 && planes->per_x[V] == 0;
    bool one_color = planes->per_x[RED] == 0 && planes->per_x[GREEN] == 0 &&
                     planes->per_x[BLUE] == 0 && planes->per_x[ALPHA] == 0;
    int texel[4] = {255, 255, 255, 255};
    int color[4] = {0};
    uint8_t *pixel = brush->target->rgba + 4 * ((size_t)y * (size_t)brush->target->width);
    for (int step = 0; step < right - left; step++) {
        if (brush->texture && (step == 0 || !one_texel))
            sample(brush->texture, value[U] + planes->per_x[U] * step,
                   value[V] + planes->per_x[V] * step, texel);
        if (step == 0 || !one_color)
            for (int i = RED; i <= ALPHA; i++)
                color[i] = clamp_to_int(value[i] + planes->per_x[i] * step + 0.5, 0, 255);
        int alpha = over_255(texel[ALPHA] * color[ALPHA]);
        if (alpha == 0)
            continue;
        int kept = brush->blend == MQ_BLEND_ADD ? 255 : 255 - alpha;
        uint8_t *out = pixel + 4 * (left + step);
        for (int i = RED; i <= BLUE; i++) {
            int mixed = over_255(over_255(texel[i] * color[i]) * alpha + out[i] * kept);
            out[i] = (uint8_t)MQ_MIN(mixed, 255);
        }
    }
}

/* Always from the upper end, so that two triangles agree exactly about an edge that they share. */
static double edge_x(const mq_vertex *upper, const mq_vertex *lower, double y)
{
    return upper->x +
           (y - upper->y) * ((double)lower->x - upper->x) / ((double)lower->y - upper->y);
}

/* The first pixel whose centre is at or past `edge`. */
static int pixel_from(double edge, int low, int high)
{
    return clamp_to_int(ceil(edge - 0.5), low, high);
}

static void order_by_y(const mq_vertex **upper, const mq_vertex **lower)
{
    const mq_vertex *first = *upper;
    if (first->y > (*lower)->y) {
        *upper = *lower;
        *lower = first;
    }
}

static void fill_triangle(const Brush *brush, const mq_vertex *top, const mq_vertex *middle,
                          const mq_vertex *bottom)
{
    Planes planes;
    if (!fit_planes(&planes, top, middle, bottom))
        return;
    order_by_y(&top, &middle);
    order_by_y(&middle, &bottom);
    order_by_y(&top, &middle);
    int end = pixel_from(bottom->y, brush->top, brush->bottom);
    for (int y = pixel_from(top->y, brush->top, brush->bottom); y < end; y++) {
        double centre = y + 0.5;
        double a = edge_x(top, bottom, centre);
        double b =
            centre < middle->y ? edge_x(top, middle, centre) : edge_x(middle, bottom, centre);
        fill_span(brush, &planes, y, pixel_from(MQ_MIN(a, b), brush->left, brush->right),
                  pixel_from(MQ_MAX(a, b), brush->left, brush->right));
    }
}

static Brush brush_for(const mq_surface *target, const mq_batch *batch, const mq_surface *textures)
{
    Brush brush = {target, batch->texture ? &textures[batch->texture] : NULL, batch->blend,
                   .right = target->width, .bottom = target->height};
    if (batch->clipped) {
        mq_pixel_rect clip = batch->clip;
        brush.left = clamp_to_int(clip.x, 0, target->width);
        brush.top = clamp_to_int(clip.y, 0, target->height);
        brush.right = clamp_to_int((double)clip.x + clip.w, brush.left, target->width);
        brush.bottom = clamp_to_int((double)clip.y + clip.h, brush.top, target->height);
    }
    return brush;
}

void mq_rasterise(const mq_surface *target, const mq_draw_list *list, const mq_surface *textures)
{
    uint32_t color = list->clear_color;
    const uint8_t clear[4] = {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8),
                              255};
    for (size_t i = 0; i < (size_t)target->width * (size_t)target->height; i++)
        memcpy(target->rgba + 4 * i, clear, sizeof clear);

    for (int b = 0; b < list->batch_count; b++) {
        const mq_batch *batch = &list->batches[b];
        Brush brush = brush_for(target, batch, textures);
        if (brush.texture && brush.texture->width == 0)
            continue;
        for (int i = 0; i + 2 < batch->index_count; i += 3) {
            const uint32_t *corners = &list->indices[batch->first_index + i];
            fill_triangle(&brush, &list->vertices[corners[0]], &list->vertices[corners[1]],
                          &list->vertices[corners[2]]);
        }
    }
}
