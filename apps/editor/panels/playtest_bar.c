#include "panels/playtest_bar.h"

#include "panels/style.h"

static const char *news_of(const Frame *frame, const Playtest *test)
{
    const mq_latch *latch = test->plan.game->latch;
    const mq_head *head = test->attempt.state;
    if (mq_is_over(head))
        return mq_format(frame->arena, "%s after %d s, with a score of %d",
                         head->phase == MQ_WON ? "Won" : "Lost", head->tick / MQ_TICKS_PER_SECOND,
                         head->score);
    if (test->is_paused || test->wait > 0)
        return test->is_paused ? "Paused until the window has the focus again" : "Get ready";
    if (test->plan.bot_plays)
        return mq_format(frame->arena, "The bot plays with seed %d", (int)test->plan.seed);
    if (mq_latch_scheme(latch) == MQ_SCHEME_TOUCH)
        return playtest_is_waiting(test) ? "Tap the field to play" : "";
    if (head->phase == MQ_CLEARED)
        return "Cleared. Click the field to go on";
    if (head->phase == MQ_READY && test->start_button >= 0)
        return mq_format(frame->arena, "Press %s to start",
                         mq_latch_prompt(latch, test->start_button).text);
    mq_buffer keys = {.arena = frame->arena};
    const mq_control *controls = frame->document->data->game->view->controls;
    for (int i = 0; i < mq_control_count(controls); i++) {
        mq_label prompt = mq_latch_prompt(latch, i);
        if (prompt.text[0])
            mq_buffer_printf(&keys, "%s%s: %s", keys.size ? "    " : "", prompt.text,
                             controls[i].label);
    }
    return mq_buffer_str(&keys).data;
}

/* A pad's B backs out of a menu, but here it is the game's. */
static bool has_pad_back(mq_device_events events)
{
    MQ_EACH (const mq_device_event, event, events)
        if (event->type == MQ_ON_PAD_DOWN && event->pad_button == MQ_PAD_EAST)
            return true;
    return false;
}

void playtest_bar(Frame *frame, const Playtest *test, mq_rect area)
{
    bool is_compact = frame->is_compact;
    fill(frame, area, PANEL_COLOR);
    mq_ui_stack row =
        mq_ui_row(mq_ui_inset(area, is_compact ? GAP : 12, (area.h - row_height(frame)) / 2), GAP);
    mq_ui_item item = {.id = "Back to editing",
                       .pointer_only = true,
                       .primary = true,
                       .detail = frame->is_touch ? NULL : "Esc",
                       .name = "Back to editing"};
    bool leaves = mq_ui_button(frame->ui, mq_ui_take_last(&row, is_compact ? 64 : 168),
                               is_compact ? "Edit" : item.id, item);
    item = (mq_ui_item){.id = "Again",
                        .pointer_only = true,
                        .icon = MQ_ICON_RETRY,
                        .detail = frame->is_touch ? NULL : "F5",
                        .name = "Again"};
    bool restarts = is_compact ? mq_ui_icon_button(frame->ui, mq_ui_take_last(&row, row.rest.h),
                                                   item.icon, item)
                               : mq_ui_button(frame->ui, mq_ui_take_last(&row, 120), item.id, item);
    bool is_fast = test->is_fast;
    if (test->plan.bot_plays && mq_ui_toggle(frame->ui, mq_ui_take_last(&row, 104), "Fast",
                                             &is_fast, (mq_ui_item){.pointer_only = true}))
        emit(frame, (Command){DO_PLAY_FAST, .number = is_fast});
    const char *news = news_of(frame, test);
    if (!is_compact || !*news)
        mq_draw_label(frame->canvas, mq_ui_take(&row, 80), heading_style(ACCENT_COLOR),
                      "Play-test");
    bool is_news = ((const mq_head *)test->attempt.state)->phase != MQ_PLAYING;
    mq_text_style style = is_news ? heading_style(TEXT_COLOR) : text_style(DIM_COLOR);
    style.fit = is_compact ? MQ_FIT_WRAP : style.fit;
    mq_ui_heading(frame->ui, row.rest, news, style);

    const mq_device_event *press = mq_ui_spare_press(frame->ui);
    bool is_key = press && press->type == MQ_ON_KEY_DOWN && !press->repeat;
    if (leaves || (mq_ui_back(frame->ui) && !has_pad_back(frame->events)))
        emit(frame, (Command){DO_STOP_PLAYING});
    else if (restarts || (is_key && press->key == MQ_SCAN_F5))
        emit(frame, (Command){DO_PLAY_AGAIN});
}
