/* The options. They apply at once, and are stored when the page is left. */
#include "page.h"

static void percent_row(Cabinet *cabinet, mq_ui_stack *column, const char *label, int *percent,
                        double least)
{
    double value = *percent;
    if (mq_ui_slider(cabinet->ui, mq_ui_take(column, ROW), label, &value,
                     (mq_ui_range){least, 100, 5},
                     (mq_ui_item){.detail = mq_format(&cabinet->frame_arena, "%d%%", *percent)}))
        *percent = mq_round(value);
}

void mq_show_options(Cabinet *cabinet)
{
    mq_ui *ui = cabinet->ui;
    Preferences *preferences = &cabinet->preferences;
    mq_ui_stack column =
        mq_ui_column(mq_begin_page(cabinet, "Options", 592, 8 * (ROW + GAP) + 32), GAP);
    percent_row(cabinet, &column, "Master volume", &preferences->master, 0);
    percent_row(cabinet, &column, "Music", &preferences->music, 0);
    percent_row(cabinet, &column, "Effects", &preferences->effects, 0);
    mq_ui_toggle(ui, mq_ui_take(&column, ROW), "Full screen", &preferences->fullscreen,
                 (mq_ui_item){0});
    mq_ui_toggle(ui, mq_ui_take(&column, ROW), "Vsync", &preferences->vsync, (mq_ui_item){0});
    mq_ui_toggle(ui, mq_ui_take(&column, ROW), "Reduced motion", &preferences->reduced_motion,
                 (mq_ui_item){.tip = "No shake and no flashes"});
    percent_row(cabinet, &column, "Game speed", &preferences->speed, 50);
    mq_ui_label(ui, mq_ui_take(&column, 32), "Runs that are slowed or rewound are ranked apart.",
                mq_dim_style(cabinet, MQ_ALIGN_CENTER));
    if (cabinet->session.game)
        mq_action_button(cabinet, column.rest, "Controls", DO_BINDINGS,
                         (mq_ui_item){.stencil = mq_icon(cabinet, "pad")});
    else
        mq_ui_label(ui, column.rest, "Controls are set in each game's own options.",
                    mq_dim_style(cabinet, MQ_ALIGN_CENTER));
    mq_end_page(cabinet);
}
