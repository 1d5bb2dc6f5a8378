#include "drawing.h"

#include "marquee/present/shapes.h"

#define MISSING_COLOR 0xFF00FFFFU
enum { MISSING_SIZE = 32, MOST_TILES = 1 << 14, POSES_AT_ONCE = 64 };

/* A sprite that is ready to draw. */
typedef struct Brush {
    const mq_cut *cut;
    mq_material material;
    uint32_t color;
} Brush;

/* Loads whatever the sprite still lacks, and returns 0 if it cannot be drawn. One that has no
 * picture is marked over `area`. */
static mq_texture find_texture(mq_canvas *canvas, const mq_sprite *sprite, mq_rect area)
{
    if (!mq_art_load(sprite->owner))
        return 0;
    if (sprite->cut.sheet)
        return mq_sheet_texture(sprite->cut.sheet, sprite->cut.bands, canvas->layer.detail);
    /* A program that was built without art knows it. */
    if (sprite->owner->shipped_sheets || sprite->owner->overlaid_sheets)
        mq_sprite_mention(sprite);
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
                 sheet->recent.detail == layer->detail &&
                 !(sprite->cut.bands & ~sheet->recent.decoded);
    mq_texture texture = known ? sheet->recent.texture : find_texture(canvas, sprite, area);
    *brush = (Brush){&sprite->cut, mq_layer_material(layer, texture, style->additive), color};
    return texture != 0;
}

/* A part of a sprite, in its units, and that part's texture coordinates. */
typedef struct Piece {
    mq_rect part;
    mq_patch uv;
} Piece;

/* What trimming has left of `part`. Its sides are zero if that is nothing. */
static Piece piece_within(const mq_cut *cut, mq_rect part)
{
    mq_rect kept = cut->kept;
    part = mq_rect_within(part, kept);
    mq_vec offset = mq_vec_add(mq_vec_scale(cut->across, (part.x - kept.x) / kept.w),
                               mq_vec_scale(cut->down, (part.y - kept.y) / kept.h));
    return (Piece){part,
                   {mq_vec_add(cut->corner, offset), mq_vec_scale(cut->across, part.w / kept.w),
                    mq_vec_scale(cut->down, part.h / kept.h)}};
}

static inline Piece piece_cropped(const mq_cut *cut, mq_rect crop)
{
    if (crop.w != 0 || crop.h != 0)
        return piece_within(cut, crop);
    return (Piece){cut->kept, {cut->corner, cut->across, cut->down}};
}

/* Draws a piece where it falls when the sprite's rectangle `from` is put on the canvas's `area`. */
static void paint(mq_canvas *canvas, const Brush *brush, Piece piece, mq_rect from, mq_rect area)
{
    mq_rect part = piece.part;
    if (!(part.w > 0 && part.h > 0))
        return;
    mq_vec zoom = {area.w / from.w, area.h / from.h};
    mq_rect to = {area.x + (part.x - from.x) * zoom.x, area.y + (part.y - from.y) * zoom.y,
                  part.w * zoom.x, part.h * zoom.y};
    mq_canvas_patch(canvas, brush->material, mq_layer_patch(&canvas->layer, to), piece.uv,
                    brush->color, brush->color);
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

/* A piece around its pivot, in the canvas's units, before it is turned. */
static inline mq_rect around_pivot(const mq_cut *cut, mq_rect part, const mq_sprite_style *style)
{
    mq_vec zoom = zoom_of(cut, style);
    if (style->stretch.x != 0)
        zoom.x *= style->stretch.x;
    if (style->stretch.y != 0)
        zoom.y *= style->stretch.y;
    zoom = (mq_vec){style->flip_x ? -zoom.x : zoom.x, style->flip_y ? -zoom.y : zoom.y};
    return (mq_rect){(part.x - cut->size.x / 2 - style->pivot.x) * zoom.x,
                     (part.y - cut->size.y / 2 - style->pivot.y) * zoom.y, part.w * zoom.x,
                     part.h * zoom.y};
}

/* Poses in pixels. Each step has a loop of its own, so that many are worked out side by side. */
typedef struct Placings {
    float x[POSES_AT_ONCE], y[POSES_AT_ONCE], cosine[POSES_AT_ONCE], sine[POSES_AT_ONCE];
} Placings;

/* As mq_heading, to a few parts in a million, and with no branch or table. */
static inline void turn_poses(Placings *placings, const float turns[POSES_AT_ONCE], mq_vec axis)
{
    float across = (float)axis.x, down = (float)axis.y;
    for (int i = 0; i < POSES_AT_ONCE; i++) {
        float half = turns[i] * (float)MQ_PI;
        float hh = half * half;
        float s =
            half +
            half * hh * (-1.F / 6 + hh * (1.F / 120 + hh * (-1.F / 5040 + hh * (1.F / 371000))));
        float c =
            1 + hh * (-0.5F + hh * (1.F / 24 + hh * (-1.F / 720 +
                                                     hh * (1.F / 40320 + hh * (-1.F / 3696000)))));
        float cosine = c * c - s * s, sine = 2 * s * c;
        placings->cosine[i] = cosine * across - sine * down;
        placings->sine[i] = cosine * down + sine * across;
    }
}

/* Places those that can be seen, and returns their number. */
static int place_poses(const mq_layer *layer, double reach, double angle, const mq_pose *poses,
                       int count, Placings *placings)
{
    const double rounder = 0x1.8p52; /* adding it leaves no fraction */
    float turns[POSES_AT_ONCE] = {0};
    int seen = 0;
    for (const mq_pose *pose = poses; pose < poses + count; pose++) {
        mq_vec at = mq_layer_place(layer, pose->at);
        double whole = (angle + pose->angle) * (1.0 / 360);
        double part = whole - (whole + rounder - rounder);
        placings->x[seen] = (float)at.x;
        placings->y[seen] = (float)at.y;
        turns[seen] = (float)part;
        seen += mq_layer_shows(layer, at, (mq_vec){reach, reach}) && fabs(part) <= 0.5;
    }
    turn_poses(placings, turns, layer->axis);
    return seen;
}

/* Adds a copy of a quad, whose places are in units, for each placing. */
static void stamp_placings(mq_mesh *mesh, const mq_vertex quad[4], const Placings *placings,
                           int count)
{
    uint32_t first = (uint32_t)mesh->vertex_count;
    mq_vertex *restrict corner = mq_mesh_add_vertices(mesh, 4 * count);
    uint32_t *restrict index = mq_mesh_add_indices(mesh, 6 * count);
    for (int i = 0; i < count; i++, first += 4, index += 6) {
        float x = placings->x[i], y = placings->y[i];
        float cosine = placings->cosine[i], sine = placings->sine[i];
        for (int c = 0; c < 4; c++, corner++) {
            *corner = quad[c];
            corner->x = x + quad[c].x * cosine - quad[c].y * sine;
            corner->y = y + quad[c].x * sine + quad[c].y * cosine;
        }
        mq_quad_indices(index, first, first + 1, first + 2, first + 3);
    }
}

void mq_draw_sprites(mq_canvas *canvas, const mq_sprite *sprite, const mq_pose *poses, int count,
                     mq_sprite_style style)
{
    Brush brush;
    if (count < 1 || !load_brush(canvas, sprite, &style,
                                 mq_rect_around(poses->at, MISSING_SIZE, MISSING_SIZE), &brush))
        return;
    Piece piece = piece_cropped(brush.cut, style.crop);
    mq_rect box = around_pivot(brush.cut, piece.part, &style);
    mq_vertex quad[4];
    mq_quad_set(quad, mq_patch_of(box), piece.uv, brush.color, brush.color);
    double reach =
        (fabs(box.x + box.w / 2) + fabs(box.y + box.h / 2) + (fabs(box.w) + fabs(box.h)) / 2) *
        canvas->layer.scale;

    canvas->mesh.doubtful |= !(reach + canvas->layer.scale < MQ_MESH_TAME &&
                               mq_patch_is_tame(mq_patch_of(box)) && mq_patch_is_tame(piece.uv));

    for (int done = 0; done < count; done += POSES_AT_ONCE) {
        Placings placings;
        int seen = place_poses(&canvas->layer, reach, style.angle, poses + done,
                               MQ_MIN(count - done, POSES_AT_ONCE), &placings);
        if (seen && mq_mesh_prepare(&canvas->mesh, brush.material, 4 * seen, 6 * seen))
            stamp_placings(&canvas->mesh, quad, &placings, seen);
    }
}

void mq_draw_sprite(mq_canvas *canvas, const mq_sprite *sprite, mq_vec at, mq_sprite_style style)
{
    Brush brush;
    if (!load_brush(canvas, sprite, &style, mq_rect_around(at, MISSING_SIZE, MISSING_SIZE), &brush))
        return;
    Piece piece = piece_cropped(brush.cut, style.crop);
    const mq_layer *layer = &canvas->layer;
    mq_layer turned = {mq_layer_place(layer, at), layer->axis};
    if (style.angle != 0)
        turned.axis = mq_layer_turn(layer, mq_heading(style.angle));
    mq_canvas_patch(canvas, brush.material,
                    mq_layer_patch(&turned, around_pivot(brush.cut, piece.part, &style)), piece.uv,
                    brush.color, brush.color);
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
    paint(canvas, &brush, piece_cropped(brush.cut, style.crop), whole, flipped(area, &style));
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
            paint(canvas, &brush, piece_within(brush.cut, from), from, to);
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
            paint(canvas, &brush, piece_within(brush.cut, part), whole, flipped(tile, &style));
        }
    }
}
