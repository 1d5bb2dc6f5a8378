/* The list of the player's own levels. A browser has no paths to type. */
#include "page.h"

enum { WIDTH = 720, LIST_HEIGHT = 416 };

typedef struct Typed {
    char text[PATH_BYTES];
} Typed;

static void show_name_row(Screen *screen, mq_rect box)
{
    char *text = ((Typed *)screen->state)->text;
    mq_ui_stack row = mq_ui_row(box, GAP);
    mq_rect button = mq_ui_take_last(&row, 152);
    bool given = mq_ui_field(screen->ui, row.rest, "level", text, PATH_BYTES,
                             (mq_ui_field_options){"A level's file name, a path or a link"})
                     .submitted;
    given |=
        mq_ui_button(screen->ui, button, "Play",
                     (mq_ui_item){.primary = true, .icon = MQ_ICON_PLAY, .disabled = !text[0]});
    if (given && text[0])
        mq_send(screen->commands, (Command){.kind = CMD_START_NAMED, .text = text});
}

static void show(Screen *screen)
{
    const Records *records = &screen->model->records;
    bool in_browser = screen->model->in_browser;
    const char **names = MQ_NEW_ARRAY(screen->arena, const char *, records->levels.count);
    for (int i = 0; i < records->levels.count; i++)
        names[i] = records->levels.items[i].name;

    Page page = mq_begin_page(screen, "Custom levels", WIDTH, LIST_HEIGHT + GAP + ROW);
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    if (!in_browser)
        show_name_row(screen, mq_ui_take(&column, ROW));
    mq_rect footer = mq_ui_take_last(&column, ROW);
    int chosen = mq_ui_list(
        screen->ui, column.rest, "levels",
        (mq_ui_rows){records->levels.count, names,
                     .empty = in_browser
                                  ? "Levels that you open or make are kept here, in this browser."
                                  : "Levels that you save in the editor are listed here."});
    if (chosen >= 0)
        mq_send(screen->commands,
                (Command){.kind = CMD_START, .text = records->levels.items[chosen].path});
    mq_file_picker_row(screen, footer, "Or drop a level, or a folder of them, on the window.");
    mq_end_page(screen, page);
}

const ScreenKind mq_levels_screen = {.title = "Custom levels",
                                     .needs_game = true,
                                     .reads = READS_LEVELS,
                                     .size = sizeof(Typed),
                                     .show = show};
