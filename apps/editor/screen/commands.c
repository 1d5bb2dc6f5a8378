/* Every command, with its shortcut. The menus, the toolbar and the list of shortcuts come from
 * here. */
#include "screen/screen.h"

#include <assert.h>
#include <string.h>

#define ZOOM_STEP 1.4
enum { FINEST_GRID = 4, COARSEST_GRID = 64 };

static void new_level(Editor *editor)
{
    editor->dialog = DIALOG_NEW;
}

static void open_level(Editor *editor)
{
    open_browser(editor, DIALOG_OPEN);
}

static void save_as(Editor *editor)
{
    open_browser(editor, DIALOG_SAVE_AS);
}

static void quit(Editor *editor)
{
    request(editor, (Intent){INTENT_QUIT});
}

static void undo(Editor *editor)
{
    (void)draft_undo(&editor->draft);
}

static void redo(Editor *editor)
{
    (void)draft_redo(&editor->draft);
}

static void copy(Editor *editor)
{
    mq_str text = copy_selection(&editor->draft, &editor->frame);
    if (text.size)
        editor->platform->set_clipboard(editor->platform->self, text.data);
}

static void delete_items(Editor *editor)
{
    delete_selection(&editor->draft, &editor->frame);
}

static void cut(Editor *editor)
{
    copy(editor);
    delete_items(editor);
}

static void paste_text(Editor *editor, mq_str text, const char *name)
{
    const char *refusal = paste_items(&editor->draft, &editor->frame, text, name);
    if (refusal)
        say(editor, "%s", refusal);
}

static void paste(Editor *editor)
{
    paste_text(editor,
               mq_str_from(editor->platform->clipboard(editor->platform->self, &editor->frame)),
               "Paste");
}

static void duplicate(Editor *editor)
{
    mq_str text = copy_selection(&editor->draft, &editor->frame);
    if (text.size)
        paste_text(editor, text, "Duplicate");
    else
        say(editor, "A level has only one of those");
}

static void select_all(Editor *editor)
{
    for (int i = 0; i < editor->draft.now.items.count; i++)
        editor->draft.now.items.items[i].selected = i >= editor->draft.now.single_count;
}

static void select_next(Editor *editor)
{
    const Revision *now = &editor->draft.now;
    const Item *item = draft_first_selected(&editor->draft);
    draft_select(&editor->draft,
                 ((item ? (int)(item - now->items.items) : 0) + 1) % now->items.count);
}

static void move_earlier(Editor *editor)
{
    reorder_selection(&editor->draft, &editor->frame, -1);
}

static void move_later(Editor *editor)
{
    reorder_selection(&editor->draft, &editor->frame, 1);
}

static void zoom_in(Editor *editor)
{
    board_zoom(&editor->board, ZOOM_STEP, mq_rect_centre(editor->board.area));
}

static void zoom_out(Editor *editor)
{
    board_zoom(&editor->board, 1 / ZOOM_STEP, mq_rect_centre(editor->board.area));
}

static void fit_field(Editor *editor)
{
    editor->board.zoom = 1;
    editor->board.centre = mq_rect_centre(MQ_FIELD);
}

static void toggle_grid(Editor *editor)
{
    editor->board.snaps = !editor->board.snaps;
}

static void next_grid(Editor *editor)
{
    Board *board = &editor->board;
    board->grid = board->grid < COARSEST_GRID ? board->grid * 2 : FINEST_GRID;
    board->snaps = true;
    say(editor, "The grid is %d units", board->grid);
}

static void list_shortcuts(Editor *editor)
{
    editor->dialog = DIALOG_SHORTCUTS;
}

static bool is_playable(Editor *editor)
{
    const Preview *preview = &editor->latest->preview;
    if (preview->problems.count) {
        select_problem(editor, &preview->problems.items[0]);
        say(editor, "The game would refuse this level: mend its problems first");
    }
    return !preview->problems.count;
}

static void play_from_start(Editor *editor)
{
    if (is_playable(editor))
        start_playtest(editor, false);
}

static void play_from_timeline(Editor *editor)
{
    if (is_playable(editor))
        start_playtest(editor, true);
}

static void try_bot(Editor *editor)
{
    if (!editor->desk->kit.game->bot)
        say(editor, "This game has no bot");
    else if (is_playable(editor))
        trial_start(&editor->trial, editor->desk->kit.game, &editor->latest->preview.content,
                    level_seconds(editor));
}

static void toggle_timeline(Editor *editor)
{
    Timeline *timeline = &editor->timeline;
    timeline->is_running = !timeline->is_running;
    if (timeline->is_running && timeline->seconds >= timeline_span(editor))
        timeline->seconds = 0;
}

static void rewind_timeline(Editor *editor)
{
    editor->timeline.seconds = 0;
    editor->timeline.is_running = false;
}

static void second_back(Editor *editor)
{
    editor->timeline.seconds = MQ_MAX(mq_round(editor->timeline.seconds) - 1, 0);
}

static void second_on(Editor *editor)
{
    editor->timeline.seconds =
        MQ_MIN(mq_round(editor->timeline.seconds) + 1, timeline_span(editor));
}

enum {
    CTRL = MQ_MOD_CTRL,
    SHIFT = MQ_MOD_SHIFT,
    LEVEL = NEEDS_LEVEL,
    ITEMS = NEEDS_LEVEL | NEEDS_SELECTION
};

const Command commands[] = {
    {MENU_FILE, "New", new_level, 0, {CTRL, 'n', .label = "Ctrl+N"}},
    {MENU_FILE, "Open", open_level, 0, {CTRL, 'o', .label = "Ctrl+O"}},
    {MENU_FILE, "Save", save, LEVEL | STARTS_GROUP, {CTRL, 's', .label = "Ctrl+S"}},
    {MENU_FILE, "Save as", save_as, LEVEL, {CTRL | SHIFT, 's', .label = "Ctrl+Shift+S"}},
    {MENU_FILE, "Quit", quit, STARTS_GROUP, {CTRL, 'q', .label = "Ctrl+Q"}},

    {MENU_EDIT, "Undo", undo, LEVEL | REPEATS, {CTRL, 'z', .label = "Ctrl+Z"}},
    {MENU_EDIT, "Redo", redo, LEVEL | REPEATS, {CTRL, 'y', .label = "Ctrl+Y"}},
    {MENU_NONE, NULL, redo, LEVEL | REPEATS, {CTRL | SHIFT, 'z'}},
    {MENU_EDIT, "Cut", cut, ITEMS | STARTS_GROUP, {CTRL, 'x', .label = "Ctrl+X"}},
    {MENU_EDIT, "Copy", copy, ITEMS, {CTRL, 'c', .label = "Ctrl+C"}},
    {MENU_EDIT, "Paste", paste, LEVEL, {CTRL, 'v', .label = "Ctrl+V"}},
    {MENU_EDIT, "Duplicate", duplicate, ITEMS, {CTRL, 'd', .label = "Ctrl+D"}},
    {MENU_EDIT, "Delete", delete_items, ITEMS, {.key = MQ_SCAN_DELETE, .label = "Del"}},
    {MENU_NONE, NULL, delete_items, ITEMS, {.key = MQ_SCAN_BACKSPACE}},
    {MENU_EDIT, "Select all", select_all, LEVEL | STARTS_GROUP, {CTRL, 'a', .label = "Ctrl+A"}},
    {MENU_EDIT, "Select next", select_next, LEVEL | REPEATS, {0, 'n', .label = "N"}},
    {MENU_EDIT,
     "Earlier in the file",
     move_earlier,
     ITEMS | STARTS_GROUP,
     {.key = MQ_SCAN_PAGE_UP, .label = "PgUp"}},
    {MENU_EDIT,
     "Later in the file",
     move_later,
     ITEMS,
     {.key = MQ_SCAN_PAGE_DOWN, .label = "PgDn"}},

    {MENU_VIEW, "Zoom in", zoom_in, LEVEL | REPEATS, {CTRL, '=', .label = "Ctrl+="}},
    {MENU_NONE, NULL, zoom_in, LEVEL | REPEATS, {CTRL, '+', MQ_SCAN_KEYPAD_PLUS}},
    {MENU_NONE, NULL, zoom_in, LEVEL | REPEATS, {CTRL | SHIFT, '='}},
    {MENU_VIEW, "Zoom out", zoom_out, LEVEL | REPEATS, {CTRL, '-', MQ_SCAN_KEYPAD_MINUS, "Ctrl+-"}},
    {MENU_VIEW, "Fit the field", fit_field, LEVEL, {CTRL, '0', MQ_SCAN_0, "Ctrl+0"}},
    {MENU_VIEW, "Snap to the grid", toggle_grid, LEVEL | STARTS_GROUP, {0, 'g', .label = "G"}},
    {MENU_VIEW, "Next grid size", next_grid, LEVEL, {SHIFT, 'g', .label = "Shift+G"}},
    {MENU_VIEW, "Shortcuts", list_shortcuts, STARTS_GROUP, {.key = MQ_SCAN_F1, .label = "F1"}},

    {MENU_TEST, "Play", play_from_start, LEVEL, {.key = MQ_SCAN_F5, .label = "F5"}},
    {MENU_TEST,
     "Play from the timeline",
     play_from_timeline,
     LEVEL,
     {SHIFT, .key = MQ_SCAN_F5, .label = "Shift+F5"}},
    {MENU_TEST, "Can it be won?", try_bot, LEVEL, {.key = MQ_SCAN_F6, .label = "F6"}},
    {MENU_TEST, "Run the timeline", toggle_timeline, LEVEL | STARTS_GROUP, {.label = "Space"}},
    {MENU_TEST,
     "Back to the start",
     rewind_timeline,
     LEVEL,
     {.key = MQ_SCAN_HOME, .label = "Home"}},
    {MENU_TEST,
     "A second back",
     second_back,
     LEVEL | REPEATS,
     {CTRL, .key = MQ_SCAN_LEFT, .label = "Ctrl+Left"}},
    {MENU_TEST,
     "A second on",
     second_on,
     LEVEL | REPEATS,
     {CTRL, .key = MQ_SCAN_RIGHT, .label = "Ctrl+Right"}},
    {0},
};

const Command *command_named(const char *name)
{
    const Command *command = commands;
    while (command->run && (!command->name || strcmp(command->name, name) != 0))
        command++;
    assert(command->run);
    return command;
}

bool command_is_enabled(const Editor *editor, const Command *command)
{
    if ((command->flags & NEEDS_LEVEL) && !editor->desk)
        return false;
    if (command->run == undo || command->run == redo)
        return (command->run == undo ? draft_undo_name : draft_redo_name)(&editor->draft) != NULL;
    return !(command->flags & NEEDS_SELECTION) || draft_first_selected(&editor->draft);
}

void run_command(Editor *editor, const Command *command)
{
    if (!command->run || !command_is_enabled(editor, command) || editor->draft.is_dragging ||
        editor->board.drag.kind)
        return;
    refresh_preview(editor);
    command->run(editor);
    editor->board.wants_focus = editor->is_busy = true;
}

void run_shortcut(Editor *editor, const mq_device_event *press)
{
    for (const Command *command = commands; command->run; command++) {
        const Shortcut *shortcut = &command->shortcut;
        bool is_key = (shortcut->letter && shortcut->letter == press->letter) ||
                      (shortcut->key && shortcut->key == press->key);
        if (is_key && shortcut->modifiers == press->modifiers) {
            if (!press->repeat || (command->flags & REPEATS))
                run_command(editor, command);
            return;
        }
    }
}
