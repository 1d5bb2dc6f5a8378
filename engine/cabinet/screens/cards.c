#include "cards.h"

#include "hall.h"
#include "page.h"

#define FADE_SECONDS 0.25
enum { BEZEL = 6, BUTTON = MQ_LEAST_TARGET, LARGE_TOWER = 240, LEAST_WORDS = 156 };

static void open_game(Screen *screen, int index, Command then)
{
    mq_send(screen->commands, (Command){.kind = CMD_OPEN_GAME, .number = index});
    mq_send(screen->commands, then);
}

static const mq_view *view_of(const Screen *screen, int index)
{
    return screen->model->program->games.items[index].view;
}

static uint32_t color_of(const mq_view *view)
{
    return view->theme && view->theme->accent ? view->theme->accent : HALL_BULB;
}

static double words_height(const Screen *screen, CardForm form, double card_width)
{
    return mq_grown(screen, form == CARD_POSTER                               ? 48
                            : card_width >= LARGE_TOWER && form == CARD_TOWER ? 64
                                                                              : 56);
}

double mq_caption_height(const Screen *screen, CardForm form, double card_width)
{
    return words_height(screen, form, card_width) + (form == CARD_POSTER ? 0 : BUTTON + 4) +
           (form == CARD_BANNER ? 2 : 3) * BEZEL;
}

/* ---- A game's ---- */

static void draw_picture(Screen *screen, int index, mq_rect picture, double press)
{
    mq_canvas *canvas = screen->canvas;
    const Demo *demo = &screen->model->demos[index];
    double dark = fmax(1 - demo->age / FADE_SECONDS, 0.35 * press);
    if (mq_rect_within(picture, mq_canvas_visible(canvas)).h <= 0)
        return;
    mq_draw_box(canvas, picture, 0, (mq_paint){view_of(screen, index)->side_color | 0xFF});
    mq_canvas_push_clip(canvas, picture);
    if (demo->theatre)
        mq_theatre_draw(demo->theatre,
                        mq_rect_cover((mq_vec){MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT}, picture));
    mq_canvas_pop(canvas);
    if (dark > 0)
        mq_draw_box(canvas, picture, 0, (mq_paint){mq_color_fade(HALL_INK, dark)});
    /* The bezel rounds the picture's corners. */
    mq_draw_box(canvas, mq_rect_grow(picture, 2), 10, (mq_paint){0x1D1338FF, .stroke = 5});
    if (demo->broken)
        mq_ui_label(screen->ui, picture, "Its data has an error",
                    (mq_text_style){.size = 16, .align = MQ_ALIGN_CENTER, .fit = MQ_FIT_WRAP});
}

static void draw_words(Screen *screen, int index, mq_rect box, CardForm form)
{
    const mq_view *view = view_of(screen, index);
    const GameRecord *record = &screen->model->records.games[index];
    bool large = box.w >= 200;
    mq_align align = form == CARD_TOWER ? MQ_ALIGN_CENTER : MQ_ALIGN_LEFT;
    mq_ui_stack lines = mq_ui_column(box, 0);
    mq_draw_label(screen->canvas,
                  mq_ui_take(&lines, fmin(mq_grown(screen, large ? 28 : 24),
                                          box.h * (form == CARD_POSTER ? 0.56 : 0.45))),
                  (mq_text_style){MQ_FONT_PLAY_BOLD, large ? 24 : 20, .align = align}, view->title);
    const char *text = record->best          ? mq_format(screen->arena, "Best %d", record->best)
                       : record->saves.count ? "Saved run"
                                             : view->tagline;
    mq_draw_label(screen->canvas, lines.rest,
                  (mq_text_style){record->best ? MQ_FONT_PLAY_BOLD : MQ_FONT_PLAY, large ? 16 : 15,
                                  record->best ? HALL_BULB : mq_ui_get_theme(screen->ui)->dim_text,
                                  .align = align, .fit = MQ_FIT_WRAP, .line_height = 1.1},
                  text ? text : "");
}

/* Takes them off the end of `row`. A poster's picture is its Play. */
static void show_buttons(Screen *screen, int index, mq_ui_stack *row, CardForm form)
{
    const char *title = view_of(screen, index)->title;
    bool has_save = screen->model->records.games[index].saves.count;
    mq_rect more = mq_ui_take_last(row, BUTTON);
    if (has_save || form != CARD_POSTER) {
        const char *label = has_save ? "Continue" : "Play";
        mq_rect box = mq_ui_take_last(row, form == CARD_POSTER ? 104 : row->rest.w);
        if (mq_ui_button(
                screen->ui, box, label,
                (mq_ui_item){.index = index,
                             .primary = has_save,
                             .first = has_save && index == screen->model->last_game,
                             .icon = !has_save || box.w > 150 ? MQ_ICON_PLAY : MQ_ICON_NONE,
                             .name = mq_format(screen->arena, "%s %s", label, title)}))
            open_game(screen, index, (Command){.kind = has_save ? CMD_CONTINUE : CMD_ENTER});
    }
    if (mq_ui_icon_button(screen->ui, more, MQ_ICON_MENU,
                          (mq_ui_item){"more", index, .quiet = form == CARD_POSTER,
                                       .tip = "Modes, scores, replays and more",
                                       .name = mq_format(screen->arena, "More for %s", title)}))
        open_game(screen, index, mq_show(SCREEN_GAME));
}

void mq_show_game_card(Screen *screen, int index, mq_rect box, CardForm form)
{
    const mq_view *view = view_of(screen, index);
    const GameRecord *record = &screen->model->records.games[index];
    mq_rect inner = mq_rect_grow(box, -BEZEL);
    mq_ui_stack parts =
        form == CARD_BANNER ? mq_ui_row(inner, GAP + 2) : mq_ui_column(inner, BEZEL);
    mq_rect picture = mq_ui_take(
        &parts, form == CARD_BANNER ? fmin(inner.h * 1.45, inner.w - LEAST_WORDS - parts.gap)
                                    : box.h - mq_caption_height(screen, form, box.w));
    mq_ui_state state = mq_ui_area(
        screen->ui, picture, "card", 0,
        (mq_ui_item){.index = index,
                     .first = index == screen->model->last_game && !record->saves.count,
                     .name = view->title,
                     .detail = record->best ? mq_format(screen->arena, "Best %d", record->best)
                                            : view->tagline});
    if (state.clicked)
        open_game(screen, index, (Command){.kind = CMD_ENTER});
    double lit = MQ_MAX(state.focus, state.hover);
    mq_draw_card_frame(screen, box, color_of(view), lit);
    draw_picture(screen, index, picture, state.press);

    mq_ui_stack caption = mq_ui_column(parts.rest, 4);
    mq_ui_stack row =
        mq_ui_row(form == CARD_POSTER ? parts.rest : mq_ui_take_last(&caption, BUTTON), BEZEL);
    show_buttons(screen, index, &row, form);
    if (form == CARD_POSTER)
        mq_ui_take(&row, 0);
    draw_words(screen, index, form == CARD_POSTER ? row.rest : caption.rest, form);
    mq_draw_bulbs(screen, box, lit);
}

/* ---- Today's ---- */

/* In a view of its own, a small icon needs its game's atlas at only half of its size. */
static void draw_icon(mq_canvas *canvas, mq_assets *assets, mq_rect box)
{
    const mq_rect view = {0, 0, 96, 96};
    mq_canvas_push_view(canvas, view, box);
    mq_draw_stretched(canvas, mq_assets_sprite(assets, "icon"), view, (mq_sprite_style){0});
    mq_canvas_pop(canvas);
}

/* The game's icon, with a tick once its daily run is done. */
static void draw_badge(Screen *screen, int index, mq_vec at, double size)
{
    mq_canvas *canvas = screen->canvas;
    mq_theatre *theatre = screen->model->demos[index].theatre;
    bool done = screen->model->records.games[index].daily.done;
    if (theatre)
        draw_icon(canvas, mq_theatre_stage(theatre)->assets, mq_rect_around(at, size, size));
    else
        mq_draw_box(canvas, mq_rect_around(at, size, size), size / 4, (mq_paint){HALL_INK});
    if (!done)
        return;
    mq_vec corner = {at.x + size * 0.36, at.y + size * 0.36};
    mq_draw_disc(canvas, corner, size * 0.27 + 2, (mq_paint){HALL_INK});
    mq_draw_disc(canvas, corner, size * 0.27, (mq_paint){0x6FE39AFF});
    mq_ui_draw_icon(canvas, MQ_ICON_CHECK, corner, size * 0.32, HALL_INK);
}

static void draw_daily_line(Screen *screen, int index, mq_rect box)
{
    Daily daily = screen->model->records.games[index].daily;
    mq_ui_stack row = mq_ui_row(box, GAP + 4);
    double size = fmin(box.h - 6, 44);
    draw_badge(screen, index, mq_rect_centre(mq_ui_take(&row, size)), size);
    mq_draw_label(screen->canvas, mq_ui_take_last(&row, row.rest.w * 0.34),
                  (mq_text_style){daily.done ? MQ_FONT_PLAY_BOLD : MQ_FONT_PLAY, 16,
                                  daily.done ? HALL_BULB : mq_ui_get_theme(screen->ui)->dim_text,
                                  .align = MQ_ALIGN_RIGHT},
                  daily.done ? mq_format(screen->arena, "%d", daily.score) : "To play");
    mq_draw_label(screen->canvas, row.rest, (mq_text_style){MQ_FONT_PLAY, 18},
                  view_of(screen, index)->title);
}

static void draw_today_heading(Screen *screen, mq_rect box, const char *status)
{
    mq_ui_stack heading = mq_ui_row(box, GAP + 4);
    bool large = box.h >= 56 && box.w > 200;
    if (box.w > 200)
        mq_draw_icon(screen, "calendar", mq_rect_centre(mq_ui_take(&heading, 36)), 32, HALL_BULB);
    int streak = screen->model->records.streak;
    if (streak > 1 && heading.rest.w >= 216)
        status = mq_format(screen->arena, "%s · %d days in a row", status, streak);
    mq_ui_stack lines = mq_ui_column(heading.rest, 0);
    mq_draw_label(screen->canvas, mq_ui_take(&lines, lines.rest.h * 0.56),
                  (mq_text_style){MQ_FONT_PLAY_BOLD, large ? 24 : 18}, "Today's runs");
    mq_draw_label(screen->canvas, lines.rest,
                  (mq_text_style){MQ_FONT_PLAY, large ? 16 : 14, HALL_BULB}, status);
}

void mq_show_today_card(Screen *screen, mq_rect box)
{
    int count = screen->model->program->games.count;
    int done = 0;
    for (int i = 0; i < count; i++)
        done += screen->model->records.games[i].daily.done;
    const char *status = mq_format(screen->arena, "%d of %d done", done, count);
    mq_ui_state state = mq_ui_area(screen->ui, box, "today", 0,
                                   (mq_ui_item){.name = "Today's runs", .detail = status});
    if (state.clicked)
        mq_send(screen->commands, mq_show(SCREEN_TODAY));
    double lit = MQ_MAX(state.focus, state.hover);
    mq_draw_card_frame(screen, box, HALL_BULB, lit);

    bool strip = box.h < 108;
    bool listed = box.h >= mq_grown(screen, 92) + count * 24;
    mq_ui_stack parts = strip ? mq_ui_row(mq_ui_inset(box, 14, BEZEL), GAP)
                              : mq_ui_column(mq_ui_inset(box, 16, listed ? 12 : GAP), GAP);
    double pitch = strip ? fmin(parts.rest.h + 4, parts.rest.w * 0.6 / count)
                         : fmin(parts.rest.h * 0.5, parts.rest.w / count);
    mq_rect badges = mq_ui_take_last(&parts, strip    ? count * pitch
                                             : listed ? parts.rest.h - mq_grown(screen, 68)
                                                      : pitch);
    draw_today_heading(
        screen, mq_ui_centered(parts.rest, parts.rest.w, fmin(parts.rest.h, mq_grown(screen, 60))),
        status);
    for (int i = 0; i < count; i++) {
        if (listed)
            draw_daily_line(screen, i, mq_ui_cell(badges, 1, count, 0, i));
        else
            draw_badge(screen, i, mq_rect_centre(mq_ui_cell(badges, count, 1, 0, i)), pitch - 6);
    }
    mq_draw_bulbs(screen, box, lit);
}
