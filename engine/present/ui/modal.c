/* A panel over a veil. */
#include "state.h"

void mq_ui_begin_modal(mq_ui *ui, mq_rect box, const char *id)
{
    double shown = mq_ui_start_layer(ui, id, true);
    mq_canvas_push_opacity(ui->canvas, shown);
    mq_draw_box(ui->canvas, mq_ui_inset(mq_canvas_visible(ui->canvas), -2, -2), 0,
                (mq_paint){ui->theme.veil});
    mq_canvas_cover(ui->canvas, mq_canvas_visible(ui->canvas));
    mq_canvas_push_transform(ui->canvas, (mq_transform){.offset = {0, 12 * (1 - shown)}});
    mq_ui_panel(ui, box);
}

void mq_ui_end_modal(mq_ui *ui)
{
    mq_canvas_pop(ui->canvas);
    mq_canvas_pop(ui->canvas);
}
