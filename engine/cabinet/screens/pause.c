/* The pause menu. */
#include "menu.h"

static void show(Screen *screen)
{
    if (mq_show_views_menu(screen, MQ_MENU_PAUSE)) {
        if (mq_ui_back(screen->ui))
            mq_ask(screen, CMD_RESUME);
        return;
    }
    const mq_game *game = mq_model_game(screen->model);
    const mq_run *run = screen->model->session.play.run;
    bool has_score_to_keep = game->view->retries_level && !mq_invents_levels(mq_run_bundle(run)) &&
                             mq_run_head(run)->level > mq_run_bundle(run)->content.first_level;
    const Entry entries[] = {
        {"Retry level", {CMD_RETRY_LEVEL}, "rewind", !has_score_to_keep},
        {mq_retry_label(screen, has_score_to_keep ? "New run from here" : "Retry"),
         {CMD_RETRY},
         "retry"},
        {"Show me", {CMD_SHOW_ME}, "bot", !game->bot},
        {"Options", mq_show(SCREEN_OPTIONS), "options"},
        {"Help", mq_show(SCREEN_HELP), "help"},
        {"High scores", mq_show(SCREEN_SCORES), "trophy"},
        {"More", mq_show(SCREEN_GAME), "folder"},
    };
    const mq_key *mode = mq_setting_key(screen, "mode");
    double height =
        BIG_ROW + GAP + mq_grid_height(entries, MQ_COUNT(entries)) + (mode ? 2 : 1) * (ROW + GAP);
    Page page = mq_begin_page(screen, "Paused", MENU_WIDTH, height);
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    mq_show_main_button(screen, &column, "Resume", CMD_RESUME, MQ_ICON_PLAY);
    mq_show_grid(screen, &column, entries, MQ_COUNT(entries));
    if (mode)
        mq_setting_row(screen, mq_ui_take(&column, ROW), mode);
    mq_command_button(screen, mq_ui_take(&column, ROW), "Save and quit",
                      (Command){.kind = CMD_TITLE},
                      (mq_ui_item){.stencil = mq_icon(screen, "exit")});
    mq_end_page(screen, page);
}

/* A game's own pause key also resumes. */
static bool take_event(Screen *screen, const mq_device_event *event)
{
    mq_source source = mq_source_pressed(event);
    bool resumes =
        source &&
        source == mq_source_from_name(mq_str_from(mq_model_game(screen->model)->view->pause_key));
    if (resumes)
        mq_ask(screen, CMD_RESUME);
    return resumes;
}

const ScreenKind mq_pause_screen = {
    .title = "Paused", .needs_game = true, .show = show, .take_event = take_event};
