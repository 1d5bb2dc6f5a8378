/* Overlap tests and nearest points. Shapes that only share an edge do not overlap. */
#ifndef MARQUEE_SIM_SHAPES_H
#define MARQUEE_SIM_SHAPES_H

#include "marquee/sim/vec.h"

static inline bool mq_rect_contains(mq_rect rect, mq_vec point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline bool mq_rects_overlap(mq_rect a, mq_rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline bool mq_circles_overlap(mq_vec a, double a_radius, mq_vec b, double b_radius)
{
    mq_vec apart = mq_vec_sub(a, b);
    return mq_vec_dot(apart, apart) < (a_radius + b_radius) * (a_radius + b_radius);
}

/* The point of the rectangle, inside included, that is nearest to `point`. */
static inline mq_vec mq_nearest_in_rect(mq_rect rect, mq_vec point)
{
    return (mq_vec){MQ_CLAMP(point.x, rect.x, rect.x + rect.w),
                    MQ_CLAMP(point.y, rect.y, rect.y + rect.h)};
}

static inline mq_vec mq_nearest_on_segment(mq_vec start, mq_vec end, mq_vec point)
{
    mq_vec along = mq_vec_sub(end, start);
    double square = mq_vec_dot(along, along);
    double part = square > 0 ? mq_vec_dot(mq_vec_sub(point, start), along) / square : 0;
    return mq_vec_lerp(start, end, MQ_CLAMP(part, 0.0, 1.0));
}

#endif
