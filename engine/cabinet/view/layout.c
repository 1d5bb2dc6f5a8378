#include "thumbs.h"

#include "marquee/present/ui.h"

enum {
    MARGIN = 8,
    ICON = MQ_LEAST_TARGET,
    DEFAULT_SIDE = 112,
    WIDEST_SIDE = 280,
    ROOMY_THUMBS = 200, /* a band that has room grows to this */
    THUMB_REACH = 240,
};

/* Shows the camera as large as fits in `room`. */
static void place_field(mq_layout *layout, mq_framing framing, mq_rect room)
{
    mq_projection projection = {.scale = 1, .turned = framing.turned};
    mq_rect camera = mq_project_rect(projection, framing.camera);
    projection.scale = MQ_SCALE(fmin(room.w / camera.w, room.h / camera.h));
    projection.origin =
        mq_vec_sub(mq_rect_centre(room), mq_project(projection, mq_rect_centre(framing.camera)));
    layout->projection = projection;
    layout->field = mq_rect_within(mq_project_rect(projection, framing.field), room);
}

/* Takes the icons off the end of a band: one over the other if it is tall enough. */
static void place_icons_in_band(mq_layout *layout, mq_rect *band, bool below)
{
    bool stacked = band->h >= 2 * ICON;
    double inwards = below ? -ICON : ICON;
    double top = band->y + (stacked ? 0 : fmax(band->h - ICON, 0) / 2);
    layout->pause = (mq_rect){band->x + band->w - ICON,
                              below ? band->y + band->h - ICON - (top - band->y) : top, ICON, ICON};
    layout->rewind = layout->pause;
    *(stacked ? &layout->rewind.y : &layout->rewind.x) += stacked ? inwards : -ICON;
    band->w -= (stacked ? ICON : 2 * ICON) + MARGIN / 2.0;
}

static void place_thumbs_in_band(mq_layout *layout, mq_fittings fittings, mq_rect band)
{
    double left = (band.w - MARGIN) * mq_left_thumb_share(fittings);
    double right = band.w - MARGIN - left;
    mq_pack_thumb(layout->spots, fittings, 0, (mq_rect){band.x, band.y, left, band.h});
    mq_pack_thumb(layout->spots, fittings, 1,
                  (mq_rect){band.x + band.w - right, band.y, right, band.h});
}

static double with_margins(double height)
{
    return height > 0 ? height + 2 * MARGIN : 0;
}

static void lay_out_in_bands(mq_layout *layout, mq_framing framing, mq_fittings fittings)
{
    mq_rect safe = layout->viewport.safe;
    double above = mq_viewport_grow(layout->viewport, framing.above);
    double below = mq_viewport_grow(layout->viewport, framing.below);
    double thumbs = fittings.playing ? framing.thumbs : 0;
    mq_rect room = {safe.x, safe.y + with_margins(above), safe.w,
                    safe.h - with_margins(above) - with_margins(below) - thumbs};
    place_field(layout, framing, room);
    double more = thumbs > 0 ? MQ_CLAMP(ROOMY_THUMBS - thumbs, 0, room.h - layout->field.h) : 0;
    thumbs += more;
    room.h -= more;
    place_field(layout, framing, framing.overlaid ? safe : room);

    mq_rect inner = mq_ui_inset(safe, MARGIN, MARGIN);
    double bottom = inner.y + inner.h;
    layout->hud[0] = (mq_rect){inner.x, inner.y, inner.w, above};
    layout->hud[1] = (mq_rect){inner.x, bottom - thumbs - below, inner.w, below};
    if (!fittings.playing)
        return;
    place_icons_in_band(layout, &layout->hud[framing.icons_below], framing.icons_below);
    double reach = thumbs > 0 ? thumbs - MARGIN : fmin(THUMB_REACH, room.h / 2);
    if (thumbs == 0 && below > 0)
        bottom -= below + MARGIN;
    place_thumbs_in_band(layout, fittings, (mq_rect){inner.x, bottom - reach, inner.w, reach});
}

static double least_side(mq_viewport viewport, mq_framing framing)
{
    return mq_viewport_grow(viewport, framing.side > 0 ? framing.side : DEFAULT_SIDE) + 2 * MARGIN;
}

static void lay_out_beside(mq_layout *layout, mq_framing framing, mq_fittings fittings)
{
    mq_rect safe = layout->viewport.safe;
    double least = least_side(layout->viewport, framing);
    place_field(layout, framing, framing.overlaid ? safe : mq_ui_inset(safe, least, 0));
    mq_rect inner = mq_ui_inset(safe, MARGIN, MARGIN);
    double room = fmax((safe.w - layout->field.w) / 2, least) - 2 * MARGIN;
    double width = fmin(room, mq_viewport_grow(layout->viewport, WIDEST_SIDE));
    layout->hud[0] = (mq_rect){inner.x + room - width, inner.y, width, inner.h};
    layout->hud[1] = (mq_rect){inner.x + inner.w - room, inner.y, width, inner.h};
    if (!fittings.playing)
        return;

    mq_ui_stack right = mq_ui_column(layout->hud[1], MARGIN / 2.0);
    mq_rect icons = mq_ui_take(&right, ICON);
    place_icons_in_band(layout, &icons, false);
    layout->hud[1] = right.rest;
    for (int side = 0; side < 2; side++) {
        double reach = fmin(THUMB_REACH, inner.h * 0.55);
        mq_rect corner = {side ? inner.x + inner.w - room : inner.x, inner.y + inner.h - reach,
                          room, reach};
        double top = mq_pack_thumb(layout->spots, fittings, side, corner);
        mq_rect *hud = &layout->hud[side];
        if (fittings.touching && top < inner.y + inner.h)
            hud->h = fmax(top - MARGIN - hud->y, 0);
    }
}

mq_layout mq_lay_out(mq_viewport viewport, mq_framing framing, mq_fittings fittings)
{
    mq_layout layout = {.viewport = viewport};
    place_field(&layout, framing, viewport.safe);
    layout.beside = viewport.shape == MQ_SHAPE_WIDE ||
                    (viewport.shape == MQ_SHAPE_CLASSIC &&
                     viewport.safe.w - layout.field.w >= 2 * least_side(viewport, framing));
    (layout.beside ? lay_out_beside : lay_out_in_bands)(&layout, framing, fittings);
    return layout;
}

mq_layout mq_lay_out_fixed(mq_viewport viewport, mq_vec pause_at, mq_fittings fittings)
{
    mq_layout layout = {.viewport = viewport};
    place_field(&layout, (mq_framing){.field = MQ_FIELD, .camera = MQ_FIELD}, viewport.safe);
    if (pause_at.x == 0 && pause_at.y == 0)
        pause_at = (mq_vec){MQ_FIELD_WIDTH - 40, 40};
    mq_projection projection = layout.projection;
    layout.pause = mq_project_rect(projection, mq_rect_around(pause_at, 56, 56));
    pause_at.y += pause_at.y < MQ_FIELD_HEIGHT / 2.0 ? 64 : -64;
    layout.rewind = mq_project_rect(projection, mq_rect_around(pause_at, 56, 56));
    for (int i = 0; i < mq_touch_count(fittings.touch); i++) {
        mq_vec at = fittings.touch[i].at;
        at.x = fittings.left_handed ? MQ_FIELD_WIDTH - at.x : at.x;
        layout.spots[i] = (mq_touch_spot){mq_project(projection, at),
                                          mq_fixed_radius(&fittings.touch[i]) * projection.scale};
    }
    return layout;
}

mq_rect mq_clear_of_icons(const mq_layout *layout)
{
    mq_rect safe = layout->viewport.safe;
    mq_rect rewind = layout->rewind; /* the further in of the two */
    if (rewind.w <= 0)
        return safe;
    if (layout->viewport.shape != MQ_SHAPE_UPRIGHT)
        return mq_ui_inset(safe, fmin(safe.x + safe.w - rewind.x, safe.w / 4), 0);
    double top = rewind.y + rewind.h;
    if (top < safe.y + safe.h / 2)
        return (mq_rect){safe.x, top, safe.w, safe.y + safe.h - top};
    return (mq_rect){safe.x, safe.y, safe.w, rewind.y - safe.y};
}
