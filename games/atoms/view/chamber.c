/* The laboratory behind everything, and the walls of the field in it. */
#include "frame.h"

#define OUTSIDE 0x020E14B0U
#define LIGHT_HALF_LIFE 0.5

enum { LIGHT_DEPTH = 72 };

void atoms_draw_backdrop(const AtomsFrame *frame, mq_rect area)
{
    if (frame->stage->access.quiet)
        mq_draw_box(frame->canvas, area, 0, (mq_paint){.color = ATOMS_ABYSS});
    else
        mq_draw_stretched(frame->canvas, frame->sprites->lab,
                          mq_rect_cover((mq_vec){MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT}, area),
                          (mq_sprite_style){0});
}

static void dim_outside(mq_canvas *canvas)
{
    mq_rect all = mq_rect_grow(mq_canvas_visible(canvas), 1);
    const mq_rect sides[] = {
        {all.x, all.y, all.w, -all.y},
        {all.x, MQ_FIELD_HEIGHT, all.w, all.y + all.h - MQ_FIELD_HEIGHT},
        {all.x, 0, -all.x, MQ_FIELD_HEIGHT},
        {MQ_FIELD_WIDTH, 0, all.x + all.w - MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT},
    };
    for (int i = 0; i < MQ_COUNT(sides); i++)
        if (sides[i].w > 0 && sides[i].h > 0)
            mq_draw_box(canvas, sides[i], 0, (mq_paint){.color = OUTSIDE});
}

/* Each stage of the arcade lights the walls in its own colour. */
static uint32_t light_of(const AtomsFrame *frame)
{
    if (!frame->lab.arcade)
        return ATOMS_TEAL;
    uint32_t wanted = frame->lab.plan->stages.items[frame->lab.arcade->stage].colour;
    frame->motion->light =
        mq_color_mix(frame->motion->light, wanted, mq_follow(frame->stage, 0, 1, LIGHT_HALF_LIFE));
    return frame->motion->light;
}

void atoms_draw_chamber(const AtomsFrame *frame)
{
    mq_canvas *canvas = frame->canvas;
    bool running =
        frame->game->head.phase == MQ_PLAYING || frame->stage->showing == MQ_SHOWING_EDITOR;
    mq_canvas_push_upright(canvas, mq_rect_centre(MQ_FIELD));
    /* Thousands of small atoms are picture enough. */
    if (frame->lab.reactor && running)
        mq_draw_box(canvas, mq_canvas_visible(canvas), 0, (mq_paint){.color = ATOMS_ABYSS});
    else
        atoms_draw_backdrop(frame, mq_canvas_visible(canvas));
    mq_canvas_pop(canvas);

    uint32_t light = light_of(frame);
    if (!running)
        return;
    if (!frame->lab.reactor && !frame->stage->access.quiet)
        dim_outside(canvas);
    if (frame->lab.arcade && !frame->stage->access.quiet)
        mq_draw_vignette(canvas, MQ_FIELD, LIGHT_DEPTH, mq_color_fade(light, 0.22));
    mq_draw_box(canvas, mq_rect_grow(MQ_FIELD, -1), 4, (mq_paint){.color = light, .stroke = 3});
}
