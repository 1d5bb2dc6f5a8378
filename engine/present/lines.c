/* The shapes that are made of points: lines, arcs and polygons. */
#include "ribbon.h"

#include <assert.h>

enum {
    MOST_POINTS = 512, /* of a filled polygon, an arc or one dash */
    MOST_DASHES = 4096,
};
#define LONGEST_MITRE 2.5
/* The cosine of the sharpest turn that a line takes without a round join. */
#define GENTLE_TURN 0.85
#define SAME_POINT 1e-9

typedef struct Path {
    const mq_vec *points;
    int count;
} Path;

static mq_rect bounds_of(Path path)
{
    mq_vec low = path.points[0];
    mq_vec high = low;
    for (int i = 1; i < path.count; i++) {
        mq_vec point = path.points[i];
        low = (mq_vec){MQ_MIN(low.x, point.x), MQ_MIN(low.y, point.y)};
        high = (mq_vec){MQ_MAX(high.x, point.x), MQ_MAX(high.y, point.y)};
    }
    return (mq_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static double cross(mq_vec a, mq_vec b)
{
    return a.x * b.y - a.y * b.x;
}

/* To the left of the way from one point to the other, which is outwards on a clockwise contour. */
static mq_vec normal_between(mq_vec from, mq_vec to)
{
    return mq_vec_with_length((mq_vec){to.y - from.y, from.x - to.x}, 1);
}

static mq_vec mitre(mq_vec before, mq_vec after)
{
    double spread = fmax(1 + mq_vec_dot(before, after), SAME_POINT);
    return mq_vec_limit(mq_vec_scale(mq_vec_add(before, after), 1 / spread), LONGEST_MITRE);
}

/* Goes along the left side of a path, forwards or backwards, and round its far end. */
static void trace_side(mq_ribbon *ribbon, Path path, int step)
{
    int index = step > 0 ? 0 : path.count - 1;
    mq_vec at = path.points[index];
    mq_vec normal = {0, -step};
    bool started = false;
    for (index += step; index >= 0 && index < path.count; index += step) {
        mq_vec next = path.points[index];
        if (!(mq_vec_distance(at, next) > SAME_POINT))
            continue;
        mq_vec onward = normal_between(at, next);
        double straightness = mq_vec_dot(normal, onward);
        if (started && straightness < GENTLE_TURN && cross(normal, onward) >= 0)
            mq_ribbon_turn(ribbon, at, 0, normal,
                           fabs(mq_vec_angle((mq_vec){straightness, cross(normal, onward)})));
        else if (started)
            mq_ribbon_point(ribbon, at, mitre(normal, onward));
        at = next;
        normal = onward;
        started = true;
    }
    mq_ribbon_turn(ribbon, at, 0, normal, 180);
}

/* `whole` is the line that the path is a dash of, and that the gradient runs along. */
static void stroke(mq_canvas *canvas, Path path, Path whole, const mq_paint *paint)
{
    mq_ribbon ribbon;
    if (!mq_ribbon_begin(&ribbon, canvas, MQ_RIBBON_LINE, bounds_of(path), paint))
        return;
    mq_ribbon_gradient(&ribbon, whole.points[0], whole.points[whole.count - 1]);
    trace_side(&ribbon, path, 1);
    trace_side(&ribbon, path, -1);
    mq_ribbon_end(&ribbon);
}

static void stroke_dashes(mq_canvas *canvas, Path path, const mq_paint *paint)
{
    mq_vec dash[MOST_POINTS];
    int count = 0;
    double period = 2 * paint->dash;
    double phase = -paint->dash_offset - period * floor(-paint->dash_offset / period);
    bool down = phase < paint->dash;
    double left = (down ? paint->dash : period) - phase; /* until the pen next lifts or lands */
    mq_vec at = path.points[0];
    dash[count++] = at;
    for (int next = 1, changes = 0; next < path.count && changes < 2 * MOST_DASHES;) {
        double length = mq_vec_distance(at, path.points[next]);
        bool changing = length > left;
        at = changing ? mq_vec_lerp(at, path.points[next], left / length) : path.points[next++];
        left = changing ? paint->dash : left - length;
        count -= count == MOST_POINTS;
        dash[count++] = at;
        if (down && (changing || next == path.count))
            stroke(canvas, (Path){dash, count}, path, paint);
        if (changing) {
            down = !down;
            dash[0] = at;
            count = 1;
            changes++;
        }
    }
}

void mq_draw_polyline(mq_canvas *canvas, const mq_vec *points, int count, mq_paint paint)
{
    Path path = {points, count};
    if (count < 1)
        return;
    if (paint.dash * canvas->layer.scale >= 1)
        stroke_dashes(canvas, path, &paint);
    else
        stroke(canvas, path, path, &paint);
}

void mq_draw_line(mq_canvas *canvas, mq_vec from, mq_vec to, mq_paint paint)
{
    mq_draw_polyline(canvas, (mq_vec[]){from, to}, 2, paint);
}

void mq_trace_arc(mq_canvas *canvas, mq_vec centre, double radius, double start, double sweep,
                  mq_paint paint)
{
    if (!(radius > 0 && fabs(sweep) > 0 && isfinite(start)))
        return;
    sweep = MQ_CLAMP(sweep, -360, 360);
    mq_vec points[MOST_POINTS];
    int steps = mq_circle_steps(canvas, radius + paint.stroke / 2, sweep);
    assert(steps > 0 && steps + 2 <= MOST_POINTS);
    mq_layer step = {.axis = mq_heading(sweep / steps)};
    mq_vec along = mq_vec_from_angle(start, radius);
    for (int i = 0; i <= steps; i++, along = mq_layer_turn(&step, along))
        points[i] = mq_vec_add(centre, along);
    points[steps + 1] = centre;
    if (paint.stroke > 0)
        mq_draw_polyline(canvas, points, steps + 1, paint);
    else
        mq_draw_polygon(canvas, points, steps + 2, paint);
}

/* Copies a polygon clockwise, without repeated points, and thinned if it has too many. */
static int tidy(Path path, mq_vec *out)
{
    double area = 0;
    for (int i = 0; i < path.count; i++)
        area += cross(path.points[i], path.points[(i + 1) % path.count]);
    int count = 0;
    for (int i = 0; i < path.count; i += 1 + (path.count - 1) / MOST_POINTS) {
        mq_vec point = path.points[area > 0 ? i : path.count - 1 - i];
        if (count == 0 || mq_vec_distance(point, out[count - 1]) > SAME_POINT)
            out[count++] = point;
    }
    return count - (count > 1 && mq_vec_distance(out[0], out[count - 1]) <= SAME_POINT);
}

static double turn_at(mq_vec a, mq_vec b, mq_vec c)
{
    return cross(mq_vec_sub(b, a), mq_vec_sub(c, b));
}

/* Whether the corner after `first` can be cut off without taking any other with it. */
static bool is_ear(const mq_vec *points, const int *next, int first)
{
    int last = next[next[first]];
    mq_vec a = points[first];
    mq_vec b = points[next[first]];
    mq_vec c = points[last];
    if (turn_at(a, b, c) < 0)
        return false;
    for (int i = next[last]; i != first; i = next[i]) {
        mq_vec p = points[i];
        if (turn_at(a, b, p) > 0 && turn_at(b, c, p) > 0 && turn_at(c, a, p) >= 0)
            return false;
    }
    return true;
}

static void fill_inside(const mq_ribbon *ribbon, Path path)
{
    mq_mesh *mesh = &ribbon->canvas->mesh;
    if (ribbon->points != path.count || !mq_mesh_prepare(mesh, ribbon->material, 0, 3 * path.count))
        return;
    int next[MOST_POINTS] = {0};
    for (int i = 0; i + 1 < path.count; i++)
        next[i] = i + 1;
    /* A polygon that crosses itself may have no ear, and then any corner will do. */
    for (int left = path.count, corner = 0, misses = 0; left > 2; corner = next[corner]) {
        if (misses++ < left && !is_ear(path.points, next, corner))
            continue;
        int first = ribbon->first_vertex;
        int rings = ribbon->ring_count;
        mq_mesh_triangle(mesh, first + corner * rings, first + next[corner] * rings,
                         first + next[next[corner]] * rings);
        next[corner] = next[next[corner]];
        left--;
        misses = 0;
    }
}

void mq_draw_polygon(mq_canvas *canvas, const mq_vec *points, int count, mq_paint paint)
{
    mq_vec tidied[MOST_POINTS];
    count = tidy((Path){points, count}, tidied);
    Path path = {tidied, count};
    mq_ribbon_kind kind = paint.stroke > 0 ? MQ_RIBBON_OUTLINE : MQ_RIBBON_EDGE;
    mq_ribbon ribbon;
    if (count < 3 || !mq_ribbon_begin(&ribbon, canvas, kind, bounds_of(path), &paint))
        return;
    mq_vec before = normal_between(tidied[count - 1], tidied[0]);
    for (int i = 0; i < count; i++) {
        mq_vec after = normal_between(tidied[i], tidied[(i + 1) % count]);
        mq_ribbon_point(&ribbon, tidied[i], mitre(before, after));
        before = after;
    }
    mq_ribbon_end(&ribbon);
    if (kind == MQ_RIBBON_EDGE)
        fill_inside(&ribbon, path);
}
