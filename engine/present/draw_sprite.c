#include "drawing.h"

#include "marquee/present/shapes.h"

#define MISSING_COLOR 0xFF00FFFFU
enum { MISSING_SIZE = 32, MOST_TILES = 1 << 14 };

/* A sprite that is ready to draw. */
typedef struct Brush {
    const mq_cut *cut;
    mq_material material;
    uint32_t color;
} Brush;

/* Where a sprite's units go, in pixels: its top left corner, and one unit along each side. */
typedef mq_patch Placement;

/* Loads whatever the sprite still lacks, and returns 0 if it cannot be drawn. One that has no
 * picture is marked over `area`. */
static mq_texture find_texture(mq_canvas *canvas, const mq_sprite *sprite, mq_rect area)
{
    if (!mq_art_load(sprite->owner))
        return 0;
    if (sprite->cut.sheet)
        return mq_sheet_texture(sprite->cut.sheet, canvas->layer.detail);
    mq_draw_box(canvas, area, 0, (mq_paint){MISSING_COLOR});
    return 0;
}

/* False if there is nothing to draw. */
static inline bool load_brush(mq_canvas *canvas, const mq_sprite *sprite,
                              const mq_sprite_style *style, mq_rect area, Brush *brush)
{
    const mq_layer *layer = &canvas->layer;
    uint32_t color = style->tint ? style->tint : MQ_WHITE;
    double opacity = layer->opacity * (1 - style->fade);
    if (opacity < 1)
        color = mq_color_fade(color, opacity);
    if (!(color & 0xFFU) || !sprite)
        return false;
    const mq_sheet *sheet = sprite->cut.sheet;
    bool known = sheet && sheet->recent.frame == canvas->library->frame &&
                 sheet->recent.detail == layer->detail;
    mq_texture texture = known ? sheet->recent.texture : find_texture(canvas, sprite, area);
    *brush = (Brush){&sprite->cut, mq_layer_material(layer, texture, style->additive), color};
    return texture != 0;
}

static inline void paint(mq_canvas *canvas, const Brush *brush, Placement to, mq_rect part,
                         mq_patch uv)
{
    mq_vec offset = mq_vec_add(mq_vec_scale(to.across, part.x), mq_vec_scale(to.down, part.y));
    mq_patch pixels = {mq_vec_add(to.corner, offset), mq_vec_scale(to.across, part.w),
                       mq_vec_scale(to.down, part.h)};
    mq_canvas_patch(canvas, brush->material, pixels, uv, brush->color, brush->color);
}

static void paint_part(mq_canvas *canvas, const Brush *brush, Placement to, mq_rect part)
{
    const mq_cut *cut = brush->cut;
    mq_rect kept = cut->kept;
    part = mq_rect_within(part, kept);
    if (part.w <= 0 || part.h <= 0)
        return;
    mq_vec offset = mq_vec_add(mq_vec_scale(cut->across, (part.x - kept.x) / kept.w),
                               mq_vec_scale(cut->down, (part.y - kept.y) / kept.h));
    paint(canvas, brush, to, part,
          (mq_patch){mq_vec_add(cut->corner, offset), mq_vec_scale(cut->across, part.w / kept.w),
                     mq_vec_scale(cut->down, part.h / kept.h)});
}

static inline void paint_cropped(mq_canvas *canvas, const Brush *brush, Placement to, mq_rect crop)
{
    const mq_cut *cut = brush->cut;
    if (crop.w != 0 || crop.h != 0)
        paint_part(canvas, brush, to, crop);
    else
        paint(canvas, brush, to, cut->kept, (mq_patch){cut->corner, cut->across, cut->down});
}

/* The canvas's units to one of the sprite's, across and down. */
static inline mq_vec zoom_of(const mq_cut *cut, const mq_sprite_style *style)
{
    mq_vec zoom = {1, 1};
    if (style->size.x != 0)
        zoom.x = zoom.y = style->size.x / cut->size.x;
    if (style->size.y != 0) {
        zoom.y = style->size.y / cut->size.y;
        zoom.x = style->size.x != 0 ? zoom.x : zoom.y;
    }
    return style->scale != 0 ? mq_vec_scale(zoom, style->scale) : zoom;
}

void mq_draw_sprite(mq_canvas *canvas, const mq_sprite *sprite, mq_vec at, mq_sprite_style style)
{
    Brush brush;
    if (!load_brush(canvas, sprite, &style, mq_rect_around(at, MISSING_SIZE, MISSING_SIZE), &brush))
        return;
    mq_vec zoom = zoom_of(brush.cut, &style);
    if (style.stretch.x != 0)
        zoom.x *= style.stretch.x;
    if (style.stretch.y != 0)
        zoom.y *= style.stretch.y;

    const mq_layer *layer = &canvas->layer;
    mq_vec axis = mq_layer_turn(layer, mq_heading(style.angle));
    Placement to = {.across = mq_vec_scale(axis, style.flip_x ? -zoom.x : zoom.x),
                    .down =
                        mq_vec_scale((mq_vec){-axis.y, axis.x}, style.flip_y ? -zoom.y : zoom.y)};
    mq_vec pivot = mq_vec_add(mq_vec_scale(brush.cut->size, 0.5), style.pivot);
    to.corner = mq_vec_sub(mq_layer_place(layer, at), mq_vec_add(mq_vec_scale(to.across, pivot.x),
                                                                 mq_vec_scale(to.down, pivot.y)));
    paint_cropped(canvas, &brush, to, style.crop);
}

/* Puts the sprite's rectangle `from` on the canvas's `area`. */
static Placement place_over(const mq_layer *layer, mq_rect from, mq_rect area)
{
    mq_vec zoom = {area.w / from.w, area.h / from.h};
    return mq_layer_patch(
        layer, (mq_rect){area.x - from.x * zoom.x, area.y - from.y * zoom.y, zoom.x, zoom.y});
}

static mq_rect flipped(mq_rect area, const mq_sprite_style *style)
{
    if (style->flip_x)
        area = (mq_rect){area.x + area.w, area.y, -area.w, area.h};
    if (style->flip_y)
        area = (mq_rect){area.x, area.y + area.h, area.w, -area.h};
    return area;
}

void mq_draw_stretched(mq_canvas *canvas, const mq_sprite *sprite, mq_rect area,
                       mq_sprite_style style)
{
    Brush brush;
    if (!load_brush(canvas, sprite, &style, area, &brush))
        return;
    mq_rect whole = {0, 0, brush.cut->size.x, brush.cut->size.y};
    paint_cropped(canvas, &brush, place_over(&canvas->layer, whole, flipped(area, &style)),
                  style.crop);
}

/* One side of a nine-slice: the edges of its three parts, in the sprite and on the canvas. */
typedef struct Slices {
    double from[4], to[4];
} Slices;

static Slices slice(double size, double border, double scale, double start, double length)
{
    /* Something must be left in the middle to stretch. */
    border = MQ_CLAMP(border, 0, size * 0.499);
    double shown = MQ_MIN(border * scale, length / 2);
    return (Slices){{0, border, size - border, size},
                    {start, start + shown, start + length - shown, start + length}};
}

void mq_draw_nine_slice(mq_canvas *canvas, const mq_sprite *sprite, mq_rect area, mq_vec border,
                        mq_sprite_style style)
{
    Brush brush;
    if (!(area.w > 0 && area.h > 0) || !load_brush(canvas, sprite, &style, area, &brush))
        return;
    double scale = style.scale != 0 ? style.scale : 1;
    Slices x = slice(brush.cut->size.x, border.x, scale, area.x, area.w);
    Slices y = slice(brush.cut->size.y, border.y, scale, area.y, area.h);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            mq_rect from = {x.from[column], y.from[row], x.from[column + 1] - x.from[column],
                            y.from[row + 1] - y.from[row]};
            mq_rect to = {x.to[column], y.to[row], x.to[column + 1] - x.to[column],
                          y.to[row + 1] - y.to[row]};
            if (from.w > 0 && from.h > 0)
                paint_part(canvas, &brush, place_over(&canvas->layer, from, to), from);
        }
    }
}

/* The start of the last tile that starts at or before `edge`. */
static double first_tile(double origin, double edge, double size)
{
    return origin + floor((edge - origin) / size) * size;
}

void mq_draw_tiled(mq_canvas *canvas, const mq_sprite *sprite, mq_rect area, mq_vec scroll,
                   mq_sprite_style style)
{
    mq_rect seen = mq_rect_within(area, mq_canvas_visible(canvas));
    Brush brush;
    if (seen.w <= 0 || seen.h <= 0 || !load_brush(canvas, sprite, &style, area, &brush))
        return;
    mq_rect whole = {0, 0, brush.cut->size.x, brush.cut->size.y};
    mq_vec zoom = zoom_of(brush.cut, &style);
    mq_vec size = {whole.w * zoom.x, whole.h * zoom.y};
    mq_vec first = {first_tile(area.x - scroll.x, seen.x, size.x),
                    first_tile(area.y - scroll.y, seen.y, size.y)};
    double columns = ceil((seen.x + seen.w - first.x) / size.x);
    double rows = ceil((seen.y + seen.h - first.y) / size.y);
    if (!(columns > 0 && rows > 0 && columns * rows <= MOST_TILES))
        return;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            mq_rect tile = {first.x + column * size.x, first.y + row * size.y, size.x, size.y};
            mq_rect shown = mq_rect_within(tile, seen);
            mq_rect part = {(shown.x - tile.x) / zoom.x, (shown.y - tile.y) / zoom.y,
                            shown.w / zoom.x, shown.h / zoom.y};
            if (style.flip_x)
                part.x = whole.w - part.x - part.w;
            if (style.flip_y)
                part.y = whole.h - part.y - part.h;
            paint_part(canvas, &brush, place_over(&canvas->layer, whole, flipped(tile, &style)),
                       part);
        }
    }
}
