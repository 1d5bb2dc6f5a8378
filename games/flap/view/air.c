/* Air that is not calm: drafts, the mirror, and the dark. */
#include "frame.h"

#include <math.h>

enum { ARROWS_APART = 128, DRAFT_BLUR = 48, LANTERN_RADIUS = 340 };

/* Columns of arrows that run the way that the bird is pulled. */
static void draw_arrows(const FlapFrame *frame, mq_rect box, double way, double opacity)
{
    double time = frame->stage->access.quiet ? 0 : frame->stage->time;
    int columns = MQ_MAX((int)(box.w / 100), 1);
    for (int column = 0; column < columns; column++) {
        double x = box.x + box.w * (column + 0.5) / columns;
        double shift = fmod(time * 150 + column * ARROWS_APART / 2.0, ARROWS_APART);
        for (int row = 0; row < MQ_FIELD_HEIGHT / ARROWS_APART; row++) {
            double along = row * ARROWS_APART + shift;
            double ends = MQ_MIN(MQ_MIN(along, MQ_FIELD_HEIGHT - along) / 96, 1.0);
            mq_draw_sprite(frame->canvas, frame->view->draft,
                           (mq_vec){x, way > 0 ? along : MQ_FIELD_HEIGHT - along},
                           (mq_sprite_style){.fade = 1 - opacity * ends, .flip_y = way > 0});
        }
    }
}

static void draw_glass_edge(mq_canvas *canvas, double x)
{
    mq_vec top = {x, 0}, bottom = {x, MQ_FIELD_HEIGHT};
    mq_draw_line(canvas, top, bottom, (mq_paint){0x9FF0FFA0, .stroke = 18, .blur = 18});
    mq_draw_line(canvas, top, bottom, (mq_paint){MQ_WHITE, .stroke = 4});
}

static void draw_zone(const FlapFrame *frame, const FlapZone *zone)
{
    static const uint32_t washes[FLAP_AIRS] = {[FLAP_UPDRAFT] = 0xFFF0C038,
                                               [FLAP_DOWNDRAFT] = 0x0A103050,
                                               [FLAP_DARK] = 0x03040F90,
                                               [FLAP_MIRROR] = 0x60E0FF28};
    double left = mq_blend_real(
        frame->stage, ((const FlapZone *)MQ_POOL_EARLIER(frame->before->zones, zone))->left,
        zone->left);
    mq_rect box = {left, 0, zone->width - 1, MQ_FIELD_HEIGHT};
    uint32_t wash =
        mq_color_fade(washes[zone->air], zone->air == FLAP_DARK ? 1 - frame->view->darkness : 1);
    /* Drafts have soft sides. The others meet their like without a seam. */
    if (flap_is_draft(zone->air))
        mq_draw_box(frame->canvas, mq_ui_inset(box, 0, -DRAFT_BLUR), 0,
                    (mq_paint){wash, .blur = DRAFT_BLUR});
    else
        mq_draw_gradient(frame->canvas, box, (mq_stop[]){{0, wash}, {1, wash}}, 2);
    if (zone->air != FLAP_DARK)
        draw_arrows(frame, box, zone->air == FLAP_DOWNDRAFT ? 1 : -1,
                    zone->air == FLAP_MIRROR ? 0.16 : 0.55);
    if (zone->air != FLAP_MIRROR)
        return;
    if (flap_air_at(frame->flap, zone->left - 2) != FLAP_MIRROR && zone->left > 2)
        draw_glass_edge(frame->canvas, left);
    if (flap_air_at(frame->flap, zone->left + zone->width + 2) != FLAP_MIRROR)
        draw_glass_edge(frame->canvas, left + zone->width);
}

void flap_draw_zones(const FlapFrame *frame)
{
    bool dark = frame->flap->air == FLAP_DARK && frame->stage->showing != MQ_SHOWING_EDITOR;
    frame->view->darkness = mq_follow(frame->stage, frame->view->darkness, dark, 0.2);
    MQ_EACH (const FlapZone, zone, frame->flap->zones)
        draw_zone(frame, zone);
}

void flap_draw_darkness(const FlapFrame *frame)
{
    double opacity = 0.93 * frame->view->darkness;
    if (opacity <= 0)
        return;
    mq_vec bird = flap_bird_at(frame);
    mq_rect lit =
        mq_rect_around((mq_vec){bird.x + 50, bird.y}, 2 * LANTERN_RADIUS, 2 * LANTERN_RADIUS);
    mq_draw_stretched(frame->canvas, frame->view->lantern, lit,
                      (mq_sprite_style){.fade = 1 - opacity});
    double far = 4 * MQ_FIELD_WIDTH;
    const mq_rect around[] = {{-far, lit.y - far, 2 * far, far},
                              {-far, lit.y + lit.h, 2 * far, far},
                              {lit.x - far, lit.y, far, lit.h},
                              {lit.x + lit.w, lit.y, far, lit.h}};
    uint32_t night = mq_color_fade(0x03040FFF, opacity);
    for (int i = 0; i < MQ_COUNT(around); i++)
        mq_draw_gradient(frame->canvas, around[i], (mq_stop[]){{0, night}, {1, night}}, 2);
}
