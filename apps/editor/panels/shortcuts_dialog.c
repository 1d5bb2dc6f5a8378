#include "panels/shortcuts_dialog.h"

#include "panels/actions.h"
#include "panels/style.h"

static void shortcut_row(const Frame *frame, mq_rect area, int index, const char *what,
                         const char *how)
{
    enum { COLUMNS = 3, ROWS = 16 };
    mq_rect box = mq_ui_inset(
        mq_ui_cell(area, COLUMNS, ROWS, 0, index % ROWS * COLUMNS + index / ROWS), 12, 0);
    mq_text_style style = text_style(ACCENT_COLOR);
    style.align = MQ_ALIGN_RIGHT;
    box.w -= mq_draw_label(frame->canvas, box, style, how).w + GAP;
    mq_draw_label(frame->canvas, box, text_style(TEXT_COLOR), what);
}

void shortcuts_dialog(Frame *frame)
{
    static const char *const gestures[][2] = {
        {"Nudge", "Arrows"},
        {"Nudge by the grid", "Shift+Arrows"},
        {"Add to the selection", "Shift+Click"},
        {"Select by a box", "Drag"},
        {"Paint a row", "Drag with a tool"},
        {"Drag without snapping", "Alt+Drag"},
        {"Remove a point", "Right click"},
        {"Pan", "Right drag"},
        {"Zoom", "Wheel"},
        {"Cancel or deselect", "Esc"},
        {"Full screen", "F11"},
    };
    mq_rect area = begin_dialog(frame, "Shortcuts", 960, 528).rest;
    int index = 0;
    MQ_EACH (const Action, action, all_actions())
        if (action->name && action->shortcut.label && action_is_offered(frame, action))
            shortcut_row(frame, area, index++, action->name, action->shortcut.label);
    for (int i = 0; i < MQ_COUNT(gestures); i++)
        shortcut_row(frame, area, index++, gestures[i][0], gestures[i][1]);
    mq_ui_end_modal(frame->ui);
}
