/* A game's front screen, which is all its view's. */
#include "screen.h"

static void show(Screen *screen)
{
    if (!mq_theatre_menu(screen->model->session.open.theatre, screen->ui, MQ_MENU_TITLE) &&
        !screen->covered && !screen->model->alert.up)
        mq_ask(screen, CMD_START);
}

const ScreenKind mq_title_screen = {.is_scene = true, .needs_game = true, .show = show};
