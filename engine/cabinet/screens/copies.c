/* Which built-in level to open in the editor. */
#include "page.h"

static void show(Screen *screen)
{
    const mq_bundle *bundle = screen->model->session.open.bundle;
    mq_page page =
        mq_open_page(screen, (mq_page_options){.title = "Edit a copy", .width = 720, .actions = 1});
    mq_page_text(&page, mq_dim_style(screen, MQ_ALIGN_LEFT),
                 "Start a level of your own from one of these.");
    for (int i = 0; i < bundle->content.level_count; i++) {
        int level = bundle->content.first_level + i;
        mq_command_button(
            screen, mq_page_cell(&page, 230, page.row, 3),
            mq_format(screen->arena, "%d  %s", level, mq_bundle_level_name(bundle, level)),
            (Command){.kind = CMD_EDIT_COPY, .start = {.has_level = true, .level = level}},
            (mq_ui_item){"level", i, .left = true, .elides = true});
    }
    mq_command_action(screen, &page, "An empty level",
                      (Command){.kind = CMD_OPEN_EDITOR, .text = bundle->rules->id},
                      (mq_ui_item){.icon = MQ_ICON_PLUS});
    mq_close_page(screen, &page);
}

const ScreenKind mq_copies_screen = {.title = "Edit a copy", .needs_game = true, .show = show};
