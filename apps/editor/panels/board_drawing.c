/* The game's own picture, and the editor's marks over it. Marks are drawn in points, so
 * they keep their size at any zoom, and each has a dark edge, so it shows on any sky. */
#include "panels/board_drawing.h"

#include "document/key_text.h"
#include "panels/style.h"

#define EDGE_COLOR 0x0C0917B0U
#define GRID_COLOR 0x6A639038U
#define MIDDLE_LINE_COLOR 0x6A639090U
#define FRAME_MARGIN 4
#define CLOSEST_GRID_LINES 20
#define GHOST_SIZE 44 /* in units */
#define GHOST_OPACITY 0.5

/* Past this many items, those that the game does not show are plain dots. */
enum { MOST_GHOSTS = 150, MOST_PATHS = 32 };

static void stroke(const Board *board, const Frame *frame, const mq_vec *units, int count,
                   mq_paint paint)
{
    mq_vec *points = MQ_NEW_ARRAY(frame->arena, mq_vec, count);
    for (int i = 0; i < count; i++)
        points[i] = view_to_screen(&board->view, units[i]);
    double opacity = (paint.color & 0xFF) / 255.0;
    mq_draw_polyline(frame->canvas, points, count,
                     (mq_paint){mq_color_fade(EDGE_COLOR, opacity * opacity),
                                .stroke = paint.stroke + 2, .dash = paint.dash});
    mq_draw_polyline(frame->canvas, points, count, paint);
}

static void draw_tag(const Frame *frame, mq_vec below, const char *text, uint32_t color)
{
    mq_text_style style = text_style(color);
    style.align = MQ_ALIGN_CENTER;
    double width = mq_text_measure(frame->canvas, style, mq_str_from(text)).x + 12;
    mq_rect box = mq_rect_around((mq_vec){below.x, below.y + 14}, width, 22);
    mq_draw_box(frame->canvas, box, 6, (mq_paint){0x0C0917E0});
    mq_draw_label(frame->canvas, box, style, text);
}

static void draw_grid(const Board *board, const Frame *frame, mq_rect field)
{
    double scale = view_scale(&board->view);
    int step = frame->tools->grid;
    while (step * scale < CLOSEST_GRID_LINES)
        step *= 2;
    for (int x = step; x < board->view.field.x; x += step)
        fill(frame, (mq_rect){mq_round(field.x + x * scale), field.y, 1, field.h},
             2 * x == board->view.field.x ? MIDDLE_LINE_COLOR : GRID_COLOR);
    for (int y = step; y < board->view.field.y; y += step)
        fill(frame, (mq_rect){field.x, mq_round(field.y + y * scale), field.w, 1},
             2 * y == board->view.field.y ? MIDDLE_LINE_COLOR : GRID_COLOR);
}

static void draw_game(const Frame *frame, mq_rect field)
{
    mq_draw_box(frame->canvas, mq_rect_grow(field, 1), 0, (mq_paint){RULE_COLOR, .stroke = 2});
    if (frame->preview->shown)
        mq_theatre_draw(frame->theatre, field);
}

static void draw_frame(const Board *board, const Frame *frame, int index, uint32_t color,
                       double width)
{
    Figure figure = figure_at(frame, index);
    mq_vec corners[5];
    figure_corners(&figure, FRAME_MARGIN / view_scale(&board->view), corners);
    corners[4] = corners[0];
    if (figure.is_segment) {
        stroke(board, frame, corners, MQ_COUNT(corners), (mq_paint){color, .stroke = width});
        return;
    }
    mq_rect box = box_between(view_to_screen(&board->view, corners[0]),
                              view_to_screen(&board->view, corners[2]));
    if (frame->document->draft.now.items.count <= MOST_GHOSTS)
        mq_draw_box(
            frame->canvas, box, 0,
            (mq_paint){mq_color_fade(EDGE_COLOR, (color & 0xFF) / 255.0), .stroke = width + 2});
    mq_draw_box(frame->canvas, box, 0, (mq_paint){color, .stroke = width});
}

static void draw_ghost(const Board *board, const Frame *frame, const mq_section *section,
                       const char *kind, mq_vec unit, double opacity)
{
    double size = GHOST_SIZE * view_scale(&board->view);
    mq_canvas_push_opacity(frame->canvas, opacity);
    draw_kind(frame, section, kind, mq_rect_around(view_to_screen(&board->view, unit), size, size));
    mq_canvas_pop(frame->canvas);
}

static void draw_paths(const Board *board, const Frame *frame, const Item *item, double opacity)
{
    for (const mq_key *key = item->section->keys; key->name; key++) {
        bool is_motion = key_is_motion(key);
        if (key->role != MQ_ROLE_PATH || (!is_motion && !item->selected))
            continue;
        Points points = item_points(frame->arena, item, key);
        uint32_t color = mq_color_fade(is_motion ? PATH_COLOR : TEXT_COLOR, opacity);
        if (points.count >= 2)
            stroke(board, frame, points.items, points.count,
                   (mq_paint){color, .stroke = 1.5, .dash = is_motion ? 0 : 5});
        if (is_motion && points.count > 2)
            stroke(board, frame, (mq_vec[]){points.items[points.count - 1], points.items[0]}, 2,
                   (mq_paint){color, .stroke = 1, .dash = 3});
    }
}

/* An item that has only a height hangs from the top of the field, numbered by its turn. */
static void draw_in_line(const Board *board, const Frame *frame, const Item *item, int turn,
                         bool is_crowded)
{
    double opacity = frame->preview->seconds > 0 && !item->selected ? 0.3 : 1;
    stroke(board, frame, (mq_vec[]){{item->at.x, 0}, item->at}, 2,
           (mq_paint){mq_color_fade(TEXT_COLOR, opacity * 0.7), .stroke = 1});
    if (is_crowded)
        return;
    draw_ghost(board, frame, item->section, item->kind, item->at, opacity);
    if (opacity == 1)
        draw_tag(frame,
                 view_to_screen(&board->view, (mq_vec){item->at.x, item->at.y + GHOST_SIZE / 2.0}),
                 mq_format(frame->arena, "%d", turn), TEXT_COLOR);
}

/* An item that the game is not drawing, or not drawing where it was placed, still shows there. */
static void draw_placing(const Board *board, const Frame *frame, int index, bool is_crowded)
{
    const Item *item = &frame->document->draft.now.items.items[index];
    mq_vec point = view_to_screen(&board->view, item->at);
    bool is_late = item->appears > frame->preview->seconds;
    bool is_ahead = item->selected && frame->document->draft.is_dragging &&
                    frame->preview->latest->version != frame->document->draft.version;
    bool is_unseen = is_late || is_ahead || !frame->preview->latest->level.items[index];
    bool is_one_of_many = item->section->item_size && !is_crowded;
    if (is_unseen && is_one_of_many) {
        draw_ghost(board, frame, item->section, item->kind, item->at, GHOST_OPACITY);
        double below = GHOST_SIZE / 2.0 * view_scale(&board->view);
        if (is_late)
            draw_tag(frame, (mq_vec){point.x, point.y + below},
                     mq_format(frame->arena, "%s s", number_text(frame->arena, item->appears)),
                     DIM_COLOR);
    } else if (is_unseen || frame->preview->seconds > 0) {
        fill(frame, mq_rect_around(point, 6, 6), EDGE_COLOR);
        fill(frame, mq_rect_around(point, 4, 4), DIM_COLOR);
    } else if (is_one_of_many && !item->section->measure && !item->selected) {
        /* It may look just like what the game adds by itself. */
        draw_frame(board, frame, index, mq_color_fade(TEXT_COLOR, 0.55), 1);
    }
}

static void draw_items(const Board *board, const Frame *frame)
{
    const Revision *now = &frame->document->draft.now;
    bool is_crowded = now->items.count > MOST_GHOSTS;
    int handled = draft_handled_item(&frame->document->draft);
    int paths = 0, turn = 0;
    for (int i = 0; i < now->items.count; i++) {
        const Item *item = &now->items.items[i];
        if (!item->is_placed)
            continue;
        if (item->selected ? paths++ < MOST_PATHS : !is_crowded)
            draw_paths(board, frame, item, item->selected ? 1 : 0.3);
        if (item->is_in_line)
            draw_in_line(board, frame, item, ++turn, is_crowded && i != handled);
        else
            draw_placing(board, frame, i, is_crowded && i != handled);
    }
    for (int i = 0; i < now->items.count; i++)
        if (now->items.items[i].is_placed && now->items.items[i].selected)
            draw_frame(board, frame, i, ACCENT_COLOR, 1.5);
    int hovered = board->hovered_item;
    if (hovered >= 0 && hovered < now->items.count && now->items.items[hovered].is_placed &&
        !now->items.items[hovered].selected)
        draw_frame(board, frame, hovered, TEXT_COLOR, 1);
    MQ_EACH (const Problem, problem, frame->preview->latest->level.problems) {
        const Item *item = &now->items.items[problem->item];
        if (!item->is_placed ||
            (problem->item == 0 && problem->key != item_key(item, MQ_ROLE_POINT)))
            continue;
        mq_vec point = mq_vec_add(view_to_screen(&board->view, item->at), (mq_vec){18, -18});
        mq_draw_disc(frame->canvas, point, 13, (mq_paint){0x0C0917E0});
        mq_ui_draw_icon(frame->canvas, MQ_ICON_WARNING, (mq_vec){point.x, point.y - 1}, 15,
                        problem->is_warning ? ACCENT_COLOR : BAD_COLOR);
    }
}

static void draw_guide(const Board *board, const Frame *frame, const Figure *figure,
                       const Handle *handle)
{
    mq_paint paint = {ACCENT_COLOR, .stroke = 1, .dash = handle->is_unset ? 3 : 0};
    if (handle->kind == HANDLE_ANGLE || handle->kind == HANDLE_VELOCITY)
        stroke(board, frame, (mq_vec[]){figure->at, handle->at}, 2, paint);
    if (handle->kind != HANDLE_RADIUS)
        return;
    mq_vec centre = view_to_screen(&board->view, figure->at);
    double radius = figure->radius * view_scale(&board->view);
    mq_draw_disc(frame->canvas, centre, radius, (mq_paint){EDGE_COLOR, .stroke = 3});
    mq_draw_disc(frame->canvas, centre, radius, (mq_paint){ACCENT_COLOR, .stroke = 1});
}

static void draw_handle(const Board *board, const Frame *frame, const Handle *handle, bool is_lit)
{
    mq_vec point = view_to_screen(&board->view, handle->at);
    bool is_point = handle->kind == HANDLE_POINT || handle->kind == HANDLE_NEW_POINT;
    bool is_round = handle->kind != HANDLE_POINT && handle->kind != HANDLE_LENGTH &&
                    handle->kind != HANDLE_SCALE;
    uint32_t color = !is_point                         ? ACCENT_COLOR
                     : key_is_motion(handle->cell.key) ? PATH_COLOR
                                                       : TEXT_COLOR;
    double size = is_lit ? 14 : 11;
    mq_rect box = mq_rect_around(point, size, size);
    mq_draw_box(frame->canvas, mq_rect_grow(box, 2), is_round ? size : 3, (mq_paint){0x0C0917E0});
    if (handle->kind == HANDLE_NEW_POINT)
        mq_ui_draw_icon(frame->canvas, MQ_ICON_PLUS, point, size - 1, color);
    else
        mq_draw_box(frame->canvas, handle->is_unset ? mq_rect_grow(box, -1) : box,
                    is_round ? size : 2, (mq_paint){color, .stroke = handle->is_unset ? 1.5 : 0});
}

static void label_handle(const Board *board, const Frame *frame, int index, const Handle *handle,
                         mq_vec point)
{
    const mq_key *key = handle->cell.key;
    const char *title = title_of(frame->arena, key->name);
    mq_value value = item_value(frame->arena, &frame->document->draft.now.items.items[index], key);
    const char *text =
        mq_format(frame->arena, "%s %.24s", title, mq_value_text(frame->arena, value));
    if (key->item_size)
        text = handle->kind == HANDLE_NEW_POINT
                   ? "New point"
                   : mq_format(frame->arena, "%s, point %d", title, handle->cell.row + 1);
    mq_rect area = board->view.area;
    point.x = MQ_CLAMP(point.x, area.x + 96, area.x + area.w - 96);
    draw_tag(frame, (mq_vec){point.x, MQ_MAX(point.y - 44, area.y)}, text, TEXT_COLOR);
}

static void draw_handles(const Board *board, const Frame *frame)
{
    int index = draft_handled_item(&frame->document->draft);
    Handles handles = shown_handles(frame);
    if (!handles.count)
        return;
    Figure figure = figure_at(frame, index);
    MQ_EACH (const Handle, handle, handles)
        draw_guide(board, frame, &figure, handle);
    for (int i = handles.count - 1; i >= 0; i--)
        draw_handle(board, frame, &handles.items[i], i == board->hovered_handle);
    if (board->drag.kind == DRAG_HANDLE)
        label_handle(board, frame, index, &board->drag.handle, frame->pointer);
    else if (board->hovered_handle >= 0 && board->hovered_handle < handles.count)
        label_handle(board, frame, index, &handles.items[board->hovered_handle], frame->pointer);
}

static void draw_tool(const Board *board, const Frame *frame)
{
    mq_vec target = view_target(&board->view, frame->pointer, grid_of(frame, 0));
    const Item *item = draft_first_selected(&frame->document->draft);
    if (board->drag.kind == DRAG_BOX && board->drag.has_moved) {
        mq_rect box = box_between(view_to_screen(&board->view, board->drag.from),
                                  view_to_screen(&board->view, board->drag.to));
        fill(frame, box, mq_color_fade(ACCENT_COLOR, 0.12));
        mq_draw_box(frame->canvas, box, 0, (mq_paint){ACCENT_COLOR, .stroke = 1});
    } else if (board->drag.kind || board->hovered_handle >= 0 ||
               mq_ui_last_device(frame->ui) == MQ_UI_TOUCH ||
               !mq_rect_contains(board->view.area, frame->pointer)) {
        return;
    } else if (frame->tools->tool.section) {
        draw_ghost(board, frame, frame->tools->tool.section, frame->tools->tool.kind, target, 0.75);
    } else if (frame->tools->tool.path && item) {
        Points points = item_points(frame->arena, item, frame->tools->tool.path);
        stroke(board, frame,
               (mq_vec[]){points.count ? points.items[points.count - 1] : item->at, target}, 2,
               (mq_paint){PATH_COLOR, .stroke = 1.5, .dash = 5});
    }
}

void draw_board(const Board *board, const Frame *frame)
{
    mq_rect field = box_between(view_to_screen(&board->view, (mq_vec){0, 0}),
                                view_to_screen(&board->view, board->view.field));
    mq_canvas_push_clip(frame->canvas, board->view.area);
    draw_game(frame, field);
    if (frame->tools->snaps)
        draw_grid(board, frame, field);
    draw_items(board, frame);
    draw_handles(board, frame);
    draw_tool(board, frame);
    mq_canvas_pop(frame->canvas);
}
