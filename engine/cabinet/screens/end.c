/* The menu of a run that is won or lost. */
#include "menu.h"
#include "news.h"

static void show(Screen *screen)
{
    const Model *model = screen->model;
    const Play *play = &model->session.play;
    if (mq_show_views_menu(screen, MQ_MENU_END)) {
        if (mq_ui_back(screen->ui))
            mq_ask(screen, CMD_TITLE);
        return;
    }
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    const mq_bundle *bundle = mq_run_bundle(play->run);
    bool won = mq_run_head(play->run)->phase == MQ_WON;
    News news = mq_news_of(model, screen->arena);
    const Entry entries[] = {
        {"Rewind", {CMD_REWIND_A_LITTLE}, "rewind"},
        {"Watch replay", {CMD_WATCH}, "film"},
        {"High scores", mq_show(SCREEN_SCORES), "trophy"},
        {"Add your name", mq_show(SCREEN_NAME), "pencil", !mq_has_unnamed_score(model)},
        {"Quit", {CMD_TITLE}, "exit"},
    };
    int lines = news.count + (play->settlement.coins > 0);
    double height =
        80 + lines * (24 + GAP) + BIG_ROW + 2 * GAP + mq_grid_height(entries, MQ_COUNT(entries));
    Page page = mq_begin_page(screen, won ? "You won!" : "Game over", MENU_WIDTH, height);
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    int score = mq_state_result(bundle->rules, mq_run_state(play->run), &bundle->content).score;
    mq_ui_label(screen->ui, mq_ui_take(&column, 80), mq_format(screen->arena, "Score %d", score),
                (mq_text_style){theme->title_font, 56, theme->text, .align = MQ_ALIGN_CENTER});
    for (int i = 0; i < lines; i++)
        mq_ui_label(screen->ui, mq_ui_take(&column, 24),
                    i < news.count ? news.items[i]
                                   : mq_format(screen->arena, "+%d coins", play->settlement.coins),
                    mq_dim_style(screen, MQ_ALIGN_CENTER));
    mq_show_main_button(screen, &column, mq_retry_label(screen, "Play again"), CMD_RETRY,
                        MQ_ICON_RETRY);
    mq_show_grid(screen, &column, entries, MQ_COUNT(entries));
    /* Under it may be the game's own end screen to go back to. */
    bool covers_one = mq_model_game(model)->view->bare_end || screen->beneath != SCREEN_PLAY;
    if (mq_close_page_pressed(screen, page))
        mq_ask(screen, covers_one ? CMD_BACK : CMD_TITLE);
    mq_ui_end_modal(screen->ui);
}

const ScreenKind mq_end_screen = {.title = "Result", .needs_game = true, .show = show};
