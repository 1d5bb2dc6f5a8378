/* What the ship carries: the energy bar, and a glass tube for each recipient. */
#include "frame.h"

#define TUBE_HEIGHT 108.0 /* of the art */
#define LIQUID_WIDTH 30.0
#define LIQUID_HEIGHT 92.0
#define LOW_ENERGY_SHARE 0.2

enum { TWO_LINES = 38, ROOMY_CELL = 76 };

void atoms_draw_energy(const AtomsFrame *frame, mq_rect box)
{
    mq_canvas *canvas = frame->canvas;
    const AtomsFigures *figures = frame->lab.figures;
    const AtomsGauge *gauge = &frame->motion->energy;
    bool low = frame->game->energy < figures->max_energy * LOW_ENERGY_SHARE;
    uint32_t color =
        mq_color_mix(low ? ATOMS_CORAL : ATOMS_MINT, ATOMS_VIOLET, frame->motion->fused);
    double glow =
        low ? 0.5 * mq_pulse(frame->stage->time, 1.5) : MQ_MAX(gauge->glow, frame->motion->fused);

    mq_ui_stack row = mq_ui_row(box, 4);
    double side = MQ_MIN(box.h * 0.9, 32);
    mq_draw_sprite(canvas, frame->sprites->bolt, mq_rect_centre(mq_ui_take(&row, side)),
                   (mq_sprite_style){.size = {0, side}});
    mq_text_style style = atoms_bold(MQ_MIN(2 * mq_floor(box.h * 0.35), 22),
                                     low ? ATOMS_CORAL : ATOMS_ICE, MQ_ALIGN_RIGHT);
    style.tabular = true;
    if (figures->max_energy < 1000)
        mq_draw_label(canvas, mq_ui_take_last(&row, MQ_MAX(side * 1.4, 28)), style,
                      atoms_text("%d", mq_round(gauge->shown)).text);
    atoms_draw_bar(canvas, mq_ui_centered(row.rest, row.rest.w, side * 0.6),
                   gauge->shown / figures->max_energy, color, glow);
}

/* The others come first. A box that is not a strip holds two in a row. */
mq_rect atoms_tube_cell(const AtomsLab *lab, mq_rect box, int recipient)
{
    int count = lab->molecule->ingredients.count + 1;
    int columns = box.w > 3 * box.h ? count : 2;
    return mq_ui_cell(mq_ui_inset(box, 3, 2), columns, (count + columns - 1) / columns, 1,
                      recipient + 1);
}

static void draw_tube(const AtomsFrame *frame, mq_rect box, double part, double glow,
                      uint32_t color)
{
    mq_canvas *canvas = frame->canvas;
    mq_vec at = mq_rect_centre(box);
    double scale = box.w / LIQUID_WIDTH * 0.9;
    double light = MQ_MAX(glow, part > 0.99 ? 0.4 : 0);
    if (light > 0)
        mq_draw_sprite(
            canvas, frame->sprites->halo, at,
            (mq_sprite_style){.size = {scale * (100 + 80 * light), scale * (150 + 90 * light)},
                              .tint = color,
                              .fade = 1 - light});
    if (part > 0.005)
        mq_draw_sprite(canvas, frame->sprites->tube_liquid, (mq_vec){at.x, at.y + 3 * scale},
                       (mq_sprite_style){.scale = scale,
                                         .crop = {0, LIQUID_HEIGHT * (1 - part), LIQUID_WIDTH,
                                                  LIQUID_HEIGHT * part},
                                         .tint = mq_color_shade(color, 0.6 * glow)});
    mq_draw_sprite(canvas, frame->sprites->tube, at, (mq_sprite_style){.scale = scale});
}

/* As much of its name and its count as the cell has room for. */
static void draw_recipient(const AtomsFrame *frame, mq_rect cell, int recipient)
{
    const AtomsLab *lab = &frame->lab;
    bool others = recipient < 0;
    const AtomsKind *kind =
        &lab->kinds[lab->molecule->ingredients.items[others ? 0 : recipient].kind];
    const AtomsGauge *gauge =
        others ? &frame->motion->others : &frame->motion->recipients[recipient];
    int capacity = atoms_capacity(lab, recipient);
    int count = others ? -mq_floor(-frame->game->others) : frame->game->recipients[recipient];
    mq_ui_stack row = mq_ui_row(cell, 3);
    mq_rect tube =
        mq_ui_take(&row, MQ_MIN(MQ_MIN(cell.h, 64) * LIQUID_WIDTH / TUBE_HEIGHT, cell.w * 0.2));
    draw_tube(frame, tube, capacity > 0 ? MQ_CLAMP(gauge->shown / capacity, 0, 1) : 0, gauge->glow,
              others ? ATOMS_MINT : atoms_bright_color(kind));

    const char *name = !others ? kind->acronym : cell.w >= ROOMY_CELL ? "Others" : "Oth";
    uint32_t color = others && count == 0 ? ATOMS_CORAL
                     : count >= capacity  ? ATOMS_GOLD
                                          : ATOMS_MIST;
    mq_text_style style = atoms_bold(18, ATOMS_ICE, MQ_ALIGN_LEFT);
    if (cell.h < TWO_LINES) {
        AtomsText both = atoms_text("%s %d", name, count);
        style = atoms_bold(MQ_LEAST_TEXT, color, MQ_ALIGN_LEFT);
        bool fits = mq_text_measure(frame->canvas, style, mq_str_from(both.text)).x <= row.rest.w;
        mq_draw_label(frame->canvas, row.rest, style, fits ? both.text : name);
        return;
    }
    mq_rect words = mq_ui_centered(row.rest, row.rest.w, MQ_MIN(cell.h, 48));
    mq_draw_label(frame->canvas, mq_ui_cell(words, 1, 2, 0, 0), style, name);
    AtomsText amount = capacity < (cell.w >= ROOMY_CELL ? 100 : 10)
                           ? atoms_text("%d/%d", count, capacity)
                           : atoms_text("%d", count);
    mq_draw_label(frame->canvas, mq_ui_cell(words, 1, 2, 0, 1),
                  atoms_plain(16, color, MQ_ALIGN_LEFT), amount.text);
}

void atoms_draw_tubes(const AtomsFrame *frame, mq_rect box)
{
    atoms_draw_plate(frame->canvas, box, ATOMS_TEAL);
    for (int i = -1; i < frame->lab.molecule->ingredients.count; i++)
        draw_recipient(frame, atoms_tube_cell(&frame->lab, box, i), i);
}
