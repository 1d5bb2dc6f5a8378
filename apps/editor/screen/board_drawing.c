/* The canvas: the game's own picture, and the editor's marks over it. Marks are drawn in points, so
 * they keep their size at any zoom, and each has a dark edge, so it shows on any sky. */
#include "screen/screen.h"

#define EDGE_COLOR 0x0C0917B0U
#define GRID_COLOR 0x6A639038U
#define MIDDLE_LINE_COLOR 0x6A639090U
#define FRAME_MARGIN 4
#define CLOSEST_GRID_LINES 20
#define GHOST_SIZE 44 /* in units */
#define GHOST_OPACITY 0.5

/* Past this many items, those that the game does not show are plain dots. */
enum { MOST_GHOSTS = 150, MOST_PATHS = 32 };

void draw_kind(Editor *editor, const mq_section *section, const char *kind, mq_rect box)
{
    if (editor->desk->kit.game->view->draw_kind) {
        mq_theatre_draw_kind(editor->desk->theatre, section->name, kind, box);
        return;
    }
    mq_text_style style = heading_style(BACKDROP_COLOR);
    style.align = MQ_ALIGN_CENTER;
    mq_draw_disc(editor->canvas, mq_rect_centre(box), box.h * 0.4, (mq_paint){DIM_COLOR});
    mq_draw_label(editor->canvas, box, style,
                  mq_format(&editor->frame, "%.1s", *kind ? kind : section->name));
}

static void stroke(Editor *editor, const mq_vec *units, int count, mq_paint paint)
{
    mq_vec *points = MQ_NEW_ARRAY(&editor->frame, mq_vec, count);
    for (int i = 0; i < count; i++)
        points[i] = board_to_screen(&editor->board, units[i]);
    double opacity = (paint.color & 0xFF) / 255.0;
    mq_draw_polyline(editor->canvas, points, count,
                     (mq_paint){mq_color_fade(EDGE_COLOR, opacity * opacity),
                                .stroke = paint.stroke + 2, .dash = paint.dash});
    mq_draw_polyline(editor->canvas, points, count, paint);
}

static void draw_tag(Editor *editor, mq_vec below, const char *text, uint32_t color)
{
    mq_text_style style = text_style(color);
    style.align = MQ_ALIGN_CENTER;
    double width = mq_text_measure(editor->canvas, style, mq_str_from(text)).x + 12;
    mq_rect box = mq_rect_around((mq_vec){below.x, below.y + 14}, width, 22);
    mq_draw_box(editor->canvas, box, 6, (mq_paint){0x0C0917E0});
    mq_draw_label(editor->canvas, box, style, text);
}

static void draw_grid(Editor *editor, mq_rect field)
{
    double scale = board_scale(&editor->board);
    int step = editor->board.grid;
    while (step * scale < CLOSEST_GRID_LINES)
        step *= 2;
    for (int x = step; x < MQ_FIELD_WIDTH; x += step)
        fill(editor, (mq_rect){mq_round(field.x + x * scale), field.y, 1, field.h},
             x == MQ_FIELD_WIDTH / 2 ? MIDDLE_LINE_COLOR : GRID_COLOR);
    for (int y = step; y < MQ_FIELD_HEIGHT; y += step)
        fill(editor, (mq_rect){field.x, mq_round(field.y + y * scale), field.w, 1},
             y == MQ_FIELD_HEIGHT / 2 ? MIDDLE_LINE_COLOR : GRID_COLOR);
}

static void draw_game(Editor *editor, mq_rect field)
{
    const Take *take = editor->shown;
    mq_draw_box(editor->canvas, mq_rect_grow(field, 1), 0, (mq_paint){RULE_COLOR, .stroke = 2});
    if (!take)
        return;
    mq_theatre *theatre = editor->desk->theatre;
    mq_stage *stage = mq_theatre_stage(theatre);
    stage->showing = MQ_SHOWING_EDITOR;
    mq_theatre_cut(theatre, &take->preview.content, take->rehearsal.cursor.state);
    mq_theatre_advance(theatre, 0, 1);
    mq_theatre_draw(theatre, field);
}

static void draw_frame(Editor *editor, int index, uint32_t color, double width)
{
    Figure figure = board_figure(editor, index);
    mq_vec corners[5];
    figure_corners(&figure, FRAME_MARGIN / board_scale(&editor->board), corners);
    corners[4] = corners[0];
    if (figure.is_segment) {
        stroke(editor, corners, MQ_COUNT(corners), (mq_paint){color, .stroke = width});
        return;
    }
    mq_rect box = box_between(board_to_screen(&editor->board, corners[0]),
                              board_to_screen(&editor->board, corners[2]));
    if (editor->draft.now.items.count <= MOST_GHOSTS)
        mq_draw_box(
            editor->canvas, box, 0,
            (mq_paint){mq_color_fade(EDGE_COLOR, (color & 0xFF) / 255.0), .stroke = width + 2});
    mq_draw_box(editor->canvas, box, 0, (mq_paint){color, .stroke = width});
}

static void draw_ghost(Editor *editor, const mq_section *section, const char *kind, mq_vec unit,
                       double opacity)
{
    double size = GHOST_SIZE * board_scale(&editor->board);
    mq_canvas_push_opacity(editor->canvas, opacity);
    draw_kind(editor, section, kind,
              mq_rect_around(board_to_screen(&editor->board, unit), size, size));
    mq_canvas_pop(editor->canvas);
}

static void draw_paths(Editor *editor, const Item *item, double opacity)
{
    for (const mq_key *key = item->section->keys; key->name; key++) {
        bool is_motion = key_is_motion(key);
        if (key->role != MQ_ROLE_PATH || (!is_motion && !item->selected))
            continue;
        Points points = item_points(&editor->frame, item, key);
        uint32_t color = mq_color_fade(is_motion ? PATH_COLOR : TEXT_COLOR, opacity);
        if (points.count >= 2)
            stroke(editor, points.items, points.count,
                   (mq_paint){color, .stroke = 1.5, .dash = is_motion ? 0 : 5});
        if (is_motion && points.count > 2)
            stroke(editor, (mq_vec[]){points.items[points.count - 1], points.items[0]}, 2,
                   (mq_paint){color, .stroke = 1, .dash = 3});
    }
}

/* An item that has only a height hangs from the top of the field, numbered by its turn. */
static void draw_in_line(Editor *editor, const Item *item, int turn, bool is_crowded)
{
    double opacity = editor->timeline.seconds > 0 && !item->selected ? 0.3 : 1;
    stroke(editor, (mq_vec[]){{item->at.x, 0}, item->at}, 2,
           (mq_paint){mq_color_fade(TEXT_COLOR, opacity * 0.7), .stroke = 1});
    if (is_crowded)
        return;
    draw_ghost(editor, item->section, item->kind, item->at, opacity);
    if (opacity == 1)
        draw_tag(
            editor,
            board_to_screen(&editor->board, (mq_vec){item->at.x, item->at.y + GHOST_SIZE / 2.0}),
            mq_format(&editor->frame, "%d", turn), TEXT_COLOR);
}

/* An item that the game is not drawing, or not drawing where it was placed, still shows there. */
static void draw_placing(Editor *editor, int index, bool is_crowded)
{
    const Item *item = &editor->draft.now.items.items[index];
    mq_vec point = board_to_screen(&editor->board, item->at);
    bool is_late = item->appears > editor->timeline.seconds;
    bool is_ahead = item->selected && editor->draft.is_dragging &&
                    editor->latest->version != editor->draft.version;
    bool is_unseen = is_late || is_ahead || !editor->latest->preview.bound[index];
    bool is_one_of_many = item->section->item_size && !is_crowded;
    if (is_unseen && is_one_of_many) {
        draw_ghost(editor, item->section, item->kind, item->at, GHOST_OPACITY);
        double below = GHOST_SIZE / 2.0 * board_scale(&editor->board);
        if (is_late)
            draw_tag(editor, (mq_vec){point.x, point.y + below},
                     mq_format(&editor->frame, "%s s", number_text(&editor->frame, item->appears)),
                     DIM_COLOR);
    } else if (is_unseen || editor->timeline.seconds > 0) {
        fill(editor, mq_rect_around(point, 6, 6), EDGE_COLOR);
        fill(editor, mq_rect_around(point, 4, 4), DIM_COLOR);
    } else if (is_one_of_many && !item->section->measure && !item->selected) {
        /* It may look just like what the game adds by itself. */
        draw_frame(editor, index, mq_color_fade(TEXT_COLOR, 0.55), 1);
    }
}

static void draw_items(Editor *editor)
{
    const Revision *now = &editor->draft.now;
    bool is_crowded = now->items.count > MOST_GHOSTS;
    int handled = board_handled_item(editor);
    int paths = 0, turn = 0;
    for (int i = 0; i < now->items.count; i++) {
        const Item *item = &now->items.items[i];
        if (!item->is_placed)
            continue;
        if (item->selected ? paths++ < MOST_PATHS : !is_crowded)
            draw_paths(editor, item, item->selected ? 1 : 0.3);
        if (item->is_in_line)
            draw_in_line(editor, item, ++turn, is_crowded && i != handled);
        else
            draw_placing(editor, i, is_crowded && i != handled);
    }
    for (int i = 0; i < now->items.count; i++)
        if (now->items.items[i].is_placed && now->items.items[i].selected)
            draw_frame(editor, i, ACCENT_COLOR, 1.5);
    int hovered = editor->board.hovered_item;
    if (hovered >= 0 && hovered < now->items.count && now->items.items[hovered].is_placed &&
        !now->items.items[hovered].selected)
        draw_frame(editor, hovered, TEXT_COLOR, 1);
    MQ_EACH (const Problem, problem, editor->latest->preview.problems) {
        const Item *item = &now->items.items[problem->item];
        if (!item->is_placed ||
            (problem->item == 0 && problem->key != item_key(item, MQ_ROLE_POINT)))
            continue;
        mq_vec point = mq_vec_add(board_to_screen(&editor->board, item->at), (mq_vec){18, -18});
        mq_draw_disc(editor->canvas, point, 13, (mq_paint){0x0C0917E0});
        mq_ui_draw_icon(editor->canvas, MQ_ICON_WARNING, (mq_vec){point.x, point.y - 1}, 15,
                        BAD_COLOR);
    }
}

static void draw_guide(Editor *editor, const Figure *figure, const Handle *handle)
{
    mq_paint paint = {ACCENT_COLOR, .stroke = 1, .dash = handle->is_unset ? 3 : 0};
    if (handle->kind == HANDLE_ANGLE || handle->kind == HANDLE_VELOCITY)
        stroke(editor, (mq_vec[]){figure->at, handle->at}, 2, paint);
    if (handle->kind != HANDLE_RADIUS)
        return;
    mq_vec centre = board_to_screen(&editor->board, figure->at);
    double radius = figure->radius * board_scale(&editor->board);
    mq_draw_disc(editor->canvas, centre, radius, (mq_paint){EDGE_COLOR, .stroke = 3});
    mq_draw_disc(editor->canvas, centre, radius, (mq_paint){ACCENT_COLOR, .stroke = 1});
}

static void draw_handle(Editor *editor, const Handle *handle, bool is_lit)
{
    mq_vec point = board_to_screen(&editor->board, handle->at);
    bool is_point = handle->kind == HANDLE_POINT || handle->kind == HANDLE_NEW_POINT;
    bool is_round = handle->kind != HANDLE_POINT && handle->kind != HANDLE_LENGTH &&
                    handle->kind != HANDLE_SCALE;
    uint32_t color = !is_point                         ? ACCENT_COLOR
                     : key_is_motion(handle->cell.key) ? PATH_COLOR
                                                       : TEXT_COLOR;
    double size = is_lit ? 14 : 11;
    mq_rect box = mq_rect_around(point, size, size);
    mq_draw_box(editor->canvas, mq_rect_grow(box, 2), is_round ? size : 3, (mq_paint){0x0C0917E0});
    if (handle->kind == HANDLE_NEW_POINT)
        mq_ui_draw_icon(editor->canvas, MQ_ICON_PLUS, point, size - 1, color);
    else
        mq_draw_box(editor->canvas, handle->is_unset ? mq_rect_grow(box, -1) : box,
                    is_round ? size : 2, (mq_paint){color, .stroke = handle->is_unset ? 1.5 : 0});
}

static void label_handle(Editor *editor, int index, const Handle *handle, mq_vec point)
{
    const mq_key *key = handle->cell.key;
    const char *title = title_of(&editor->frame, key->name);
    mq_value value = item_value(&editor->frame, &editor->draft.now.items.items[index], key);
    const char *text =
        mq_format(&editor->frame, "%s %.24s", title, mq_value_text(&editor->frame, value));
    if (key->item_size)
        text = handle->kind == HANDLE_NEW_POINT
                   ? "New point"
                   : mq_format(&editor->frame, "%s, point %d", title, handle->cell.row + 1);
    mq_rect area = editor->board.area;
    point.x = MQ_CLAMP(point.x, area.x + 96, area.x + area.w - 96);
    draw_tag(editor, (mq_vec){point.x, MQ_MAX(point.y - 44, area.y)}, text, TEXT_COLOR);
}

static void draw_handles(Editor *editor)
{
    const Board *board = &editor->board;
    int index = board_handled_item(editor);
    Handles handles = board_handles(editor);
    if (!handles.count)
        return;
    Figure figure = board_figure(editor, index);
    MQ_EACH (const Handle, handle, handles)
        draw_guide(editor, &figure, handle);
    for (int i = handles.count - 1; i >= 0; i--)
        draw_handle(editor, &handles.items[i], i == board->hovered_handle);
    if (board->drag.kind == DRAG_HANDLE)
        label_handle(editor, index, &board->drag.handle, editor->pointer);
    else if (board->hovered_handle >= 0 && board->hovered_handle < handles.count)
        label_handle(editor, index, &handles.items[board->hovered_handle], editor->pointer);
}

static void draw_tool(Editor *editor)
{
    const Board *board = &editor->board;
    mq_vec target = board_target(editor);
    const Item *item = draft_first_selected(&editor->draft);
    if (board->drag.kind == DRAG_BOX && board->drag.has_moved) {
        mq_rect box = box_between(board_to_screen(board, board->drag.from),
                                  board_to_screen(board, board->drag.to));
        fill(editor, box, mq_color_fade(ACCENT_COLOR, 0.12));
        mq_draw_box(editor->canvas, box, 0, (mq_paint){ACCENT_COLOR, .stroke = 1});
    } else if (board->drag.kind || board->hovered_handle >= 0 ||
               !mq_rect_contains(board->area, editor->pointer)) {
        return;
    } else if (board->tool.section) {
        draw_ghost(editor, board->tool.section, board->tool.kind, target, 0.75);
    } else if (board->tool.path && item) {
        Points points = item_points(&editor->frame, item, board->tool.path);
        stroke(editor, (mq_vec[]){points.count ? points.items[points.count - 1] : item->at, target},
               2, (mq_paint){PATH_COLOR, .stroke = 1.5, .dash = 5});
    }
}

void draw_board(Editor *editor)
{
    const Board *board = &editor->board;
    mq_rect field = box_between(board_to_screen(board, (mq_vec){0, 0}),
                                board_to_screen(board, (mq_vec){MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT}));
    mq_canvas_push_clip(editor->canvas, board->area);
    draw_game(editor, field);
    if (board->snaps)
        draw_grid(editor, field);
    draw_items(editor);
    draw_handles(editor);
    draw_tool(editor);
    mq_canvas_pop(editor->canvas);
}
