#include "drawing.h"
#include "featuring.h"

#include <assert.h>

mq_canvas *mq_canvas_open(mq_library *library)
{
    assert(library->options.platform);
    mq_arena arena = {0};
    mq_canvas *canvas = MQ_NEW(&arena, mq_canvas);
    canvas->arena = arena;
    canvas->library = library;
    canvas->fonts = mq_fonts_create(&canvas->arena, library);
    canvas->stamps = mq_stamps_create(&canvas->arena, library);
    mq_mesh_create(&canvas->mesh, &canvas->arena);
    canvas->layer = (mq_layer){.axis = {1, 0}, .scale = 1, .detail = 1, .opacity = 1};
    return canvas;
}

void mq_canvas_close(mq_canvas *canvas)
{
    if (!canvas)
        return;
    mq_stamps_close(canvas->stamps);
    mq_fonts_close(canvas->fonts);
    mq_arena_free(&canvas->arena);
}

void mq_canvas_begin(mq_canvas *canvas, int width, int height, uint32_t clear)
{
    width = MQ_MAX(width, 1);
    height = MQ_MAX(height, 1);
    mq_library_next_frame(canvas->library);
    mq_mesh_begin(&canvas->mesh, width, height);
    mq_stamps_begin(canvas->stamps, MQ_MIN(width, height));
    canvas->layer = (mq_layer){
        .axis = {1, 0}, .scale = 1, .detail = 1, .opacity = 1, .visible = {0, 0, width, height}};
    canvas->depth = 0;
    canvas->clear = clear;
    canvas->viewport = mq_viewport_of(&(mq_frame){.width = width, .height = height}, 1);
    if (canvas->marks)
        canvas->marks->count = 0;
}

static void present(mq_canvas *canvas, uint8_t *read_back)
{
    assert(canvas->depth == 0 && "every push needs its pop");
    const mq_platform *platform = canvas->library->options.platform;
    mq_draw_list list = mq_mesh_finish(&canvas->mesh);
    list.clear_color = canvas->clear;
    canvas->last_frame = (mq_canvas_stats){list.batch_count, list.index_count / 3};
    mq_library_drop_ahead(canvas->library);
    platform->present(platform->self, &list, read_back);
}

void mq_canvas_present(mq_canvas *canvas)
{
    present(canvas, NULL);
}

mq_image mq_canvas_capture(mq_canvas *canvas, mq_arena *arena)
{
    mq_image image = {canvas->mesh.width, canvas->mesh.height};
    image.pixels = mq_arena_alloc(arena, (size_t)image.width * (size_t)image.height * 4);
    present(canvas, image.pixels);
    return image;
}

mq_canvas_stats mq_canvas_last_frame(const mq_canvas *canvas)
{
    return canvas->last_frame;
}

void mq_canvas_feature(mq_canvas *canvas, mq_assets *assets)
{
    mq_sheets_open_annex(assets, canvas->layer.detail);
}

bool mq_assets_decode_ahead(mq_assets *assets, const char *const *backdrops, double detail)
{
    bool decoded = mq_art_load(assets) && mq_sheet_decode_ahead(mq_sheets_atlas(assets), detail);
    for (; !decoded && backdrops && *backdrops; backdrops++)
        decoded = mq_sheet_decode_ahead(mq_assets_sprite(assets, *backdrops)->cut.sheet, detail);
    return decoded;
}

static mq_layer *push(mq_canvas *canvas)
{
    assert(canvas->depth < MQ_CANVAS_DEPTH);
    if (canvas->depth < MQ_CANVAS_DEPTH)
        canvas->outer[canvas->depth] = canvas->layer;
    canvas->depth++;
    return &canvas->layer;
}

void mq_canvas_pop(mq_canvas *canvas)
{
    assert(canvas->depth > 0);
    if (canvas->depth > 0 && --canvas->depth < MQ_CANVAS_DEPTH)
        canvas->layer = canvas->outer[canvas->depth];
}

void mq_canvas_push_transform(mq_canvas *canvas, mq_transform transform)
{
    mq_layer *layer = push(canvas);
    double scale = transform.scale != 0 ? transform.scale : 1;
    mq_vec pivot = mq_layer_place(layer, mq_vec_add(transform.pivot, transform.offset));
    layer->axis = mq_layer_turn(layer, mq_vec_from_angle(transform.angle, scale));
    layer->scale *= fabs(scale);
    if (transform.passing)
        layer->swell = fabs(scale) * (layer->swell > 0 ? layer->swell : 1);
    layer->origin = mq_vec_sub(pivot, mq_layer_turn(layer, transform.pivot));
}

void mq_canvas_push_view(mq_canvas *canvas, mq_rect inner, mq_rect outer)
{
    double width = mq_rect_fit((mq_vec){inner.w, inner.h}, outer).w;
    mq_vec centre = mq_rect_centre(inner);
    mq_canvas_push_transform(canvas,
                             (mq_transform){.offset = mq_vec_sub(mq_rect_centre(outer), centre),
                                            .pivot = centre,
                                            .scale = MQ_SCALE(width > 0 ? width / inner.w : 0)});
    canvas->layer.detail = canvas->layer.scale;
    canvas->layer.units = MQ_UNITS_PLAIN;
    canvas->layer.least_text = 0;
}

void mq_canvas_set_viewport(mq_canvas *canvas, mq_viewport viewport)
{
    canvas->viewport = viewport;
}

mq_viewport mq_canvas_viewport(const mq_canvas *canvas)
{
    return canvas->viewport;
}

static void push_units(mq_canvas *canvas, mq_projection projection, mq_units units, double least)
{
    mq_layer *layer = push(canvas);
    double pixels = canvas->viewport.scale;
    layer->origin = mq_vec_scale(projection.origin, pixels);
    layer->scale = layer->detail = projection.scale * pixels;
    layer->axis = projection.turned ? (mq_vec){0, -layer->scale} : (mq_vec){layer->scale, 0};
    layer->swell = 0;
    layer->units = units;
    layer->least_text = least * pixels;
    layer->turned = projection.turned;
}

void mq_canvas_push_layout(mq_canvas *canvas)
{
    push_units(canvas, (mq_projection){.scale = 1}, MQ_UNITS_LAYOUT, MQ_LEAST_TEXT);
}

bool mq_canvas_in_layout(const mq_canvas *canvas)
{
    return canvas->layer.units == MQ_UNITS_LAYOUT;
}

void mq_canvas_push_field(mq_canvas *canvas, mq_projection projection, bool legible)
{
    push_units(canvas, projection, MQ_UNITS_FIELD, legible ? MQ_LEAST_LABEL : 0);
}

void mq_canvas_push_upright(mq_canvas *canvas, mq_vec pivot)
{
    mq_canvas_push_transform(
        canvas, (mq_transform){.pivot = pivot, .angle = canvas->layer.turned ? 90 : 0});
    canvas->layer.turned = false;
}

static mq_rect bounds_of(mq_patch patch)
{
    return (mq_rect){patch.corner.x + fmin(patch.across.x, 0) + fmin(patch.down.x, 0),
                     patch.corner.y + fmin(patch.across.y, 0) + fmin(patch.down.y, 0),
                     fabs(patch.across.x) + fabs(patch.down.x),
                     fabs(patch.across.y) + fabs(patch.down.y)};
}

void mq_canvas_push_clip(mq_canvas *canvas, mq_rect area)
{
    mq_layer *layer = push(canvas);
    mq_pixel_rect old = layer->visible;
    mq_rect seen = mq_rect_within(bounds_of(mq_layer_patch(layer, area)),
                                  (mq_rect){old.x, old.y, old.w, old.h});
    int left = mq_round(seen.x);
    int top = mq_round(seen.y);
    mq_pixel_rect clip = {left, top, mq_round(seen.x + seen.w) - left,
                          mq_round(seen.y + seen.h) - top};
    if (!(area.w > 0 && area.h > 0 && clip.w > 0 && clip.h > 0)) {
        layer->opacity = 0;
        return;
    }
    layer->visible = clip;
    layer->clip = mq_mesh_clip(&canvas->mesh, clip);
}

void mq_canvas_push_opacity(mq_canvas *canvas, double opacity)
{
    push(canvas)->opacity *= opacity > 0 ? MQ_MIN(opacity, 1) : 0;
}

mq_vec mq_canvas_to_pixels(const mq_canvas *canvas, mq_vec point)
{
    return mq_layer_place(&canvas->layer, point);
}

mq_rect mq_canvas_rect_to_pixels(const mq_canvas *canvas, mq_rect rect)
{
    return bounds_of(mq_layer_patch(&canvas->layer, rect));
}

/* The layer that takes pixels back to units. */
static mq_layer inverse_of(const mq_layer *layer)
{
    double squared = layer->scale * layer->scale;
    mq_layer inverse = {.axis = {layer->axis.x / squared, -layer->axis.y / squared}};
    inverse.origin = mq_layer_turn(&inverse, mq_vec_scale(layer->origin, -1));
    return inverse;
}

mq_vec mq_canvas_to_units(const mq_canvas *canvas, mq_vec pixel)
{
    mq_layer inverse = inverse_of(&canvas->layer);
    return mq_layer_place(&inverse, pixel);
}

double mq_canvas_pixels_per_unit(const mq_canvas *canvas)
{
    return canvas->layer.scale;
}

mq_rect mq_canvas_visible(const mq_canvas *canvas)
{
    mq_layer inverse = inverse_of(&canvas->layer);
    mq_pixel_rect seen = canvas->layer.visible;
    return bounds_of(mq_layer_patch(&inverse, (mq_rect){seen.x, seen.y, seen.w, seen.h}));
}

static void snap_span(double *start, double *size, double origin, double scale)
{
    double first = floor(origin + *start * scale + 0.5);
    double last = floor(origin + (*start + *size) * scale + 0.5);
    *start = (first - origin) / scale;
    *size = fmax(last - first, 1) / scale;
}

mq_rect mq_layer_snap(const mq_layer *layer, mq_rect rect)
{
    if (mq_layer_upright(layer)) {
        snap_span(&rect.x, &rect.w, layer->origin.x, layer->scale);
        snap_span(&rect.y, &rect.h, layer->origin.y, layer->scale);
    }
    return rect;
}
