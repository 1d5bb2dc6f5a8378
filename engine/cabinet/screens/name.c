/* Asks a guest who has made a score table for a name. */
#include "page.h"

static void show(Screen *screen)
{
    char *name = screen->state;
    Page page = mq_begin_page(screen, "You made the score table!", 592, 32 + 2 * (ROW + GAP));
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    mq_ui_label(screen->ui, mq_ui_take(&column, 32),
                "Give a name to go with it, and to keep your progress under.",
                mq_dim_style(screen, MQ_ALIGN_LEFT));
    bool given = mq_name_row(screen, mq_ui_take(&column, ROW), name, "Your name", "Done", true);
    bool declined = mq_ui_button(screen->ui, column.rest, "Stay a guest", (mq_ui_item){0});
    declined |= mq_close_page_pressed(screen, page);
    mq_ui_end_modal(screen->ui);
    if (given || declined)
        mq_send(screen->commands, (Command){.kind = CMD_GIVE_NAME, .text = given ? name : NULL});
}

const ScreenKind mq_name_screen = {
    .title = "Your name", .needs_game = true, .size = NAME_BYTES, .show = show};
