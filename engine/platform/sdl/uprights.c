#include "uprights.h"

#include <math.h>

static bool is_white(const mq_vertex *vertex)
{
    return (vertex->r & vertex->g & vertex->b & vertex->a) == UINT8_MAX;
}

/* The area of the two triangles at `index`, or 0 unless they make an upright, untinted
 * rectangle. */
static float upright_area(const mq_vertex *vertices, const uint32_t *index)
{
    if (index[0] != index[3] || index[2] != index[4])
        return 0;
    const mq_vertex *a = &vertices[index[0]], *b = &vertices[index[1]];
    const mq_vertex *c = &vertices[index[2]], *d = &vertices[index[5]];
    bool across_first = a->y == b->y && b->x == c->x && c->y == d->y && d->x == a->x;
    bool down_first = a->x == b->x && b->y == c->y && c->x == d->x && d->y == a->y;
    bool untinted = is_white(a) && is_white(b) && is_white(c) && is_white(d);
    return untinted && (across_first || down_first) ? fabsf((c->x - a->x) * (c->y - a->y)) : 0;
}

mq_stretch mq_next_stretch(const mq_draw_list *list, int first, int end)
{
    for (int start = first; start < end;) {
        int stop = start;
        float pixels = 0;
        for (; stop + 6 <= end; stop += 6) {
            float area = upright_area(list->vertices, list->indices + stop);
            if (area == 0)
                break;
            pixels += area;
        }
        if (pixels >= MQ_LEAST_UPRIGHT_PIXELS)
            return start == first ? (mq_stretch){stop, true} : (mq_stretch){start, false};
        start = stop + 3;
    }
    return (mq_stretch){end, false};
}
