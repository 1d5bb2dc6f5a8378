/* The menu of a run that is won or lost. */
#include "menu.h"
#include "news.h"

/* On a phone's side the news stands beside the score, and elsewhere under it. */
static void show_result(Screen *screen, mq_page *page)
{
    const Play *play = &screen->model->session.play;
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    const mq_bundle *bundle = mq_run_bundle(play->run);
    News news = mq_news_of(screen->model, screen->arena);
    mq_buffer lines = {.arena = screen->arena};
    MQ_EACH (const char *, line, news)
        mq_buffer_printf(&lines, "%s%s", lines.size ? "\n" : "", *line);
    if (play->settlement.coins > 0)
        mq_buffer_printf(&lines, "%s+%d coins", lines.size ? "\n" : "", play->settlement.coins);

    bool beside = lines.size && page->width > mq_grown(screen, 600);
    mq_text_style style = {theme->font,
                           page->narrow || beside ? 16 : 18,
                           theme->text,
                           .align = beside ? MQ_ALIGN_LEFT : MQ_ALIGN_CENTER,
                           .width = page->width * (beside ? 0.6 : 1) - 4 * GAP,
                           .fit = MQ_FIT_WRAP,
                           .line_height = 1.4};
    double told =
        lines.size ? mq_text_measure(screen->canvas, style, mq_buffer_str(&lines)).y + GAP : 0;
    double tall = mq_grown(screen, 88);
    mq_rect box = mq_page_take(page, (beside ? fmax(tall, told) : tall + told) + 2 * GAP);
    mq_draw_box(screen->canvas, box, MQ_MAX(theme->radius, 0.0), (mq_paint){theme->well});
    mq_ui_stack parts = (beside ? mq_ui_row : mq_ui_column)(mq_ui_inset(box, GAP, GAP), 0);
    mq_rect figure = mq_ui_take(&parts, beside ? page->width * 0.4 : tall);
    int score = mq_state_result(bundle->rules, mq_run_state(play->run), &bundle->content).score;
    mq_ui_describe(screen->ui, figure, MQ_WIDGET_TEXT, mq_format(screen->arena, "Score %d", score));
    if (play->settlement.personal_best)
        mq_draw_spot(screen->canvas, mq_rect_centre(figure), (mq_vec){figure.w / 2, figure.h / 2},
                     (mq_paint){mq_color_fade(theme->accent, 0.35)});
    mq_ui_stack column = mq_ui_column(mq_ui_centered(figure, figure.w, tall), 0);
    mq_draw_label(
        screen->canvas, mq_ui_take(&column, tall / 4),
        (mq_text_style){theme->font, 14, theme->dim_text, .align = MQ_ALIGN_CENTER, .spacing = 2},
        "SCORE");
    mq_draw_label(screen->canvas, column.rest,
                  (mq_text_style){theme->title_font, 60, theme->text, .align = MQ_ALIGN_CENTER},
                  mq_format(screen->arena, "%d", score));
    mq_ui_label(screen->ui, parts.rest, mq_buffer_str(&lines).data, style);
}

static void show(Screen *screen)
{
    const Model *model = screen->model;
    if (mq_show_views_menu(screen, MQ_MENU_END)) {
        if (mq_ui_back(screen->ui))
            mq_ask(screen, CMD_TITLE);
        return;
    }
    const Entry entries[] = {
        {"Rewind", {CMD_REWIND_A_LITTLE}, "rewind"},
        {"Watch replay", {CMD_WATCH}, "film"},
        {"High scores", mq_show(SCREEN_SCORES), "trophy"},
        {"Challenge a friend", mq_command_for(MQ_DO_CHALLENGE), "share"},
        {"Keep level", {CMD_KEEP_LEVELS}, "download", !mq_play_is_borrowed(&model->session.play)},
        {"Publish", {CMD_PUBLISH, .asks = true}, "world", !model->online.can_publish},
        {"Add your name", mq_show(SCREEN_NAME), "profile", !mq_has_unnamed_score(model)},
    };
    bool won = mq_run_head(model->session.play.run)->phase == MQ_WON;
    mq_page page = mq_open_menu(screen, won ? "You won!" : "Game over", 2);
    show_result(screen, &page);
    mq_show_tiles(screen, &page, entries, MQ_COUNT(entries));
    mq_show_main_action(screen, &page, mq_retry_label(screen, "Play again"), CMD_RETRY,
                        MQ_ICON_RETRY);
    mq_command_action(screen, &page, "Quit", (Command){.kind = CMD_TITLE}, (mq_ui_item){0});
    /* Under it may be the game's own end screen to go back to. */
    bool covers_one = mq_model_game(model)->view->bare_end || screen->beneath != SCREEN_PLAY;
    if (mq_page_end(&page))
        mq_ask(screen, covers_one ? CMD_BACK : CMD_TITLE);
}

const ScreenKind mq_end_screen = {.title = "Result", .needs_game = true, .show = show};
