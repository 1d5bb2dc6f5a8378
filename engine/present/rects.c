#include "marquee/present/canvas.h"

mq_rect mq_rect_fit(mq_vec shape, mq_rect outer)
{
    double scale = shape.x > 0 && shape.y > 0 ? MQ_MIN(outer.w / shape.x, outer.h / shape.y) : 0;
    return mq_rect_around(mq_rect_centre(outer), shape.x * scale, shape.y * scale);
}

mq_rect mq_rect_cover(mq_vec shape, mq_rect inner)
{
    double scale = shape.x > 0 && shape.y > 0 ? MQ_MAX(inner.w / shape.x, inner.h / shape.y) : 0;
    return mq_rect_around(mq_rect_centre(inner), shape.x * scale, shape.y * scale);
}

mq_rect mq_rect_within(mq_rect a, mq_rect b)
{
    double left = fmax(a.x, b.x);
    double top = fmax(a.y, b.y);
    return (mq_rect){left, top, fmax(fmin(a.x + a.w, b.x + b.w) - left, 0),
                     fmax(fmin(a.y + a.h, b.y + b.h) - top, 0)};
}
