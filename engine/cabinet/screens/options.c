/* The options. They apply at once. */
#include "page.h"

enum { TEXT_STEP = 25, LEAST_SWITCH = 280 };

static bool percent_row(Screen *screen, mq_page *page, const char *label, int *percent,
                        double least)
{
    double value = *percent;
    mq_rect box = page->narrow ? mq_page_take(page, mq_grown(screen, 68)) : mq_page_row(page);
    bool moved = mq_ui_slider(screen->ui, box, label, &value, (mq_ui_range){least, 100, 5},
                              (mq_ui_item){.detail = mq_format(screen->arena, "%d%%", *percent)});
    *percent = mq_round(value);
    return moved;
}

static bool switch_cell(mq_page *page, const char *label, bool *on, const char *tip)
{
    return mq_ui_toggle(page->ui, mq_page_cell(page, LEAST_SWITCH, page->row, 2), label, on,
                        (mq_ui_item){.tip = tip});
}

static bool show_sound(Screen *screen, mq_page *page, Preferences *chosen)
{
    mq_page_heading(page, "Sound");
    bool changed = percent_row(screen, page, "Volume", &chosen->master, 0);
    changed |= percent_row(screen, page, "Music", &chosen->music, 0);
    return percent_row(screen, page, "Effects", &chosen->effects, 0) || changed;
}

static bool show_picture(Screen *screen, mq_page *page, Preferences *chosen)
{
    static const char *const sizes[] = {"100%", "125%", "150%", NULL};
    mq_device_traits device = screen->model->platform->device;
    mq_page_heading(page, "Picture");
    int size = mq_round((chosen->text_percent - 100.0) / TEXT_STEP);
    bool changed =
        mq_ui_choice(screen->ui, mq_page_row(page), "Text size", &size, sizes, (mq_ui_item){0});
    if (changed)
        chosen->text_percent = 100 + size * TEXT_STEP;
    bool reduced = mq_model_reduces_motion(screen->model);
    if (switch_cell(page, "Reduced motion", &reduced, "No shake and no flashes")) {
        chosen->reduced_motion = reduced;
        chosen->motion_chosen = changed = true;
    }
    changed |= switch_cell(page, "Quiet background", &chosen->quiet,
                           "Still and plain, so that all else stands out");
    if (!device.no_fullscreen)
        changed |= switch_cell(page, "Full screen", &chosen->fullscreen, NULL);
    if (!device.no_vsync)
        changed |= switch_cell(page, "Vsync", &chosen->vsync, NULL);
    return changed;
}

static bool show_play(Screen *screen, mq_page *page, Preferences *chosen)
{
    const Model *model = screen->model;
    mq_page_heading(page, "Play");
    bool changed = percent_row(screen, page, "Game speed", &chosen->speed, 50);
    changed |= switch_cell(page, "Toggle, not hold", &chosen->toggles,
                           "A press turns a held control on, and the next turns it off");
    bool touch = model->platform->device.touch_first || model->scheme == MQ_SCHEME_TOUCH;
    if (touch || chosen->left_handed)
        changed |= switch_cell(page, "Left-handed", &chosen->left_handed,
                               "The touch controls change sides");
    if (model->platform->vibrate && (touch || model->scheme == MQ_SCHEME_PAD))
        changed |= switch_cell(page, "Vibration", &chosen->vibration, "On a hit");
    if (chosen->speed < 100)
        mq_page_note(page, "Runs that are slowed are ranked apart.");
    return changed;
}

static void show(Screen *screen)
{
    Preferences chosen = screen->model->preferences;
    bool in_game = mq_model_game(screen->model);
    mq_page page = mq_open_page(
        screen, (mq_page_options){.title = "Options", .width = 640, .actions = 2 + in_game});
    bool changed = show_sound(screen, &page, &chosen);
    changed |= show_picture(screen, &page, &chosen);
    changed |= show_play(screen, &page, &chosen);
    if (changed)
        mq_send(screen->commands, (Command){.kind = CMD_SET_PREFERENCES, .preferences = chosen});
    if (in_game)
        mq_command_action(screen, &page, "Controls", mq_show(SCREEN_BINDINGS),
                          (mq_ui_item){.stencil = mq_icon(screen, "pad")});
    mq_command_action(screen, &page, "Export, import", mq_show(SCREEN_TRANSFER),
                      (mq_ui_item){.stencil = mq_icon(screen, "download"),
                                   .tip = "Move your progress to another device"});
    mq_command_action(
        screen, &page, "Server", mq_show(SCREEN_SERVER),
        (mq_ui_item){.stencil = mq_icon(screen, "world"), .tip = "Share scores and levels"});
    mq_close_page(screen, &page);
}

const ScreenKind mq_options_screen = {.title = "Options", .show = show};
