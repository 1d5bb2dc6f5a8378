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

static void open_game(Cabinet *cabinet, int index, int then)
{
    mq_request(cabinet, (Request){DO_OPEN_GAME, index, then});
}

/* A string of bulbs runs round the card that has the focus. */
static void draw_bulbs(const Cabinet *cabinet, mq_rect frame, double strength)
{
    enum { ACROSS = 14, DOWN = 11 };
    for (int i = 0; strength > 0.01 && i < 2 * (ACROSS + DOWN); i++) {
        int along = i % (ACROSS + DOWN);
        mq_vec part = {MQ_MIN(along, ACROSS) / (double)ACROSS,
                       MQ_MAX(along - ACROSS, 0) / (double)DOWN};
        if (i >= ACROSS + DOWN)
            part = (mq_vec){1 - part.x, 1 - part.y};
        mq_vec at = {frame.x + part.x * frame.w, frame.y + part.y * frame.h};
        double phase =
            cabinet->preferences.reduced_motion ? 0.5 : cabinet->now * 0.8 - i / 5.0 + 100;
        double light = strength * (0.45 + 0.55 * mq_pulse(phase, 1));
        mq_draw_glow(cabinet->canvas, at, 13, mq_color_fade(0xFFA640B0, light));
        mq_draw_disc(cabinet->canvas, at, 2.8, (mq_paint){mq_color_fade(0xFFF3D0FF, light)});
    }
}

static void draw_picture(Cabinet *cabinet, int index, mq_rect picture)
{
    mq_canvas *canvas = cabinet->canvas;
    const Card *card = &cabinet->cards[index];
    double shown = card->theatre ? (cabinet->now - card->opened_at) / CARD_FADE_SECONDS : 0;
    if (card->theatre)
        mq_theatre_draw(card->theatre, picture);
    if (shown < 1)
        mq_draw_box(canvas, picture, 0, (mq_paint){mq_color_fade(INK, 1 - shown)});
    if (card->broken)
        mq_ui_label(cabinet->ui, picture, "Its data has an error",
                    mq_dim_style(cabinet, MQ_ALIGN_CENTER));
}

static void show_caption(Cabinet *cabinet, int index, mq_rect strip)
{
    const mq_game *game = &cabinet->program->games.items[index];
    bool has_save = cabinet->cards[index].has_save;
    mq_ui_stack row = mq_ui_row(strip, 4);
    if (mq_ui_icon_button(
            cabinet->ui, mq_ui_take_last(&row, ROW), MQ_ICON_MENU,
            (mq_ui_item){"more", index, .quiet = true, .tip = "Modes, scores, replays and more"}))
        open_game(cabinet, index, DO_GAME_PAGE);
    if (has_save &&
        mq_ui_button(
            cabinet->ui, mq_ui_take_last(&row, 104), "Continue",
            (mq_ui_item){.index = index, .primary = true, .first = index == cabinet->last_card}))
        open_game(cabinet, index, MQ_DO_CONTINUE);

    int best = mq_store_progress(&cabinet->store, game->rules->id, "best");
    row.rest.w -= 6; /* clear of the button's focus ring */
    mq_ui_stack lines = mq_ui_column(row.rest, 0);
    mq_draw_label(cabinet->canvas, mq_ui_take(&lines, 27), (mq_text_style){MQ_FONT_PLAY_BOLD, 22},
                  game->view->title);
    mq_draw_label(
        cabinet->canvas, lines.rest,
        (mq_text_style){MQ_FONT_PLAY, 16, best ? BULB : mq_ui_get_theme(cabinet->ui)->dim_text},
        best       ? mq_format(&cabinet->frame_arena, "Best %d", best)
        : has_save ? "Saved run"
                   : game->view->tagline);
}

static void show_card(Cabinet *cabinet, int index, mq_rect box)
{
    mq_canvas *canvas = cabinet->canvas;
    mq_rect picture = {box.x, box.y, CARD_WIDTH, PICTURE_HEIGHT};
    mq_ui_state state = mq_ui_area(
        cabinet->ui, picture, "card", 0,
        (mq_ui_item){.index = index,
                     .first = index == cabinet->last_card && !cabinet->cards[index].has_save});
    if (state.clicked)
        open_game(cabinet, index, DO_ENTER);
    double lit = MQ_MAX(state.focus, state.hover);
    mq_rect frame = mq_rect_grow(box, 6);
    mq_draw_box(canvas, frame, 10, (mq_paint){0x2A1D47FF, 0x170F2BFF});
    mq_draw_box(canvas, frame, 10,
                (mq_paint){mq_color_mix(0x4A3A73FF, 0xC98F3AFF, lit), .stroke = 2});
    draw_picture(cabinet, index, picture);
    if (state.press > 0)
        mq_draw_box(canvas, picture, 0, (mq_paint){mq_color_fade(INK, 0.35 * state.press)});
    show_caption(cabinet, index,
                 (mq_rect){box.x + GAP, box.y + PICTURE_HEIGHT + 10, CARD_WIDTH - 12, ROW});
    draw_bulbs(cabinet, frame, lit);
}

static void show_cards(Cabinet *cabinet)
{
    int count = cabinet->program->games.count;
    int rows = (count + COLUMNS - 1) / COLUMNS;
    double height = rows * (CARD_HEIGHT + CARD_GAP);
    mq_rect view = {0, TOP - 16, MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT - TOP + 16};
    bool scrolls = height > view.h;
    mq_rect area = scrolls ? mq_ui_begin_scroll(cabinet->ui, view, "cards", height + 16)
                           : mq_ui_centered(view, view.w, height + GAP);
    for (int i = 0; i < count; i++) {
        int row = i / COLUMNS;
        int in_row = MQ_MIN(count - row * COLUMNS, COLUMNS);
        double left = (MQ_FIELD_WIDTH - in_row * (CARD_WIDTH + CARD_GAP) + CARD_GAP) / 2.0;
        show_card(cabinet, i,
                  (mq_rect){left + i % COLUMNS * (CARD_WIDTH + CARD_GAP),
                            area.y + 12 + row * (CARD_HEIGHT + CARD_GAP), CARD_WIDTH, CARD_HEIGHT});
    }
    if (scrolls)
        mq_ui_end_scroll(cabinet->ui);
}

void mq_show_launcher(Cabinet *cabinet)
{
    mq_ui *ui = cabinet->ui;
    mq_ui_layer(ui, "launcher");
    /* The first frame goes up before any picture is decoded. */
    if (cabinet->frames > 0) {
        mq_draw_stretched(cabinet->canvas, mq_assets_sprite(cabinet->assets, "hall"), MQ_FIELD,
                          (mq_sprite_style){0});
        mq_draw_sprite(cabinet->canvas, mq_assets_sprite(cabinet->assets, "logo"),
                       (mq_vec){MQ_FIELD_WIDTH / 2.0, 62}, (mq_sprite_style){.size = {0, 112}});
    }
    show_cards(cabinet);

    mq_action_button(cabinet, (mq_rect){26, 40, 208, ROW},
                     mq_player_text(mq_store_profile(&cabinet->store)->name), MQ_DO_PROFILES,
                     (mq_ui_item){"player", .icon = MQ_ICON_PERSON, .left = true,
                                  .tip = "Log in or switch player"});
    mq_ui_stack row = mq_ui_row((mq_rect){790, 40, 208, ROW}, GAP);
    bool can_quit = !mq_in_browser(cabinet);
    if (can_quit && mq_ui_icon_button(ui, mq_ui_take_last(&row, ROW), MQ_ICON_CLOSE,
                                      (mq_ui_item){"quit", .tip = "Quit"}))
        mq_do(cabinet, DO_QUIT);
    mq_action_button(cabinet, row.rest, "Options", MQ_DO_OPTIONS,
                     (mq_ui_item){.icon = MQ_ICON_OPTIONS});
    if (can_quit && mq_ui_back(ui)) {
        mq_alert(cabinet, "Leave the arcade?", "Your runs and scores are saved.");
        cabinet->alert.button = "Quit";
        cabinet->alert.action = DO_QUIT;
    }
}

void mq_show_loading(Cabinet *cabinet)
{
    const mq_game *game = cabinet->awaited_game;
    mq_ui_layer(cabinet->ui, "loading");
    mq_draw_stretched(cabinet->canvas, mq_assets_sprite(cabinet->assets, "hall"), MQ_FIELD,
                      (mq_sprite_style){0});
    if (!game)
        return;
    /* The page draws the progress bar. */
    mq_ui_label(cabinet->ui, mq_ui_centered(MQ_FIELD, 640, ROW), game->view->title,
                (mq_text_style){MQ_FONT_PLAY_BOLD, 40, .align = MQ_ALIGN_CENTER});
    if (cabinet->screens.count > 1 && mq_ui_back(cabinet->ui))
        mq_do(cabinet, DO_BACK);
    cabinet->animating = true;
}
