/* Telling the player: an alert must be answered, and a toast passes by itself. */
#include "page.h"

#define TOAST_SECONDS 4.0
#define FAILURE_QUIET_SECONDS 60.0
enum { ERRORS_SHOWN = 4 };

void mq_alert(Cabinet *cabinet, const char *title, const char *text)
{
    Alert *alert = &cabinet->alert;
    *alert = (Alert){.up = true};
    mq_str_store(alert->title, sizeof alert->title, mq_str_from(title));
    mq_str_store(alert->text, sizeof alert->text, mq_str_trim(mq_str_from(text)));
    cabinet->animating = true;
}

void mq_alert_errors(Cabinet *cabinet, const char *title, const mq_errors *errors)
{
    mq_buffer text = {.arena = &cabinet->frame_arena};
    for (int i = 0; i < MQ_MIN(errors->count, ERRORS_SHOWN); i++) {
        mq_error error = errors->items[i];
        if (error.place.file)
            error.place.file = mq_path_name(mq_str_from(error.place.file)).data;
        mq_buffer_printf(&text, "%s\n", mq_error_text(text.arena, &error));
    }
    if (errors->total > ERRORS_SHOWN)
        mq_buffer_printf(&text, "and %d more", errors->total - ERRORS_SHOWN);
    mq_alert(cabinet, title, mq_buffer_str(&text).data);
}

void mq_toast(Cabinet *cabinet, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    mq_str_store(cabinet->toast, sizeof cabinet->toast,
                 mq_str_from(mq_vformat(&cabinet->frame_arena, format, args)));
    va_end(args);
    cabinet->toast_until = cabinet->now + TOAST_SECONDS;
    cabinet->animating = true;
}

const char *mq_cabinet_message(const mq_host *cabinet)
{
    return cabinet->alert.up                     ? cabinet->alert.text
           : cabinet->toast_until > cabinet->now ? cabinet->toast
                                                 : "";
}

/* Damage is not announced in the middle of play, where a box would cost the player a life. */
static void hear_from_store(Cabinet *cabinet)
{
    Store *store = &cabinet->store;
    const mq_run *run = cabinet->session.run;
    bool busy = mq_top_screen(cabinet) == SCREEN_PLAY && mq_run_head(run)->phase == MQ_PLAYING &&
                cabinet->session.count_in == 0;
    if (store->damage[0] && !cabinet->alert.up && !busy) {
        mq_alert(cabinet, "A stored file could not be used", store->damage);
        store->damage[0] = '\0';
    }
    if (store->failure[0] && (!busy || cabinet->now >= cabinet->failure_quiet_until)) {
        mq_toast(cabinet, "Cannot save: %s", store->failure);
        cabinet->failure_quiet_until = cabinet->now + FAILURE_QUIET_SECONDS;
        store->failure[0] = '\0';
    }
}

static void draw_toast(Cabinet *cabinet)
{
    mq_text_style style = {
        MQ_FONT_PLAY,  18, .align = MQ_ALIGN_CENTER, .width = 880, .fit = MQ_FIT_WRAP,
        .max_lines = 3};
    mq_vec size = mq_text_measure(cabinet->canvas, style, mq_str_from(cabinet->toast));
    mq_rect box = {(MQ_FIELD_WIDTH - size.x) / 2 - 24, 16, size.x + 48, size.y + 24};
    mq_draw_box(cabinet->canvas, box, 12, (mq_paint){0x140C24F0});
    mq_draw_box(cabinet->canvas, box, 12, (mq_paint){0xFFC857FF, .stroke = 2});
    mq_draw_text(cabinet->canvas, (mq_vec){MQ_FIELD_WIDTH / 2.0, box.y + 12}, style,
                 cabinet->toast);
}

void mq_show_notices(Cabinet *cabinet)
{
    Alert *alert = &cabinet->alert;
    hear_from_store(cabinet);
    if (alert->up) {
        mq_ui_message message = {
            alert->title, alert->text, {alert->button, alert->button ? "Cancel" : NULL}};
        int pressed = mq_ui_alert(cabinet->ui, message);
        alert->up = pressed < 0;
        if (pressed == 0 && alert->button)
            mq_do(cabinet, alert->action);
        if (pressed >= 0 && mq_top_screen(cabinet) == SCREEN_PLAY)
            mq_count_in(cabinet);
        cabinet->animating |= pressed >= 0;
    }
    if (cabinet->toast_until > cabinet->now)
        draw_toast(cabinet);
}
