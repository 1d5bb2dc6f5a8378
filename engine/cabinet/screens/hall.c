#include "hall.h"

enum { CORNER = 14, BULB_SPACING = 22 };

void mq_draw_hall(Screen *screen, mq_rect sign)
{
    mq_canvas *canvas = screen->canvas;
    mq_rect window = mq_canvas_viewport(canvas).window;
    mq_draw_box(canvas, window, 0, (mq_paint){HALL_INK});
    /* The first frame goes up before any picture is decoded. */
    if (screen->model->frames == 0)
        return;
    const mq_sprite *hall = mq_assets_sprite(screen->assets, "hall");
    const mq_sprite *logo = mq_assets_sprite(screen->assets, "logo");
    sign = mq_rect_fit(mq_sprite_size(logo), sign);
    if (!screen->model->preferences.quiet) {
        mq_draw_stretched(canvas, hall, mq_rect_cover(mq_sprite_size(hall), window),
                          (mq_sprite_style){0});
        mq_draw_spot(canvas, mq_rect_centre(sign), (mq_vec){sign.w, sign.h * 1.6},
                     (mq_paint){0xFF7A3D30, .additive = true});
    }
    mq_draw_stretched(canvas, logo, sign, (mq_sprite_style){0});
}

void mq_draw_card_frame(Screen *screen, mq_rect box, uint32_t color, double lit)
{
    mq_canvas *canvas = screen->canvas;
    if (!screen->model->preferences.quiet)
        mq_draw_box(canvas, box, CORNER,
                    (mq_paint){mq_color_fade(color, 0.16 + 0.24 * lit), .blur = 20});
    mq_draw_box(canvas, box, CORNER, (mq_paint){0x1D1338FF});
    mq_draw_box(canvas, box, CORNER,
                (mq_paint){mq_color_mix(mq_color_mix(0x3A2C60FF, color, 0.35), 0xC98F3AFF, lit),
                           .stroke = 2});
}

void mq_draw_bulbs(Screen *screen, mq_rect box, double lit)
{
    int across = MQ_MAX(mq_round(box.w / BULB_SPACING), 1);
    int down = MQ_MAX(mq_round(box.h / BULB_SPACING), 1);
    bool still = mq_model_reduces_motion(screen->model);
    for (int i = 0; lit > 0.01 && i < 2 * (across + down); i++) {
        int along = i % (across + down);
        mq_vec part = {MQ_MIN(along, across) / (double)across,
                       MQ_MAX(along - across, 0) / (double)down};
        if (i >= across + down)
            part = (mq_vec){1 - part.x, 1 - part.y};
        mq_rect wire = along == 0 || along == across ? mq_rect_grow(box, -0.3 * CORNER) : box;
        mq_vec at = {wire.x + part.x * wire.w, wire.y + part.y * wire.h};
        double phase = still ? 0.5 : screen->model->now * 0.8 - i / 5.0 + 100;
        double light = lit * (0.45 + 0.55 * mq_pulse(phase, 1));
        mq_draw_glow(screen->canvas, at, 12, mq_color_fade(0xFFA640B0, light));
        mq_draw_disc(screen->canvas, at, 2.6, (mq_paint){mq_color_fade(0xFFF3D0FF, light)});
    }
}
