#include "panels/welcome.h"

#include "panels/style.h"

enum {
    PAGE_WIDTH = 1040,
    PAGE_HEIGHT = 640,
    CARD_HEIGHT = 176,
    NARROWEST_CARD = 116,
    RECENT_SHOWN = 4
};

static void game_card(Frame *frame, mq_rect box, const mq_game *game)
{
    mq_ui_state state = mq_ui_area(frame->ui, box, game->view->title, 0, (mq_ui_item){0});
    double lit = MQ_MAX(state.hover, state.focus);
    box.y += 2 * state.press - 3 * state.hover;
    uint32_t color = mq_color_mix(0x241D3EFF, game->view->side_color | 0xFF, 0.35);
    mq_draw_box(frame->canvas, box, 10,
                (mq_paint){mq_color_shade(color, 0.06 * lit), .to = 0x1A1430FF});
    mq_draw_box(frame->canvas, box, 10,
                (mq_paint){mq_color_mix(0x41375FFF, ACCENT_COLOR, lit), .stroke = 1});
    mq_ui_focus_ring(frame->ui, box, 10, state.focus);

    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, 2, MQ_MIN(12, box.h / 14)), 0);
    mq_text_style style = heading_style(TEXT_COLOR);
    style.size = box.w < 160 ? TEXT_SIZE : 18;
    style.min_size = MQ_LEAST_TEXT;
    style.align = MQ_ALIGN_CENTER;
    mq_draw_label(frame->canvas, mq_ui_take_last(&column, MQ_MIN(36, box.h / 3)), style,
                  game->view->title);
    double size = MQ_MIN(column.rest.h - GAP, 88);
    mq_draw_sprite(frame->canvas, game_icon(frame, game), mq_rect_centre(column.rest),
                   (mq_sprite_style){.size = {size, size}});
    if (state.clicked)
        emit(frame, (Command){DO_NEW, .text = game->rules->id});
}

static int card_rows(const Frame *frame, double width)
{
    int columns = MQ_MAX((int)(width / NARROWEST_CARD), 2);
    return (frame->games.count + columns - 1) / columns;
}

static void game_cards(Frame *frame, mq_rect area)
{
    mq_games games = frame->games;
    int rows = card_rows(frame, area.w);
    double gap = frame->is_compact ? GAP : 2 * GAP;
    for (int i = 0; i < games.count; i++)
        game_card(frame, mq_ui_cell(area, (games.count + rows - 1) / rows, rows, gap, i),
                  &games.items[i]);
}

static void recent_files(Frame *frame, mq_ui_stack *column)
{
    const Recent *recent = frame->recent;
    double height = MQ_MAX(row_height(frame), 36);
    for (int i = 0; i < recent->paths.count && i < RECENT_SHOWN && column->rest.h >= height; i++) {
        mq_str path = mq_str_from(mq_str_copy(frame->arena, mq_str_from(recent->paths.items[i])));
        mq_str folder = mq_path_folder(path);
        mq_ui_item item = {.id = "recent",
                           .index = i,
                           .quiet = true,
                           .elides = true,
                           .detail =
                               mq_str_copy(frame->arena, frame->is_compact || frame->in_browser
                                                             ? mq_path_name(folder)
                                                             : folder)};
        if (mq_ui_button(frame->ui, mq_ui_take(column, height), mq_path_name(path).data, item))
            emit(frame, (Command){DO_OPEN, .text = path.data});
    }
}

static void title(const Frame *frame, mq_ui_stack *column)
{
    const mq_sprite *logo = mq_assets_sprite(mq_library_assets(frame->library, "cabinet"), "logo");
    double scale = MQ_MIN(1, column->rest.w * 0.8 / MQ_MAX(mq_sprite_size(logo).x, 1));
    mq_vec at = mq_rect_centre(mq_ui_take(column, 112 * scale));
    mq_draw_spot(frame->canvas, at, (mq_vec){520 * scale, 220 * scale},
                 (mq_paint){.color = 0x6A3FB040});
    mq_draw_sprite(frame->canvas, logo, at, (mq_sprite_style){.scale = MQ_SCALE(scale)});
    mq_text_style style = {.size = 24, .color = DIM_COLOR, .align = MQ_ALIGN_CENTER, .spacing = 4};
    mq_ui_heading(frame->ui, mq_ui_take(column, 40), "LEVEL EDITOR", style);
}

void welcome_screen(Frame *frame, mq_rect area)
{
    mq_rect room =
        mq_ui_inset(area, frame->is_compact ? 12 : 3 * GAP, frame->is_compact ? GAP : 2 * GAP);
    mq_rect page = mq_ui_centered(room, MQ_MIN(PAGE_WIDTH, room.w), MQ_MIN(PAGE_HEIGHT, room.h));
    mq_ui_stack column = mq_ui_column(page, GAP);
    if (page.h >= PAGE_HEIGHT * 0.75)
        title(frame, &column);
    mq_draw_label(frame->canvas, mq_ui_take(&column, 40), heading_style(TEXT_COLOR),
                  "Make a new level for");
    int rows = card_rows(frame, page.w);
    double cards = rows > 1 ? rows * NARROWEST_CARD : CARD_HEIGHT;
    game_cards(frame, mq_ui_take(&column, MQ_MIN(cards, column.rest.h - 8 * GAP)));
    (void)mq_ui_take(&column, frame->is_compact ? 0 : GAP);
    mq_ui_stack row = mq_ui_row(mq_ui_take(&column, MQ_MAX(row_height(frame), 40)), 2 * GAP);
    if (mq_ui_button(
            frame->ui, mq_ui_take(&row, frame->is_compact ? page.w : 232), "Open a level",
            (mq_ui_item){.icon = MQ_ICON_FOLDER, .detail = frame->is_touch ? NULL : "Ctrl+O"}))
        emit(frame, (Command){DO_SHOW_DIALOG, .number = DIALOG_OPEN});
    if (!frame->is_compact)
        mq_draw_label(
            frame->canvas, row.rest, text_style(DIM_COLOR),
            "One of yours, a copy of a built-in one, or any file dropped on this window.");
    recent_files(frame, &column);
}

void new_level_dialog(Frame *frame)
{
    int rows = card_rows(frame, MQ_MIN(PAGE_WIDTH, frame->window.w) - 5 * GAP);
    double height = 88 + (rows > 1 ? rows * NARROWEST_CARD : CARD_HEIGHT);
    game_cards(frame, mq_ui_inset(begin_dialog(frame, "New level", PAGE_WIDTH, height).rest, 0, 4));
    mq_ui_end_modal(frame->ui);
}
