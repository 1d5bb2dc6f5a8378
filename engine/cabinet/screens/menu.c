#include "menu.h"

#include <string.h>

enum { WIDTH = 560, LEAST_TILE = 100, TILE_HEIGHT = 80, LOW_TILE_HEIGHT = 64 };

/* On a phone's side there is width to spare, and no height. */
static bool is_low(const Screen *screen)
{
    return mq_canvas_viewport(screen->canvas).safe.h < 500;
}

mq_page mq_open_menu(Screen *screen, const char *title, int actions)
{
    return mq_open_page(screen, (mq_page_options){.title = title,
                                                  .width = is_low(screen) ? 700 : WIDTH,
                                                  .actions = actions});
}

void mq_show_tiles(Screen *screen, mq_page *page, const Entry *entries, int count)
{
    int shown = 0;
    for (int i = 0; i < count; i++)
        shown += !entries[i].hidden;
    const mq_rect *cells = mq_even_cells(
        screen, page, shown, mq_columns_across(page, LEAST_TILE, is_low(screen) ? 6 : 4),
        mq_grown(screen, is_low(screen) || page->width < 300 ? LOW_TILE_HEIGHT : TILE_HEIGHT));
    for (int i = 0; i < count; i++)
        if (!entries[i].hidden)
            mq_command_button(
                screen, *cells++, entries[i].label, entries[i].command,
                (mq_ui_item){.stencil = mq_icon(screen, entries[i].icon), .tile = true});
}

void mq_show_main_action(Screen *screen, mq_page *page, const char *label, CommandKind kind,
                         mq_ui_icon icon)
{
    mq_command_action(screen, page, label, (Command){.kind = kind},
                      (mq_ui_item){.primary = true, .first = true, .icon = icon});
}

void mq_show_setting(Screen *screen, mq_page *page, const char *name)
{
    const mq_key *setting = mq_setting_key(screen, name);
    if (!setting)
        return;
    int before = mq_setting_choice(screen, setting);
    int chosen = mq_tabs(screen, page, mq_choice_labels(screen, setting), before);
    if (chosen != before)
        mq_send(screen->commands, (Command){.kind = CMD_SET_SETTING,
                                            .setting = setting,
                                            .text = setting->choices[chosen]});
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
