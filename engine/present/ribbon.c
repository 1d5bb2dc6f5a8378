#include "ribbon.h"

#define LARGE_FILL 0.2   /* of the frame */
#define LARGE_HOLLOW 0.2 /* of its shorter side */

enum {
    BLUR_RINGS = MQ_RIBBON_RINGS / 2,
    FEWEST_STEPS = 6,
    MOST_STEPS = 256,
};
/* With this many steps for the root of its radius, a circle strays by an eighth of a pixel. On a
 * dense screen that is a layout's pixel, up to a limit. */
#define STEPS_PER_ROOT_PIXEL 6.3
#define COARSEST_PIXEL 3.0

int mq_circle_steps(const mq_canvas *canvas, double radius, double sweep)
{
    double pixel = MQ_CLAMP(canvas->viewport.scale, 1, COARSEST_PIXEL);
    double whole = STEPS_PER_ROOT_PIXEL * sqrt(fabs(radius) * canvas->layer.scale / pixel);
    whole = fmin(fmax(whole, FEWEST_STEPS), MOST_STEPS);
    return (int)fmax(ceil(whole * fmin(fabs(sweep), 360) / 360), 1);
}

mq_material mq_fill_material(const mq_canvas *canvas, double area, bool additive)
{
    /* Sharing the glyphs' texture saves a draw call, but without a GPU a pixel costs eight times as
     * much.
     */
    const mq_layer *layer = &canvas->layer;
    bool large =
        area * layer->scale * layer->scale > LARGE_FILL * canvas->mesh.width * canvas->mesh.height;
    return mq_layer_material(layer, large ? 0 : mq_stamps_texture(canvas->stamps), additive);
}

static void add_ring(mq_ribbon *ribbon, double offset, double opacity)
{
    ribbon->offsets[ribbon->ring_count] = offset;
    ribbon->opacities[ribbon->ring_count++] = opacity;
    ribbon->reach = offset;
}

/* An edge of that width, centred on `middle`, between two opacities. */
static void add_slope(mq_ribbon *ribbon, double middle, double width, bool blurred, double from,
                      double to)
{
    int last = blurred ? BLUR_RINGS - 1 : 1;
    for (int i = 0; i <= last; i++) {
        double part = (double)i / last;
        add_ring(ribbon, middle + (part - 0.5) * width,
                 mq_lerp(from, to, part * part * (3 - 2 * part)));
    }
}

/* The texture gives a sharp stroke its smooth edges, in a third of the triangles. */
static void set_bar(mq_ribbon *ribbon, double stroke, int pixels, double opacity)
{
    mq_rect bar = mq_stamps_bar(ribbon->canvas->stamps, pixels);
    double half = stroke / pixels * (pixels + 1) / 2;
    bool whole = ribbon->kind == MQ_RIBBON_OUTLINE;
    add_ring(ribbon, whole ? -half : 0, opacity);
    add_ring(ribbon, half, opacity);
    ribbon->uv_a_ring = whole ? bar.w : bar.w / 2;
    ribbon->uv = (mq_vec){bar.x + bar.w - ribbon->uv_a_ring, bar.y};
}

static void set_profile(mq_ribbon *ribbon, const mq_paint *paint)
{
    const mq_layer *layer = &ribbon->canvas->layer;
    double pixel = 1 / layer->scale;
    double edge = fmax(paint->blur, pixel);
    bool blurred = edge > 3 * pixel;
    double opacity = layer->opacity;
    if (ribbon->kind == MQ_RIBBON_EDGE || ribbon->kind == MQ_RIBBON_CONVEX) {
        add_slope(ribbon, 0, edge, blurred, opacity, 0);
        return;
    }
    /* A stroke that is thinner than its edge gets fainter instead. */
    double stroke = paint->stroke > 0 ? paint->stroke : 1;
    opacity *= fmin(stroke / edge, 1);
    double half = fmax(stroke, edge) / 2;
    if (edge == pixel && 2 * half <= MQ_WIDEST_BAR * pixel) {
        set_bar(ribbon, 2 * half, MQ_CLAMP(mq_round(2 * half / pixel), 1, MQ_WIDEST_BAR), opacity);
        return;
    }
    if (ribbon->kind == MQ_RIBBON_OUTLINE)
        add_slope(ribbon, -half, edge, blurred, 0, opacity);
    else if (stroke > edge)
        add_ring(ribbon, 0, opacity);
    add_slope(ribbon, half, edge, blurred, opacity, 0);
}

bool mq_ribbon_begin(mq_ribbon *ribbon, mq_canvas *canvas, mq_ribbon_kind kind, mq_rect bounds,
                     const mq_paint *paint)
{
    const mq_layer *layer = &canvas->layer;
    if (layer->opacity <= 0 || !((paint->color | paint->to) & 0xFFU))
        return false;
    bool filled = kind == MQ_RIBBON_CONVEX || kind == MQ_RIBBON_EDGE;
    mq_material material =
        mq_fill_material(canvas, filled ? bounds.w * bounds.h : 0, paint->additive);
    *ribbon = (mq_ribbon){canvas,
                          material,
                          kind,
                          mq_stamps_solid(canvas->stamps),
                          .color = paint->color,
                          .to = paint->to,
                          .first_vertex = canvas->mesh.vertex_count,
                          .first_index = canvas->mesh.index_count};
    set_profile(ribbon, paint);
    mq_vec corner = {bounds.x, bounds.y};
    mq_ribbon_gradient(
        ribbon, corner,
        mq_vec_add(corner, paint->across ? (mq_vec){bounds.w, 0} : (mq_vec){0, bounds.h}));

    mq_patch seen = mq_layer_patch(layer, mq_rect_grow(bounds, 2 * ribbon->reach));
    mq_vec reach = {(fabs(seen.across.x) + fabs(seen.down.x)) / 2,
                    (fabs(seen.across.y) + fabs(seen.down.y)) / 2};
    double frame_side = MQ_MIN(canvas->mesh.width, canvas->mesh.height);
    ribbon->hollow = !filled && 2 * MQ_MIN(reach.x, reach.y) > LARGE_HOLLOW * frame_side;
    return isfinite(reach.x + reach.y) &&
           mq_layer_shows(layer, mq_layer_place(layer, mq_rect_centre(bounds)), reach);
}

void mq_ribbon_gradient(mq_ribbon *ribbon, mq_vec from, mq_vec to)
{
    mq_vec span = mq_vec_sub(to, from);
    double squared = mq_vec_dot(span, span);
    ribbon->gradient_start = from;
    ribbon->gradient_step = mq_vec_scale(span, squared > 0 ? 1 / squared : 0);
}

/* Fills between the rings of two points. */
static void join(const mq_ribbon *ribbon, int from, int to)
{
    for (int ring = 0; ring + 1 < ribbon->ring_count; ring++)
        mq_mesh_quad(&ribbon->canvas->mesh, from + ring, from + ring + 1, to + ring + 1, to + ring);
}

void mq_ribbon_point(mq_ribbon *ribbon, mq_vec at, mq_vec normal)
{
    mq_mesh *mesh = &ribbon->canvas->mesh;
    int rings = ribbon->ring_count;
    if (!mq_mesh_prepare(mesh, ribbon->material, rings, 6 * rings))
        return;
    uint32_t color = ribbon->color;
    if (ribbon->to)
        color =
            mq_color_mix(color, ribbon->to,
                         mq_vec_dot(mq_vec_sub(at, ribbon->gradient_start), ribbon->gradient_step));
    mq_vec pixel = mq_layer_place(&ribbon->canvas->layer, at);
    mq_vec out = mq_layer_turn(&ribbon->canvas->layer, normal);
    mesh->doubtful |= !(
        fabs(pixel.x) + fabs(pixel.y) + (fabs(out.x) + fabs(out.y)) * ribbon->reach < MQ_MESH_TAME);
    int here = mesh->vertex_count;
    mq_vertex *vertices = mq_mesh_add_vertices(mesh, rings);
    for (int ring = 0; ring < rings; ring++) {
        double offset = ribbon->offsets[ring];
        uint32_t alpha = (uint32_t)((color & 0xFFU) * ribbon->opacities[ring] + 0.5);
        mq_vertex_set(&vertices[ring], mq_vec_add(pixel, mq_vec_scale(out, offset)),
                      (mq_vec){ribbon->uv.x + ring * ribbon->uv_a_ring, ribbon->uv.y},
                      (color & ~0xFFU) | alpha);
    }
    if (ribbon->points++ > 0)
        join(ribbon, here - rings, here);
}

void mq_ribbon_turn(mq_ribbon *ribbon, mq_vec centre, double radius, mq_vec normal, double sweep)
{
    int steps = mq_circle_steps(ribbon->canvas, radius + ribbon->reach, sweep);
    mq_layer step = {.axis = mq_heading(sweep / steps)};
    for (int i = 0; i <= steps; i++, normal = mq_layer_turn(&step, normal))
        mq_ribbon_point(ribbon, mq_vec_add(centre, mq_vec_scale(normal, radius)), normal);
}

void mq_ribbon_end(mq_ribbon *ribbon)
{
    mq_mesh *mesh = &ribbon->canvas->mesh;
    int rings = ribbon->ring_count;
    int low = ribbon->first_vertex;
    int high = low + (ribbon->points - 1) * rings;
    if (ribbon->points < 2 ||
        !mq_mesh_prepare(mesh, ribbon->material, 0, 6 * rings + 3 * ribbon->points))
        return;
    join(ribbon, high, low);
    /* A zigzag from side to side has fewer slivers than a fan, and they are slow to rasterise. */
    for (; ribbon->kind == MQ_RIBBON_CONVEX && high - low >= 2 * rings; low += rings) {
        mq_mesh_triangle(mesh, low, low + rings, high);
        if (high - low > 2 * rings) {
            mq_mesh_triangle(mesh, low + rings, high - rings, high);
            high -= rings;
        }
    }
    if (!ribbon->hollow)
        mq_mesh_end_clump(mesh, ribbon->first_vertex, ribbon->first_index);
}
