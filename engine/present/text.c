#include "drawing.h"
#include "typeset.h"

#include "marquee/base/utf8.h"

#include <stdio.h>

#define DEFAULT_SHADOW 0x00000080U
/* The largest em and outline that are rasterised, as shares of a stamp. More is stretched. */
#define LARGEST_EM 0.7
#define LARGEST_OUTLINE 0.08
#define DESCENT 0.1 /* of the em: as much of a descender as may not be crossed */
enum {
    FULLY_GROWN = 20, /* text up to this size grows by all of the player's factor, */
    NOT_GROWN = 64,   /* and from this size, not at all */
    LONGEST_FORMATTED = 1024,
    FINE_EM = 32, /* pixels; below it, sizes go by halves and glyphs start between pixels */
    SHIFTS = 3,
    SMALLEST_EM = 2,
};

/* One of the passes over a text: its shadow, its outline or its letters. */
typedef struct Pass {
    mq_vec offset;
    double outline;
    uint32_t top, bottom; /* the colours at the height of a capital and at the baseline */
} Pass;

/* What the glyphs of a pass share. */
typedef struct Ink {
    mq_canvas *canvas;
    mq_material material;
    Pass pass;
    mq_raster raster;
    double zoom;       /* pixels of the frame to one of a stamp; 1 when they match */
    double cap_height; /* in pixels of the frame */
} Ink;

static const mq_stamp *stamp_of(mq_canvas *canvas, mq_glyph glyph, mq_raster raster)
{
    uint64_t key = (uint64_t)(raster.em * 2) << 40 | (uint64_t)(raster.outline * 2) << 28 |
                   (uint64_t)(raster.shift * SHIFTS + 0.5) << 24 | (uint64_t)glyph.font << 16 |
                   glyph.index;
    const mq_stamp *stamp = mq_stamps_find(canvas->stamps, key);
    return stamp ? stamp
                 : mq_stamps_add(canvas->stamps, key,
                                 mq_fonts_rasterise(canvas->fonts, glyph, raster));
}

static void draw_glyph(const Ink *ink, mq_glyph glyph, mq_vec at)
{
    mq_canvas *canvas = ink->canvas;
    mq_layer frame = canvas->layer;
    mq_raster raster = ink->raster;
    double zoom = ink->zoom;
    double reach = 2 * (raster.em + raster.outline) * zoom;
    frame.origin = mq_layer_place(&canvas->layer, at);
    if (glyph.blank || !mq_layer_shows(&frame, frame.origin, (mq_vec){reach, reach}))
        return;
    if (mq_layer_upright(&frame) && zoom == 1) {
        int shifts = raster.em < FINE_EM ? SHIFTS : 1;
        double steps = floor(frame.origin.x * shifts + 0.5);
        frame.origin = (mq_vec){floor(steps / shifts), floor(frame.origin.y + 0.5)};
        raster.shift = (steps - frame.origin.x * shifts) / shifts;
    }

    /* When a frame has filled the cache, a smaller stamp may still find a gap. */
    const mq_stamp *stamp = stamp_of(canvas, glyph, raster);
    while (!stamp && raster.em > FINE_EM) {
        mq_raster smaller = {floor(raster.em / 2), 0, floor(raster.outline) / 2};
        zoom *= raster.em / smaller.em;
        raster = smaller;
        stamp = stamp_of(canvas, glyph, raster);
    }
    if (!stamp || stamp->box.w <= 0)
        return;

    uint32_t top = ink->pass.top;
    uint32_t bottom = ink->pass.bottom;
    if (top != bottom) {
        double fall = zoom / ink->cap_height;
        top = mq_color_mix(ink->pass.top, ink->pass.bottom, 1 + stamp->box.y * fall);
        bottom =
            mq_color_mix(ink->pass.top, ink->pass.bottom, 1 + (stamp->box.y + stamp->box.h) * fall);
    }
    frame.axis = mq_vec_scale(frame.axis, zoom / frame.scale);
    mq_canvas_patch(canvas, ink->material, mq_layer_patch(&frame, stamp->box),
                    mq_patch_of(stamp->uv), top, bottom);
}

static Ink mix_ink(mq_canvas *canvas, const mq_text_style *style, Pass pass)
{
    const mq_layer *layer = &canvas->layer;
    mq_texture texture = mq_stamps_texture(canvas->stamps);
    double largest = mq_stamps_largest(canvas->stamps);
    double swell = layer->swell > 0 ? layer->swell : 1;
    double em = style->size * layer->scale / swell;
    double outline = pass.outline * layer->scale / swell;
    double zoom = fmax(1, fmax(em / (largest * LARGEST_EM), outline / (largest * LARGEST_OUTLINE)));
    double steps = em < FINE_EM ? 2 : 1;
    mq_raster raster = {.em = fmax(round(em / zoom * steps) / steps, SMALLEST_EM),
                        .outline = outline > 0 ? fmax(round(outline / zoom * 2) / 2, 0.5) : 0};
    if (zoom > 1 || em < SMALLEST_EM)
        zoom = em / raster.em;
    pass.top = mq_layer_fade(layer, pass.top);
    pass.bottom = mq_layer_fade(layer, pass.bottom);
    return (Ink){canvas,       mq_layer_material(layer, texture, style->additive),
                 pass,         raster,
                 zoom * swell, mq_fonts_cap_height(canvas->fonts, style->font) * em * swell};
}

/* How much of a line's width is to the left of the point that it is drawn at. */
static double share_before(mq_align align)
{
    return align == MQ_ALIGN_RIGHT ? 1 : align == MQ_ALIGN_CENTER ? 0.5 : 0;
}

/* `at` is on the first baseline. */
static void draw_pass(mq_canvas *canvas, mq_typeset typeset, mq_vec at, Pass pass)
{
    const mq_text_style *style = &typeset.style;
    if (!isfinite((style->size + pass.outline) * canvas->layer.scale))
        return;
    Ink ink = mix_ink(canvas, style, pass);
    if (!((ink.pass.top | ink.pass.bottom) & 0xFFU))
        return;
    at = mq_vec_add(at, pass.offset);
    for (mq_line line; mq_typeset_next(&typeset, &line); at.y += style->size * style->line_height) {
        double left = at.x - line.width * share_before(style->align);
        mq_pen pen = {0};
        while (line.text.size || line.elided) {
            line.elided &= line.text.size > 0;
            mq_pen_advance(&pen, &typeset, line.text.size ? mq_utf8_next(&line.text) : MQ_ELLIPSIS);
            draw_glyph(&ink, pen.glyph, (mq_vec){left + pen.x, at.y});
        }
    }
}

typedef struct Extent {
    mq_vec size;
    bool elided, broke_word;
} Extent;

static Extent measure(mq_typeset typeset)
{
    Extent extent = {0};
    for (mq_line line; mq_typeset_next(&typeset, &line);) {
        extent.size.x = fmax(extent.size.x, line.width);
        extent.elided |= line.elided;
    }
    extent.size.y = typeset.lines * typeset.style.size * typeset.style.line_height;
    extent.broke_word = typeset.broke_word;
    return extent;
}

/* The style at the player's text size, and no smaller than can be read. Headings are large enough
 * already, so they grow less. */
static mq_text_style legible(const mq_canvas *canvas, mq_text_style style)
{
    const mq_layer *layer = &canvas->layer;
    if (layer->least_text <= 0)
        return style;
    double least = layer->least_text / fmax(layer->scale, layer->detail);
    double size = style.size > 0 ? style.size : MQ_DEFAULT_TEXT_SIZE;
    double growing = fmin(fmin(size, FULLY_GROWN), fmax(NOT_GROWN - size, 0) / 2);
    if (layer->units == MQ_UNITS_LAYOUT)
        size += (canvas->viewport.text - 1) * growing;
    style.size = fmax(size, least);
    style.min_size = fmax(style.min_size, least);
    return style;
}

/* From the top of the first line's capitals to a little under the last baseline. */
static void mark_text(mq_canvas *canvas, const mq_typeset *typeset, mq_rect bounds, Extent extent)
{
    const mq_text_style *style = &typeset->style;
    bool in_field = canvas->layer.units == MQ_UNITS_FIELD;
    if (!typeset->rest.size || (in_field && canvas->layer.least_text <= 0))
        return;
    double capital = style->size * mq_fonts_cap_height(canvas->fonts, style->font);
    double spare = (style->size * style->line_height - capital) / 2;
    bounds.y += spare;
    bounds.h += style->size * DESCENT - 2 * spare;
    mq_canvas_mark(canvas,
                   (mq_mark){.kind = in_field ? MQ_MARK_LABEL : MQ_MARK_TEXT,
                             .box = bounds,
                             .size = style->size,
                             .elided = extent.elided && style->fit != MQ_FIT_ELIDE,
                             .passing = style->passing,
                             .broke_word = extent.broke_word},
                   typeset->rest);
}

static mq_rect draw(mq_canvas *canvas, mq_vec at, mq_text_style style, mq_str text)
{
    mq_typeset typeset = mq_typeset_start(canvas->fonts, style, text);
    style = typeset.style;
    Extent extent = measure(typeset);
    mq_vec size = extent.size;
    double ascent =
        style.size * (style.line_height + mq_fonts_cap_height(canvas->fonts, style.font)) / 2;
    double above = style.anchor == MQ_ANCHOR_BASELINE ? ascent
                   : style.anchor == MQ_ANCHOR_BOTTOM ? size.y
                   : style.anchor == MQ_ANCHOR_MIDDLE ? size.y / 2
                                                      : 0;
    mq_rect bounds = {at.x - size.x * share_before(style.align), at.y - above, size.x, size.y};
    at.y = bounds.y + ascent;
    if (canvas->marks)
        mark_text(canvas, &typeset, bounds, extent);

    uint32_t color = style.color ? style.color : MQ_WHITE;
    double opacity = (color & 0xFFU) / 255.0;
    double outline = fmax(style.outline, 0);
    if (style.shadow.x != 0 || style.shadow.y != 0) {
        uint32_t shade =
            mq_color_fade(style.shadow_color ? style.shadow_color : DEFAULT_SHADOW, opacity);
        draw_pass(canvas, typeset, at, (Pass){style.shadow, outline, shade, shade});
    }
    if (outline > 0) {
        uint32_t edge =
            mq_color_fade(style.outline_color ? style.outline_color : MQ_BLACK, opacity);
        draw_pass(canvas, typeset, at, (Pass){.outline = outline, .top = edge, .bottom = edge});
    }
    draw_pass(canvas, typeset, at, (Pass){.top = color, .bottom = style.to ? style.to : color});
    return bounds;
}

mq_rect mq_draw_str(mq_canvas *canvas, mq_vec at, mq_text_style style, mq_str text)
{
    if (!canvas->layer.turned)
        return draw(canvas, at, legible(canvas, style), text);
    mq_canvas_push_upright(canvas, at);
    mq_rect bounds = draw(canvas, at, legible(canvas, style), text);
    mq_canvas_pop(canvas);
    return bounds;
}

mq_rect mq_draw_text(mq_canvas *canvas, mq_vec at, mq_text_style style, const char *text)
{
    return mq_draw_str(canvas, at, style, mq_str_from(text));
}

mq_rect mq_draw_textf(mq_canvas *canvas, mq_vec at, mq_text_style style, const char *format, ...)
{
    char text[LONGEST_FORMATTED];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(text, sizeof text, format, args);
    va_end(args);
    return mq_draw_text(canvas, at, style, text);
}

static mq_text_style with_lines_that_fit(mq_canvas *canvas, mq_text_style style, double height)
{
    mq_text_style filled = mq_typeset_start(canvas->fonts, style, MQ_STR("")).style;
    int room = MQ_MAX(mq_floor(height / (filled.size * filled.line_height) + 1e-6), 1);
    style.max_lines = style.max_lines > 0 ? MQ_MIN(style.max_lines, room) : room;
    return style;
}

/* In a layout, a label gives up size before it gives up words. */
static mq_text_style fitted(mq_canvas *canvas, mq_text_style asked, double height, mq_str text)
{
    mq_text_style style = legible(canvas, asked);
    bool in_layout = mq_canvas_in_layout(canvas);
    double unscaled = asked.size > 0 ? asked.size : MQ_DEFAULT_TEXT_SIZE;
    if (in_layout)
        style.size = fmin(style.size, fmax(fmax(unscaled, style.min_size), height));
    if (style.fit != MQ_FIT_WRAP)
        return style;
    while (true) {
        mq_text_style trial = with_lines_that_fit(canvas, style, height);
        if (!in_layout || style.size <= style.min_size)
            return trial;
        Extent extent = measure(mq_typeset_start(canvas->fonts, trial, text));
        if (!extent.elided && !extent.broke_word)
            return trial;
        style.size = fmax(floor(style.size * 0.94), style.min_size);
    }
}

mq_rect mq_draw_label(mq_canvas *canvas, mq_rect box, mq_text_style style, const char *text)
{
    style.width = MQ_SCALE(box.w);
    style.anchor = MQ_ANCHOR_MIDDLE;
    mq_vec at = {box.x + box.w * share_before(style.align), box.y + box.h / 2};
    mq_str words = mq_str_from(text);
    bool turned = canvas->layer.turned;
    if (turned)
        mq_canvas_push_upright(canvas, mq_rect_centre(box));
    mq_rect bounds = draw(canvas, at, fitted(canvas, style, box.h, words), words);
    if (turned)
        mq_canvas_pop(canvas);
    return bounds;
}

mq_vec mq_text_measure(mq_canvas *canvas, mq_text_style style, mq_str text)
{
    return measure(mq_typeset_start(canvas->fonts, legible(canvas, style), text)).size;
}

size_t mq_text_offset_at(mq_canvas *canvas, mq_text_style style, mq_str text, double x)
{
    style.width = 0;
    mq_typeset typeset = mq_typeset_start(canvas->fonts, legible(canvas, style), text);
    mq_pen pen = {0};
    for (mq_str rest = text; rest.size;) {
        size_t offset = text.size - rest.size;
        double before = pen.width;
        mq_pen_advance(&pen, &typeset, mq_utf8_next(&rest));
        if (x < (before + pen.width) / 2)
            return offset;
    }
    return text.size;
}
