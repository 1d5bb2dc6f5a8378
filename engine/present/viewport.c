#include "marquee/present/viewport.h"

#define WIDE_FROM 1.55
enum { LEAST_SHORT_SIDE = 320, LEAST_LONG_SIDE = 568 };

static mq_shape shape_of(mq_rect window)
{
    return window.h > window.w                ? MQ_SHAPE_UPRIGHT
           : window.w >= WIDE_FROM * window.h ? MQ_SHAPE_WIDE
                                              : MQ_SHAPE_CLASSIC;
}

mq_viewport mq_viewport_of(const mq_frame *frame, double text)
{
    double shorter = MQ_MAX(MQ_MIN(frame->width, frame->height), 1);
    double longer = MQ_MAX(MQ_MAX(frame->width, frame->height), 1);
    double scale = fmax(frame->density > 0 ? frame->density : 1,
                        fmin(shorter / MQ_FIELD_HEIGHT, longer / MQ_FIELD_WIDTH));
    scale = fmin(scale, fmin(shorter / LEAST_SHORT_SIDE, longer / LEAST_LONG_SIDE));

    mq_insets unsafe = frame->unsafe;
    mq_rect window = {0, 0, frame->width / scale, frame->height / scale};
    mq_rect safe = {unsafe.left / scale, unsafe.top / scale,
                    fmax(window.w - (unsafe.left + unsafe.right) / scale, 1),
                    fmax(window.h - (unsafe.top + unsafe.bottom) / scale, 1)};
    return (mq_viewport){shape_of(window), window, safe, scale, MQ_CLAMP(text, 1.0, 1.5)};
}

mq_viewport mq_viewport_part(mq_viewport whole, mq_rect part)
{
    return (mq_viewport){shape_of(part), part, mq_rect_within(part, whole.safe), whole.scale,
                         whole.text};
}

/* A box has some room to spare round its text, so it need not grow as fast. */
double mq_viewport_grow(mq_viewport viewport, double length)
{
    return length * (1 + viewport.text) / 2;
}

mq_vec mq_project(mq_projection projection, mq_vec in_field)
{
    mq_vec along = projection.turned ? (mq_vec){in_field.y, -in_field.x} : in_field;
    return mq_vec_add(projection.origin, mq_vec_scale(along, projection.scale));
}

mq_rect mq_project_rect(mq_projection projection, mq_rect in_field)
{
    mq_vec size =
        projection.turned ? (mq_vec){in_field.h, in_field.w} : (mq_vec){in_field.w, in_field.h};
    return mq_rect_around(mq_project(projection, mq_rect_centre(in_field)),
                          size.x * projection.scale, size.y * projection.scale);
}

mq_vec mq_unproject(mq_projection projection, mq_vec in_window)
{
    mq_vec along =
        mq_vec_scale(mq_vec_sub(in_window, projection.origin), 1 / MQ_SCALE(projection.scale));
    return projection.turned ? (mq_vec){-along.y, along.x} : along;
}
