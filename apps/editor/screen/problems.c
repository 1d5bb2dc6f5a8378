/* What is wrong with the level, and whether the bot can win it. */
#include "screen/screen.h"

enum { HEADING_HEIGHT = 40, CARD_WIDTH = 456, CARD_HEIGHT = 132, MOST_LINES = 3 };

static mq_text_style message_style(double width)
{
    mq_text_style style = text_style(TEXT_COLOR);
    style.fit = MQ_FIT_WRAP;
    style.width = width - 6 * GAP;
    style.max_lines = MOST_LINES;
    return style;
}

static const char *message_of(Editor *editor, const Problem *problem)
{
    return mq_format(&editor->frame, "Line %d: %s", problem->line, problem->message);
}

static double row_height(Editor *editor, const Problem *problem, double width)
{
    return mq_text_measure(editor->canvas, message_style(width),
                           mq_str_from(message_of(editor, problem)))
               .y +
           GAP;
}

double problems_height(Editor *editor, double width)
{
    double height = 0;
    MQ_EACH (const Problem, problem, editor->latest->preview.problems)
        height += row_height(editor, problem, width);
    return HEADING_HEIGHT + (height > 0 ? height + 2 * GAP : 0);
}

void select_problem(Editor *editor, const Problem *problem)
{
    Board *board = &editor->board;
    const Item *item = &editor->draft.now.items.items[problem->item];
    draft_select(&editor->draft, problem->item);
    if (item->is_placed && mq_rect_contains(MQ_FIELD, item->at) &&
        !mq_rect_contains(board->area, board_to_screen(board, item->at)))
        board->centre = item->at;
    board->tool = (Tool){0};
    board->wants_focus = editor->is_busy = true;
}

void problems_panel(Editor *editor, mq_rect area)
{
    const Preview *preview = &editor->latest->preview;
    int total = preview->problem_total;
    double height = problems_height(editor, area.w) - HEADING_HEIGHT - 2 * GAP;
    fill(editor, area, PANEL_COLOR);
    fill(editor, (mq_rect){area.x, area.y, area.w, 1}, RULE_COLOR);
    fill(editor, (mq_rect){area.x, area.y, 1, area.h}, RULE_COLOR);
    mq_ui_stack column = mq_ui_column(area, 0);
    mq_ui_stack row = mq_ui_row(mq_ui_inset(mq_ui_take(&column, HEADING_HEIGHT), 12, 0), GAP);
    uint32_t color = total ? BAD_COLOR : GOOD_COLOR;
    mq_ui_draw_icon(editor->canvas, total ? MQ_ICON_WARNING : MQ_ICON_CHECK,
                    mq_rect_centre(mq_ui_take(&row, 16)), 16, color);
    mq_draw_label(editor->canvas, row.rest, heading_style(color),
                  total ? mq_format(&editor->frame, "%d problem%s", total, total == 1 ? "" : "s")
                        : "No problems");
    if (!total)
        return;

    column = mq_ui_column(mq_ui_begin_scroll(editor->ui, column.rest, "problems", height), 0);
    for (int i = 0; i < preview->problems.count; i++) {
        const Problem *problem = &preview->problems.items[i];
        mq_rect box = mq_ui_take(&column, row_height(editor, problem, area.w));
        if (mq_ui_button(editor->ui, box, "", (mq_ui_item){"problem", i, .quiet = true}))
            select_problem(editor, problem);
        mq_draw_text(editor->canvas, (mq_vec){box.x + 6, box.y + GAP / 2.0}, message_style(area.w),
                     message_of(editor, problem));
    }
    mq_ui_end_scroll(editor->ui);
}

static const char *summary_of(Editor *editor)
{
    const Trial *trial = &editor->trial;
    if (trial->tried < TRIAL_SEEDS)
        return mq_format(&editor->frame, "The bot is playing: try %d of %d", trial->tried + 1,
                         TRIAL_SEEDS);
    if (!trial->wins)
        return mq_format(&editor->frame, "Not solved in %d tries", TRIAL_SEEDS);
    return mq_format(&editor->frame, "It can be won: the bot won %d of %d tries", trial->wins,
                     TRIAL_SEEDS);
}

static void verdict_button(Editor *editor, mq_rect box, int index)
{
    static const char *const endings[] = {
        [NOT_TRIED] = "", [WON] = "Won", [LOST] = "Lost", [GAVE_UP] = "Stopped"};
    const Verdict *verdict = &editor->trial.verdicts[index];
    mq_ui_item item = {"try", index, .disabled = verdict->outcome == NOT_TRIED};
    if (!item.disabled)
        item.tip = mq_format(&editor->frame, "%s after %d s with a score of %d (seed %d)",
                             endings[verdict->outcome], verdict->ticks / MQ_TICKS_PER_SECOND,
                             verdict->score, index + 1);
    if (mq_ui_button(editor->ui, box, "", item))
        watch_bot(editor, (uint64_t)index + 1);
    if (!item.disabled)
        mq_ui_draw_icon(editor->canvas, verdict->outcome == WON ? MQ_ICON_CHECK : MQ_ICON_CLOSE,
                        mq_rect_centre(box), 16, verdict->outcome == WON ? GOOD_COLOR : BAD_COLOR);
    else if (index == editor->trial.tried)
        mq_draw_arc(editor->canvas, mq_rect_centre(box), 8, editor->now * 360, 270,
                    (mq_paint){ACCENT_COLOR, .stroke = 2});
}

void trial_card(Editor *editor)
{
    Trial *trial = &editor->trial;
    if (!trial->is_open)
        return;
    mq_rect area = editor->board.area;
    mq_rect card = mq_ui_centered(area, MQ_MIN(CARD_WIDTH, area.w - 2 * GAP), CARD_HEIGHT);
    card.y = area.y + area.h - CARD_HEIGHT - 3 * GAP;
    mq_ui_panel(editor->ui, card);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(card, 16, 12), GAP);
    mq_ui_stack row = mq_ui_row(mq_ui_take(&column, 28), GAP);
    mq_rect close = mq_ui_take_last(&row, 28);
    bool is_done = trial->tried == TRIAL_SEEDS;
    mq_draw_label(editor->canvas, row.rest,
                  heading_style(is_done && trial->wins ? GOOD_COLOR : TEXT_COLOR),
                  summary_of(editor));
    mq_rect tries = mq_ui_take(&column, 40);
    for (int i = 0; i < TRIAL_SEEDS; i++)
        verdict_button(editor, mq_ui_cell(tries, TRIAL_SEEDS, 1, GAP, i), i);
    mq_draw_label(editor->canvas, column.rest, text_style(DIM_COLOR),
                  is_done && !trial->wins ? "A player may still win it. Click a try to watch it."
                                          : "Click a try to watch it.");
    if (mq_ui_icon_button(editor->ui, close, MQ_ICON_CLOSE,
                          (mq_ui_item){"close trial", .quiet = true, .tip = "Close (Esc)"}))
        trial->is_open = false;
}
