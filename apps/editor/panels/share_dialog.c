#include "panels/share_dialog.h"

#include "panels/style.h"

#include <string.h>

enum { WIDTH = 560, HEIGHT = 680, PLAIN_HEIGHT = 240, NOTE_HEIGHT = 64 };

void share_dialog_open(ShareDialog *dialog, const char *link)
{
    mq_arena_clear(&dialog->arena);
    mq_errors errors = {.arena = &dialog->arena};
    dialog->link = mq_str_copy(&dialog->arena, mq_str_from(link));
    dialog->code = mq_qr_encode(&dialog->arena, link, &errors);
    dialog->no_code = errors.count ? errors.items[0].message : NULL;
}

void share_dialog(const ShareDialog *dialog, Frame *frame)
{
    mq_ui_stack column =
        begin_dialog(frame, "The link is copied", WIDTH, dialog->no_code ? PLAIN_HEIGHT : HEIGHT);
    mq_text_style style = text_style(ACCENT_COLOR);
    style.fit = MQ_FIT_ELIDE;
    mq_draw_label(frame->canvas, mq_ui_take(&column, 24), style,
                  mq_format(frame->arena, "%.120s", dialog->link));
    style = text_style(DIM_COLOR);
    style.fit = MQ_FIT_WRAP;
    const char *use = mq_str_starts_with(mq_str_from(dialog->link), "http")
                          ? "Whoever opens it can play at once, with nothing to install."
                          : "It opens in any copy of Marquee. For one that opens in a browser, put "
                            "the site's address in the site option.";
    mq_ui_label(frame->ui, mq_ui_take(&column, NOTE_HEIGHT),
                mq_format(frame->arena, "Paste it anywhere: its %d characters hold all of it. %s",
                          (int)strlen(dialog->link), use),
                style);
    if (dialog->no_code)
        mq_ui_label(frame->ui, column.rest,
                    mq_format(frame->arena, "No QR code: %s.", dialog->no_code), style);
    mq_draw_qr(frame->canvas, dialog->code, column.rest);
    mq_ui_end_modal(frame->ui);
}

void share_dialog_free(ShareDialog *dialog)
{
    mq_arena_free(&dialog->arena);
}
