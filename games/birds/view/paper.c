/* The pieces that the interface is cut from. */
#include "parts.h"

mq_text_style birds_lettering(double size, uint32_t color)
{
    return (mq_text_style){MQ_FONT_COMFORTAA_BOLD, size, color, .anchor = MQ_ANCHOR_MIDDLE};
}

void birds_draw_paper(mq_canvas *canvas, mq_rect box, double radius, uint32_t color)
{
    mq_rect shadow = {box.x + 2, box.y + 3, box.w, box.h};
    mq_draw_box(canvas, shadow, radius, (mq_paint){mq_color_fade(BIRDS_INK, 0.3), .blur = 4});
    mq_draw_box(canvas, box, radius, (mq_paint){color});
}

void birds_draw_button(mq_canvas *canvas, mq_rect box, const char *label, uint32_t color,
                       mq_ui_state state)
{
    bool pale = mq_color_contrast(color, BIRDS_INK) > mq_color_contrast(color, BIRDS_PAPER);
    mq_text_style style = birds_lettering(box.h / 2, pale ? BIRDS_INK : BIRDS_PAPER);
    style.align = MQ_ALIGN_CENTER;
    box.y += 4 * state.press - 2 * state.hover;
    birds_draw_paper(canvas, box, 12, mq_color_shade(color, -0.12 * state.hover));
    mq_draw_label(canvas, box, style, label);
}
