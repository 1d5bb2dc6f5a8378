/* The look and the words that all of the game's instruments share. */
#include "frame.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define PLATE_RADIUS 10
#define GAUGE_HALF_LIFE 0.07
#define GLOW_SECONDS 1.2
/* A gauge must fall this far before it can glow again, or a topped-up bar would never stop. */
#define REARM_SHARE 0.92

AtomsFrame atoms_frame(void *self, const mq_stage *stage)
{
    AtomsView *view = self;
    const Atoms *game = stage->state;
    const Atoms *before = stage->previous;
    if (before->head.level != game->head.level)
        before = game;
    return (AtomsFrame){.view = view,
                        .sprites = &view->sprites,
                        .motion = &view->motion,
                        .stage = stage,
                        .canvas = stage->canvas,
                        .game = game,
                        .before = before,
                        .lab = atoms_lab(game, stage->content),
                        .ship = mq_vec_lerp(before->ship.at, game->ship.at, stage->blend)};
}

void atoms_draw_plate(mq_canvas *canvas, mq_rect box, uint32_t edge)
{
    mq_draw_box(canvas, box, PLATE_RADIUS, (mq_paint){.color = ATOMS_DEEP, .to = ATOMS_ABYSS});
    mq_draw_box(canvas, box, PLATE_RADIUS, (mq_paint){.color = edge, .stroke = 1.5});
}

void atoms_draw_bar(mq_canvas *canvas, mq_rect box, double part, uint32_t color, double glow)
{
    double radius = MQ_MIN(box.h / 2, 6);
    if (glow > 0)
        mq_draw_box(canvas, mq_rect_grow(box, 4), radius + 4,
                    (mq_paint){mq_color_fade(color, glow), .blur = 16});
    mq_draw_box(canvas, box, radius, (mq_paint){0x010B10FF, 0x0B3540FF});
    mq_rect filled = {box.x, box.y, box.w * MQ_CLAMP(part, 0, 1), box.h};
    if (filled.w >= 1)
        mq_draw_box(canvas, filled, MQ_MIN(radius, filled.w / 2),
                    (mq_paint){mq_color_shade(color, 0.45 + 0.5 * glow),
                               mq_color_shade(color, 0.6 * glow - 0.2)});
    mq_draw_box(canvas, box, radius, (mq_paint){mq_color_fade(color, 0.5), .stroke = 1});
}

mq_text_style atoms_plain(double size, uint32_t color, mq_align align)
{
    return (mq_text_style){MQ_FONT_PLAY, size, color, .align = align, .anchor = MQ_ANCHOR_MIDDLE};
}

mq_text_style atoms_bold(double size, uint32_t color, mq_align align)
{
    mq_text_style style = atoms_plain(size, color, align);
    style.font = MQ_FONT_PLAY_BOLD;
    return style;
}

mq_text_style atoms_floating(double size, uint32_t color)
{
    mq_text_style style = atoms_bold(size, color, MQ_ALIGN_CENTER);
    style.outline = 3;
    style.outline_color = ATOMS_ABYSS;
    return style;
}

AtomsText atoms_text(const char *format, ...)
{
    AtomsText out;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out.text, sizeof out.text, format, arguments);
    va_end(arguments);
    return out;
}

/* `digits` are ten characters to write in place of 0 to 9. */
static AtomsText with_digits(const char *text, const char *const *digits)
{
    AtomsText out = {0};
    size_t size = 0;
    for (const char *next = text; *next && size + 4 < sizeof out.text; next++) {
        bool is_digit = *next >= '0' && *next <= '9';
        size_t length = is_digit ? strlen(digits[*next - '0']) : 1;
        memcpy(out.text + size, is_digit ? digits[*next - '0'] : next, length);
        size += length;
    }
    return out;
}

AtomsText atoms_formula_text(const char *formula)
{
    static const char *const lowered[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    return with_digits(formula, lowered);
}

AtomsText atoms_isotope_text(const AtomsKind *kind)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    return with_digits(atoms_text("%d%s", kind->mass, kind->acronym).text, raised);
}

AtomsText atoms_time_text(int ticks)
{
    int seconds = (ticks + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
    return atoms_text("%d:%02d", seconds / 60, seconds % 60);
}

mq_vec atoms_caption_place(const AtomsFrame *frame, mq_vec at, double distance)
{
    enum { HALF_WIDTH = 56, HALF_HEIGHT = 10 };
    const mq_layout *layout = &frame->stage->layout;
    mq_rect room = mq_ui_inset(layout->field, HALF_WIDTH, HALF_HEIGHT);
    mq_vec place = mq_project(layout->projection, at);
    double drop = distance * layout->projection.scale + (distance < 0 ? -HALF_HEIGHT : HALF_HEIGHT);
    place.y += place.y + drop < room.y || place.y + drop > room.y + room.h ? -drop : drop;
    return mq_unproject(layout->projection, mq_nearest_in_rect(room, place));
}

uint32_t atoms_charge_color(int charge)
{
    static const uint32_t colors[ATOMS_CHARGES] = {0x9FE8FFFF, 0x8DFF9EFF, 0xFF9A4DFF};
    return colors[MQ_CLAMP(charge, 1, ATOMS_CHARGES) - 1];
}

uint32_t atoms_bright_color(const AtomsKind *kind)
{
    return mq_color_contrast(kind->colour, ATOMS_DEEP) < 3 ? mq_color_shade(kind->colour, 0.3)
                                                           : kind->colour;
}

void atoms_update_gauge(const AtomsFrame *frame, AtomsGauge *gauge, double value, double capacity)
{
    const mq_stage *stage = frame->stage;
    bool full = capacity > 0 && value >= capacity;
    if (stage->cut || frame->game->head.phase != MQ_PLAYING) {
        *gauge = (AtomsGauge){value, 0, full};
        return;
    }
    gauge->shown = mq_approach(gauge->shown, value, GAUGE_HALF_LIFE, stage->elapsed);
    gauge->glow = MQ_MAX(gauge->glow - stage->elapsed / GLOW_SECONDS, 0);
    if (full && !gauge->was_full) {
        gauge->glow = 1;
        mq_audio_play(stage->audio, frame->view->sounds.full, (mq_play){0});
    }
    gauge->was_full = full || (gauge->was_full && value > capacity * REARM_SHARE);
}

void atoms_add_line(mq_page *page, uint32_t color, const char *text)
{
    mq_page_text(page, (mq_text_style){.color = color, .align = MQ_ALIGN_CENTER}, text);
}
