/* The gallery of a game's achievements. */
#include "page.h"

enum { BADGE = 56, TILE_WIDTH = 280, TILE_HEIGHT = 96 };

static void draw_badge(Screen *screen, mq_vec at, const mq_achievement *achievement, bool earned)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    mq_assets *assets = mq_theatre_stage(screen->model->session.open.theatre)->assets;
    mq_canvas *canvas = screen->canvas;
    if (earned)
        mq_draw_glow(canvas, at, BADGE * 0.8, mq_color_fade(theme->accent, 0.5));
    mq_draw_disc(canvas, at, BADGE / 2.0, (mq_paint){theme->panel | 0xFF});
    mq_draw_disc(canvas, at, BADGE / 2.0,
                 (mq_paint){earned ? theme->accent : theme->line, .stroke = earned ? 3 : 2});
    if (achievement->icon[0]) {
        const mq_sprite *sprite = mq_assets_sprite(assets, achievement->icon);
        mq_vec size = mq_sprite_size(sprite);
        mq_draw_sprite(canvas, sprite, at,
                       (mq_sprite_style){
                           .size = mq_vec_scale(size, BADGE * 0.68 / fmax(fmax(size.x, size.y), 1)),
                           .tint = earned ? MQ_WHITE : 0xD0D0D0B0});
    } else {
        mq_ui_draw_icon(canvas, MQ_ICON_STAR, at, BADGE * 0.55,
                        earned ? theme->accent : theme->line);
    }
    if (!earned)
        return;
    mq_vec corner = {at.x + BADGE * 0.36, at.y + BADGE * 0.36};
    mq_draw_disc(canvas, corner, 11, (mq_paint){theme->accent});
    mq_ui_draw_icon(canvas, MQ_ICON_CHECK, corner, 14, theme->on_accent);
}

static void show_tile(Screen *screen, mq_rect box, int index)
{
    const mq_achievement *achievement = &screen->model->session.open.achievements->items[index];
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    bool earned = screen->model->records.achieved >> index & 1;
    mq_reading_box(screen, box, index, earned ? theme->surface : theme->well,
                   mq_format(screen->arena, "%s, %s. %s", achievement->name,
                             earned ? "earned" : "not earned", achievement->text));
    mq_ui_stack row = mq_ui_row(mq_ui_inset(box, GAP, 4), GAP);
    draw_badge(screen, mq_rect_centre(mq_ui_take(&row, BADGE)), achievement, earned);
    mq_text_style style = {theme->font, 15, earned ? theme->text : theme->dim_text,
                           .width = row.rest.w, .fit = MQ_FIT_WRAP};
    double name = mq_grown(screen, 26);
    double text = mq_text_measure(screen->canvas, style, mq_str_from(achievement->text)).y;
    mq_ui_stack lines =
        mq_ui_column(mq_ui_centered(row.rest, row.rest.w, fmin(name + text, row.rest.h)), 0);
    mq_draw_label(screen->canvas, mq_ui_take(&lines, name),
                  (mq_text_style){theme->title_font, 18, theme->text}, achievement->name);
    mq_draw_label(screen->canvas, lines.rest, style, achievement->text);
}

static void show(Screen *screen)
{
    int count = screen->model->session.open.achievements->count;
    int earned = 0;
    for (int i = 0; i < count; i++)
        earned += (int)(screen->model->records.achieved >> i & 1);
    mq_page page = mq_open_page(screen, (mq_page_options){.title = "Achievements", .width = 920});
    mq_page_note(
        &page,
        mq_format(
            screen->arena,
            "%d of %d. They are earned in runs from the first level, with no rewind or other help.",
            earned, count));
    double height = mq_grown(screen, TILE_HEIGHT + (page.width < 300 ? 24 : 0));
    for (int i = 0; i < count; i++)
        show_tile(screen, mq_page_cell(&page, TILE_WIDTH, height, 3), i);
    mq_close_page(screen, &page);
}

const ScreenKind mq_achievements_screen = {
    .title = "Achievements", .needs_game = true, .show = show};
