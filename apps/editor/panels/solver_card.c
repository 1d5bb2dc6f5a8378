#include "panels/solver_card.h"

#include "panels/style.h"

enum { CARD_WIDTH = 456, CARD_HEIGHT = 132 };

static const char *summary_of(Frame *frame)
{
    const Solver *solver = &frame->preview->solver;
    if (solver->tried < SOLVER_SEEDS)
        return mq_format(frame->arena, "The bot is playing: try %d of %d", solver->tried + 1,
                         SOLVER_SEEDS);
    if (!solver->wins)
        return mq_format(frame->arena, "Not solved in %d tries", SOLVER_SEEDS);
    return mq_format(frame->arena, "It can be won: the bot won %d of %d tries", solver->wins,
                     SOLVER_SEEDS);
}

static void verdict_button(Frame *frame, mq_rect box, int index)
{
    static const char *const endings[] = {
        [NOT_TRIED] = "", [WON] = "Won", [LOST] = "Lost", [GAVE_UP] = "Stopped"};
    const Verdict *verdict = &frame->preview->solver.verdicts[index];
    mq_ui_item item = {"try", index, .disabled = verdict->outcome == NOT_TRIED};
    if (!item.disabled)
        item.tip = mq_format(frame->arena, "%s after %d s with a score of %d (seed %d)",
                             endings[verdict->outcome], verdict->ticks / MQ_TICKS_PER_SECOND,
                             verdict->score, index + 1);
    if (mq_ui_button(frame->ui, box, "", item))
        emit(frame, (Command){DO_WATCH_BOT, .number = index + 1});
    if (!item.disabled)
        mq_ui_draw_icon(frame->canvas, verdict->outcome == WON ? MQ_ICON_CHECK : MQ_ICON_CLOSE,
                        mq_rect_centre(box), 16, verdict->outcome == WON ? GOOD_COLOR : BAD_COLOR);
    else if (index == frame->preview->solver.tried)
        mq_draw_arc(frame->canvas, mq_rect_centre(box), 8, frame->now * 360, 270,
                    (mq_paint){ACCENT_COLOR, .stroke = 2});
}

void solver_card(Frame *frame, mq_rect board)
{
    const Solver *solver = &frame->preview->solver;
    if (!solver->is_open)
        return;
    mq_rect card = mq_ui_centered(board, MQ_MIN(CARD_WIDTH, board.w - 2 * GAP), CARD_HEIGHT);
    card.y = board.y + board.h - CARD_HEIGHT - 3 * GAP;
    mq_ui_panel(frame->ui, card);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(card, 16, 12), GAP);
    mq_ui_stack row = mq_ui_row(mq_ui_take(&column, 28), GAP);
    mq_rect close = mq_ui_take_last(&row, 28);
    bool is_done = solver->tried == SOLVER_SEEDS;
    mq_draw_label(frame->canvas, row.rest,
                  heading_style(is_done && solver->wins ? GOOD_COLOR : TEXT_COLOR),
                  summary_of(frame));
    mq_rect tries = mq_ui_take(&column, 40);
    for (int i = 0; i < SOLVER_SEEDS; i++)
        verdict_button(frame, mq_ui_cell(tries, SOLVER_SEEDS, 1, frame->is_compact ? 2 : GAP, i),
                       i);
    mq_draw_label(frame->canvas, column.rest, text_style(DIM_COLOR),
                  is_done && !solver->wins ? "A player may still win it. Pick a try to watch it."
                                           : "Pick a try to watch it.");
    if (mq_ui_icon_button(frame->ui, close, MQ_ICON_CLOSE,
                          (mq_ui_item){"close solver", .quiet = true, .tip = "Close (Esc)"}))
        emit(frame, (Command){DO_CLOSE_SOLVER});
}
