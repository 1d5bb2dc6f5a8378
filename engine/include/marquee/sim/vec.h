/* Points, vectors and rectangles, in field units with y down. Angles are degrees, 0 to the right,
 * clockwise. Everything here gives the same bits on every platform. */
#ifndef MARQUEE_SIM_VEC_H
#define MARQUEE_SIM_VEC_H

#include "marquee/base/macros.h"

#include <math.h>

#define MQ_FIELD_WIDTH 1024
#define MQ_FIELD_HEIGHT 768
#define MQ_FIELD ((mq_rect){0, 0, MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT})

typedef struct mq_vec {
    double x, y;
} mq_vec;

/* The top left corner, and the size. */
typedef struct mq_rect {
    double x, y, w, h;
} mq_rect;

/* Correctly rounded. mingw's sqrt() is not: it works in the x87's longer format and rounds twice.
 */
static inline double mq_sqrt(double value)
{
#if defined(__MINGW32__) && defined(__x86_64__)
    __asm__("sqrtsd %0, %0" : "+x"(value));
    return value;
#else
    return sqrt(value);
#endif
}

static inline double mq_abs(double value)
{
    return value < 0 ? -value : value;
}

static inline double mq_lerp(double from, double to, double part)
{
    return from + (to - from) * part;
}

/* Both saturate at a billion either way. Halves round away from zero. */
static inline int mq_floor(double value)
{
    int whole = (int)MQ_CLAMP(value, -1e9, 1e9);
    return whole > value ? whole - 1 : whole;
}

static inline int mq_round(double value)
{
    return value < 0 ? -mq_floor(0.5 - value) : mq_floor(value + 0.5);
}

static inline mq_vec mq_vec_add(mq_vec a, mq_vec b)
{
    return (mq_vec){a.x + b.x, a.y + b.y};
}

static inline mq_vec mq_vec_sub(mq_vec a, mq_vec b)
{
    return (mq_vec){a.x - b.x, a.y - b.y};
}

static inline mq_vec mq_vec_scale(mq_vec v, double factor)
{
    return (mq_vec){v.x * factor, v.y * factor};
}

static inline mq_vec mq_vec_lerp(mq_vec from, mq_vec to, double part)
{
    return (mq_vec){mq_lerp(from.x, to.x, part), mq_lerp(from.y, to.y, part)};
}

static inline double mq_vec_dot(mq_vec a, mq_vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double mq_vec_length(mq_vec v)
{
    return mq_sqrt(mq_vec_dot(v, v));
}

static inline double mq_vec_distance(mq_vec a, mq_vec b)
{
    return mq_vec_length(mq_vec_sub(a, b));
}

/* The same direction at another length. Zero stays zero. */
static inline mq_vec mq_vec_with_length(mq_vec v, double length)
{
    double now = mq_vec_length(v);
    return now > 0 ? mq_vec_scale(v, length / now) : (mq_vec){0, 0};
}

/* Shortened to `most` if it is longer. */
static inline mq_vec mq_vec_limit(mq_vec v, double most)
{
    return mq_vec_dot(v, v) > most * most ? mq_vec_with_length(v, most) : v;
}

/* Mirrored in a surface, given its normal of length 1. */
static inline mq_vec mq_vec_reflect(mq_vec v, mq_vec normal)
{
    return mq_vec_sub(v, mq_vec_scale(normal, 2 * mq_vec_dot(v, normal)));
}

static inline mq_rect mq_rect_around(mq_vec centre, double width, double height)
{
    return (mq_rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline mq_vec mq_rect_centre(mq_rect rect)
{
    return (mq_vec){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* Larger by `margin` on every side; smaller if it is negative. */
static inline mq_rect mq_rect_grow(mq_rect rect, double margin)
{
    return (mq_rect){rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin};
}

#endif
