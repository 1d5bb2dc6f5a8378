#include "panels/status_bar.h"

#include "panels/menu_bar.h"
#include "panels/style.h"

double status_height(const Frame *frame)
{
    return frame->is_touch || frame->is_compact ? row_height(frame) + GAP : row_height(frame);
}

static const char *hint_of(const Frame *frame, const Board *board)
{
    bool taps = frame->is_touch;
    if (frame->tools->tool.path)
        return taps ? "Tap to add points."
                    : "Click to add points. Enter, Esc or a right click finishes.";
    if (frame->tools->tool.section)
        return taps ? "Tap the field to place it, or drag for a row."
                    : "Click the field to place it, or drag for a row. Esc or a right click goes "
                      "back to selecting.";
    if (board->hovered_handle >= 0 && !taps)
        return "Drag the handle; Alt does not snap. A right click takes it away.";
    if (draft_selected_count(&frame->document->draft))
        return taps ? "Drag to move."
                    : "Drag to move, or nudge with the arrows. Shift adds to the selection.";
    if (taps || frame->is_compact)
        return taps ? "Pick something to place. Two fingers zoom and pan."
                    : "Pick something to place.";
    return "Pick something at the left to place it. The wheel zooms, and a right drag pans.";
}

static void figures(const Frame *frame, mq_ui_stack *row, const Board *board)
{
    mq_text_style style = text_style(DIM_COLOR);
    style.align = MQ_ALIGN_RIGHT;
    style.tabular = true;
    mq_draw_label(frame->canvas, mq_ui_take_last(row, 64), style,
                  mq_format(frame->arena, "%d%%", mq_round(view_scale(&board->view) * 100)));
    mq_vec at = view_target(&board->view, frame->pointer, grid_of(frame, 0));
    mq_rect place = mq_ui_take_last(row, 112);
    if (board->is_hovered)
        mq_draw_label(frame->canvas, place, style,
                      mq_format(frame->arena, "%d, %d", mq_round(at.x), mq_round(at.y)));
}

static void buttons(Frame *frame, mq_ui_stack *row)
{
    if (frame->tools->tool.section || frame->tools->tool.path) {
        if (mq_ui_button(frame->ui, mq_ui_take_last(row, 80), "Done",
                         (mq_ui_item){.pointer_only = true}))
            emit(frame, (Command){DO_PICK_TOOL, .tool = {0}});
    } else if (draft_first_selected(&frame->document->draft)) {
        action_button(frame, mq_ui_take_last(row, row->rest.h), "Delete",
                      (mq_ui_item){.icon = MQ_ICON_TRASH});
        action_button(frame, mq_ui_take_last(row, row->rest.h), "Rotate right",
                      (mq_ui_item){.icon = MQ_ICON_RETRY});
        action_button(frame, mq_ui_take_last(row, row->rest.h), "Duplicate",
                      (mq_ui_item){.icon = MQ_ICON_PLUS});
    }
}

void status_bar(Frame *frame, mq_rect area, const Board *board, const char *news)
{
    fill(frame, area, PANEL_COLOR);
    fill(frame, (mq_rect){area.x, area.y, area.w, 1}, RULE_COLOR);
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, 12, (area.h - row_height(frame)) / 2), GAP);
    mq_text_style style = text_style(news ? ACCENT_COLOR : DIM_COLOR);
    if (frame->is_touch || frame->is_compact) {
        buttons(frame, &row);
        style.fit = MQ_FIT_WRAP;
        style.min_size = MQ_LEAST_TEXT;
    } else {
        figures(frame, &row, board);
    }
    mq_draw_label(frame->canvas, row.rest, style, news ? news : hint_of(frame, board));
}
