/* The combo panel. It always shows the molecule's order, and fills as the chain grows. */
#include "parts.h"

#define CENTRE_X 512.0
#define WIDEST_ROW 304.0

enum {
    TOP = 8,
    HEIGHT = ATOMS_HUD_BOTTOM - TOP,
    SLOT_Y = 56,
    SLOT_PITCH = 44,
    FUSION_Y = 132,
    FUSION_PITCH = 52
};

static double slot_pitch(const AtomsLab *lab)
{
    return MQ_MIN(WIDEST_ROW / lab->molecule->length, SLOT_PITCH);
}

mq_vec atoms_slot_centre(const AtomsLab *lab, int step)
{
    return (mq_vec){CENTRE_X + (step - (lab->molecule->length - 1) / 2.0) * slot_pitch(lab),
                    SLOT_Y};
}

/* A slot is an outline until its atom is in the chain. The next one is ringed as the atoms are. */
static void draw_slot(const AtomsFrame *frame, AtomsSphere sphere, int step, int filled,
                      uint32_t ring)
{
    mq_canvas *canvas = frame->canvas;
    if (step < filled) {
        sphere.radius *= 1 + (step == filled - 1 ? 0.3 * frame->motion->step : 0);
        atoms_draw_atom(frame, sphere);
        return;
    }
    uint32_t color = atoms_bright_color(sphere.kind);
    mq_draw_disc(canvas, sphere.at, sphere.radius - 1, (mq_paint){mq_color_fade(color, 0.16)});
    mq_draw_disc(canvas, sphere.at, sphere.radius - 1, (mq_paint){color, .stroke = 1.5});
    static const char *const masses[ATOMS_FUSION_STEPS] = {"¹", "²", "³"};
    mq_draw_textf(canvas, sphere.at, atoms_bold(16, ATOMS_ICE, MQ_ALIGN_CENTER), "%s%s",
                  sphere.element ? "" : masses[step], sphere.kind->acronym);
    if (step == filled && filled > 0)
        mq_draw_sprite(canvas, frame->sprites->target, sphere.at,
                       (mq_sprite_style){frame->stage->time * 50, .size = {sphere.radius * 3.1},
                                         .tint = ring});
}

static void draw_panel(const AtomsFrame *frame, mq_rect box, uint32_t color, double glow,
                       bool running)
{
    if (glow > 0)
        mq_draw_box(frame->canvas, mq_rect_grow(box, 4), 16,
                    (mq_paint){mq_color_fade(color, glow), .blur = 24});
    atoms_draw_plate(frame->canvas, box, ATOMS_GLASS);
    if (running || glow > 0)
        mq_draw_box(frame->canvas, box, 12, (mq_paint){color, .stroke = 2});
}

static void draw_molecule_row(const AtomsFrame *frame, int progress)
{
    const AtomsLab *lab = &frame->lab;
    const AtomsMolecule *molecule = lab->molecule;
    const Atoms *game = frame->game;
    double made = frame->motion->made;
    bool celebrating = made > 0.4 && game->chain.count == 0;
    double width = MQ_MAX(slot_pitch(lab) * molecule->length + 32, 216);
    mq_rect box = {CENTRE_X - width / 2, TOP, width, HEIGHT};
    draw_panel(frame, box, ATOMS_GOLD, made, progress > 0);

    for (int step = 0; step < molecule->length; step++) {
        AtomsSphere sphere = {&lab->kinds[molecule->ingredients.items[molecule->order[step]].kind],
                              atoms_slot_centre(lab, step), slot_pitch(lab) * 0.39,
                              .element = true};
        draw_slot(frame, sphere, step, celebrating ? molecule->length : progress, ATOMS_GOLD);
    }

    mq_vec heading = {CENTRE_X, TOP + 16};
    mq_rect bar = {box.x + 16, TOP + HEIGHT - 13, box.w - 32, 6};
    double left = (double)game->chain_ticks_left / MQ_TICKS_PER_SECOND;
    if (celebrating) {
        mq_draw_text(frame->canvas, heading, atoms_bold(16, ATOMS_GOLD, MQ_ALIGN_CENTER), "Combo!");
        atoms_draw_bar(frame->canvas, bar, mq_ease(MQ_EASE_OUT, (1 - made) * 4), ATOMS_GOLD, made);
    } else if (game->chain.count > 0) {
        uint32_t color = progress > 0 ? ATOMS_GOLD : ATOMS_VIOLET;
        const AtomsKind *next =
            &lab->kinds[molecule->ingredients.items[molecule->order[progress]].kind];
        mq_text_style style = atoms_bold(16, color, MQ_ALIGN_LEFT);
        if (progress > 0)
            mq_draw_textf(frame->canvas, (mq_vec){bar.x, heading.y}, style, "Combo: %s next",
                          next->acronym);
        else
            mq_draw_text(frame->canvas, (mq_vec){bar.x, heading.y}, style, "Fusion combo");
        style.align = MQ_ALIGN_RIGHT;
        style.tabular = true;
        mq_draw_textf(frame->canvas, (mq_vec){bar.x + bar.w, heading.y}, style, "%d.%d s",
                      (int)left, (int)(left * 10) % 10);
        atoms_draw_bar(frame->canvas, bar, left / lab->level->combo_seconds, color, 0);
    } else {
        mq_draw_text(frame->canvas, heading, atoms_plain(16, ATOMS_MIST, MQ_ALIGN_CENTER),
                     "In this order for a combo");
    }
}

static void draw_fusion_row(const AtomsFrame *frame, int progress)
{
    const AtomsLab *lab = &frame->lab;
    mq_rect box = mq_rect_around((mq_vec){CENTRE_X, FUSION_Y}, 256, 56);
    draw_panel(frame, box, ATOMS_VIOLET, frame->motion->fused, true);
    bool weak = progress < ATOMS_FUSION_STEPS && frame->game->energy < lab->figures->fusion_cost;
    mq_text_style style = atoms_bold(16, weak ? ATOMS_CORAL : ATOMS_VIOLET, MQ_ALIGN_CENTER);
    style.line_height = 1.1;
    mq_vec words = {box.x + 48, FUSION_Y};
    if (weak)
        mq_draw_textf(frame->canvas, words, style, "Needs %d\nenergy",
                      mq_round(lab->figures->fusion_cost));
    else
        mq_draw_text(frame->canvas, words, style, "Fusion");
    for (int step = 0; step < ATOMS_FUSION_STEPS; step++) {
        AtomsSphere sphere = {&lab->kinds[lab->repository->fusion[step]],
                              {box.x + 116 + step * FUSION_PITCH, FUSION_Y},
                              18,
                              step};
        draw_slot(frame, sphere, step, progress, ATOMS_VIOLET);
    }
}

/* Any plain hydrogen starts a fusion, so its row waits until there is some way to go on with it. */
static bool is_fusion_worth_showing(const AtomsFrame *frame, AtomsProgress progress)
{
    if (progress.fusion == 0)
        return false;
    MQ_EACH (const AtomsAtom, atom, frame->game->atoms)
        if (atom->kind == frame->lab.repository->fusion[progress.fusion])
            return true;
    return progress.fusion > 1 || progress.molecule == 0;
}

void atoms_draw_chain(const AtomsFrame *frame)
{
    AtomsProgress progress = atoms_progress(&frame->lab, &frame->game->chain);
    draw_molecule_row(frame, progress.molecule);
    if (is_fusion_worth_showing(frame, progress))
        draw_fusion_row(frame, progress.fusion);
    else if (frame->motion->fused > 0.2)
        draw_fusion_row(frame, ATOMS_FUSION_STEPS);
}
