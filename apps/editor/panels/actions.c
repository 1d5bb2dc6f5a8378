#include "panels/actions.h"

#include <assert.h>
#include <string.h>

#define ZOOM_STEP 1.4

enum {
    CTRL = MQ_MOD_CTRL,
    SHIFT = MQ_MOD_SHIFT,
    LEVEL = NEEDS_LEVEL,
    ITEMS = NEEDS_LEVEL | NEEDS_SELECTION,
    GROUP = STARTS_GROUP,
};

#define SHOW(dialog)                       \
    {                                      \
        DO_SHOW_DIALOG, .number = (dialog) \
    }
#define ARRANGE(how)                \
    {                               \
        DO_ARRANGE, .number = (how) \
    }

// clang-format off
static const Action actions[] = {
    {MENU_FILE, "New", SHOW(DIALOG_NEW), 0, {CTRL, 'n', .label = "Ctrl+N"}},
    {MENU_FILE, "Open", SHOW(DIALOG_OPEN), 0, {CTRL, 'o', .label = "Ctrl+O"}},
    {MENU_FILE, "Import a file", {DO_IMPORT}, IN_BROWSER},
    {MENU_FILE, "Save", {DO_SAVE}, LEVEL | GROUP, {CTRL, 's', .label = "Ctrl+S"}},
    {MENU_FILE, "Save as", SHOW(DIALOG_SAVE_AS), LEVEL, {CTRL | SHIFT, 's', .label = "Ctrl+Shift+S"}},
    {MENU_FILE, "Download", {DO_DOWNLOAD}, LEVEL | IN_BROWSER},
    {MENU_FILE, "Campaign", SHOW(DIALOG_CAMPAIGN), LEVEL | GROUP, {.key = MQ_SCAN_F4, .label = "F4"}},
    {MENU_FILE, "Share", {DO_SHARE}, LEVEL, {.key = MQ_SCAN_F8, .label = "F8"}},
    {MENU_FILE, "Quit", {DO_QUIT}, GROUP | ON_DESKTOP, {CTRL, 'q', .label = "Ctrl+Q"}},
    {MENU_FILE, "Back to the games", {DO_QUIT}, GROUP | IN_BROWSER},

    {MENU_EDIT, "Undo", {DO_UNDO}, LEVEL | REPEATS, {CTRL, 'z', .label = "Ctrl+Z"}},
    {MENU_EDIT, "Redo", {DO_REDO}, LEVEL | REPEATS, {CTRL, 'y', .label = "Ctrl+Y"}},
    {MENU_NONE, NULL, {DO_REDO}, LEVEL | REPEATS, {CTRL | SHIFT, 'z'}},
    {MENU_EDIT, "Cut", {DO_CUT}, ITEMS | GROUP, {CTRL, 'x', .label = "Ctrl+X"}},
    {MENU_EDIT, "Copy", {DO_COPY}, ITEMS, {CTRL, 'c', .label = "Ctrl+C"}},
    {MENU_EDIT, "Paste", {DO_PASTE}, 0, {CTRL, 'v', .label = "Ctrl+V"}},
    {MENU_EDIT, "Duplicate", {DO_DUPLICATE}, ITEMS, {CTRL, 'd', .label = "Ctrl+D"}},
    {MENU_EDIT, "Delete", {DO_DELETE}, ITEMS, {.key = MQ_SCAN_DELETE, .label = "Del"}},
    {MENU_NONE, NULL, {DO_DELETE}, ITEMS, {.key = MQ_SCAN_BACKSPACE}},
    {MENU_EDIT, "Select all", {DO_SELECT_ALL}, LEVEL | GROUP, {CTRL, 'a', .label = "Ctrl+A"}},
    {MENU_EDIT, "Select next", {DO_SELECT_NEXT}, LEVEL | REPEATS, {0, 'n', .label = "N"}},
    {MENU_EDIT, "Earlier in the file", {DO_REORDER, .number = -1}, ITEMS | GROUP,
     {.key = MQ_SCAN_PAGE_UP, .label = "PgUp"}},
    {MENU_EDIT, "Later in the file", {DO_REORDER, .number = 1}, ITEMS,
     {.key = MQ_SCAN_PAGE_DOWN, .label = "PgDn"}},

    {MENU_ARRANGE, "Mirror left to right", ARRANGE(MIRROR_ACROSS), ITEMS, {0, 'm', .label = "M"}},
    {MENU_ARRANGE, "Mirror top to bottom", ARRANGE(MIRROR_DOWN), ITEMS, {SHIFT, 'm', .label = "Shift+M"}},
    {MENU_ARRANGE, "Rotate right", ARRANGE(TURN_CLOCKWISE), ITEMS, {0, 'r', .label = "R"}},
    {MENU_ARRANGE, "Rotate left", ARRANGE(TURN_ANTICLOCKWISE), ITEMS, {SHIFT, 'r', .label = "Shift+R"}},
    {MENU_ARRANGE, "Align left edges", ARRANGE(ALIGN_LEFT), ITEMS | GROUP},
    {MENU_ARRANGE, "Align in a column", ARRANGE(ALIGN_CENTRE), ITEMS},
    {MENU_ARRANGE, "Align right edges", ARRANGE(ALIGN_RIGHT), ITEMS},
    {MENU_ARRANGE, "Align tops", ARRANGE(ALIGN_TOP), ITEMS | GROUP},
    {MENU_ARRANGE, "Align in a row", ARRANGE(ALIGN_MIDDLE), ITEMS},
    {MENU_ARRANGE, "Align bottoms", ARRANGE(ALIGN_BOTTOM), ITEMS},
    {MENU_ARRANGE, "Space evenly across", ARRANGE(SPACE_ACROSS), ITEMS | GROUP},
    {MENU_ARRANGE, "Space evenly down", ARRANGE(SPACE_DOWN), ITEMS},

    {MENU_VIEW, "Zoom in", {DO_ZOOM, .amount = ZOOM_STEP}, LEVEL | REPEATS, {CTRL, '=', .label = "Ctrl+="}},
    {MENU_NONE, NULL, {DO_ZOOM, .amount = ZOOM_STEP}, LEVEL | REPEATS, {CTRL, '+', MQ_SCAN_KEYPAD_PLUS}},
    {MENU_NONE, NULL, {DO_ZOOM, .amount = ZOOM_STEP}, LEVEL | REPEATS, {CTRL | SHIFT, '='}},
    {MENU_VIEW, "Zoom out", {DO_ZOOM, .amount = 1 / ZOOM_STEP}, LEVEL | REPEATS,
     {CTRL, '-', MQ_SCAN_KEYPAD_MINUS, "Ctrl+-"}},
    {MENU_VIEW, "Fit the field", {DO_ZOOM, .amount = 0}, LEVEL, {CTRL, '0', MQ_SCAN_0, "Ctrl+0"}},
    {MENU_VIEW, "Snap to the grid", {DO_TOGGLE_GRID}, LEVEL | GROUP, {0, 'g', .label = "G"}},
    {MENU_VIEW, "Next grid size", {DO_NEXT_GRID}, LEVEL, {SHIFT, 'g', .label = "Shift+G"}},
    {MENU_VIEW, "Shortcuts", SHOW(DIALOG_SHORTCUTS), GROUP | WITH_KEYS, {.key = MQ_SCAN_F1, .label = "F1"}},

    {MENU_TEST, "Play", {DO_PLAY}, LEVEL, {.key = MQ_SCAN_F5, .label = "F5"}},
    {MENU_TEST, "Play from the timeline", {DO_PLAY_FROM_TIMELINE}, LEVEL,
     {SHIFT, .key = MQ_SCAN_F5, .label = "Shift+F5"}},
    {MENU_TEST, "Play the campaign", {DO_PLAY_CAMPAIGN}, LEVEL | NEEDS_CAMPAIGN},
    {MENU_TEST, "Can it be won?", {DO_SOLVE}, LEVEL, {.key = MQ_SCAN_F6, .label = "F6"}},
    {MENU_TEST, "Run the timeline", {DO_RUN_TIMELINE}, LEVEL | GROUP, {.label = "Space"}},
    {MENU_TEST, "Back to the start", {DO_SEEK, .amount = 0}, LEVEL, {.key = MQ_SCAN_HOME, .label = "Home"}},
    {MENU_TEST, "A second back", {DO_STEP_SECONDS, .number = -1}, LEVEL | REPEATS,
     {CTRL, .key = MQ_SCAN_LEFT, .label = "Ctrl+Left"}},
    {MENU_TEST, "A second on", {DO_STEP_SECONDS, .number = 1}, LEVEL | REPEATS,
     {CTRL, .key = MQ_SCAN_RIGHT, .label = "Ctrl+Right"}},
};
// clang-format on

Actions all_actions(void)
{
    return (Actions){actions, MQ_COUNT(actions)};
}

const Action *action_named(const char *name)
{
    int i = 0;
    while (i < MQ_COUNT(actions) && (!actions[i].name || strcmp(actions[i].name, name) != 0))
        i++;
    assert(i < MQ_COUNT(actions));
    return &actions[i];
}

bool action_is_offered(const Frame *frame, const Action *action)
{
    return !(action->flags & (frame->in_browser ? ON_DESKTOP : IN_BROWSER)) &&
           !(action->flags & WITH_KEYS && frame->is_compact);
}

bool action_is_enabled(const Frame *frame, const Action *action)
{
    const Draft *draft = &frame->document->draft;
    CommandKind kind = action->command.kind;
    if ((action->flags & NEEDS_LEVEL) && !frame->document->data)
        return false;
    if (kind == DO_UNDO || kind == DO_REDO)
        return (kind == DO_UNDO ? draft_undo_name : draft_redo_name)(draft) != NULL;
    if (action->flags & NEEDS_CAMPAIGN)
        return frame->campaign->folder != NULL;
    return !(action->flags & NEEDS_SELECTION) || draft_first_selected(draft);
}

void run_action(Frame *frame, const Action *action)
{
    if (!action_is_enabled(frame, action) || frame->document->draft.is_dragging)
        return;
    emit(frame, action->command);
    emit(frame, (Command){DO_FOCUS_BOARD});
}

void run_shortcut(Frame *frame, const mq_device_event *press)
{
    MQ_EACH (const Action, action, all_actions()) {
        const Shortcut *shortcut = &action->shortcut;
        bool is_key = (shortcut->letter && shortcut->letter == press->letter) ||
                      (shortcut->key && shortcut->key == press->key);
        if (is_key && shortcut->modifiers == press->modifiers) {
            if (action_is_offered(frame, action) && (!press->repeat || (action->flags & REPEATS)))
                run_action(frame, action);
            return;
        }
    }
}
