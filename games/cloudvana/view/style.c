#include "style.h"

#include <stdarg.h>
#include <stdio.h>

#define LABEL_HEIGHT 22.0

mq_text_style cloudvana_plain_font(double size)
{
    return (mq_text_style){MQ_FONT_COMFORTAA_BOLD, size, INK, .align = MQ_ALIGN_CENTER,
                           .anchor = MQ_ANCHOR_MIDDLE};
}

mq_text_style cloudvana_heading_font(double size)
{
    mq_text_style font = cloudvana_plain_font(size);
    font.color = font.outline_color = 0x1F5FC8FF;
    font.outline = size / 48;
    return font;
}

mq_text_style cloudvana_sky_font(double size)
{
    mq_text_style font = cloudvana_plain_font(size);
    font.color = MQ_WHITE;
    font.outline = 1.5 + size / 24;
    font.spacing = font.outline / 3;
    font.outline_color = INK;
    return font;
}

mq_text_style cloudvana_score_font(double size)
{
    mq_text_style font = cloudvana_sky_font(size);
    font.font = MQ_FONT_PLAY_BOLD;
    font.color = 0xFFF3A3FF;
    font.to = 0xFFB92EFF;
    return font;
}

mq_text_style cloudvana_timer_font(double size)
{
    mq_text_style font = cloudvana_sky_font(size);
    font.font = MQ_FONT_PLAY_BOLD;
    font.to = 0xBFE6FFFF;
    font.tabular = true;
    return font;
}

static mq_text_style badge_font(Duration duration)
{
    mq_text_style font = cloudvana_plain_font(MQ_MAX(duration.font.size * 0.45, MQ_LEAST_TEXT));
    font.color = MQ_WHITE;
    return font;
}

static double width_of(mq_canvas *canvas, mq_text_style font, const char *text)
{
    return mq_text_measure(canvas, font, mq_str_from(text)).x + font.size / 3;
}

static double badge_width(mq_canvas *canvas, Duration duration)
{
    return width_of(canvas, badge_font(duration), duration.unit) + badge_font(duration).size / 2;
}

double cloudvana_duration_width(mq_canvas *canvas, Duration duration)
{
    return width_of(canvas, duration.font, mq_real_text(duration.seconds, 1).text) +
           badge_width(canvas, duration);
}

void cloudvana_draw_duration(mq_canvas *canvas, mq_rect box, Duration duration)
{
    double width = cloudvana_duration_width(canvas, duration);
    double fit = MQ_MIN(box.w / width, 1.0);
    mq_ui_stack row = mq_ui_row(mq_ui_centered(box, width * fit, box.h), 0);
    mq_rect badge = mq_ui_take_last(&row, badge_width(canvas, duration) * fit);
    double height = mq_viewport_grow(mq_canvas_viewport(canvas), 1.5 * badge_font(duration).size);
    badge = mq_ui_centered(badge, badge.w, MQ_MIN(height, box.h));
    mq_draw_label(canvas, row.rest, duration.font, mq_real_text(duration.seconds, 1).text);
    mq_draw_box(canvas, badge, badge.h / 2, (mq_paint){ALARM});
    mq_draw_label(canvas, mq_ui_inset(badge, 3, 0), badge_font(duration), duration.unit);
}

Words cloudvana_words(const char *format, ...)
{
    Words words;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

void cloudvana_draw_target_line(const Scene *scene, mq_rect box)
{
    double size = MQ_CLAMP(box.w / 17, MQ_LEAST_TEXT, 36);
    Words target = cloudvana_words("%s GB", mq_real_text(scene->level->target_gb, 2).text);
    Duration time = {scene->level->seconds, "seconds", cloudvana_timer_font(1.15 * size)};
    const char *words[] = {"complete", target.text, "in"};
    const mq_text_style fonts[] = {cloudvana_heading_font(size), cloudvana_score_font(1.15 * size),
                                   cloudvana_heading_font(size)};
    double total = cloudvana_duration_width(scene->canvas, time);
    for (int i = 0; i < MQ_COUNT(words); i++)
        total += width_of(scene->canvas, fonts[i], words[i]);
    double fit = MQ_MIN(box.w / total, 1.0);
    mq_ui_stack row = mq_ui_row(mq_ui_centered(box, total * fit, box.h), 0);
    for (int i = 0; i < MQ_COUNT(words); i++) {
        mq_rect place = mq_ui_take(&row, fit * width_of(scene->canvas, fonts[i], words[i]));
        mq_draw_label(scene->canvas, mq_ui_inset(place, 1.5, 0), fonts[i], words[i]);
    }
    cloudvana_draw_duration(scene->canvas, row.rest, time);
}

void cloudvana_draw_bar(mq_canvas *canvas, mq_rect bar, double share)
{
    mq_draw_box(canvas, mq_rect_grow(bar, OUTLINE - 1), bar.h / 2 + OUTLINE, (mq_paint){INK});
    mq_draw_box(canvas, bar, bar.h / 2, (mq_paint){0x3B4C8CFF, .to = 0x5368B0FF});
    bar.w = mq_lerp(bar.h, bar.w, MQ_MIN(share, 1.0));
    if (share > 0.001)
        mq_draw_box(canvas, bar, bar.h / 2, (mq_paint){0xB4F05AFF, .to = 0x45B545FF});
}

void cloudvana_draw_plate(mq_canvas *canvas, mq_rect box, double radius)
{
    mq_rect rim = mq_rect_grow(box, OUTLINE);
    rim.h += OUTLINE;
    mq_draw_box(canvas, rim, radius + OUTLINE, (mq_paint){INK});
    mq_draw_box(canvas, box, radius, (mq_paint){PAPER, .to = MIST});
}

void cloudvana_draw_stars(const Scene *scene, mq_vec centre, double size, int earned)
{
    for (int i = 0; i < 3; i++)
        mq_draw_sprite(scene->canvas, i < earned ? scene->art->star : scene->art->star_empty,
                       (mq_vec){centre.x + (i - 1) * size * 0.94, centre.y},
                       (mq_sprite_style){.size = {size}});
}

bool cloudvana_round_button(const Scene *scene, mq_ui *ui, mq_rect box, const mq_sprite *icon,
                            const char *label, mq_ui_item item)
{
    mq_ui_state state = mq_ui_area(ui, box, label, 0, item);
    mq_ui_stack column = mq_ui_column(box, 2);
    mq_rect caption = mq_ui_take_last(&column, LABEL_HEIGHT);
    mq_rect disc = mq_rect_fit((mq_vec){1, 1}, column.rest);
    mq_vec at = mq_rect_centre(disc);
    double scale =
        disc.w / 80 * (0.84 + 0.06 * MQ_MAX(state.hover, state.focus) - 0.1 * state.press);
    mq_ui_focus_ring(ui, mq_rect_grow(disc, -2), disc.w, state.focus);
    mq_draw_sprite(scene->canvas, item.primary ? scene->art->button_green : scene->art->button_blue,
                   at, (mq_sprite_style){.scale = scale});
    mq_draw_sprite(scene->canvas, icon, (mq_vec){at.x, at.y - 2},
                   (mq_sprite_style){.scale = scale});
    mq_draw_label(scene->canvas, caption, cloudvana_plain_font(disc.w > 60 ? 18 : 14), label);
    return state.clicked;
}
