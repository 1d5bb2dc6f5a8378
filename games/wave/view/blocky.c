#include "blocky.h"

#include "marquee/present/shapes.h"

#include <string.h>

enum { COLUMNS = 6, ROWS = 7, ADVANCE = COLUMNS + 1 };

static const double least_dot = 1.4; /* as high as the capitals of the smallest text */

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-+*! ";

/* A row is two octal digits, with the leftmost dot highest. */
static const uint8_t glyphs[sizeof letters][ROWS] = {
    {036, 063, 063, 077, 063, 063, 063}, {076, 063, 063, 076, 063, 063, 076},
    {036, 063, 060, 060, 060, 063, 036}, {074, 066, 063, 063, 063, 066, 074},
    {077, 060, 060, 076, 060, 060, 077}, {077, 060, 060, 076, 060, 060, 060},
    {036, 063, 060, 067, 063, 063, 037}, {063, 063, 063, 077, 063, 063, 063},
    {077, 014, 014, 014, 014, 014, 077}, {003, 003, 003, 003, 063, 063, 036},
    {063, 066, 074, 070, 074, 066, 063}, {060, 060, 060, 060, 060, 060, 077},
    {041, 063, 077, 077, 063, 063, 063}, {063, 073, 077, 067, 063, 063, 063},
    {036, 063, 063, 063, 063, 063, 036}, {076, 063, 063, 076, 060, 060, 060},
    {036, 063, 063, 063, 067, 066, 035}, {076, 063, 063, 076, 074, 066, 063},
    {036, 063, 060, 036, 003, 063, 036}, {077, 014, 014, 014, 014, 014, 014},
    {063, 063, 063, 063, 063, 063, 036}, {063, 063, 063, 063, 063, 036, 014},
    {063, 063, 063, 077, 077, 063, 041}, {063, 063, 036, 014, 036, 063, 063},
    {063, 063, 063, 036, 014, 014, 014}, {077, 003, 006, 014, 030, 060, 077},
    {036, 063, 067, 077, 073, 063, 036}, {014, 034, 014, 014, 014, 014, 077},
    {036, 063, 003, 016, 030, 060, 077}, {077, 006, 014, 006, 003, 063, 036},
    {006, 016, 036, 066, 077, 006, 006}, {077, 060, 076, 003, 003, 063, 036},
    {016, 030, 060, 076, 063, 063, 036}, {077, 003, 006, 014, 030, 030, 030},
    {036, 063, 063, 036, 063, 063, 036}, {036, 063, 063, 037, 003, 006, 034},
    {000, 000, 000, 000, 000, 014, 014}, {000, 000, 000, 036, 000, 000, 000},
    {000, 014, 014, 077, 014, 014, 000}, {000, 000, 063, 036, 014, 036, 063},
    {014, 014, 014, 014, 014, 000, 014},
};

/* NULL if there is none. */
static const uint8_t *glyph_of(char letter)
{
    const char *found =
        strchr(letters, letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
    return found ? glyphs[found - letters] : NULL;
}

static void draw_glyph(mq_canvas *canvas, const uint8_t *glyph, mq_vec at, mq_vec dot,
                       WaveBlocky style)
{
    for (int row = 0; row < ROWS; row++) {
        mq_paint paint = {.color = style.to
                                       ? mq_color_mix(style.color, style.to, row / (ROWS - 1.0))
                                       : style.color};
        for (int column = 0, run = 0; column <= COLUMNS; column++) {
            if (column < COLUMNS && glyph[row] >> (COLUMNS - 1 - column) & 1) {
                run++;
            } else if (run > 0) {
                mq_draw_box(canvas,
                            (mq_rect){at.x + (column - run) * dot.x, at.y + row * dot.y,
                                      run * dot.x, dot.y},
                            0, paint);
                run = 0;
            }
        }
    }
}

/* Whole pixels, unless that would lose too much of it. */
static double snap(double length, double pixels_per_unit)
{
    double pixels = length * pixels_per_unit;
    return pixels >= 2 ? floor(pixels + 0.01) / pixels_per_unit : length;
}

void wave_draw_blocky(mq_canvas *canvas, mq_rect box, WaveBlocky style, const char *text)
{
    int count = (int)strlen(text);
    double dots = MQ_MAX(count * ADVANCE - 1, 1);
    double pixels = mq_canvas_pixels_per_unit(canvas);
    double side = snap(fmin(box.w / dots, box.h / ROWS), pixels);
    bool drawable = side >= least_dot;
    for (int i = 0; i < count; i++)
        drawable &= glyph_of(text[i]) != NULL;
    if (!drawable) {
        mq_draw_label(canvas, mq_rect_around(mq_rect_centre(box), box.w, fmax(box.h, 20)),
                      (mq_text_style){.font = MQ_FONT_PLAY_BOLD,
                                      .size = 18,
                                      .color = style.color,
                                      .align = style.align,
                                      .fit = MQ_FIT_ELIDE},
                      text);
        return;
    }
    mq_vec dot = {side, side};
    double share = style.align == MQ_ALIGN_RIGHT ? 1 : style.align == MQ_ALIGN_CENTER ? 0.5 : 0;
    mq_vec corner = mq_canvas_to_pixels(canvas, (mq_vec){box.x + (box.w - dots * dot.x) * share,
                                                         box.y + (box.h - ROWS * dot.y) / 2});
    corner = mq_canvas_to_units(canvas, (mq_vec){round(corner.x), round(corner.y)});
    double drop = ceil(side * pixels / 2) / pixels;
    for (int i = 0; i < count; i++) {
        mq_vec at = {corner.x + i * ADVANCE * dot.x, corner.y};
        draw_glyph(canvas, glyph_of(text[i]), (mq_vec){at.x + drop, at.y + drop}, dot,
                   (WaveBlocky){.color = 0x070512D0});
        draw_glyph(canvas, glyph_of(text[i]), at, dot, style);
    }
}
