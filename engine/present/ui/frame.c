/* A frame's start and end. */
#include "state.h"

#include <string.h>

/* After a sleep, easing starts as if one frame had passed. */
#define LONGEST_FRAME (1.0 / 30)

mq_ui *mq_ui_new(mq_arena *arena, mq_ui_options options)
{
    mq_ui *ui = MQ_NEW(arena, mq_ui);
    ui->options = options;
    ui->canvas = options.canvas;
    ui->last = &ui->lists[0];
    ui->current = &ui->lists[1];
    if (options.platform && options.platform->device.touch_first)
        ui->device = MQ_UI_TOUCH;
    if (options.platform && options.platform->set_widgets)
        ui->account = MQ_NEW(arena, Account);
    mq_ui_set_theme(ui, NULL);
    return ui;
}

void mq_ui_begin(mq_ui *ui, double now, mq_device_events events)
{
    ui->elapsed = MQ_CLAMP(now - ui->now, 0, LONGEST_FRAME);
    ui->now = now;
    ui->frame++;
    ui->animating = ui->inert = ui->focus_next = false;
    ui->layer = 0;
    ui->editing.seen = ui->tip.wanted = false;
    ui->current->count = 0;
    memset(ui->current->slots, 0, sizeof ui->current->slots);
    mq_ui_open_account(ui);
    mq_ui_take_input(ui, events);
}

/* Text input is on whenever a field is in reach, so that what is typed straight after a Tab or a
 * click is not lost. A finger has the keyboard on the screen, and needs no second one, and a
 * platform that is told of the widgets edits their text itself. */
static void request_text(mq_ui *ui)
{
    /* On a desktop, a field may be only one more click away, behind a list or a menu. */
    bool wanted = ui->editing.id != 0 || (ui->options.desktop && mq_ui_has_focusables(ui));
    MQ_EACH (const Widget, widget, *ui->current)
        wanted |= (widget->flags & FIELD) && mq_ui_can_focus(ui, widget);
    wanted &= ui->device != MQ_UI_TOUCH && ui->device != MQ_UI_PAD && !ui->account;
    const mq_platform *platform = ui->options.platform;
    if (platform && wanted != ui->wants_text)
        platform->set_text_input(platform->self, wanted);
    ui->wants_text = wanted;
}

void mq_ui_end(mq_ui *ui)
{
    ui->inert = false;
    if (!ui->editing.seen) {
        ui->editing.id = 0;
        ui->editing.has_keyboard = false;
    }
    if (ui->editing.has_keyboard)
        mq_ui_draw_keyboard(ui);
    if (ui->tip.wanted)
        mq_ui_draw_tip(ui);
    else
        ui->tip.id = 0;
    mq_ui_settle_focus(ui);
    request_text(ui);
    mq_ui_give_account(ui);

    Widgets *drawn = ui->current;
    ui->current = ui->last;
    ui->last = drawn;
}

mq_canvas *mq_ui_canvas(const mq_ui *ui)
{
    return ui->canvas;
}

bool mq_ui_is_animating(const mq_ui *ui)
{
    return ui->animating || ui->settling || ui->queue_count > 0;
}

bool mq_ui_is_typing(const mq_ui *ui)
{
    return ui->editing.id != 0;
}

mq_ui_device mq_ui_last_device(const mq_ui *ui)
{
    return ui->device;
}
