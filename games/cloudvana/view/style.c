#include "style.h"

#define MIN_TEXT_SIZE 16.0
#define BUTTON_SIZE 80.0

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
    mq_text_style font = cloudvana_plain_font(MQ_MAX(duration.font.size * 0.45, MIN_TEXT_SIZE));
    font.color = MQ_WHITE;
    return font;
}

static mq_vec badge_size(mq_canvas *canvas, Duration duration)
{
    mq_text_style font = badge_font(duration);
    double width = mq_text_measure(canvas, font, mq_str_from(duration.unit)).x;
    return (mq_vec){width + font.size, font.size * 1.5};
}

static double number_width(mq_canvas *canvas, Duration duration)
{
    mq_number_text number = mq_real_text(duration.seconds, 1);
    return mq_text_measure(canvas, duration.font, mq_str_from(number.text)).x;
}

double cloudvana_duration_width(mq_canvas *canvas, Duration duration)
{
    return number_width(canvas, duration) + duration.font.size / 4 + badge_size(canvas, duration).x;
}

void cloudvana_draw_duration(mq_canvas *canvas, mq_vec centre, Duration duration)
{
    double half = cloudvana_duration_width(canvas, duration) / 2;
    mq_vec size = badge_size(canvas, duration);
    mq_vec number = {centre.x - half + number_width(canvas, duration) / 2, centre.y};
    mq_vec badge = {centre.x + half - size.x / 2, centre.y};
    mq_draw_text(canvas, number, duration.font, mq_real_text(duration.seconds, 1).text);
    mq_draw_box(canvas, mq_rect_around(badge, size.x, size.y), size.y / 2, (mq_paint){ALARM});
    mq_draw_text(canvas, (mq_vec){badge.x, badge.y - size.y / 20}, badge_font(duration),
                 duration.unit);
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

bool cloudvana_round_button(const Scene *scene, mq_ui *ui, mq_vec at, const mq_sprite *icon,
                            const char *label, mq_ui_item item)
{
    mq_rect box = mq_rect_around(at, BUTTON_SIZE, BUTTON_SIZE);
    mq_ui_state state = mq_ui_area(ui, box, label, 0, item);
    double scale = 0.84 + 0.06 * MQ_MAX(state.hover, state.focus) - 0.1 * state.press;
    mq_ui_focus_ring(ui, mq_rect_grow(box, 2), BUTTON_SIZE, state.focus);
    mq_draw_sprite(scene->canvas, item.primary ? scene->art->button_green : scene->art->button_blue,
                   at, (mq_sprite_style){.scale = scale});
    mq_draw_sprite(scene->canvas, icon, (mq_vec){at.x, at.y - 2},
                   (mq_sprite_style){.scale = scale});
    mq_draw_text(scene->canvas, (mq_vec){at.x, at.y + 62}, cloudvana_plain_font(18), label);
    return state.clicked;
}
