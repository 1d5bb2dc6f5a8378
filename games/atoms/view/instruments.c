/* The look that all of the game's panels share. */
#include "parts.h"

#include <string.h>

#define PLATE_RADIUS 12
#define GAUGE_HALF_LIFE 0.07
#define GLOW_SECONDS 1.2
/* A gauge must fall this far before it can glow again, or a topped-up bar would never stop. */
#define REARM_SHARE 0.92

void atoms_draw_plate(mq_canvas *canvas, mq_rect box, double opacity)
{
    mq_draw_box(
        canvas, box, PLATE_RADIUS,
        (mq_paint){mq_color_fade(ATOMS_DEEP, opacity), mq_color_fade(ATOMS_ABYSS, opacity)});
    mq_draw_box(canvas, box, PLATE_RADIUS,
                (mq_paint){mq_color_fade(ATOMS_TEAL, 0.8), .stroke = 1.5});
    double centre = box.x + box.w / 2;
    mq_draw_line(canvas, (mq_vec){centre - 24, box.y}, (mq_vec){centre + 24, box.y},
                 (mq_paint){ATOMS_MINT, .stroke = 2});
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

mq_text_style atoms_paragraph(double size, uint32_t color, double width, int max_lines)
{
    return (mq_text_style){MQ_FONT_PLAY,          size, color, .width = width, .fit = MQ_FIT_WRAP,
                           .max_lines = max_lines};
}

AtomsText atoms_formula_text(const AtomsMolecule *molecule)
{
    AtomsText out = {0};
    size_t size = 0;
    for (const char *next = molecule->formula; *next && size + 4 < sizeof out.text; next++) {
        if (*next < '0' || *next > '9') {
            out.text[size++] = *next;
            continue;
        }
        /* In UTF-8, the subscript digits differ only in their last byte. */
        memcpy(out.text + size, "₀", sizeof "₀");
        size += sizeof "₀" - 1;
        out.text[size - 1] = (char)(out.text[size - 1] + (*next - '0'));
    }
    return out;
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
