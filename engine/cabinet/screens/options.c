/* The options. They apply at once. */
#include "page.h"

static bool percent_row(Screen *screen, mq_ui_stack *column, const char *label, int *percent,
                        double least)
{
    double value = *percent;
    bool moved = mq_ui_slider(screen->ui, mq_ui_take(column, ROW), label, &value,
                              (mq_ui_range){least, 100, 5},
                              (mq_ui_item){.detail = mq_format(screen->arena, "%d%%", *percent)});
    *percent = mq_round(value);
    return moved;
}

static void show(Screen *screen)
{
    mq_ui *ui = screen->ui;
    mq_device_traits device = screen->model->platform->device;
    Preferences chosen = screen->model->preferences;
    int rows = 8 - device.no_fullscreen - device.no_vsync;
    Page page = mq_begin_page(screen, "Options", 592, rows * (ROW + GAP) + 32);
    mq_ui_stack column = mq_ui_column(page.body, GAP);
    bool changed = percent_row(screen, &column, "Master volume", &chosen.master, 0);
    changed |= percent_row(screen, &column, "Music", &chosen.music, 0);
    changed |= percent_row(screen, &column, "Effects", &chosen.effects, 0);
    if (!device.no_fullscreen)
        changed |= mq_ui_toggle(ui, mq_ui_take(&column, ROW), "Full screen", &chosen.fullscreen,
                                (mq_ui_item){0});
    if (!device.no_vsync)
        changed |=
            mq_ui_toggle(ui, mq_ui_take(&column, ROW), "Vsync", &chosen.vsync, (mq_ui_item){0});
    changed |= mq_ui_toggle(ui, mq_ui_take(&column, ROW), "Reduced motion", &chosen.reduced_motion,
                            (mq_ui_item){.tip = "No shake and no flashes"});
    changed |= percent_row(screen, &column, "Game speed", &chosen.speed, 50);
    if (changed)
        mq_send(screen->commands, (Command){.kind = CMD_SET_PREFERENCES, .preferences = chosen});
    mq_ui_label(ui, mq_ui_take(&column, 32), "Runs that are slowed or rewound are ranked apart.",
                mq_dim_style(screen, MQ_ALIGN_CENTER));
    if (mq_model_game(screen->model))
        mq_command_button(screen, column.rest, "Controls", mq_show(SCREEN_BINDINGS),
                          (mq_ui_item){.stencil = mq_icon(screen, "pad")});
    else
        mq_ui_label(ui, column.rest, "Controls are set in each game's own options.",
                    mq_dim_style(screen, MQ_ALIGN_CENTER));
    mq_end_page(screen, page);
}

const ScreenKind mq_options_screen = {.title = "Options", .show = show};
