/* What the platform is told of the widgets, for a screen reader. */
#include "state.h"

#include <string.h>

void mq_ui_open_account(mq_ui *ui)
{
    if (ui->account) {
        ui->account->count = 0;
        ui->account->text_size = 0;
    }
}

static const char *keep(Account *account, const char *text)
{
    size_t size = text ? strlen(text) + 1 : 0;
    if (!size || size > TOLD_BYTES - account->text_size)
        return "";
    account->text_size += size;
    return memcpy(account->text + account->text_size - size, text, size);
}

static mq_widget *enter(mq_ui *ui, UiId id, const char *name, mq_rect seen)
{
    Account *account = ui->account;
    if (!account || ui->inert || account->count == MOST_TOLD || !*(name = keep(account, name)))
        return NULL;
    bool shows = seen.w > 0 && seen.h > 0;
    account->layers[account->count] = ui->layer;
    account->items[account->count] = (mq_widget){.id = mq_ui_told_id(id),
                                                 .name = name,
                                                 .value = "",
                                                 .x = seen.x,
                                                 .y = seen.y,
                                                 .w = shows ? seen.w : 0,
                                                 .h = shows ? seen.h : 0};
    return &account->items[account->count++];
}

void mq_ui_tell(mq_ui *ui, Widget *widget, const char *label, mq_ui_item item)
{
    const char *name = item.name ? item.name : *label ? label : item.tip ? item.tip : item.id;
    widget->told = enter(ui, widget->id, name, widget->seen);
    if (!widget->told)
        return;
    widget->told->value = keep(ui->account, item.detail);
    widget->told->on = item.selected;
    widget->told->disabled = item.disabled;
}

void mq_ui_tell_more(mq_ui *ui, const Widget *widget, mq_widget more)
{
    mq_widget *told = widget->told;
    if (!told)
        return;
    told->role = more.role;
    told->value = more.value ? keep(ui->account, more.value) : told->value;
    told->now = more.now;
    told->least = more.least;
    told->most = more.most;
    told->on = more.on;
}

void mq_ui_describe_area(mq_ui *ui, mq_widget as)
{
    if (!ui->inert && ui->current->count)
        mq_ui_tell_more(ui, &ui->current->items[ui->current->count - 1], as);
}

void mq_ui_describe(mq_ui *ui, mq_rect box, mq_widget_role role, const char *text)
{
    if (!ui->account)
        return;
    mq_rect seen =
        mq_canvas_rect_to_pixels(ui->canvas, mq_rect_within(box, mq_canvas_visible(ui->canvas)));
    mq_widget *told =
        enter(ui, mq_ui_hash("text", ui->layer + (UiId)ui->account->count), text, seen);
    if (told)
        told->role = role;
}

void mq_ui_give_account(mq_ui *ui)
{
    Account *account = ui->account;
    if (!account)
        return;
    int count = 0;
    for (int i = 0; i < account->count; i++) {
        account->items[i].focused = account->items[i].id == mq_ui_told_id(ui->focus);
        if (account->layers[i] == ui->top)
            account->items[count++] = account->items[i];
    }
    const mq_platform *platform = ui->options.platform;
    platform->set_widgets(platform->self, (mq_widgets){account->items, count});
}

void mq_ui_announce(mq_ui *ui, const char *text, bool urgent)
{
    const mq_platform *platform = ui->options.platform;
    if (platform && platform->announce && !ui->inert)
        platform->announce(platform->self, text, urgent);
}
