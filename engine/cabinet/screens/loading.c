/* The hall alone, while a browser fetches a game or an alert is all that is left. */
#include "page.h"

static void show(Screen *screen)
{
    const mq_game *game = screen->model->awaited;
    mq_ui_layer(screen->ui, "loading");
    mq_draw_stretched(screen->canvas, mq_assets_sprite(screen->assets, "hall"), MQ_FIELD,
                      (mq_sprite_style){0});
    if (!game)
        return;
    /* The page draws the progress bar. */
    mq_ui_label(screen->ui, mq_ui_centered(MQ_FIELD, 640, ROW), game->view->title,
                (mq_text_style){MQ_FONT_PLAY_BOLD, 40, .align = MQ_ALIGN_CENTER});
    if (screen->beneath != SCREEN_COUNT && mq_ui_back(screen->ui))
        mq_ask(screen, CMD_BACK);
    screen->animating = true;
}

const ScreenKind mq_loading_screen = {.is_scene = true, .show = show};
