/* Asks a guest who has made a score table for a name. */
#include "page.h"

static void show(Screen *screen)
{
    char *name = screen->state;
    mq_page page = mq_open_page(
        screen,
        (mq_page_options){.title = "A top score!", .width = 440, .actions = 2, .high = true});
    mq_page_note(&page, "Give a name to go with it, and to keep your progress under.");
    bool given = mq_name_field(screen, mq_page_row(&page), name, "Your name", true);
    given |= mq_page_action(&page, "Done",
                            (mq_ui_item){"give", .primary = true, .disabled = mq_is_unnamed(name)});
    bool declined = mq_page_action(&page, "Stay a guest", (mq_ui_item){0});
    declined |= mq_page_end(&page);
    if (given || declined)
        mq_send(screen->commands, (Command){.kind = CMD_GIVE_NAME, .text = given ? name : NULL});
}

const ScreenKind mq_name_screen = {
    .title = "Your name", .needs_game = true, .size = NAME_BYTES, .show = show};
