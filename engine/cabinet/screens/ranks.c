/* The board of one of the gallery's levels. */
#include "remote.h"

#include <inttypes.h>

static void show(Screen *screen)
{
    const SharedLevel *level = &screen->model->online.ranked;
    mq_page page =
        mq_open_page(screen, (mq_page_options){.title = "Best runs", .width = 560, .tall = true});
    mq_page_text(&page, mq_dim_style(screen, MQ_ALIGN_CENTER), level->title);
    mq_remote_board(screen, &page, screen->state,
                    mq_format(screen->arena, "level=%" PRId64, level->id));
    mq_close_page(screen, &page);
}

const ScreenKind mq_ranks_screen = {
    .title = "Best runs", .needs_game = true, .size = sizeof(Paging), .show = show};
