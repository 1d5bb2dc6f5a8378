/* A game's own menu: its modes, and all that is not play. */
#include "menu.h"

static void show(Screen *screen)
{
    const Model *model = screen->model;
    int saves = model->records.game.saves.count;
    const Entry entries[] = {
        {"Saved runs", mq_show(SCREEN_SAVES), "pause", !saves},
        {"Daily run",
         {CMD_START, .start = {.daily = true, .in_daily_mode = true, .resumes = true}},
         "calendar"},
        {"Custom levels", mq_show(SCREEN_LEVELS), "folder"},
        {"High scores", mq_show(SCREEN_SCORES), "trophy"},
        {"Achievements", mq_show(SCREEN_ACHIEVEMENTS), "star",
         !model->session.open.achievements->count},
        {"Replays", mq_show(SCREEN_REPLAYS), "film"},
        {"Help", mq_show(SCREEN_HELP), "help"},
        {"Players", mq_show(SCREEN_PROFILES), "profile"},
        {"Options", mq_show(SCREEN_OPTIONS), "options"},
    };
    const mq_view *view = mq_model_game(model)->view;
    mq_page page = mq_open_menu(screen, view->title, saves ? 2 : 1);
    if (model->records.game.best)
        mq_page_note(&page, mq_format(screen->arena, "Your best is %d", model->records.game.best));
    else if (view->tagline)
        mq_page_note(&page, view->tagline);
    mq_show_setting(screen, &page, "mode");
    mq_show_setting(screen, &page, "difficulty");
    mq_show_tiles(screen, &page, entries, MQ_COUNT(entries));
    mq_show_main_action(screen, &page, saves ? "Continue" : "Play",
                        saves ? CMD_CONTINUE : CMD_START, MQ_ICON_PLAY);
    if (saves)
        mq_command_action(screen, &page, "New run", (Command){.kind = CMD_START}, (mq_ui_item){0});
    mq_close_page(screen, &page);
}

const ScreenKind mq_game_screen = {.title = "Menu", .needs_game = true, .show = show};
