#include "marquee/sim/sketch.h"

#include "marquee/sim/trig.h"

#include <string.h>

enum { CHANNELS = 3, GAUGES_A_ROW = 4, GAUGE_ROWS = MQ_SKETCH_GAUGES / GAUGES_A_ROW };

/* Pixels from `first` up to `end`. */
typedef struct Span {
    int first, end;
} Span;

static void fill(const mq_sketch *sketch, Span columns, Span rows, uint32_t color)
{
    if (columns.first >= columns.end || rows.first >= rows.end)
        return;
    const uint8_t rgb[CHANNELS] = {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
    size_t stride = (size_t)sketch->width * CHANNELS;
    size_t size = (size_t)(columns.end - columns.first) * CHANNELS;
    uint8_t *line = sketch->pixels + (size_t)rows.first * stride + (size_t)columns.first * CHANNELS;
    for (size_t at = 0; at < size; at += CHANNELS)
        memcpy(line + at, rgb, CHANNELS);
    for (int row = 1; row < rows.end - rows.first; row++)
        memcpy(line + (size_t)row * stride, line, size);
}

/* The pixels whose centres lie between two places; or else the one that has their middle. */
static Span covered(double low, double high, int least, int most)
{
    Span span = {mq_floor(low + 0.5), mq_floor(high + 0.5)};
    if (span.first == span.end) {
        span.first = mq_floor((low + high) / 2);
        span.end = span.first + 1;
    }
    return (Span){MQ_MAX(span.first, least), MQ_MIN(span.end, most)};
}

static Span columns_of(const mq_sketch *sketch, double low, double high)
{
    return covered(sketch->origin.x + low * sketch->scale.x,
                   sketch->origin.x + high * sketch->scale.x, sketch->left, sketch->right);
}

static Span rows_of(const mq_sketch *sketch, double low, double high)
{
    return covered(sketch->origin.y + low * sketch->scale.y,
                   sketch->origin.y + high * sketch->scale.y, sketch->top, sketch->bottom);
}

static int gauge_height(const mq_sketch *sketch)
{
    return MQ_MAX(sketch->height / 42, 1);
}

void mq_sketch_field(mq_sketch *sketch, mq_vec size, uint32_t color)
{
    int strip = GAUGE_ROWS * gauge_height(sketch);
    mq_vec room = {sketch->width, sketch->height - strip};
    sketch->scale = (mq_vec){room.x / size.x, room.y / size.y};
    if (sketch->keeps_shape)
        sketch->scale.x = sketch->scale.y = MQ_MIN(sketch->scale.x, sketch->scale.y);
    sketch->left = mq_round((room.x - size.x * sketch->scale.x) / 2);
    sketch->right = sketch->width - sketch->left;
    sketch->top = strip;
    sketch->bottom = MQ_MIN(strip + mq_round(size.y * sketch->scale.y), sketch->height);
    sketch->origin = (mq_vec){sketch->left, sketch->top};
    int cleared = sketch->keeps_shape ? sketch->height : strip;
    memset(sketch->pixels, 0, (size_t)sketch->width * (size_t)cleared * CHANNELS);
    fill(sketch, (Span){sketch->left, sketch->right}, (Span){sketch->top, sketch->bottom}, color);
}

void mq_sketch_box(const mq_sketch *sketch, mq_rect box, uint32_t color)
{
    if (box.w > 0 && box.h > 0)
        fill(sketch, columns_of(sketch, box.x, box.x + box.w),
             rows_of(sketch, box.y, box.y + box.h), color);
}

void mq_sketch_oval(const mq_sketch *sketch, mq_vec centre, mq_vec radii, uint32_t color)
{
    if (radii.x <= 0 || radii.y <= 0)
        return;
    Span rows = rows_of(sketch, centre.y - radii.y, centre.y + radii.y);
    for (int row = rows.first; row < rows.end; row++) {
        double up = ((row + 0.5 - sketch->origin.y) / sketch->scale.y - centre.y) / radii.y;
        double half = radii.x * mq_sqrt(MQ_MAX(1 - up * up, 0.0));
        fill(sketch, columns_of(sketch, centre.x - half, centre.x + half), (Span){row, row + 1},
             color);
    }
}

void mq_sketch_disc(const mq_sketch *sketch, mq_vec centre, double radius, uint32_t color)
{
    mq_sketch_oval(sketch, centre, (mq_vec){radius, radius}, color);
}

/* The units between stamps that leave no gap. */
static double stamp_spacing(const mq_sketch *sketch, double radius)
{
    return MQ_MAX(radius / 2, 1 / MQ_MAX(sketch->scale.x, sketch->scale.y));
}

void mq_sketch_line(const mq_sketch *sketch, mq_vec start, mq_vec end, double radius,
                    uint32_t color)
{
    int steps = -mq_floor(-mq_vec_distance(start, end) / stamp_spacing(sketch, radius));
    mq_sketch_disc(sketch, start, radius, color);
    for (int step = 1; step <= steps; step++)
        mq_sketch_disc(sketch, mq_vec_lerp(start, end, (double)step / steps), radius, color);
}

void mq_sketch_ring(const mq_sketch *sketch, mq_vec centre, double radius, uint32_t color)
{
    enum { SIDES = 20, THICKNESS = 2 };
    mq_vec from = {centre.x + radius, centre.y};
    for (int side = 1; side <= SIDES; side++) {
        mq_vec to = mq_vec_add(centre, mq_vec_from_angle(360.0 * side / SIDES, radius));
        mq_sketch_line(sketch, from, to, THICKNESS, color);
        from = to;
    }
}

void mq_sketch_gauge(const mq_sketch *sketch, int index, double part, uint32_t color)
{
    int width = sketch->width / GAUGES_A_ROW, height = gauge_height(sketch);
    int left = index % GAUGES_A_ROW * width, top = index / GAUGES_A_ROW * height;
    int filled = -mq_floor(-MQ_CLAMP(part, 0.0, 1.0) * (width - 1));
    fill(sketch, (Span){left, left + filled}, (Span){top, top + height}, color);
}
