/* The dock along the bottom: the energy bar, and a glass tube for each recipient. */
#include "parts.h"

#define TUBE_SCALE 0.62
#define LIQUID_WIDTH 30.0 /* of the art */
#define LIQUID_HEIGHT 92.0
#define LOW_ENERGY_SHARE 0.2

enum { HEIGHT = 80, MARGIN = 8, PADDING = 16, ENERGY_WIDTH = 200, OTHERS_WIDTH = 104, CELL = 84 };

mq_rect atoms_dock_box(const AtomsLab *lab)
{
    double width =
        2 * PADDING + ENERGY_WIDTH + OTHERS_WIDTH + CELL * lab->molecule->ingredients.count;
    return (mq_rect){(MQ_FIELD_WIDTH - width) / 2, MQ_FIELD_HEIGHT - MARGIN - HEIGHT, width,
                     HEIGHT};
}

/* The others stand beside the bar that they feed. */
mq_vec atoms_tube_centre(const AtomsLab *lab, int recipient)
{
    mq_rect box = atoms_dock_box(lab);
    double x = box.x + PADDING + ENERGY_WIDTH + 32;
    return (mq_vec){recipient < 0 ? x : x + OTHERS_WIDTH + CELL * recipient, box.y + HEIGHT / 2.0};
}

static void draw_tube(const AtomsFrame *frame, int recipient, const AtomsGauge *gauge,
                      uint32_t color)
{
    mq_canvas *canvas = frame->canvas;
    mq_vec at = atoms_tube_centre(&frame->lab, recipient);
    int capacity = atoms_capacity(&frame->lab, recipient);
    double part = capacity > 0 ? MQ_CLAMP(gauge->shown / capacity, 0, 1) : 0;
    double glow = MQ_MAX(gauge->glow, part > 0.99 ? 0.4 : 0);
    if (glow > 0)
        mq_draw_sprite(canvas, frame->sprites->halo, at,
                       (mq_sprite_style){.size = {64 + 48 * glow, 96 + 56 * glow},
                                         .tint = color,
                                         .fade = 1 - glow});
    if (part > 0.005)
        mq_draw_sprite(canvas, frame->sprites->tube_liquid, (mq_vec){at.x, at.y + 2},
                       (mq_sprite_style){.scale = TUBE_SCALE,
                                         .crop = {0, LIQUID_HEIGHT * (1 - part), LIQUID_WIDTH,
                                                  LIQUID_HEIGHT * part},
                                         .tint = mq_color_shade(color, 0.6 * gauge->glow)});
    mq_draw_sprite(canvas, frame->sprites->tube, at, (mq_sprite_style){.scale = TUBE_SCALE});
}

static void draw_recipient(const AtomsFrame *frame, int recipient)
{
    const AtomsLab *lab = &frame->lab;
    const AtomsKind *kind = &lab->kinds[lab->molecule->ingredients.items[recipient].kind];
    int count = frame->game->recipients[recipient];
    int capacity = atoms_capacity(lab, recipient);
    draw_tube(frame, recipient, &frame->motion->recipients[recipient], atoms_bright_color(kind));

    mq_vec at = atoms_tube_centre(lab, recipient);
    atoms_draw_atom(frame, (AtomsSphere){kind, {at.x + 35, at.y - 13}, 17, .element = true});
    mq_text_style style =
        atoms_plain(16, count < capacity ? ATOMS_MIST : ATOMS_GOLD, MQ_ALIGN_CENTER);
    mq_vec below = {at.x + 35, at.y + 20};
    if (count >= capacity)
        mq_draw_text(frame->canvas, below, style, "Full");
    else if (capacity < 100)
        mq_draw_textf(frame->canvas, below, style, "%d/%d", count, capacity);
    else
        mq_draw_textf(frame->canvas, below, style, "%d", count);
}

static void draw_others(const AtomsFrame *frame)
{
    const Atoms *game = frame->game;
    draw_tube(frame, -1, &frame->motion->others, ATOMS_MINT);
    mq_vec at = atoms_tube_centre(&frame->lab, -1);
    mq_draw_text(frame->canvas, (mq_vec){at.x + 18, at.y - 10},
                 atoms_bold(18, ATOMS_ICE, MQ_ALIGN_LEFT), "Others");
    mq_vec below = {at.x + 18, at.y + 20};
    int tenths = -mq_floor(-game->others * 10);
    mq_text_style style = atoms_plain(16, tenths > 0 ? ATOMS_MIST : ATOMS_CORAL, MQ_ALIGN_LEFT);
    style.tabular = true;
    style.width = OTHERS_WIDTH - 32;
    if (tenths == 0)
        mq_draw_text(frame->canvas, below, style, "Empty");
    else
        mq_draw_textf(frame->canvas, below, style, "%d.%d/%d", tenths / 10, tenths % 10,
                      frame->lab.level->others_capacity);

    /* Drops run from the tube to the bar while it is feeding it. */
    if (game->others <= 0 || game->energy >= frame->lab.figures->max_energy)
        return;
    for (int i = 0; i < 2; i++) {
        double turns = frame->stage->time * 2 + i * 0.5;
        mq_draw_disc(frame->canvas, (mq_vec){at.x - 12 - 18 * (turns - mq_floor(turns)), at.y + 14},
                     2.5, (mq_paint){ATOMS_MINT});
    }
}

static void draw_energy(const AtomsFrame *frame, mq_rect box)
{
    mq_canvas *canvas = frame->canvas;
    const AtomsFigures *figures = frame->lab.figures;
    const AtomsGauge *gauge = &frame->motion->energy;
    bool low = frame->game->energy < figures->max_energy * LOW_ENERGY_SHARE;
    uint32_t color =
        mq_color_mix(low ? ATOMS_CORAL : ATOMS_MINT, ATOMS_VIOLET, frame->motion->fused);
    mq_rect bar = {box.x + PADDING, box.y + 42, ENERGY_WIDTH, 24};
    double glow =
        low ? 0.5 * mq_pulse(frame->stage->time, 1.5) : MQ_MAX(gauge->glow, frame->motion->fused);
    atoms_draw_bar(canvas, bar, gauge->shown / figures->max_energy, color, glow);
    for (int i = 1; i < 10; i++) {
        double x = bar.x + bar.w * i / 10;
        mq_draw_line(canvas, (mq_vec){x, bar.y + bar.h - 7}, (mq_vec){x, bar.y + bar.h - 1},
                     (mq_paint){mq_color_fade(ATOMS_ABYSS, 0.6)});
    }

    double line = box.y + 22;
    mq_draw_sprite(canvas, frame->sprites->bolt, (mq_vec){bar.x + 8, line},
                   (mq_sprite_style){.scale = 0.8});
    mq_text_style style = atoms_bold(18, low ? ATOMS_CORAL : ATOMS_ICE, MQ_ALIGN_LEFT);
    mq_draw_text(canvas, (mq_vec){bar.x + 24, line}, style, low ? "Low energy" : "Energy");
    style = atoms_bold(24, style.color, MQ_ALIGN_RIGHT);
    style.tabular = true;
    mq_draw_textf(canvas, (mq_vec){bar.x + bar.w, line}, style, "%d", mq_round(gauge->shown));
}

void atoms_draw_dock(const AtomsFrame *frame)
{
    mq_rect box = atoms_dock_box(&frame->lab);
    atoms_draw_plate(frame->canvas, box, ATOMS_GLASS);
    draw_energy(frame, box);
    draw_others(frame);
    for (int i = 0; i < frame->lab.molecule->ingredients.count; i++)
        draw_recipient(frame, i);
}
