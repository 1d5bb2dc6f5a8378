/* What the pointer, fingers and arrows do on the board. */
#include "panels/board.h"

#include "panels/board_drawing.h"
#include "panels/style.h"

#include <math.h>

#define ZOOM_A_NOTCH 1.2
#define TURN_SPACING 120 /* in units, between painted items that have only a height */

/* In points. */
typedef struct Reaches {
    double slack; /* that a click may wander */
    double handle, item;
} Reaches;

static Reaches reaches_of(const Frame *frame)
{
    return mq_ui_last_device(frame->ui) == MQ_UI_TOUCH ? (Reaches){10, 20, 16} : (Reaches){4, 9, 4};
}

void board_reset(Board *board, mq_vec field)
{
    *board =
        (Board){.view = board->view, .wants_focus = true, .hovered_item = -1, .hovered_handle = -1};
    view_fit(&board->view, field);
}

/* The nearest. A finger that is nearer still to the item's middle means the item. */
static int handle_at(const Board *board, const Frame *frame, Handles handles, mq_vec point)
{
    const Item *item = draft_first_selected(&frame->document->draft);
    double least = reaches_of(frame).handle;
    if (item && item->is_placed && mq_ui_last_device(frame->ui) == MQ_UI_TOUCH)
        least = MQ_MIN(least, mq_vec_distance(view_to_screen(&board->view, item->at), point));
    int best = -1;
    for (int i = 0; i < handles.count && !frame->tools->tool.path; i++) {
        double distance = mq_vec_distance(view_to_screen(&board->view, handles.items[i].at), point);
        if (distance < least - (best >= 0)) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* Of those under the pointer, the one whose centre is nearest; of a pile, the selected or the top.
 */
static int item_at(const Board *board, const Frame *frame, mq_vec unit)
{
    const Revision *now = &frame->document->draft.now;
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < now->items.count; i++) {
        const Item *item = &now->items.items[i];
        double distance = mq_vec_distance(item->at, unit) - (item->selected ? 1 : 0);
        if (!item->is_placed || distance > least)
            continue;
        Figure figure = figure_at(frame, i);
        if (figure_distance(&figure, unit) * view_scale(&board->view) <= reaches_of(frame).item) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static void end_drag(Board *board, Frame *frame, bool keep)
{
    static const char *const names[DRAG_VIEW + 1] = {
        [DRAG_ITEMS] = "Move", [DRAG_HANDLE] = "Adjust", [DRAG_PAINT] = "Place"};
    const char *name = names[board->drag.kind];
    if (name)
        emit(frame, (Command){DO_END_DRAG, .text = keep ? name : NULL});
    board->drag.kind = DRAG_NONE;
}

static void press_item(Board *board, Frame *frame, bool adds)
{
    int index = board->drag.item = board->hovered_item;
    bool was_selected = frame->document->draft.now.items.items[index].selected;
    if (adds || !was_selected)
        emit(frame, (Command){adds ? DO_TOGGLE_ITEM : DO_SELECT, .number = index});
    board->drag.kind = adds && was_selected ? DRAG_NONE : DRAG_ITEMS;
    board->drag.figure = figure_at(frame, index);
}

static void press(Board *board, Frame *frame, mq_ui_state state, Handles handles)
{
    Drag *drag = &board->drag;
    Tool tool = frame->tools->tool;
    mq_vec unit = view_to_field(&board->view, state.pointer);
    mq_vec target = view_target(&board->view, state.pointer, grid_of(frame, state.modifiers));
    bool adds = state.modifiers & (MQ_MOD_SHIFT | MQ_MOD_CTRL);
    *drag = (Drag){.from = unit, .to = unit, .pressed = state.pointer};
    if (state.button != MQ_MOUSE_LEFT) {
        drag->kind = DRAG_VIEW;
    } else if (tool.path) {
        emit(frame, (Command){DO_ADD_POINT, .point = target});
    } else if (board->hovered_handle >= 0 && !adds) {
        drag->kind = DRAG_HANDLE;
        drag->item = draft_handled_item(&frame->document->draft);
        drag->figure = figure_at(frame, drag->item);
        drag->handle = handles.items[board->hovered_handle];
    } else if (tool.section) {
        drag->kind = DRAG_PAINT;
        drag->from = target;
        emit(frame, (Command){DO_BEGIN_DRAG});
        emit(frame, (Command){DO_PLACE, .placing = placing_at(frame, tool, target)});
    } else if (board->hovered_item >= 0) {
        press_item(board, frame, adds);
    } else {
        drag->kind = DRAG_BOX;
        if (!adds)
            emit(frame, (Command){DO_SELECT, .number = -1});
    }
}

/* A row from the press to the pointer, as close as they stand without touching. On the grid, it
 * runs straight or at 45 degrees. */
static void paint(const Board *board, Frame *frame, mq_ui_state state)
{
    const Drag *drag = &board->drag;
    double grid = grid_of(frame, state.modifiers);
    mq_vec end = view_target(&board->view, state.pointer, grid);
    mq_vec way = mq_vec_sub(end, drag->from);
    Placing placing = placing_at(frame, frame->tools->tool, drag->from);
    if (!placing.section || !placing.section->item_size) {
        placing.at = end;
    } else if (mq_vec_length(way) > 0) {
        double angle = grid > 0 ? mq_round(mq_vec_angle(way) / 45) * 45 : mq_vec_angle(way);
        mq_vec unit = mq_vec_from_angle(angle, 1), size = drag->figure.size;
        mq_vec own = drag->figure.is_segment ? mq_vec_rotate(unit, -drag->figure.angle) : unit;
        double apart = MQ_MIN(size.x / (mq_abs(own.x) + 1e-9), size.y / (mq_abs(own.y) + 1e-9));
        double longer = MQ_MAX(mq_abs(unit.x), mq_abs(unit.y)), cell = MQ_MAX(grid, 1);
        apart = (mq_floor(apart * longer / cell + 1e-3) + 1) * cell / longer;
        if (!mq_key_with_role(placing.section->keys, MQ_ROLE_POINT))
            apart = TURN_SPACING;
        placing.step = snap_point(mq_vec_scale(unit, apart), 0);
        placing.repeats = mq_floor(mq_vec_dot(way, unit) / apart + 1e-6);
        mq_rect field = {0, 0, board->view.field.x + 1, board->view.field.y + 1};
        while (placing.repeats > 0 &&
               !mq_rect_contains(
                   field, mq_vec_add(drag->from, mq_vec_scale(placing.step, placing.repeats))))
            placing.repeats--;
    }
    if (placing.section)
        emit(frame, (Command){DO_PLACE, .placing = placing});
}

static void start_moving(Board *board, Frame *frame)
{
    Drag *drag = &board->drag;
    int painted = draft_handled_item(&frame->document->draft);
    drag->has_moved = true;
    if (drag->kind == DRAG_ITEMS || drag->kind == DRAG_HANDLE)
        emit(frame, (Command){DO_BEGIN_DRAG});
    else if (drag->kind == DRAG_PAINT)
        drag->figure = figure_at(frame, MQ_MAX(painted, 0));
}

static void follow_drag(Board *board, Frame *frame, mq_ui_state state)
{
    Drag *drag = &board->drag;
    mq_vec unit = view_to_field(&board->view, state.pointer);
    if (!drag->has_moved && mq_vec_distance(state.pointer, drag->pressed) > reaches_of(frame).slack)
        start_moving(board, frame);
    if (!drag->has_moved || mq_vec_distance(unit, drag->to) == 0)
        return;
    drag->to = unit;
    double grid = grid_of(frame, state.modifiers);
    if (drag->kind == DRAG_VIEW) {
        view_pin(&board->view, drag->from, state.pointer);
        drag->to = drag->from;
    } else if (drag->kind == DRAG_ITEMS) {
        mq_vec start = drag->figure.at;
        mq_vec end = snap_point(mq_vec_add(start, mq_vec_sub(unit, drag->from)), grid);
        emit(frame, (Command){DO_MOVE, .point = mq_vec_sub(end, start)});
    } else if (drag->kind == DRAG_HANDLE) {
        Edits *edits = begin_edits(frame);
        handle_pull(edits, frame->document->data, &edits->base->items.items[drag->item],
                    &drag->figure, &drag->handle, (Pull){unit, grid, state.modifiers & MQ_MOD_ALT});
        emit_edits(frame, edits, NULL);
    } else if (drag->kind == DRAG_PAINT) {
        paint(board, frame, state);
    }
}

static void right_click(const Board *board, Frame *frame, Handles handles)
{
    const Draft *draft = &frame->document->draft;
    if (frame->tools->tool.section || frame->tools->tool.path) {
        emit(frame, (Command){DO_PICK_TOOL, .tool = {0}});
    } else if (board->hovered_handle >= 0) {
        Edits *edits = begin_edits(frame);
        handle_remove(edits, &edits->base->items.items[draft_handled_item(draft)],
                      &handles.items[board->hovered_handle]);
        emit_edits(frame, edits, "Remove");
    } else {
        if (board->hovered_item >= 0 && !draft->now.items.items[board->hovered_item].selected)
            emit(frame, (Command){DO_SELECT, .number = board->hovered_item});
        emit(frame, (Command){DO_SHOW_MENU, .point = board->drag.pressed});
    }
}

static void release(Board *board, Frame *frame, mq_ui_state state, Handles handles)
{
    const Drag *drag = &board->drag;
    bool is_click = state.released && !drag->has_moved;
    if (drag->kind == DRAG_BOX && drag->has_moved)
        emit(frame, (Command){DO_SELECT_BOX, .box = box_between(drag->from, drag->to)});
    else if (is_click && drag->kind == DRAG_VIEW && state.button == MQ_MOUSE_RIGHT)
        right_click(board, frame, handles);
    else if (is_click && drag->kind == DRAG_ITEMS &&
             !(state.modifiers & (MQ_MOD_SHIFT | MQ_MOD_CTRL)))
        emit(frame, (Command){DO_SELECT, .number = drag->item});
    end_drag(board, frame, true);
}

static void move_finger(Board *board, int slot, mq_vec point)
{
    mq_vec *points = board->pinch.points;
    mq_vec held = view_to_field(&board->view, mq_vec_lerp(points[0], points[1], 0.5));
    double before = mq_vec_distance(points[0], points[1]);
    points[slot] = point;
    if (!board->pinch.fingers[!slot])
        return;
    mq_vec middle = mq_vec_lerp(points[0], points[1], 0.5);
    view_zoom(&board->view, MQ_MAX(mq_vec_distance(points[0], points[1]), 1) / MQ_MAX(before, 1),
              middle);
    view_pin(&board->view, held, middle);
}

/* True while two are down. The widgets follow only one, so these come from the frame's events. */
static bool follow_fingers(Board *board, Frame *frame, bool has_input)
{
    int *fingers = board->pinch.fingers;
    MQ_EACH (const mq_device_event, event, frame->events) {
        mq_vec point = mq_canvas_to_units(frame->canvas, (mq_vec){event->x, event->y});
        bool is_new = event->type == MQ_ON_POINTER_DOWN && has_input &&
                      mq_rect_contains(board->view.area, point);
        int wanted = is_new ? 0 : event->finger, slot = fingers[0] != wanted;
        if (!event->finger || fingers[slot] != wanted)
            continue;
        if (is_new)
            board->pinch.points[slot] = point;
        else if (event->type == MQ_ON_POINTER_MOVE)
            move_finger(board, slot, point);
        fingers[slot] = event->type == MQ_ON_POINTER_UP ? 0 : event->finger;
        if (event->cancelled)
            end_drag(board, frame, false);
    }
    return fingers[0] && fingers[1];
}

static void use_keys(const Board *board, Frame *frame, mq_ui_state state)
{
    Tool tool = frame->tools->tool;
    double step = state.modifiers & MQ_MOD_SHIFT ? frame->tools->grid : 1;
    if (state.step_x || state.step_y)
        emit(frame, (Command){DO_MOVE, .point = {state.step_x * step, state.step_y * step}});
    if (!state.clicked || state.released)
        return;
    mq_vec middle = snap_point(board->view.centre, grid_of(frame, 0));
    if (tool.section)
        emit(frame, (Command){DO_PLACE, .placing = placing_at(frame, tool, middle)});
    else
        emit(frame, (Command){tool.path ? DO_PICK_TOOL : DO_RUN_TIMELINE, .tool = {0}});
}

void board_panel(Board *board, Frame *frame, mq_rect area)
{
    const Draft *draft = &frame->document->draft;
    board->view.area = area;
    if (mq_vec_distance(board->view.field, draft->field) > 0)
        view_fit(&board->view, draft->field);
    if (board->wants_focus)
        mq_ui_focus_next(frame->ui);
    board->wants_focus = false;
    unsigned takes = MQ_UI_TAKES_LEFT_RIGHT | MQ_UI_TAKES_UP_DOWN | MQ_UI_TAKES_DRAGS |
                     MQ_UI_TAKES_WHEEL | MQ_UI_TAKES_ANY_BUTTON;
    mq_ui_state state = mq_ui_area(frame->ui, area, "canvas", takes,
                                   (mq_ui_item){.first = true, .name = "The field"});

    board->is_hovered = state.hovered || state.pressed;
    bool points = board->is_hovered && !(board->drag.kind && board->drag.has_moved);
    Handles handles = points ? shown_handles(frame) : (Handles){0};
    board->hovered_handle = handle_at(board, frame, handles, state.pointer);
    Tool tool = frame->tools->tool;
    bool selects = points && !tool.section && !tool.path && board->hovered_handle < 0;
    board->hovered_item =
        selects ? item_at(board, frame, view_to_field(&board->view, state.pointer)) : -1;

    if (state.wheel != 0)
        view_zoom(&board->view, pow(ZOOM_A_NOTCH, state.wheel), state.pointer);
    if (follow_fingers(board, frame, mq_ui_locate(frame->ui, "canvas", 0).w > 0))
        end_drag(board, frame, false);
    else if (state.pressed)
        press(board, frame, state, handles);
    if (board->drag.kind && !state.pressed && (state.held || state.released))
        follow_drag(board, frame, state);
    if (board->drag.kind && !state.held)
        release(board, frame, state, handles);
    if (!board->drag.kind && !draft->is_dragging)
        use_keys(board, frame, state);
    draw_board(board, frame);
    if (state.focus > 0 && !frame->is_touch)
        mq_draw_box(frame->canvas, mq_ui_inset(area, 2, 2), 0,
                    (mq_paint){.color = mq_color_fade(DIM_COLOR, state.focus / 2), .stroke = 1});
}
