/* A link that has just been copied, with its QR code. */
#include "page.h"

static void show(Screen *screen)
{
    const Shared *shared = &screen->model->shared;
    mq_page page =
        mq_open_page(screen, (mq_page_options){.title = shared->title, .width = 480, .actions = 2});
    mq_page_text(&page, (mq_text_style){.align = MQ_ALIGN_CENTER}, shared->text);
    if (shared->code.side) {
        double room = mq_canvas_viewport(screen->canvas).safe.h - 330;
        mq_rect box = mq_page_take(&page, MQ_CLAMP(room, 160.0, page.width));
        mq_draw_qr(screen->canvas, shared->code, box);
        mq_ui_describe(screen->ui, box, MQ_WIDGET_TEXT, "The link as a QR code");
    }
    mq_page_text(&page, mq_dim_style(screen, MQ_ALIGN_CENTER),
                 shared->code.side ? "The link is copied. Paste it, or let a phone scan it."
                                   : "The link is copied. Paste it into any chat.");
    if (mq_page_action(&page, "Copy link", (mq_ui_item){.primary = true, .first = true}))
        mq_send(screen->commands, (Command){.kind = CMD_COPY, .text = shared->link});
    if (mq_page_action(&page, "Copy text", (mq_ui_item){0}))
        mq_send(screen->commands, (Command){.kind = CMD_COPY, .text = shared->text});
    mq_close_page(screen, &page);
}

const ScreenKind mq_share_screen = {.title = "Share", .show = show};
