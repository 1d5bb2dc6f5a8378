/* The codex: every atom that this profile has met, with its description and its reactions. */
#include "parts.h"

#include <stdio.h>

enum { COLUMNS = 9, CELL = 64, ROW = 68, WORDS_X = 680, WORDS_WIDTH = 264, CARD_X = 812 };

static const mq_rect card = {656, 88, 312, 592};

static AtomsText key_of(const AtomsKind *kind)
{
    AtomsText key;
    snprintf(key.text, sizeof key.text, "met %d%s%d", kind->number, kind->acronym, kind->mass);
    return key;
}

static bool has_met(const AtomsFrame *frame, int kind)
{
    return mq_host_recall(frame->stage->host, key_of(&frame->lab.kinds[kind]).text) != 0;
}

void atoms_note_atoms_met(const AtomsFrame *frame)
{
    if (!frame->stage->host || frame->stage->showing != MQ_SHOWING_PLAY)
        return;
    MQ_EACH (const AtomsAtom, atom, frame->game->atoms) {
        if (frame->motion->met[atom->kind])
            continue;
        frame->motion->met[atom->kind] = true;
        if (!has_met(frame, atom->kind))
            mq_host_remember(frame->stage->host, key_of(&frame->lab.kinds[atom->kind]).text, 1);
    }
}

static void draw_unknown(const AtomsFrame *frame, const AtomsKind *kind, mq_vec at, double radius)
{
    mq_draw_disc(frame->canvas, at, radius, (mq_paint){mq_color_fade(ATOMS_ABYSS, 0.7)});
    mq_draw_disc(frame->canvas, at, radius, (mq_paint){ATOMS_TEAL, .stroke = 1.5});
    mq_draw_text(frame->canvas, at, atoms_bold(radius * 0.8, 0x62A3A1FF, MQ_ALIGN_CENTER),
                 kind->acronym);
}

static void draw_split(const AtomsFrame *frame, const AtomsKind *kind)
{
    mq_text_style style = atoms_bold(18, atoms_charge_color(ATOMS_CHARGES), MQ_ALIGN_CENTER);
    int count = kind->splits_into.count;
    mq_draw_text(frame->canvas, (mq_vec){CARD_X, 544}, style,
                 count > 0 ? "Splits into" : "Does not split");
    if (count == 0)
        return;
    double pitch = MQ_MIN((double)WORDS_WIDTH / count, 84);
    for (int i = 0; i < count; i++) {
        const AtomsKind *product = &frame->lab.kinds[kind->splits_into.items[i]];
        atoms_draw_atom(frame, (AtomsSphere){product,
                                             {CARD_X + (i - (count - 1) / 2.0) * pitch, 596},
                                             MQ_MIN(product->radius, pitch * 0.4),
                                             i});
    }
    mq_draw_text(frame->canvas, (mq_vec){CARD_X, 652}, atoms_plain(16, ATOMS_MIST, MQ_ALIGN_CENTER),
                 kind->real_split ? "A real neutron reaction"
                                  : "It adds up, but only in this game");
}

static void draw_entry(const AtomsFrame *frame, int index)
{
    const AtomsKind *kind = &frame->lab.kinds[index];
    mq_canvas *canvas = frame->canvas;
    mq_vec picture = {CARD_X, 192};
    mq_text_style heading = atoms_bold(30, ATOMS_ICE, MQ_ALIGN_CENTER);
    heading.width = WORDS_WIDTH;
    atoms_draw_plate(canvas, card, 0.92);
    if (!has_met(frame, index)) {
        draw_unknown(frame, kind, picture, 56);
        mq_draw_text(canvas, (mq_vec){CARD_X, 304}, heading, "Not met yet");
        mq_draw_text(
            canvas, (mq_vec){WORDS_X, 360}, atoms_paragraph(18, ATOMS_MIST, WORDS_WIDTH, 6),
            "An atom enters the codex once it has been on your field. Some appear only when "
            "a neutron makes an isotope or splits an atom.");
        return;
    }
    mq_draw_sprite(canvas, frame->sprites->halo, picture,
                   (mq_sprite_style){0, 2.6, .tint = atoms_bright_color(kind), .fade = 0.4});
    atoms_draw_atom(frame, (AtomsSphere){kind, picture, 56});
    mq_draw_text(canvas, (mq_vec){CARD_X, 304}, heading, kind->name);
    int neutrons = kind->mass - kind->number;
    mq_draw_textf(canvas, (mq_vec){CARD_X, 338}, atoms_plain(18, ATOMS_MINT, MQ_ALIGN_CENTER),
                  "%d proton%s, %d neutron%s", kind->number, kind->number == 1 ? "" : "s", neutrons,
                  neutrons == 1 ? "" : "s");
    mq_draw_text(canvas, (mq_vec){WORDS_X, 368}, atoms_paragraph(19, ATOMS_ICE, WORDS_WIDTH, 6),
                 kind->description);
    draw_split(frame, kind);
}

/* Returns whether the profile has met it. */
static bool codex_cell(const AtomsFrame *frame, mq_ui *ui, mq_rect box, int index)
{
    mq_ui_state state = mq_ui_area(ui, box, "atom", 0, (mq_ui_item){.index = index});
    if (state.focused || state.clicked)
        frame->view->codex_kind = index;
    if (index == frame->view->codex_kind)
        mq_draw_box(frame->canvas, box, 12, (mq_paint){mq_color_fade(ATOMS_TEAL, 0.5)});
    const AtomsKind *kind = &frame->lab.kinds[index];
    bool met = has_met(frame, index);
    if (met)
        atoms_draw_atom(frame,
                        (AtomsSphere){kind, mq_rect_centre(box), MQ_MIN(kind->radius, 25), index});
    else
        draw_unknown(frame, kind, mq_rect_centre(box), 20);
    mq_ui_focus_ring(ui, mq_ui_inset(box, 2, 2), 12, state.focus);
    return met;
}

void atoms_codex_page(const AtomsFrame *frame, mq_ui *ui)
{
    int count = frame->lab.repository->kinds.count;
    int rows = (count + COLUMNS - 1) / COLUMNS;
    mq_rect shelf = {48, card.y, COLUMNS * CELL + 24, card.h};
    atoms_draw_plate(frame->canvas, shelf, 0.8);
    mq_rect area = mq_ui_begin_scroll(ui, mq_ui_inset(shelf, 4, 4), "codex", rows * ROW + 16);
    int met = 0;
    for (int i = 0; i < count; i++) {
        int row = i / COLUMNS;
        mq_rect box = {area.x + 8 + i % COLUMNS * CELL, area.y + 16 + row * ROW, CELL, CELL};
        met += codex_cell(frame, ui, box, i);
    }
    mq_ui_end_scroll(ui);

    mq_draw_text(frame->canvas, (mq_vec){56, 52}, atoms_bold(40, ATOMS_ICE, MQ_ALIGN_LEFT),
                 "Codex");
    mq_draw_textf(frame->canvas, (mq_vec){card.x + card.w, 56},
                  atoms_plain(22, ATOMS_MINT, MQ_ALIGN_RIGHT), "%d of %d atoms met", met, count);
    draw_entry(frame, MQ_MIN(frame->view->codex_kind, count - 1));
}
