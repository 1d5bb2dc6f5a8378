/* Today's daily run of each game, the player's streak, and their statistics. */
#include "page.h"

enum { WEEK = 7, LAMP = 13 };

/* A lamp for each day of the streak, up to a week's. */
static void show_streak(Screen *screen, mq_page *page)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    int streak = screen->model->records.streak;
    mq_rect strip = mq_ui_centered(mq_page_take(page, 3 * LAMP), WEEK * 3 * LAMP, 3 * LAMP);
    for (int i = 0; i < WEEK; i++) {
        mq_vec at = mq_rect_centre(mq_ui_cell(strip, WEEK, 1, 0, i));
        if (i < streak)
            mq_draw_glow(screen->canvas, at, 2 * LAMP, mq_color_fade(theme->accent, 0.6));
        mq_draw_disc(screen->canvas, at, LAMP,
                     (mq_paint){i < streak ? theme->accent : theme->well});
        if (i < streak)
            mq_ui_draw_icon(screen->canvas, MQ_ICON_CHECK, at, LAMP * 1.2, theme->on_accent);
        else
            mq_draw_disc(screen->canvas, at, LAMP, (mq_paint){theme->line, .stroke = 2});
    }
    mq_page_text(page, mq_dim_style(screen, MQ_ALIGN_CENTER),
                 streak > 1 ? mq_format(screen->arena, "%d days in a row", streak)
                 : streak   ? "The first day of a streak"
                            : "Everyone gets the same courses today. Play one to start a streak.");
}

static bool show_daily(Screen *screen, mq_page *page, int index)
{
    const char *title = screen->model->program->games.items[index].view->title;
    Daily daily = screen->model->records.games[index].daily;
    mq_theatre *theatre = screen->model->demos[index].theatre;
    if (mq_ui_button(
            screen->ui, mq_page_row(page), title,
            (mq_ui_item){
                "daily", index, .left = true, .selected = daily.done, .icon = MQ_ICON_PLAY,
                .sprite =
                    theatre ? mq_assets_sprite(mq_theatre_stage(theatre)->assets, "icon") : NULL,
                .detail = daily.done ? mq_format(screen->arena, "%d", daily.score) : "To play",
                .name =
                    mq_format(screen->arena, "%s daily%s", title, daily.done ? ", done" : "")})) {
        mq_send(screen->commands, (Command){.kind = CMD_OPEN_GAME, .number = index});
        mq_send(screen->commands,
                (Command){.kind = CMD_START,
                          .start = {.daily = true, .in_daily_mode = true, .resumes = true}});
    }
    return daily.done;
}

static void show_totals(Screen *screen, mq_page *page)
{
    mq_games games = screen->model->program->games;
    bool headed = false;
    for (int i = 0; i < games.count; i++) {
        Totals totals = screen->model->records.games[i].totals;
        if (!totals.runs)
            continue;
        if (!headed)
            mq_page_heading(page, "Statistics");
        headed = true;
        int minutes = (totals.seconds + 59) / 60;
        mq_page_text(page, mq_dim_style(screen, MQ_ALIGN_LEFT),
                     mq_format(screen->arena, "%s: %d run%s, %d won, %d min",
                               games.items[i].view->title, totals.runs, totals.runs > 1 ? "s" : "",
                               totals.wins, minutes));
    }
}

static void show(Screen *screen)
{
    mq_page page =
        mq_open_page(screen, (mq_page_options){.title = "Today", .width = 440, .actions = 1});
    show_streak(screen, &page);
    bool any = false;
    for (int i = 0; i < screen->model->program->games.count; i++)
        any |= show_daily(screen, &page, i);
    show_totals(screen, &page);
    if (mq_page_action(&page, "Share results", (mq_ui_item){.disabled = !any, .primary = any}))
        mq_ask(screen, CMD_SHARE_DAILIES);
    mq_close_page(screen, &page);
}

const ScreenKind mq_today_screen = {.title = "Today", .reads = READS_EVERY_GAME, .show = show};
