/* The first screen: a new level for any game, or one from before. */
#include "screen/screen.h"

enum {
    PAGE_WIDTH = 1040,
    PAGE_HEIGHT = 640,
    CARD_HEIGHT = 176,
    MOST_COLUMNS = 6,
    RECENT_SHOWN = 4
};

static void game_card(Editor *editor, mq_rect box, const mq_game *game)
{
    mq_ui_state state = mq_ui_area(editor->ui, box, game->view->title, 0, (mq_ui_item){0});
    double lit = MQ_MAX(state.hover, state.focus);
    box.y += 2 * state.press - 3 * state.hover;
    uint32_t color = mq_color_mix(0x241D3EFF, game->view->side_color | 0xFF, 0.35);
    mq_draw_box(editor->canvas, box, 10,
                (mq_paint){mq_color_shade(color, 0.06 * lit), .to = 0x1A1430FF});
    mq_draw_box(editor->canvas, box, 10,
                (mq_paint){mq_color_mix(0x41375FFF, ACCENT_COLOR, lit), .stroke = 1});
    mq_ui_focus_ring(editor->ui, box, 10, state.focus);

    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, GAP, 12), 0);
    mq_text_style style = heading_style(TEXT_COLOR);
    style.size = 18;
    style.align = MQ_ALIGN_CENTER;
    mq_draw_label(editor->canvas, mq_ui_take_last(&column, MQ_MIN(36, box.h / 3)), style,
                  game->view->title);
    double size = MQ_MIN(column.rest.h - GAP, 88);
    mq_draw_sprite(editor->canvas,
                   mq_assets_sprite(mq_library_assets(editor->library, game->rules->id), "icon"),
                   mq_rect_centre(column.rest), (mq_sprite_style){.size = {size, size}});
    if (state.clicked)
        request(editor, (Intent){INTENT_NEW, game});
}

void game_cards(Editor *editor, mq_rect area)
{
    mq_games games = editor->options.games;
    int rows = (games.count + MOST_COLUMNS - 1) / MOST_COLUMNS;
    for (int i = 0; i < games.count; i++)
        game_card(editor, mq_ui_cell(area, (games.count + rows - 1) / rows, rows, 2 * GAP, i),
                  &games.items[i]);
}

static void recent_files(Editor *editor, mq_ui_stack *column)
{
    Recent recent = editor->recent;
    for (int i = 0; i < recent.paths.count && i < RECENT_SHOWN && column->rest.h >= 36; i++) {
        mq_str path = mq_str_from(mq_str_copy(&editor->frame, mq_str_from(recent.paths.items[i])));
        mq_ui_item item = {"recent", i, .quiet = true,
                           .detail = mq_str_copy(&editor->frame, mq_path_folder(path))};
        if (mq_ui_button(editor->ui, mq_ui_take(column, 36), mq_path_name(path).data, item)) {
            request_open(editor, path.data);
            return;
        }
    }
}

void welcome_screen(Editor *editor, mq_rect area)
{
    mq_rect room = mq_ui_inset(area, 3 * GAP, 2 * GAP);
    mq_rect page = mq_ui_centered(room, MQ_MIN(PAGE_WIDTH, room.w), MQ_MIN(PAGE_HEIGHT, room.h));
    mq_ui_stack column = mq_ui_column(page, GAP);
    mq_vec logo = mq_rect_centre(mq_ui_take(&column, 112));
    mq_draw_spot(editor->canvas, logo, (mq_vec){520, 220}, (mq_paint){0x6A3FB040});
    mq_draw_sprite(editor->canvas,
                   mq_assets_sprite(mq_library_assets(editor->library, "cabinet"), "logo"), logo,
                   (mq_sprite_style){0});
    mq_text_style style = {.size = 24, .color = DIM_COLOR, .align = MQ_ALIGN_CENTER, .spacing = 4};
    mq_draw_label(editor->canvas, mq_ui_take(&column, 40), style, "LEVEL EDITOR");

    mq_draw_label(editor->canvas, mq_ui_take(&column, 40), heading_style(TEXT_COLOR),
                  "Make a new level for");
    game_cards(editor, mq_ui_take(&column, CARD_HEIGHT));
    (void)mq_ui_take(&column, GAP);
    mq_ui_stack row = mq_ui_row(mq_ui_take(&column, 40), 2 * GAP);
    if (mq_ui_button(editor->ui, mq_ui_take(&row, 232), "Open a level",
                     (mq_ui_item){.icon = MQ_ICON_FOLDER, .detail = "Ctrl+O"}))
        open_browser(editor, DIALOG_OPEN);
    mq_draw_label(editor->canvas, row.rest, text_style(DIM_COLOR),
                  "One of yours, a copy of a built-in one, or any file dropped on this window.");
    recent_files(editor, &column);
}
