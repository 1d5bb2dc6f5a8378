/* An order's atoms as a row of slots, and the combo panel of a level, which fills as the chain
 * grows. */
#include "frame.h"

enum { WIDEST_PITCH = 46, ROOMY_PITCH = 28, LEAST_LABELLED = 19, HEADED = 56 };

/* Atoms of one element, side by side in a formula, which share a slot where room is short. */
typedef struct Slot {
    const AtomsKind *kind;
    bool exact; /* only that isotope will do */
    int count, filled;
    bool next;
} Slot;

static void draw_slot(const AtomsFrame *frame, mq_rect cell, Slot slot, uint32_t ring)
{
    mq_canvas *canvas = frame->canvas;
    mq_vec at = mq_rect_centre(cell);
    double radius = MQ_MIN(cell.w, cell.h) * 0.45;
    bool full = slot.filled == slot.count;
    uint32_t color = atoms_bright_color(slot.kind);
    if (full)
        atoms_draw_sphere(frame, (AtomsSphere){.kind = slot.kind,
                                               .at = at,
                                               .radius = radius * (1 + 0.15 * frame->motion->step),
                                               .element = true});
    else
        mq_draw_disc(canvas, at, radius, (mq_paint){.color = mq_color_fade(color, 0.3)});
    /* A piece of the rim for each atom. */
    double sweep = 360.0 / slot.count;
    double gap = slot.count > 1 ? 26 : 0;
    for (int i = 0; i < slot.count && !full; i++)
        mq_draw_arc(canvas, at, radius - 1, i * sweep - 90 + gap / 2, sweep - gap,
                    (mq_paint){.color = i < slot.filled ? ring : color,
                               .stroke = i < slot.filled ? 4 : 1.5});
    if (slot.next)
        mq_draw_sprite(canvas, frame->sprites->target, at,
                       (mq_sprite_style){
                           .angle = frame->stage->time * 50, .size = {radius * 2.9}, .tint = ring});
    if (cell.w < LEAST_LABELLED)
        return;
    bool pale = full && mq_color_contrast(slot.kind->colour, ATOMS_ABYSS) > 6.5;
    mq_text_style style = atoms_bold(MQ_CLAMP(2 * mq_round(radius / 2), MQ_LEAST_TEXT, 20),
                                     pale ? ATOMS_ABYSS : MQ_WHITE, MQ_ALIGN_CENTER);
    AtomsText name =
        slot.exact ? atoms_isotope_text(slot.kind) : atoms_text("%s", slot.kind->acronym);
    AtomsText counted = atoms_formula_text(atoms_text("%s%d", name.text, slot.count).text);
    bool counts =
        slot.count > 1 && mq_text_measure(canvas, style, mq_str_from(counted.text)).x <= cell.w;
    mq_draw_label(canvas, mq_rect_around(at, cell.w, MQ_MAX(radius * 1.5, 18)), style,
                  counts ? counted.text : name.text);
}

static void draw_slots(const AtomsFrame *frame, mq_rect box, const Slot *slots, int count,
                       uint32_t ring)
{
    mq_rect row = mq_ui_centered(box, MQ_MIN(box.w, WIDEST_PITCH * count), box.h);
    for (int i = 0; i < count; i++)
        draw_slot(frame, mq_ui_cell(row, count, 1, 0, i), slots[i], ring);
}

void atoms_draw_recipe(const AtomsFrame *frame, mq_rect box, const AtomsOrder *order,
                       unsigned filled)
{
    const AtomsMolecule *molecule = order->molecule;
    bool grouped = box.w < (ROOMY_PITCH + 4 * (order->charge > 0)) * molecule->length;
    Slot slots[ATOMS_MAX_FORMULA];
    int count = 0;
    for (int step = 0; step < molecule->length; step++) {
        bool exact = order->charge > 0 && atoms_fits(&frame->lab, order, step, order->isotope);
        int kind = exact ? order->isotope : molecule->ingredients.items[molecule->order[step]].kind;
        if (!grouped || step == 0 || molecule->order[step] != molecule->order[step - 1])
            slots[count++] = (Slot){.kind = &frame->lab.kinds[kind], .exact = exact};
        slots[count - 1].count++;
        slots[count - 1].filled += (int)(filled >> step & 1);
        slots[count - 1].next |= order->in_order && filled > 0 && filled + 1 == 1U << step;
    }
    draw_slots(frame, box, slots, count, ATOMS_GOLD);
}

/* Draws a plate with its heading, if that has room, and its bar. Returns the room for its slots. */
static mq_rect draw_panel(const AtomsFrame *frame, mq_rect box, const char *heading, uint32_t color,
                          double part, double glow)
{
    if (glow > 0)
        mq_draw_box(frame->canvas, mq_rect_grow(box, 3), 14,
                    (mq_paint){.color = mq_color_fade(color, glow), .blur = 16});
    atoms_draw_plate(frame->canvas, box, part > 0 ? color : ATOMS_TEAL);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 4, 2), 0);
    if (box.h >= HEADED)
        mq_draw_label(frame->canvas, mq_ui_take(&column, MQ_MAX(box.h * 0.26, 18)),
                      atoms_bold(16, part > 0 ? color : ATOMS_MIST, MQ_ALIGN_CENTER), heading);
    mq_rect bar = mq_ui_inset(mq_ui_take_last(&column, box.h >= HEADED ? 5 : 3), 8, 0);
    if (part > 0)
        atoms_draw_bar(frame->canvas, bar, part, color, 0);
    return column.rest;
}

static double time_left(const AtomsFrame *frame)
{
    return frame->game->chain_ticks_left / (frame->lab.level->combo_seconds * MQ_TICKS_PER_SECOND);
}

static void draw_molecule_combo(const AtomsFrame *frame, mq_rect box, int progress)
{
    const AtomsOrder combo = {
        .molecule = frame->lab.molecule, .in_order = true, .isotope = ATOMS_NO_KIND};
    double made = frame->motion->made;
    bool celebrating = made > 0.4 && frame->game->chain.count == 0;
    double part = celebrating    ? mq_ease(MQ_EASE_OUT, (1 - made) * 4)
                  : progress > 0 ? time_left(frame)
                                 : 0;
    const char *heading = celebrating ? "Combo!" : progress > 0 ? "Combo" : "Combo order";
    atoms_draw_recipe(frame, draw_panel(frame, box, heading, ATOMS_GOLD, part, made), &combo,
                      (1U << (celebrating ? combo.molecule->length : progress)) - 1);
}

static void draw_fusion_combo(const AtomsFrame *frame, mq_rect box, int progress)
{
    const AtomsLab *lab = &frame->lab;
    bool done = progress == ATOMS_FUSION_STEPS;
    bool weak = !done && frame->game->energy < lab->figures->fusion_cost;
    Slot slots[ATOMS_FUSION_STEPS];
    for (int step = 0; step < ATOMS_FUSION_STEPS; step++)
        slots[step] = (Slot){.kind = &lab->kinds[lab->repository->fusion[step]],
                             .exact = true,
                             .count = 1,
                             .filled = step < progress,
                             .next = step == progress};
    mq_rect row =
        draw_panel(frame, box, weak ? "Low energy" : "Fusion", weak ? ATOMS_CORAL : ATOMS_VIOLET,
                   done ? 1 : time_left(frame), frame->motion->fused);
    draw_slots(frame, row, slots, ATOMS_FUSION_STEPS, ATOMS_VIOLET);
}

/* Any plain hydrogen starts a fusion, so it waits until there is some way to go on with it. */
static bool is_fusion_worth_showing(const AtomsFrame *frame, AtomsProgress progress)
{
    if (progress.fusion == 0)
        return false;
    MQ_EACH (const AtomsAtom, atom, frame->game->atoms)
        if (atom->kind == frame->lab.repository->fusion[progress.fusion])
            return true;
    return progress.molecule == 0;
}

/* The two combos share the box, side by side or, where it is narrow, one over the other. */
void atoms_draw_chain(const AtomsFrame *frame, mq_rect box)
{
    AtomsProgress progress = atoms_progress(&frame->lab, &frame->game->chain);
    bool fused = frame->motion->fused > 0.2 && frame->game->chain.count == 0;
    if (!fused && !is_fusion_worth_showing(frame, progress)) {
        draw_molecule_combo(frame, box, progress.molecule);
        return;
    }
    bool across = !frame->stage->layout.beside;
    draw_molecule_combo(frame, mq_ui_cell(box, 1 + across, 2 - across, 2, 0), progress.molecule);
    draw_fusion_combo(frame, mq_ui_cell(box, 1 + across, 2 - across, 2, 1),
                      fused ? ATOMS_FUSION_STEPS : progress.fusion);
}
