/* Taking one's progress to another device, and bringing it in. */
#include "page.h"

typedef struct Transfer {
    char path[PATH_BYTES];
} Transfer;

static void show_path(Screen *screen, mq_page *page)
{
    Transfer *transfer = screen->state;
    mq_ui_edit edit = mq_ui_field(
        screen->ui, mq_page_row(page), "path", transfer->path, sizeof transfer->path,
        (mq_ui_field_options){.hint = "The file's path", .item.name = "File to import"});
    mq_str path = mq_str_trim(mq_str_from(transfer->path));
    /* As a file manager's "Copy as path" gives it. */
    if (path.size > 1 && mq_str_starts_with(path, "\"") && mq_str_ends_with(path, "\""))
        path = mq_str_slice(path, 1, path.size - 1);
    bool pressed = mq_ui_button(screen->ui, mq_page_row(page), "Import",
                                (mq_ui_item){.icon = MQ_ICON_FOLDER, .disabled = !path.size});
    if ((pressed || edit.submitted) && path.size)
        mq_send(screen->commands,
                (Command){.kind = CMD_IMPORT, .text = mq_str_copy(screen->arena, path)});
}

static void show(Screen *screen)
{
    mq_text_style note = mq_dim_style(screen, MQ_ALIGN_LEFT);
    mq_page page = mq_open_page(screen, (mq_page_options){.title = "Your progress", .width = 480});
    mq_page_text(&page, note,
                 "One file holds every player's stars, coins, scores, saved runs, replays and "
                 "levels. Keep it safe, or take it to another device.");
    mq_command_button(
        screen, mq_page_row(&page), "Export everything", (Command){.kind = CMD_EXPORT},
        (mq_ui_item){.primary = true, .first = true, .stencil = mq_icon(screen, "download")});
    mq_page_take(&page, GAP);
    if (screen->model->in_browser) {
        mq_page_text(&page, note, "Importing one adds to what is here, and replaces nothing.");
        mq_command_button(screen, mq_page_row(&page), "Import", (Command){.kind = CMD_PICK_FILE},
                          (mq_ui_item){.icon = MQ_ICON_FOLDER});
    } else {
        mq_page_text(&page, note,
                     "To import one, drop it on this window or give its path. It adds to what is "
                     "here, and replaces nothing.");
        show_path(screen, &page);
    }
    mq_close_page(screen, &page);
}

const ScreenKind mq_transfer_screen = {
    .title = "Your progress", .size = sizeof(Transfer), .show = show};
