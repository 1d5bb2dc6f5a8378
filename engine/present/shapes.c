/* Boxes, round shapes and gradients. lines.c has the shapes that are made of points. */
#include "ribbon.h"

enum { VIGNETTE_RINGS = 5 };

static mq_ribbon_kind kind_for(const mq_paint *paint)
{
    return paint->stroke > 0 ? MQ_RIBBON_OUTLINE : MQ_RIBBON_CONVEX;
}

static mq_patch solid_uv(const mq_canvas *canvas)
{
    return (mq_patch){mq_stamps_solid(canvas->stamps)};
}

static void fill_rect(mq_canvas *canvas, mq_rect rect, mq_material material, const mq_paint *paint)
{
    const mq_layer *layer = &canvas->layer;
    uint32_t from = mq_layer_fade(layer, paint->color);
    uint32_t to = paint->to ? mq_layer_fade(layer, paint->to) : from;
    mq_patch pixels = mq_layer_patch(layer, rect);
    if (paint->across)
        pixels = (mq_patch){pixels.corner, pixels.down, pixels.across};
    if ((from | to) & 0xFFU)
        mq_canvas_patch(canvas, material, pixels, solid_uv(canvas), from, to);
}

void mq_draw_box(mq_canvas *canvas, mq_rect box, double radius, mq_paint paint)
{
    const mq_layer *layer = &canvas->layer;
    if (!(box.w > 0 && box.h > 0))
        return;
    /* Straight edges are crisp on whole pixels, and neighbours meet there with no seam. */
    if (paint.blur <= 0 && mq_layer_upright(layer)) {
        if (paint.stroke > 0)
            paint.stroke = fmax(round(paint.stroke * layer->scale), 1) / layer->scale;
        double half = fmax(paint.stroke, 0) / 2;
        box = mq_rect_grow(mq_layer_snap(layer, mq_rect_grow(box, half)), -half);
        if (radius <= 0 && paint.stroke <= 0) {
            fill_rect(canvas, box, mq_fill_material(canvas, box.w * box.h, paint.additive), &paint);
            return;
        }
    }

    double half_side = fmin(box.w, box.h) / 2;
    if (paint.stroke <= 0)
        paint.blur = fmin(paint.blur, 2 * half_side);
    /* The inner rings of a corner must not cross. */
    if (radius > 0 || paint.blur > 0)
        radius = fmin(fmax(radius, (paint.blur + paint.stroke) / 2), half_side);
    mq_ribbon ribbon;
    if (!mq_ribbon_begin(&ribbon, canvas, kind_for(&paint), box, &paint))
        return;
    static const mq_vec corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    mq_vec centre = mq_rect_centre(box);
    mq_vec inner = {box.w / 2 - fmax(radius, 0), box.h / 2 - fmax(radius, 0)};
    for (int i = 0; i < MQ_COUNT(corners); i++) {
        mq_vec at = {centre.x + corners[i].x * inner.x, centre.y + corners[i].y * inner.y};
        if (radius > 0)
            mq_ribbon_turn(&ribbon, at, radius, mq_heading(180 + 90 * i), 90);
        else
            mq_ribbon_point(&ribbon, at, corners[i]);
    }
    mq_ribbon_end(&ribbon);
}

static void draw_round_stamp(mq_canvas *canvas, bool soft, mq_vec centre, mq_vec radii,
                             const mq_paint *paint)
{
    const mq_layer *layer = &canvas->layer;
    uint32_t color = mq_layer_fade(layer, paint->color);
    if (!(color & 0xFFU && radii.x > 0 && radii.y > 0))
        return;
    mq_material material =
        mq_layer_material(layer, mq_stamps_texture(canvas->stamps), paint->additive);
    mq_stamp stamp = soft ? mq_stamps_spot(canvas->stamps)
                          : mq_stamps_disc(canvas->stamps, radii.x * layer->scale);
    mq_rect area = mq_rect_around(centre, stamp.box.w * radii.x, stamp.box.h * radii.y);
    mq_canvas_patch(canvas, material, mq_layer_patch(layer, area), mq_patch_of(stamp.uv), color,
                    color);
}

void mq_draw_disc(mq_canvas *canvas, mq_vec centre, double radius, mq_paint paint)
{
    double pixels = radius * canvas->layer.scale;
    mq_vec radii = {radius, radius};
    if (pixels <= MQ_LARGEST_DISC_STAMP && paint.stroke <= 0 && paint.blur <= 0 && !paint.to)
        draw_round_stamp(canvas, false, centre, radii, &paint);
    else if (paint.stroke > 0 && paint.dash > 0)
        mq_trace_arc(canvas, centre, radius, 0, 360, paint);
    else
        mq_draw_ellipse(canvas, centre, radii, paint);
}

void mq_draw_arc(mq_canvas *canvas, mq_vec centre, double radius, double start, double sweep,
                 mq_paint paint)
{
    if (fabs(sweep) >= 360 && radius > 0 && !(paint.stroke > 0 && paint.dash > 0))
        mq_draw_disc(canvas, centre, radius, paint);
    else
        mq_trace_arc(canvas, centre, radius, start, sweep, paint);
}

void mq_draw_ellipse(mq_canvas *canvas, mq_vec centre, mq_vec radii, mq_paint paint)
{
    if (paint.stroke <= 0)
        paint.blur = fmin(paint.blur, 2 * fmin(radii.x, radii.y));
    mq_ribbon ribbon;
    if (!(radii.x > 0 && radii.y > 0) ||
        !mq_ribbon_begin(&ribbon, canvas, kind_for(&paint),
                         mq_rect_around(centre, 2 * radii.x, 2 * radii.y), &paint))
        return;
    int steps = mq_circle_steps(canvas, fmax(radii.x, radii.y) + ribbon.reach, 360);
    mq_layer step = {.axis = mq_heading(360.0 / steps)};
    mq_vec along = {0, -1};
    for (int i = 0; i < steps; i++, along = mq_layer_turn(&step, along)) {
        mq_vec at = {centre.x + along.x * radii.x, centre.y + along.y * radii.y};
        mq_vec normal = {along.x * radii.y, along.y * radii.x};
        mq_ribbon_point(&ribbon, at, radii.x == radii.y ? along : mq_vec_with_length(normal, 1));
    }
    mq_ribbon_end(&ribbon);
}

void mq_draw_spot(mq_canvas *canvas, mq_vec centre, mq_vec radii, mq_paint paint)
{
    draw_round_stamp(canvas, true, centre, radii, &paint);
}

void mq_draw_glow(mq_canvas *canvas, mq_vec centre, double radius, uint32_t color)
{
    mq_draw_spot(canvas, centre, (mq_vec){radius, radius}, (mq_paint){color, .additive = true});
}

void mq_draw_gradient(mq_canvas *canvas, mq_rect area, const mq_stop *stops, int count)
{
    if (count < 1 || !(area.w > 0 && area.h > 0))
        return;
    mq_material material = mq_fill_material(canvas, area.w * area.h, false);
    for (int i = 0; i <= count; i++) {
        mq_stop from = i > 0 ? stops[i - 1] : (mq_stop){0, stops[0].color};
        mq_stop to = i < count ? stops[i] : (mq_stop){1, from.color};
        mq_rect band = {area.x, area.y + area.h * from.at, area.w, area.h * (to.at - from.at)};
        if (band.h > 0)
            fill_rect(canvas, mq_layer_snap(&canvas->layer, band), material,
                      &(mq_paint){from.color, .to = mq_color_fade(to.color, 1)});
    }
}

void mq_draw_vignette(mq_canvas *canvas, mq_rect area, double depth, uint32_t color)
{
    /* A band along each side. They overlap in the corners, which come out darker and rounded. */
    const mq_layer *layer = &canvas->layer;
    depth = fmin(depth, fmin(area.w, area.h) / 2);
    if (!(depth > 0))
        return;
    mq_material material = mq_fill_material(canvas, area.w * area.h, false);
    double step = depth / VIGNETTE_RINGS;
    for (int ring = 0; ring < VIGNETTE_RINGS; ring++) {
        double outer = 1 - (double)ring / VIGNETTE_RINGS;
        double inner = 1 - (ring + 1.0) / VIGNETTE_RINGS;
        mq_paint paint = {mq_color_fade(color, outer * outer), mq_color_fade(color, inner * inner)};
        double in = ring * step;
        mq_rect edge = mq_layer_snap(layer, area);
        fill_rect(canvas, (mq_rect){edge.x, edge.y + in, edge.w, step}, material, &paint);
        fill_rect(canvas, (mq_rect){edge.x, edge.y + edge.h - in, edge.w, -step}, material, &paint);
        paint.across = true;
        fill_rect(canvas, (mq_rect){edge.x + in, edge.y, step, edge.h}, material, &paint);
        fill_rect(canvas, (mq_rect){edge.x + edge.w - in, edge.y, -step, edge.h}, material, &paint);
    }
}
