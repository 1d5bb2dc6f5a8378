/* Layers, what they remember, and the input that goes to a layer as a whole. */
#include "state.h"

#include "marquee/base/hash.h"

UiId mq_ui_hash(const char *text, uint64_t seed)
{
    return mq_hash(mq_str_from(text), seed) | 1;
}

Memo *mq_ui_memo(mq_ui *ui, UiId id)
{
    Memo *oldest = &ui->memos[0];
    for (Memo *memo = ui->memos; memo < ui->memos + MOST_MEMOS; memo++) {
        if (memo->frame && memo->id == id)
            return memo;
        if (memo->frame < oldest->frame)
            oldest = memo;
    }
    *oldest = (Memo){.id = id};
    return oldest;
}

bool mq_ui_layer_is_new(mq_ui *ui, const char *id)
{
    const Memo *memo = mq_ui_memo(ui, mq_ui_hash(id, 0));
    return !memo->frame || memo->frame + 1 < ui->frame;
}

double mq_ui_start_layer(mq_ui *ui, const char *id, bool fresh)
{
    if (ui->inert)
        return 1;
    ui->layer = mq_ui_hash(id, 0);
    mq_canvas_mark(ui->canvas, (mq_mark){.kind = MQ_MARK_LAYER}, mq_str_from(id));
    Memo *memo = mq_ui_memo(ui, ui->layer);
    if (mq_ui_layer_is_new(ui, id)) {
        /* What is there from the first frame, as in a screenshot, has always been there. */
        memo->appeared = ui->frame == 1 ? ui->now - 1 : ui->now - ui->elapsed;
        memo->focus = fresh ? 0 : memo->focus;
    }
    memo->frame = ui->frame;
    double progress = (ui->now - memo->appeared) / APPEAR_SECONDS;
    ui->animating |= progress < 1;
    return mq_ease(MQ_EASE_OUT, progress);
}

double mq_ui_layer(mq_ui *ui, const char *id)
{
    return mq_ui_start_layer(ui, id, false);
}

void mq_ui_forget_focus(mq_ui *ui)
{
    for (int i = 0; i < MOST_MEMOS; i++)
        ui->memos[i].focus = 0;
}

bool mq_ui_set_inert(mq_ui *ui, bool inert)
{
    bool was = ui->inert;
    ui->inert = inert;
    return was;
}

static bool takes_input(const mq_ui *ui)
{
    return !ui->inert && ui->layer == ui->top;
}

static bool take_flag(const mq_ui *ui, bool *flag)
{
    bool taken = *flag && takes_input(ui);
    *flag &= !taken;
    return taken;
}

bool mq_ui_back(mq_ui *ui)
{
    bool taken = take_flag(ui, &ui->outcome.back);
    if (taken)
        mq_ui_play(ui, MQ_UI_SOUND_BACK);
    return taken;
}

bool mq_ui_pressed_outside(mq_ui *ui)
{
    return take_flag(ui, &ui->outcome.outside);
}

const mq_device_event *mq_ui_spare_press(const mq_ui *ui)
{
    return ui->outcome.has_spare && takes_input(ui) ? &ui->outcome.spare : NULL;
}

void mq_ui_focus_next(mq_ui *ui)
{
    ui->focus_next = !ui->inert;
}
