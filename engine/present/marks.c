#include "drawing.h"

void mq_canvas_record(mq_canvas *canvas, mq_marks *marks)
{
    canvas->marks = marks;
}

void mq_canvas_mark(mq_canvas *canvas, mq_mark mark, mq_str name)
{
    mq_marks *marks = canvas->marks;
    const mq_layer *layer = &canvas->layer;
    if (!marks || marks->count == MQ_MAX_MARKS || layer->opacity <= 0)
        return;
    mark.box = mq_canvas_rect_to_pixels(canvas, mark.box);
    mark.clip = (mq_rect){layer->visible.x, layer->visible.y, layer->visible.w, layer->visible.h};
    mark.size *= mark.passing ? fmax(layer->scale, layer->detail) : layer->scale;
    mark.scrolls = layer->scrolls;
    mq_str_store(mark.name, sizeof mark.name, name);
    marks->items[marks->count++] = mark;
}

void mq_canvas_cover(mq_canvas *canvas, mq_rect box)
{
    mq_canvas_mark(canvas, (mq_mark){.kind = MQ_MARK_COVER, .box = box}, MQ_STR("cover"));
}
