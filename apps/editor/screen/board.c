/* What the pointer and the arrows do on the canvas. board_drawing.c draws it. */
#include "screen/screen.h"

#include <math.h>

#define MARGIN 16      /* round the field, when it fits */
#define DRAG_SLACK 4   /* that a click may wander */
#define HANDLE_REACH 9 /* all in points */
#define ITEM_REACH 4
#define ZOOM_A_NOTCH 1.2
#define LEAST_ZOOM 0.5
#define MOST_ZOOM 8.0

double board_scale(const Board *board)
{
    double fit = MQ_MIN((board->area.w - 2 * MARGIN) / MQ_FIELD_WIDTH,
                        (board->area.h - 2 * MARGIN) / MQ_FIELD_HEIGHT);
    return MQ_MAX(fit, 0.01) * board->zoom;
}

mq_vec board_to_screen(const Board *board, mq_vec unit)
{
    return mq_vec_add(mq_rect_centre(board->area),
                      mq_vec_scale(mq_vec_sub(unit, board->centre), board_scale(board)));
}

mq_vec board_to_field(const Board *board, mq_vec point)
{
    return mq_vec_add(board->centre, mq_vec_scale(mq_vec_sub(point, mq_rect_centre(board->area)),
                                                  1 / board_scale(board)));
}

static mq_vec on_field(mq_vec at)
{
    return (mq_vec){MQ_CLAMP(at.x, 0, MQ_FIELD_WIDTH), MQ_CLAMP(at.y, 0, MQ_FIELD_HEIGHT)};
}

/* Pans so that a place on the field is under a point of the window. */
static void pin(Board *board, mq_vec unit, mq_vec point)
{
    board->centre =
        on_field(mq_vec_add(board->centre, mq_vec_sub(unit, board_to_field(board, point))));
}

void board_zoom(Board *board, double factor, mq_vec about)
{
    mq_vec unit = board_to_field(board, about);
    board->zoom = MQ_CLAMP(board->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    pin(board, unit, about);
}

static double grid_of(const Board *board, unsigned modifiers)
{
    return board->snaps && !(modifiers & MQ_MOD_ALT) ? board->grid : 0;
}

mq_vec board_target(const Editor *editor)
{
    const Board *board = &editor->board;
    return on_field(snap_point(board_to_field(board, editor->pointer), grid_of(board, 0)));
}

mq_rect box_between(mq_vec a, mq_vec b)
{
    return (mq_rect){MQ_MIN(a.x, b.x), MQ_MIN(a.y, b.y), mq_abs(a.x - b.x), mq_abs(a.y - b.y)};
}

Figure board_figure(Editor *editor, int item)
{
    const Preview *preview = &editor->latest->preview;
    return figure_of(&editor->frame, &editor->draft.now.items.items[item], preview->bound[item],
                     &preview->content);
}

int board_handled_item(const Editor *editor)
{
    const Item *first = draft_first_selected(&editor->draft);
    if (draft_selected_count(&editor->draft) > 1)
        return -1;
    return first ? (int)(first - editor->draft.now.items.items) : 0;
}

Handles board_handles(Editor *editor)
{
    int index = board_handled_item(editor);
    if (index < 0)
        return (Handles){0};
    Figure figure = board_figure(editor, index);
    return handles_of(&editor->frame, &editor->draft.now.items.items[index], &figure);
}

static int handle_at(const Board *board, Handles handles, mq_vec point)
{
    for (int i = 0; i < handles.count && !board->tool.path; i++)
        if (mq_vec_distance(board_to_screen(board, handles.items[i].at), point) <= HANDLE_REACH)
            return i;
    return -1;
}

/* Of those under the pointer, the one whose centre is nearest; of a pile, the selected or the top.
 */
static int item_at(Editor *editor, mq_vec unit)
{
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < editor->draft.now.items.count; i++) {
        const Item *item = &editor->draft.now.items.items[i];
        double distance = mq_vec_distance(item->at, unit) - (item->selected ? 1 : 0);
        if (!item->is_placed || distance > least)
            continue;
        Figure figure = board_figure(editor, i);
        if (figure_distance(&figure, unit) * board_scale(&editor->board) <= ITEM_REACH) {
            least = distance;
            best = i;
        }
    }
    return best;
}

void board_place(Editor *editor, mq_vec at)
{
    const Tool *tool = &editor->board.tool;
    const char *refusal =
        place_item(&editor->draft, &editor->frame, &editor->desk->kit, tool->section, tool->kind,
                   at, mq_round(editor->timeline.seconds * 10) / 10.0);
    if (refusal)
        say(editor, "%s", refusal);
}

/* A new path starts where its item is. */
static void add_path_point(Editor *editor, mq_vec at)
{
    const mq_key *key = editor->board.tool.path;
    const Item *item = draft_first_selected(&editor->draft);
    const Kit *kit = &editor->desk->kit;
    int count = mq_items_of(key, item_value(&editor->frame, item, key)).count;
    if (count >= mq_key_max_count(key)) {
        say(editor, "A path holds at most %d points", mq_key_max_count(key));
        return;
    }
    Edits edits = draft_edits(&editor->draft, &editor->frame);
    if (count == 0 && item->is_placed)
        edit_insert_row(&edits, item, key, count++,
                        kit_new_row(kit, &editor->frame, item, key, item->at));
    edit_insert_row(&edits, item, key, count, kit_new_row(kit, &editor->frame, item, key, at));
    (void)draft_apply(&editor->draft, &edits, "Add point");
}

static void end_drag(Editor *editor, bool keep)
{
    Drag *drag = &editor->board.drag;
    draft_end_drag(&editor->draft, drag->kind == DRAG_ITEMS ? "Move" : "Adjust", keep);
    drag->kind = DRAG_NONE;
}

void board_cancel(Editor *editor)
{
    Board *board = &editor->board;
    if (editor->draft.is_dragging || board->drag.kind)
        end_drag(editor, false);
    else if (board->tool.section || board->tool.path)
        board->tool = (Tool){0};
    else if (mq_ui_is_typing(editor->ui))
        board->wants_focus = true;
    else if (editor->trial.is_open)
        editor->trial.is_open = false;
    else
        draft_select(&editor->draft, -1);
    editor->timeline.is_dragging = false;
    editor->is_busy = true;
}

static void press_item(Editor *editor, int index, bool adds)
{
    Item *item = &editor->draft.now.items.items[index];
    if (adds)
        item->selected = !item->selected;
    else if (!item->selected)
        draft_select(&editor->draft, index);
    editor->board.drag.kind = item->selected ? DRAG_ITEMS : DRAG_NONE;
    editor->board.drag.item = index;
}

static void press(Editor *editor, mq_ui_state state, Handles handles)
{
    Board *board = &editor->board;
    Drag *drag = &board->drag;
    mq_vec unit = board_to_field(board, state.pointer);
    mq_vec target = on_field(snap_point(unit, grid_of(board, state.modifiers)));
    bool adds = state.modifiers & (MQ_MOD_SHIFT | MQ_MOD_CTRL);
    *drag = (Drag){.from = unit, .to = unit, .pressed = state.pointer};
    if (state.button != MQ_MOUSE_LEFT) {
        drag->kind = DRAG_VIEW;
    } else if (board->tool.path) {
        add_path_point(editor, target);
    } else if (board->hovered_handle >= 0 && !adds) {
        drag->kind = DRAG_HANDLE;
        drag->item = board_handled_item(editor);
        drag->figure = board_figure(editor, drag->item);
        drag->handle = handles.items[board->hovered_handle];
    } else if (board->tool.section) {
        board_place(editor, target);
    } else if (board->hovered_item >= 0) {
        press_item(editor, board->hovered_item, adds);
    } else {
        drag->kind = DRAG_BOX;
        if (!adds)
            draft_select(&editor->draft, -1);
    }
}

static void follow_drag(Editor *editor, mq_ui_state state)
{
    Board *board = &editor->board;
    Drag *drag = &board->drag;
    mq_vec unit = board_to_field(board, state.pointer);
    bool starts = !drag->has_moved && mq_vec_distance(state.pointer, drag->pressed) > DRAG_SLACK;
    if (starts && (drag->kind == DRAG_ITEMS || drag->kind == DRAG_HANDLE))
        draft_begin_drag(&editor->draft);
    drag->has_moved |= starts;
    if (!drag->has_moved || mq_vec_distance(unit, drag->to) == 0)
        return;
    drag->to = unit;
    double grid = grid_of(board, state.modifiers);
    if (drag->kind == DRAG_VIEW) {
        pin(board, drag->from, state.pointer);
        drag->to = drag->from;
    } else if (drag->kind == DRAG_ITEMS) {
        mq_vec start = editor->draft.base.items.items[drag->item].at;
        mq_vec end = snap_point(mq_vec_add(start, mq_vec_sub(unit, drag->from)), grid);
        move_selection(&editor->draft, &editor->frame, mq_vec_sub(end, start));
    } else if (drag->kind == DRAG_HANDLE) {
        Edits edits = draft_edits(&editor->draft, &editor->frame);
        handle_pull(&edits, &editor->desk->kit, &edits.base->items.items[drag->item], &drag->figure,
                    &drag->handle, (Pull){unit, grid, state.modifiers & MQ_MOD_ALT});
        (void)draft_apply(&editor->draft, &edits, NULL);
    }
}

static void right_click(Editor *editor, Handles handles)
{
    Board *board = &editor->board;
    if (board->tool.section || board->tool.path) {
        board->tool = (Tool){0};
    } else if (board->hovered_handle >= 0) {
        Edits edits = draft_edits(&editor->draft, &editor->frame);
        handle_remove(&edits, &edits.base->items.items[board_handled_item(editor)],
                      &handles.items[board->hovered_handle]);
        (void)draft_apply(&editor->draft, &edits, "Remove");
    } else {
        if (board->hovered_item >= 0 &&
            !editor->draft.now.items.items[board->hovered_item].selected)
            draft_select(&editor->draft, board->hovered_item);
        editor->popup =
            (Popup){MENU_EDIT, .anchor = {board->drag.pressed.x, board->drag.pressed.y}};
    }
}

static void release(Editor *editor, mq_ui_state state, Handles handles)
{
    const Drag *drag = &editor->board.drag;
    bool is_click = state.released && !drag->has_moved;
    if (drag->kind == DRAG_BOX && drag->has_moved) {
        MQ_EACH (Item, item, editor->draft.now.items)
            item->selected |=
                item->is_placed && mq_rect_contains(box_between(drag->from, drag->to), item->at);
    } else if (is_click && drag->kind == DRAG_VIEW && state.button == MQ_MOUSE_RIGHT) {
        right_click(editor, handles);
    } else if (is_click && drag->kind == DRAG_ITEMS &&
               !(state.modifiers & (MQ_MOD_SHIFT | MQ_MOD_CTRL))) {
        draft_select(&editor->draft, drag->item);
    }
    end_drag(editor, true);
}

static void use_keys(Editor *editor, mq_ui_state state)
{
    Board *board = &editor->board;
    double step = state.modifiers & MQ_MOD_SHIFT ? board->grid : 1;
    if (state.step_x || state.step_y)
        move_selection(&editor->draft, &editor->frame,
                       (mq_vec){state.step_x * step, state.step_y * step});
    if (!state.clicked || state.released)
        return;
    if (board->tool.section)
        board_place(editor, snap_point(board->centre, grid_of(board, 0)));
    else if (!board->tool.path)
        run_command(editor, command_named("Run the timeline"));
    board->tool.path = NULL;
}

/* The path tool lasts only while its item is the selection. */
static void check_tool(Editor *editor)
{
    const mq_key *path = editor->board.tool.path;
    const Item *item = draft_first_selected(&editor->draft);
    if (path && (!item || !item->section ||
                 mq_key_find(item->section->keys, mq_str_from(path->name)) != path))
        editor->board.tool.path = NULL;
}

void board_panel(Editor *editor, mq_rect area)
{
    Board *board = &editor->board;
    board->area = area;
    if (board->wants_focus)
        mq_ui_focus_next(editor->ui);
    board->wants_focus = false;
    unsigned takes = MQ_UI_TAKES_LEFT_RIGHT | MQ_UI_TAKES_UP_DOWN | MQ_UI_TAKES_DRAGS |
                     MQ_UI_TAKES_WHEEL | MQ_UI_TAKES_ANY_BUTTON;
    mq_ui_state state = mq_ui_area(editor->ui, area, "canvas", takes, (mq_ui_item){.first = true});
    check_tool(editor);

    board->is_hovered = state.hovered || state.pressed;
    bool points = board->is_hovered && !(board->drag.kind && board->drag.has_moved);
    Handles handles = points ? board_handles(editor) : (Handles){0};
    board->hovered_handle = handle_at(board, handles, state.pointer);
    bool selects = points && !board->tool.section && !board->tool.path && board->hovered_handle < 0;
    board->hovered_item = selects ? item_at(editor, board_to_field(board, state.pointer)) : -1;

    if (state.wheel != 0)
        board_zoom(board, pow(ZOOM_A_NOTCH, state.wheel), state.pointer);
    if (state.pressed)
        press(editor, state, handles);
    if (board->drag.kind && (state.held || state.released))
        follow_drag(editor, state);
    if (board->drag.kind && !state.held)
        release(editor, state, handles);
    if (!board->drag.kind && !editor->draft.is_dragging)
        use_keys(editor, state);
    refresh_preview(editor);
    run_timeline(editor);
    draw_board(editor);
    if (state.focus > 0)
        mq_draw_box(editor->canvas, mq_ui_inset(area, 2, 2), 0,
                    (mq_paint){mq_color_fade(DIM_COLOR, state.focus / 2), .stroke = 1});
}
