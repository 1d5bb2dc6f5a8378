/* The pieces that the interface is cut from. */
#include "frame.h"

#include <stdio.h>

BirdsWords birds_say(const char *format, ...)
{
    BirdsWords words = {0};
    va_list args;
    va_start(args, format);
    (void)vsnprintf(words.text, sizeof words.text, format, args);
    va_end(args);
    return words;
}

mq_text_style birds_lettering(double size, uint32_t color)
{
    return (mq_text_style){.font = MQ_FONT_COMFORTAA_BOLD,
                           .size = size,
                           .color = color,
                           .anchor = MQ_ANCHOR_MIDDLE,
                           .min_size = MQ_LEAST_TEXT};
}

mq_text_style birds_centred(double size, uint32_t color)
{
    mq_text_style style = birds_lettering(size, color);
    style.align = MQ_ALIGN_CENTER;
    return style;
}

mq_text_style birds_sky_lettering(double size, uint32_t color)
{
    mq_text_style style = birds_centred(size, color);
    style.outline = 4;
    style.outline_color = BIRDS_PAPER;
    style.passing = true;
    return style;
}

void birds_draw_paper(mq_canvas *canvas, mq_rect box, double radius, uint32_t color)
{
    mq_rect shadow = {box.x + 2, box.y + 3, box.w, box.h};
    mq_draw_box(canvas, shadow, radius,
                (mq_paint){.color = mq_color_fade(BIRDS_INK, 0.3), .blur = 4});
    mq_draw_box(canvas, box, radius, (mq_paint){.color = color});
}
