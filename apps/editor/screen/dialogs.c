/* The questions that keep work from being lost, and the smaller dialogs. */
#include "screen/screen.h"

static int ask(Editor *editor, mq_ui_message message)
{
    message.within = editor->window;
    int answer = mq_ui_alert(editor->ui, message);
    if (answer >= 0)
        editor->dialog = DIALOG_NONE;
    return answer;
}

static void unsaved_dialog(Editor *editor)
{
    const char *text =
        mq_format(&editor->frame, "\"%s\" has changes that are not saved.", editor->file.name);
    int answer = ask(editor, (mq_ui_message){"Save first?", text, {"Save", "Discard", "Cancel"}});
    if (answer == 0)
        save(editor);
    else if (answer == 1)
        carry_out_intent(editor);
    else if (answer == 2)
        editor->intent.kind = INTENT_NONE;
}

static void overwrite_dialog(Editor *editor)
{
    const char *text = mq_format(&editor->frame, "%s is there already.", editor->browser.target);
    int answer =
        ask(editor, (mq_ui_message){"Replace the file?", text, {"Replace", "Cancel"}, true});
    if (answer == 0)
        save_to(editor, editor->browser.target);
    else if (answer == 1)
        editor->dialog = DIALOG_SAVE_AS;
}

static void changed_dialog(Editor *editor)
{
    const char *text = mq_format(&editor->frame,
                                 "Another program has changed %s, and you have changes here too. "
                                 "If you read theirs, Undo brings yours back.",
                                 editor->file.name);
    if (ask(editor, (mq_ui_message){"The file has changed", text, {"Read theirs", "Keep mine"}}) ==
        0)
        reload_file(editor);
}

static void recover_dialog(Editor *editor)
{
    const char *text = mq_format(
        &editor->frame, "An editor stopped, or is still open, with unsaved changes to \"%s\".",
        editor->recovery.name);
    int answer = ask(
        editor, (mq_ui_message){"Recover unsaved work?", text, {"Recover", "Discard", "Later"}});
    if (answer == 0)
        recover(editor);
    else if (answer == 1 && mq_disk_remove(editor->disk, editor->recovery.blob,
                                           &(mq_errors){.arena = &editor->frame}))
        look_for_recovery(editor);
}

mq_ui_stack begin_dialog(Editor *editor, const char *title, double width, double height)
{
    mq_rect room = mq_ui_inset(editor->window, 2 * GAP, 2 * GAP);
    mq_rect box = mq_ui_centered(room, MQ_MIN(width, room.w), MQ_MIN(height, room.h));
    mq_ui_begin_modal(editor->ui, box, title);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 3 * GAP, 2 * GAP), 12);
    mq_ui_stack row = mq_ui_row(mq_ui_take(&column, ROW_HEIGHT), GAP);
    mq_ui_item item = {"close", .quiet = true, .pointer_only = true, .tip = "Close (Esc)"};
    if (mq_ui_icon_button(editor->ui, mq_ui_take_last(&row, ROW_HEIGHT), MQ_ICON_CLOSE, item) ||
        mq_ui_back(editor->ui)) {
        editor->dialog = DIALOG_NONE;
        editor->intent.kind = INTENT_NONE;
    }
    mq_text_style style = heading_style(TEXT_COLOR);
    style.size = 22;
    mq_draw_label(editor->canvas, row.rest, style, title);
    return column;
}

static void shortcut_row(Editor *editor, mq_rect area, int index, const char *what, const char *how)
{
    enum { COLUMNS = 3, ROWS = 14 };
    mq_rect box = mq_ui_inset(
        mq_ui_cell(area, COLUMNS, ROWS, 0, index % ROWS * COLUMNS + index / ROWS), 12, 0);
    mq_text_style style = text_style(ACCENT_COLOR);
    style.align = MQ_ALIGN_RIGHT;
    box.w -= mq_draw_label(editor->canvas, box, style, how).w + GAP;
    mq_draw_label(editor->canvas, box, text_style(TEXT_COLOR), what);
}

static void shortcuts_dialog(Editor *editor)
{
    static const char *const gestures[][2] = {
        {"Nudge", "Arrows"},
        {"Nudge by the grid", "Shift+Arrows"},
        {"Add to the selection", "Shift+Click"},
        {"Select by a box", "Drag"},
        {"Drag without snapping", "Alt+Drag"},
        {"Remove a point", "Right click"},
        {"Pan", "Right drag"},
        {"Zoom", "Wheel"},
        {"Cancel or deselect", "Esc"},
        {"Full screen", "F11"},
    };
    mq_rect area = begin_dialog(editor, "Shortcuts", 960, 480).rest;
    int index = 0;
    for (const Command *command = commands; command->run; command++)
        if (command->name)
            shortcut_row(editor, area, index++, command->name, command->shortcut.label);
    for (int i = 0; i < MQ_COUNT(gestures); i++)
        shortcut_row(editor, area, index++, gestures[i][0], gestures[i][1]);
    mq_ui_end_modal(editor->ui);
}

static void new_dialog(Editor *editor)
{
    game_cards(editor, mq_ui_inset(begin_dialog(editor, "New level", 1040, 264).rest, 0, 4));
    mq_ui_end_modal(editor->ui);
}

void dialogs(Editor *editor)
{
    static void (*const show[])(Editor *) = {
        [DIALOG_NEW] = new_dialog,         [DIALOG_OPEN] = browser_dialog,
        [DIALOG_SAVE_AS] = browser_dialog, [DIALOG_OVERWRITE] = overwrite_dialog,
        [DIALOG_UNSAVED] = unsaved_dialog, [DIALOG_CHANGED] = changed_dialog,
        [DIALOG_RECOVER] = recover_dialog, [DIALOG_SHORTCUTS] = shortcuts_dialog,
    };
    if (editor->dialog)
        show[editor->dialog](editor);
    mq_ui_message message = {editor->alert_title, editor->alert_text, .within = editor->window};
    if (editor->alert_title[0] && mq_ui_alert(editor->ui, message) >= 0)
        editor->alert_title[0] = '\0';
}
