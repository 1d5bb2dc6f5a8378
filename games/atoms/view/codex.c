/* The codex: every atom that this profile has met, with its description and its reactions. */
#include "frame.h"

enum { CELL = 56, SHELF_WIDTH = 800, ENTRY_WIDTH = 420, LOW_ENTRY_WIDTH = 700, PRODUCT_PITCH = 72 };

static AtomsText key_of(const AtomsKind *kind)
{
    return atoms_text("met %d%s%d", kind->number, kind->acronym, kind->mass);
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

static void draw_token(const AtomsFrame *frame, const char *label, uint32_t color, mq_vec at,
                       double radius)
{
    mq_draw_disc(frame->canvas, at, radius,
                 (mq_paint){mq_color_mix(ATOMS_ABYSS, color, 0.22), .to = ATOMS_ABYSS});
    mq_draw_disc(frame->canvas, at, radius,
                 (mq_paint){mq_color_mix(ATOMS_ABYSS, color, 0.55), .stroke = 1.5});
    mq_draw_label(frame->canvas, mq_rect_around(at, 2.2 * radius, 1.4 * radius),
                  atoms_bold(radius * 0.7, ATOMS_MIST, MQ_ALIGN_CENTER), label);
}

static void draw_unmet(const AtomsFrame *frame, const AtomsKind *kind, mq_vec at, double radius)
{
    draw_token(frame, atoms_isotope_text(kind).text, kind->colour, at, radius);
}

/* Its products in a row, and its spare neutrons after them. */
static void add_split(const AtomsFrame *frame, mq_page *page, const AtomsKind *kind)
{
    int count = kind->splits_into.count;
    int spare = kind->spare_neutrons;
    atoms_add_line(page, atoms_charge_color(ATOMS_SPLITTING),
                   count > 0 ? "A neutron at charge 3 splits it into" : "It does not split");
    if (count == 0)
        return;
    int cells = count + (spare > 0);
    mq_rect row = mq_page_take(page, 64);
    row = mq_ui_centered(row, MQ_MIN(row.w, PRODUCT_PITCH * cells), row.h);
    for (int i = 0; i < cells; i++) {
        mq_rect cell = mq_ui_cell(row, cells, 1, 0, i);
        if (i == count)
            draw_token(frame, atoms_text("%d n", spare).text, ATOMS_MINT, mq_rect_centre(cell), 22);
        else
            atoms_draw_atom(frame,
                            (AtomsSphere){.kind = &frame->lab.kinds[kind->splits_into.items[i]],
                                          .at = mq_rect_centre(cell),
                                          .radius = MQ_MIN(22, cell.w * 0.34),
                                          .phase = i});
    }
    if (spare > 0)
        atoms_add_line(page, ATOMS_MIST,
                       atoms_text("%d spare neutron%s", spare, spare == 1 ? "" : "s").text);
    atoms_add_line(page, kind->real_split ? ATOMS_MINT : ATOMS_CORAL,
                   kind->real_split ? "A real reaction"
                                    : "The game's own: it adds up, but has not been seen");
}

static void entry_page(const AtomsFrame *frame, mq_ui *ui)
{
    int index = MQ_MIN(frame->view->codex_kind, frame->lab.repository->kinds.count - 1);
    const AtomsKind *kind = &frame->lab.kinds[index];
    bool met = has_met(frame, index);
    bool low = frame->stage->layout.viewport.safe.h < 500;
    mq_page page = mq_page_begin(ui, (mq_page_options){.title = met ? kind->name : "Not met yet",
                                                       .id = "atoms entry",
                                                       .width = low ? LOW_ENTRY_WIDTH : ENTRY_WIDTH,
                                                       .closes = true});
    mq_vec picture = mq_rect_centre(mq_page_take(&page, low ? 88 : 120));
    if (met) {
        int neutrons = kind->mass - kind->number;
        atoms_draw_atom(
            frame,
            (AtomsSphere){.kind = kind, .at = picture, .radius = low ? 28 : 38, .lit = true});
        atoms_add_line(&page, ATOMS_MINT,
                       atoms_text("%d proton%s, %d neutron%s", kind->number,
                                  kind->number == 1 ? "" : "s", neutrons, neutrons == 1 ? "" : "s")
                           .text);
        atoms_add_line(&page, ATOMS_ICE, kind->description);
        add_split(frame, &page, kind);
    } else {
        draw_unmet(frame, kind, picture, low ? 40 : 48);
        atoms_add_line(
            &page, ATOMS_MIST,
            "An atom enters the codex once it has been on your field. Some appear only when "
            "a neutron makes an isotope or splits an atom.");
    }
    if (mq_page_end(&page))
        frame->view->page = ATOMS_PAGE_CODEX;
}

static void codex_cell(const AtomsFrame *frame, mq_ui *ui, mq_rect box, int index)
{
    const AtomsKind *kind = &frame->lab.kinds[index];
    bool met = has_met(frame, index);
    mq_ui_state state = mq_ui_area(
        ui, box, "atom", 0, (mq_ui_item){.index = index, .name = met ? kind->name : "Not met yet"});
    if (met)
        atoms_draw_atom(frame, (AtomsSphere){.kind = kind,
                                             .at = mq_rect_centre(box),
                                             .radius = MQ_MIN(kind->radius, 22),
                                             .phase = index});
    else
        draw_unmet(frame, kind, mq_rect_centre(box), 23);
    mq_ui_focus_ring(ui, box, 12, MQ_MAX(state.focus, state.hover));
    if (state.clicked) {
        frame->view->codex_kind = index;
        frame->view->page = ATOMS_PAGE_ENTRY;
    }
}

/* The kind that comes next by number and then by mass, or -1. The first comes after -1. */
static int next_in_table(const AtomsLab *lab, int after)
{
#define RANK(kind) (lab->kinds[kind].number * 1000 + lab->kinds[kind].mass)
    int next = -1;
    for (int i = 0; i < lab->repository->kinds.count; i++)
        if ((after < 0 || RANK(i) > RANK(after)) && (next < 0 || RANK(i) < RANK(next)))
            next = i;
    return next;
}

void atoms_codex_page(const AtomsFrame *frame, mq_ui *ui)
{
    if (frame->view->page == ATOMS_PAGE_ENTRY) {
        entry_page(frame, ui);
        return;
    }
    int count = frame->lab.repository->kinds.count;
    int met = 0;
    for (int i = 0; i < count; i++)
        met += has_met(frame, i);
    AtomsText title = atoms_text("Codex · %d of %d", met, count);
    mq_page page = mq_page_begin(
        ui, (mq_page_options){
                .title = title.text, .id = "atoms codex", .width = SHELF_WIDTH, .closes = true});
    for (int kind = next_in_table(&frame->lab, -1); kind >= 0;
         kind = next_in_table(&frame->lab, kind))
        codex_cell(frame, ui, mq_page_cell(&page, CELL, CELL, 0), kind);
    if (mq_page_end(&page))
        frame->view->page = ATOMS_PAGE_FRONT;
}
