/* The tip of the widget that the mouse rests on. */
#include "state.h"

#define TIP_SECONDS 0.5

void mq_ui_offer_tip(mq_ui *ui, const Widget *widget, const char *text)
{
    Tip *tip = &ui->tip;
    if (tip->id != widget->id || ui->press.active)
        tip->since = ui->now;
    tip->id = widget->id;
    tip->wanted = true;
    tip->box = widget->seen;
    tip->scale = mq_canvas_pixels_per_unit(ui->canvas);
    tip->theme = ui->theme;
    mq_str_store(tip->text, sizeof tip->text, mq_str_from(text));
}

void mq_ui_draw_tip(mq_ui *ui)
{
    const Tip *tip = &ui->tip;
    double shown = (ui->now - tip->since - TIP_SECONDS) / APPEAR_SECONDS;
    ui->animating |= shown < 1;
    if (shown <= 0)
        return;
    double scale = tip->scale;
    mq_text_style style = {tip->theme.font, 16 * scale, tip->theme.text, .width = 320 * scale,
                           .fit = MQ_FIT_WRAP};
    mq_vec size = mq_text_measure(ui->canvas, style, mq_str_from(tip->text));
    mq_rect window = mq_ui_inset(mq_canvas_visible(ui->canvas), 4, 4);
    mq_rect box = {0, tip->box.y + tip->box.h + 8 * scale, size.x + 20 * scale,
                   size.y + 12 * scale};
    box.x = MQ_MAX(window.x,
                   MQ_MIN(tip->box.x + (tip->box.w - box.w) / 2, window.x + window.w - box.w));
    if (box.y + box.h > window.y + window.h)
        box.y = tip->box.y - 8 * scale - box.h;
    mq_canvas_push_opacity(ui->canvas, MQ_MIN(shown, 1));
    mq_draw_box(ui->canvas, box, 6 * scale, (mq_paint){tip->theme.well | 0xFF});
    mq_draw_box(ui->canvas, box, 6 * scale, (mq_paint){tip->theme.line, .stroke = scale});
    mq_draw_text(ui->canvas, (mq_vec){box.x + 10 * scale, box.y + 6 * scale}, style, tip->text);
    mq_canvas_pop(ui->canvas);
}
