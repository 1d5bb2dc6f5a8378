/* The list of the player's own levels. A browser has no paths to type. */
#include "page.h"

#include "marquee/store/files.h"

typedef struct Typed {
    char text[PATH_BYTES];
} Typed;

static void show_name_row(Screen *screen, mq_page *page)
{
    char *text = ((Typed *)screen->state)->text;
    mq_ui_stack row = mq_ui_row(mq_page_row(page), GAP);
    mq_rect button = mq_ui_take_last(&row, page->narrow ? 80 : 128);
    const char *hint = screen->model->in_browser ? "Paste a link" : "A name, a path or a link";
    bool given =
        mq_ui_field(screen->ui, row.rest, "level", text, PATH_BYTES, (mq_ui_field_options){hint})
            .submitted;
    given |= mq_ui_button(screen->ui, button, "Play",
                          (mq_ui_item){.primary = true, .disabled = !text[0]});
    if (given && text[0])
        mq_send(screen->commands, (Command){.kind = CMD_START_NAMED, .text = text});
}

static void show_level(Screen *screen, mq_page *page, const CustomLevel *level, int index)
{
    mq_str name = mq_str_from(level->name);
    bool is_file = mq_path_ends_with(name, ".pinfo");
    name.size -= is_file ? MQ_STR(".pinfo").size : 0;
    mq_list_row(
        screen, page,
        (ListRow){
            .id = "row",
            .index = index,
            .icon = is_file ? "play" : "folder",
            .title = mq_str_copy(screen->arena, name),
            .command = {.kind = CMD_START, .text = level->path},
            .beside = {
                {"edit", "pencil", "Edit a copy", {.kind = CMD_EDIT_COPY, .text = level->path}},
                {"share", "share", "Share", {.kind = CMD_SHARE_LEVELS, .text = level->path}}}});
}

static void show(Screen *screen)
{
    const Records *records = &screen->model->records;
    bool picks = screen->model->platform->pick_file;
    mq_page page = mq_open_page(
        screen, (mq_page_options){.title = "Custom levels", .width = 560, .actions = 2 + picks});
    show_name_row(screen, &page);
    for (int i = 0; i < records->levels.count; i++)
        show_level(screen, &page, &records->levels.items[i], i);
    if (!records->levels.count)
        mq_empty_list(screen, &page, "folder",
                      screen->model->in_browser
                          ? "Levels that you open or make are kept here, in this browser."
                          : "Levels that you save in the editor are listed here.");
    if (!picks)
        mq_page_note(&page, "You can also drop a level, or a folder of them, on the window.");
    mq_command_action(
        screen, &page, "Gallery", mq_show(SCREEN_GALLERY),
        (mq_ui_item){.stencil = mq_icon(screen, "world"), .tip = "Other players' levels"});
    mq_command_action(screen, &page, "Edit a copy", mq_show(SCREEN_COPIES),
                      (mq_ui_item){.stencil = mq_icon(screen, "pencil"),
                                   .tip = "Start a level from one of the game's own"});
    if (picks)
        mq_command_action(screen, &page, "Open a file", (Command){.kind = CMD_PICK_FILE},
                          (mq_ui_item){.icon = MQ_ICON_FOLDER});
    mq_close_page(screen, &page);
}

const ScreenKind mq_levels_screen = {.title = "Custom levels",
                                     .needs_game = true,
                                     .reads = READS_LEVELS,
                                     .size = sizeof(Typed),
                                     .show = show};
