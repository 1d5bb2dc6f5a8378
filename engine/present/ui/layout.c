#include "marquee/present/ui.h"

mq_ui_stack mq_ui_column(mq_rect area, double gap)
{
    return (mq_ui_stack){area, gap, false};
}

mq_ui_stack mq_ui_row(mq_rect area, double gap)
{
    return (mq_ui_stack){area, gap, true};
}

mq_rect mq_ui_take(mq_ui_stack *stack, double size)
{
    mq_rect slice = stack->rest;
    double *length = stack->across ? &stack->rest.w : &stack->rest.h;
    *(stack->across ? &slice.w : &slice.h) = size;
    *(stack->across ? &stack->rest.x : &stack->rest.y) += size + stack->gap;
    *length = MQ_MAX(*length - size - stack->gap, 0);
    return slice;
}

mq_rect mq_ui_take_last(mq_ui_stack *stack, double size)
{
    mq_rect slice = stack->rest;
    double *length = stack->across ? &stack->rest.w : &stack->rest.h;
    *(stack->across ? &slice.w : &slice.h) = size;
    *(stack->across ? &slice.x : &slice.y) += *length - size;
    *length = MQ_MAX(*length - size - stack->gap, 0);
    return slice;
}

mq_rect mq_ui_cell(mq_rect area, int columns, int rows, double gap, int index)
{
    int column = index % columns;
    int row = index / columns;
    double across = (area.w + gap) / columns;
    double down = (area.h + gap) / rows;
    return (mq_rect){area.x + column * across, area.y + row * down, across - gap, down - gap};
}

mq_rect mq_ui_inset(mq_rect box, double across, double down)
{
    return mq_ui_centered(box, MQ_MAX(box.w - 2 * across, 0), MQ_MAX(box.h - 2 * down, 0));
}

mq_rect mq_ui_centered(mq_rect area, double width, double height)
{
    return (mq_rect){area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};
}
