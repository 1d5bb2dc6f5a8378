/* Each control is dropped onto those before it, at the place that leaves it nearest the corner.
 * Until they are placed in the window, x runs inwards from that corner and y upwards. */
#include "thumbs.h"

enum { GAP = 8, STEP = 4, LEAST_STICK = 44, SHRINKINGS = 5 };
#define SHRINK 0.08
#define OVERFLOW_COST 1e3

static double radius_of(const mq_touch_control *control, double factor)
{
    bool button = control->kind == MQ_TOUCH_BUTTON;
    double wanted = control->radius > 0 ? control->radius : button ? 36 : 60;
    return fmax(wanted * factor, button ? MQ_LEAST_TARGET / 2.0 : LEAST_STICK);
}

static mq_touch_spot drop(const mq_touch_spot *placed, int count, double radius, mq_rect room)
{
    mq_touch_spot best = {.radius = radius};
    double least = INFINITY;
    for (int step = 0; step == 0 || 2 * radius + step * STEP <= room.w; step++) {
        mq_vec at = {radius + step * STEP, radius};
        for (int i = 0; i < count; i++) {
            double apart = radius + placed[i].radius + GAP;
            double across = at.x - placed[i].at.x;
            if (fabs(across) < apart)
                at.y = fmax(at.y, placed[i].at.y + sqrt(apart * apart - across * across));
        }
        double cost = mq_vec_length(at) + OVERFLOW_COST * fmax(at.y + radius - room.h, 0);
        if (cost < least) {
            least = cost;
            best.at = at;
        }
    }
    return best;
}

static double pack(mq_touch_spot *spots, mq_fittings fittings, int side, mq_rect room,
                   double factor)
{
    mq_touch_spot placed[MQ_MAX_TOUCH_CONTROLS];
    int count = 0;
    double height = 0;
    for (int i = 0; i < mq_touch_count(fittings.touch); i++) {
        if (mq_thumb_side(&fittings.touch[i], fittings.left_handed) != side)
            continue;
        double radius =
            fmin(radius_of(&fittings.touch[i], factor), fmax(room.w, MQ_LEAST_TARGET) / 2);
        mq_touch_spot spot = drop(placed, count, radius, room);
        placed[count++] = spot;
        height = fmax(height, spot.at.y + radius);
        spots[i] = (mq_touch_spot){
            {side ? room.x + room.w - spot.at.x : room.x + spot.at.x, room.y + room.h - spot.at.y},
            radius};
    }
    return height;
}

double mq_pack_thumb(mq_touch_spot *spots, mq_fittings fittings, int side, mq_rect room)
{
    double height = INFINITY;
    for (int i = 0; i <= SHRINKINGS && height > room.h; i++)
        height = pack(spots, fittings, side, room, 1 - i * SHRINK);
    return room.y + room.h - height;
}

double mq_left_thumb_share(mq_fittings fittings)
{
    double widths[2] = {1, 1};
    for (int i = 0; i < mq_touch_count(fittings.touch); i++)
        widths[mq_thumb_side(&fittings.touch[i], fittings.left_handed)] +=
            radius_of(&fittings.touch[i], 1);
    return MQ_CLAMP(widths[0] / (widths[0] + widths[1]), 0.38, 0.62);
}
