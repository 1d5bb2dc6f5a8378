#include "menu.h"

#include <string.h>

static int count_shown(const Entry *entries, int count)
{
    int shown = 0;
    for (int i = 0; i < count; i++)
        shown += !entries[i].hidden;
    return shown;
}

double mq_grid_height(const Entry *entries, int count)
{
    return mq_rows_height((count_shown(entries, count) + 1) / 2);
}

void mq_show_grid(Screen *screen, mq_ui_stack *column, const Entry *entries, int count)
{
    int left = count_shown(entries, count);
    mq_ui_stack row = {0};
    for (int i = 0, place = 0; i < count; i++) {
        if (entries[i].hidden)
            continue;
        bool first = place++ % 2 == 0;
        if (first)
            row = mq_ui_row(mq_ui_take(column, ROW), GAP);
        mq_rect box = first && --left > 0 ? mq_ui_take(&row, (row.rest.w - GAP) / 2) : row.rest;
        left -= !first;
        mq_command_button(
            screen, box, entries[i].label, entries[i].command,
            (mq_ui_item){.stencil = mq_icon(screen, entries[i].icon), .left = box.w < MENU_WIDTH});
    }
}

void mq_show_main_button(Screen *screen, mq_ui_stack *column, const char *label, CommandKind kind,
                         mq_ui_icon icon)
{
    mq_command_button(screen, mq_ui_take(column, BIG_ROW), label, (Command){.kind = kind},
                      (mq_ui_item){.primary = true, .first = true, .icon = icon});
}

bool mq_show_views_menu(Screen *screen, mq_menu menu)
{
    return screen->beneath == SCREEN_PLAY &&
           mq_theatre_menu(screen->model->session.open.theatre, screen->ui, menu);
}

const char *mq_retry_label(Screen *screen, const char *usual)
{
    const char *mode =
        mq_bundle_setting(screen->arena, mq_run_bundle(screen->model->session.play.run), "mode");
    const char *chosen = mq_records_setting(&screen->model->records, "mode");
    return mode && strcmp(mode, chosen) != 0 ? mq_format(screen->arena, "Start %s", chosen) : usual;
}
