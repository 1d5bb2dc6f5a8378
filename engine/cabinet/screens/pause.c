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
        {"Edit a copy", mq_command_for(MQ_DO_EDIT_COPY), "pencil"},
        {"Keep level",
         {CMD_KEEP_LEVELS},
         "download",
         !mq_play_is_borrowed(&screen->model->session.play)},
        {"More", mq_show(SCREEN_GAME), "more"},
    };
    mq_page page = mq_open_menu(screen, "Paused", 2);
    mq_show_setting(screen, &page, "mode");
    mq_show_tiles(screen, &page, entries, MQ_COUNT(entries));
    mq_show_main_action(screen, &page, "Resume", CMD_RESUME, MQ_ICON_PLAY);
    mq_command_action(screen, &page, "Save and quit", (Command){.kind = CMD_TITLE},
                      (mq_ui_item){0});
    mq_close_page(screen, &page);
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
