#include "uprights.h"

#include <math.h>
#include <string.h>

enum { LEAST_PIXELS = 30000, LEAST_FURTHER_PIXELS = 3000 };

static uint32_t tint_of(const mq_vertex *vertex)
{
    uint32_t tint;
    memcpy(&tint, (const char *)vertex + offsetof(mq_vertex, r), sizeof tint);
    return tint;
}

static bool is_quad(const uint32_t *index)
{
    return index[0] == index[3] && index[2] == index[4];
}

/* The area of the quad at `index`, or 0 unless it is an upright rectangle of that tint. */
static float upright_area(const mq_vertex *vertices, const uint32_t *index, uint32_t tint)
{
    const mq_vertex *a = &vertices[index[0]], *b = &vertices[index[1]];
    const mq_vertex *c = &vertices[index[2]], *d = &vertices[index[5]];
    bool across_first = a->y == b->y && b->x == c->x && c->y == d->y && d->x == a->x;
    bool down_first = a->x == b->x && b->y == c->y && c->x == d->x && d->y == a->y;
    return (across_first || down_first) && tint_of(a) == tint && tint_of(b) == tint &&
                   tint_of(c) == tint && tint_of(d) == tint
               ? fabsf((c->x - a->x) * (c->y - a->y))
               : 0;
}

mq_stretch mq_next_stretch(const mq_draw_list *list, int first, int end, bool after_uprights)
{
    const uint32_t *indices = list->indices;
    for (int start = first; start + 6 <= end;) {
        uint32_t tint = tint_of(&list->vertices[indices[start]]);
        int stop = start;
        float pixels = 0;
        for (; stop + 6 <= end && is_quad(indices + stop); stop += 6) {
            float area = upright_area(list->vertices, indices + stop, tint);
            if (area == 0)
                break;
            pixels += area;
        }
        if (pixels >= (start == first && after_uprights ? LEAST_FURTHER_PIXELS : LEAST_PIXELS))
            return start == first ? (mq_stretch){stop, true} : (mq_stretch){start, false};
        start = stop > start ? stop : start + (is_quad(indices + start) ? 6 : 3);
    }
    return (mq_stretch){end, false};
}
