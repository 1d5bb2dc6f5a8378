/* What is behind everything else: the hall while a browser fetches a game or an alert is all that
 * is left, and the game itself under the menu that it opens at. */
#include "hall.h"

static void show(Screen *screen)
{
    const mq_game *game = screen->model->awaited;
    mq_rect safe = mq_canvas_viewport(screen->canvas).safe;
    mq_ui_stack column = mq_ui_column(mq_ui_centered(safe, fmin(safe.w - 32, 480), 216), 8);
    mq_ui_layer(screen->ui, "loading");
    mq_draw_hall(screen, mq_ui_take(&column, 112));
    mq_theatre *theatre = screen->model->session.open.theatre;
    if (!game && theatre && screen->covered)
        mq_theatre_draw(theatre, mq_canvas_viewport(screen->canvas).window);
    if (!game)
        return;
    /* The page draws the progress bar. */
    mq_ui_heading(screen->ui, mq_ui_take(&column, 56), game->view->title,
                  (mq_text_style){MQ_FONT_PLAY_BOLD, 36, .align = MQ_ALIGN_CENTER});
    mq_ui_label(screen->ui, column.rest, "Loading…",
                (mq_text_style){.size = 18, .color = HALL_BULB, .align = MQ_ALIGN_CENTER});
    if (screen->beneath != SCREEN_COUNT && mq_ui_back(screen->ui))
        mq_ask(screen, CMD_BACK);
    screen->animating = true;
}

const ScreenKind mq_loading_screen = {.is_scene = true, .show = show};
