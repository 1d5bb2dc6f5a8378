/* A game's own menu: its modes, and all that is not play. */
#include "menu.h"

static void show(Screen *screen)
{
    const Model *model = screen->model;
    int saves = model->records.game.saves.count;
    const Entry entries[] = {
        {"New run", {CMD_START}, "play", !saves},
        {"Saved runs", mq_show(SCREEN_SAVES), "folder", !saves},
        {"Daily run", mq_command_for(MQ_DO_DAILY_RUN), "calendar"},
        {"Custom levels", mq_show(SCREEN_LEVELS), "folder"},
        {"High scores", mq_show(SCREEN_SCORES), "trophy"},
        {"Achievements", mq_show(SCREEN_ACHIEVEMENTS), "trophy",
         !model->session.open.achievements->count},
        {"Replays", mq_show(SCREEN_REPLAYS), "film"},
        {"Help", mq_show(SCREEN_HELP), "help"},
        {"Players", mq_show(SCREEN_PROFILES), "profile"},
        {"Options", mq_show(SCREEN_OPTIONS), "options"},
    };
    const mq_key *settings[] = {mq_setting_key(screen, "mode"),
                                mq_setting_key(screen, "difficulty")};
    double height = BIG_ROW + GAP + mq_grid_height(entries, MQ_COUNT(entries));
    for (int i = 0; i < MQ_COUNT(settings); i++)
        height += settings[i] ? ROW + GAP : 0;

    Page page = mq_begin_page(screen, mq_model_game(model)->view->title, MENU_WIDTH, height);
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    mq_show_main_button(screen, &column, saves ? "Continue" : "Play",
                        saves ? CMD_CONTINUE : CMD_START, MQ_ICON_PLAY);
    for (int i = 0; i < MQ_COUNT(settings); i++)
        if (settings[i])
            mq_setting_row(screen, mq_ui_take(&column, ROW), settings[i]);
    mq_show_grid(screen, &column, entries, MQ_COUNT(entries));
    mq_end_page(screen, page);
}

const ScreenKind mq_game_screen = {.title = "Menu", .needs_game = true, .show = show};
