/* The launcher: a live card for each listed game. */
#include "page.h"

enum {
    COLUMNS = 3,
    CARD_WIDTH = 304,
    PICTURE_HEIGHT = 228,
    CARD_HEIGHT = 292,
    CARD_GAP = 24,
    TOP = 136
};
#define CARD_FADE_SECONDS 0.25
#define INK 0x120A22FFU
#define BULB 0xFFD27AFFU

static void open_game(Screen *screen, int index, Command then)
{
    mq_send(screen->commands, (Command){.kind = CMD_OPEN_GAME, .number = index});
    mq_send(screen->commands, then);
}

/* A string of bulbs runs round the card that has the focus. */
static void draw_bulbs(const Screen *screen, mq_rect frame, double strength)
{
    enum { ACROSS = 14, DOWN = 11 };
    for (int i = 0; strength > 0.01 && i < 2 * (ACROSS + DOWN); i++) {
        int along = i % (ACROSS + DOWN);
        mq_vec part = {MQ_MIN(along, ACROSS) / (double)ACROSS,
                       MQ_MAX(along - ACROSS, 0) / (double)DOWN};
        if (i >= ACROSS + DOWN)
            part = (mq_vec){1 - part.x, 1 - part.y};
        mq_vec at = {frame.x + part.x * frame.w, frame.y + part.y * frame.h};
        double phase = screen->model->preferences.reduced_motion
                           ? 0.5
                           : screen->model->now * 0.8 - i / 5.0 + 100;
        double light = strength * (0.45 + 0.55 * mq_pulse(phase, 1));
        mq_draw_glow(screen->canvas, at, 13, mq_color_fade(0xFFA640B0, light));
        mq_draw_disc(screen->canvas, at, 2.8, (mq_paint){mq_color_fade(0xFFF3D0FF, light)});
    }
}

static void draw_picture(Screen *screen, int index, mq_rect picture)
{
    mq_canvas *canvas = screen->canvas;
    const Demo *card = &screen->model->demos[index];
    double shown = card->age / CARD_FADE_SECONDS;
    if (card->theatre)
        mq_theatre_draw(card->theatre, picture);
    if (shown < 1)
        mq_draw_box(canvas, picture, 0, (mq_paint){mq_color_fade(INK, 1 - shown)});
    if (card->broken)
        mq_ui_label(screen->ui, picture, "Its data has an error",
                    mq_dim_style(screen, MQ_ALIGN_CENTER));
}

static void show_caption(Screen *screen, int index, mq_rect strip)
{
    const mq_game *game = &screen->model->program->games.items[index];
    bool has_save = screen->model->records.games[index].saves.count;
    mq_ui_stack row = mq_ui_row(strip, 4);
    if (mq_ui_icon_button(
            screen->ui, mq_ui_take_last(&row, ROW), MQ_ICON_MENU,
            (mq_ui_item){"more", index, .quiet = true, .tip = "Modes, scores, replays and more"}))
        open_game(screen, index, mq_show(SCREEN_GAME));
    if (has_save && mq_ui_button(screen->ui, mq_ui_take_last(&row, 104), "Continue",
                                 (mq_ui_item){.index = index,
                                              .primary = true,
                                              .first = index == screen->model->last_game}))
        open_game(screen, index, (Command){.kind = CMD_CONTINUE});

    int best = screen->model->records.games[index].best;
    row.rest.w -= 6; /* clear of the button's focus ring */
    mq_ui_stack lines = mq_ui_column(row.rest, 0);
    mq_draw_label(screen->canvas, mq_ui_take(&lines, 27), (mq_text_style){MQ_FONT_PLAY_BOLD, 22},
                  game->view->title);
    mq_draw_label(
        screen->canvas, lines.rest,
        (mq_text_style){MQ_FONT_PLAY, 16, best ? BULB : mq_ui_get_theme(screen->ui)->dim_text},
        best       ? mq_format(screen->arena, "Best %d", best)
        : has_save ? "Saved run"
                   : game->view->tagline);
}

static void show_card(Screen *screen, int index, mq_rect box)
{
    mq_canvas *canvas = screen->canvas;
    mq_rect picture = {box.x, box.y, CARD_WIDTH, PICTURE_HEIGHT};
    mq_ui_state state =
        mq_ui_area(screen->ui, picture, "card", 0,
                   (mq_ui_item){.index = index,
                                .first = index == screen->model->last_game &&
                                         !screen->model->records.games[index].saves.count});
    if (state.clicked)
        open_game(screen, index, (Command){.kind = CMD_ENTER});
    double lit = MQ_MAX(state.focus, state.hover);
    mq_rect frame = mq_rect_grow(box, 6);
    mq_draw_box(canvas, frame, 10, (mq_paint){0x2A1D47FF, 0x170F2BFF});
    mq_draw_box(canvas, frame, 10,
                (mq_paint){mq_color_mix(0x4A3A73FF, 0xC98F3AFF, lit), .stroke = 2});
    draw_picture(screen, index, picture);
    if (state.press > 0)
        mq_draw_box(canvas, picture, 0, (mq_paint){mq_color_fade(INK, 0.35 * state.press)});
    show_caption(screen, index,
                 (mq_rect){box.x + GAP, box.y + PICTURE_HEIGHT + 10, CARD_WIDTH - 12, ROW});
    draw_bulbs(screen, frame, lit);
}

static void show_cards(Screen *screen)
{
    int count = screen->model->program->games.count;
    int rows = (count + COLUMNS - 1) / COLUMNS;
    double height = rows * (CARD_HEIGHT + CARD_GAP);
    mq_rect view = {0, TOP - 16, MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT - TOP + 16};
    bool scrolls = height > view.h;
    mq_rect area = scrolls ? mq_ui_begin_scroll(screen->ui, view, "cards", height + 16)
                           : mq_ui_centered(view, view.w, height + GAP);
    for (int i = 0; i < count; i++) {
        int row = i / COLUMNS;
        int in_row = MQ_MIN(count - row * COLUMNS, COLUMNS);
        double left = (MQ_FIELD_WIDTH - in_row * (CARD_WIDTH + CARD_GAP) + CARD_GAP) / 2.0;
        show_card(screen, i,
                  (mq_rect){left + i % COLUMNS * (CARD_WIDTH + CARD_GAP),
                            area.y + 12 + row * (CARD_HEIGHT + CARD_GAP), CARD_WIDTH, CARD_HEIGHT});
    }
    if (scrolls)
        mq_ui_end_scroll(screen->ui);
}

static void show(Screen *screen)
{
    mq_ui *ui = screen->ui;
    mq_ui_layer(ui, "launcher");
    /* The first frame goes up before any picture is decoded. */
    if (screen->model->frames > 0) {
        mq_draw_stretched(screen->canvas, mq_assets_sprite(screen->assets, "hall"), MQ_FIELD,
                          (mq_sprite_style){0});
        mq_draw_sprite(screen->canvas, mq_assets_sprite(screen->assets, "logo"),
                       (mq_vec){MQ_FIELD_WIDTH / 2.0, 62}, (mq_sprite_style){.size = {0, 112}});
    }
    show_cards(screen);

    mq_command_button(screen, (mq_rect){26, 40, 208, ROW},
                      mq_player_text(screen->model->records.player.name), mq_show(SCREEN_PROFILES),
                      (mq_ui_item){"player", .icon = MQ_ICON_PERSON, .left = true,
                                   .tip = "Log in or switch player"});
    mq_ui_stack row = mq_ui_row((mq_rect){790, 40, 208, ROW}, GAP);
    bool can_quit = !screen->model->in_browser;
    if (can_quit && mq_ui_icon_button(ui, mq_ui_take_last(&row, ROW), MQ_ICON_CLOSE,
                                      (mq_ui_item){"quit", .tip = "Quit"}))
        mq_ask(screen, CMD_QUIT);
    mq_command_button(screen, row.rest, "Options", mq_show(SCREEN_OPTIONS),
                      (mq_ui_item){.icon = MQ_ICON_OPTIONS});
    if (can_quit && mq_ui_back(ui))
        mq_send(screen->commands, (Command){.kind = CMD_QUIT, .asks = true});
}

const ScreenKind mq_launcher_screen = {.is_scene = true, .reads = READS_EVERY_GAME, .show = show};
