/* The arcade's board: a card for each order, with its pay, its atoms and its patience. */
#include "frame.h"

#define ARRIVAL_SECONDS 0.6

enum { GAP = 4, NAMED_WIDTH = 230 };

/* What sets an order apart from a plain one, in a word. */
static void draw_heading(const AtomsFrame *frame, mq_rect box, const AtomsOrder *order)
{
    const char *need = order->charge == ATOMS_SPLITTING ? "Split"
                       : order->charge > 0              ? "Isotope"
                       : order->in_order                ? "Combo"
                                                        : NULL;
    uint32_t color = order->charge > 0 ? atoms_charge_color(order->charge)
                     : need            ? ATOMS_ICE
                                       : ATOMS_MIST;
    bool named = box.w >= mq_viewport_grow(frame->stage->layout.viewport, NAMED_WIDTH);
    int seconds = mq_round(atoms_order_seconds(&frame->lab, order));
    mq_ui_stack row = mq_ui_row(box, 2);
    mq_draw_label(frame->canvas,
                  mq_ui_take_last(&row, named ? box.w * 0.34 : MQ_MAX(box.w * 0.28, 27)),
                  atoms_bold(named ? 18 : 16, ATOMS_GOLD, MQ_ALIGN_RIGHT),
                  named ? atoms_text("%d · +%d s", order->pay, seconds).text
                        : atoms_text("%d", order->pay).text);
    AtomsText words =
        named && need
            ? atoms_text("%s · %s", order->product.name, need)
            : atoms_text("%s", need    ? need
                               : named ? order->product.name
                                       : atoms_formula_text(order->molecule->formula).text);
    mq_draw_label(frame->canvas, row.rest, atoms_bold(named ? 16 : 14, color, MQ_ALIGN_LEFT),
                  words.text);
}

static void draw_card(const AtomsFrame *frame, mq_rect box, int place)
{
    const AtomsLab *lab = &frame->lab;
    const AtomsTicket *ticket = &lab->arcade->board.items[place];
    const AtomsOrder *order = atoms_order_at(lab, place);
    AtomsMotion *motion = frame->motion;
    double *arrival = &motion->ticket_arrivals[place];
    *arrival = motion->ticket_ids[place] != ticket->id && !frame->stage->cut
                   ? 1
                   : MQ_MAX(*arrival - frame->stage->elapsed / ARRIVAL_SECONDS, 0);
    motion->ticket_ids[place] = ticket->id;

    unsigned filled = atoms_steps_filled(lab, order, &frame->game->chain);
    atoms_draw_plate(frame->canvas, box, filled ? ATOMS_GOLD : ATOMS_TEAL);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 4, 3), 1);
    draw_heading(frame, mq_ui_inset(mq_ui_take(&column, MQ_CLAMP(box.h * 0.28, 18, 28)), 2, 0),
                 order);
    mq_rect bar = mq_ui_inset(mq_ui_take_last(&column, 3), 6, 0);
    bar.w *= MQ_MIN(ticket->ticks_left / (lab->figures->order_seconds * MQ_TICKS_PER_SECOND), 1);
    mq_draw_box(frame->canvas, bar, 1.5, (mq_paint){.color = ATOMS_TEAL});
    atoms_draw_recipe(frame, column.rest, order, filled);
    if (*arrival > 0)
        mq_draw_box(frame->canvas, box, 10,
                    (mq_paint){.color = mq_color_fade(ATOMS_GOLD, 0.6 * *arrival * *arrival)});
}

void atoms_draw_board(const AtomsFrame *frame, mq_rect box)
{
    bool across = !frame->stage->layout.beside;
    for (int place = 0; place < frame->lab.arcade->board.count; place++)
        draw_card(frame,
                  mq_ui_cell(box, across ? ATOMS_BOARD : 1, across ? 1 : ATOMS_BOARD, GAP, place),
                  place);
}
