/* A set's shape: its gap as each kind moves it, its flames and its gold. */
#include "tick.h"

bool flap_pipe_is_flaming(const FlapPipe *pipe, const FlapFigures *figures)
{
    return pipe->kind == FLAP_STEEL && pipe->age >= figures->flame_every &&
           pipe->age % figures->flame_every < figures->flame_ticks;
}

double flap_pipe_width(FlapPipeKind kind, const FlapFigures *figures)
{
    return kind == FLAP_ICE ? figures->hazards.ice_width : figures->pipe_width;
}

static mq_rect narrowed(mq_rect gap, double from_each_lip)
{
    return (mq_rect){gap.x, gap.y + from_each_lip, gap.w, gap.h - 2 * from_each_lip};
}

/* It comes from the side with more room, so that it is on the field all the way. */
static double slide_left(const FlapPipe *pipe, mq_rect gap, const FlapHazardFigures *hazards)
{
    double part = (pipe->x - hazards->slide_to) / (hazards->slide_from - hazards->slide_to);
    part = MQ_CLAMP(part, 0.0, 1.0);
    double side = mq_rect_centre(gap).y < MQ_FIELD_HEIGHT / 2.0 ? 1 : -1;
    return side * hazards->slide * part * part * (3 - 2 * part);
}

mq_rect flap_pipe_gap(const FlapPipe *pipe, const FlapFigures *figures)
{
    const FlapHazardFigures *hazards = &figures->hazards;
    double width = flap_pipe_width(pipe->kind, figures);
    mq_rect gap = {pipe->x - width / 2, pipe->gap_top, width, figures->gap + pipe->extra_gap};
    double angle = pipe->phase + pipe->x * hazards->wave_rate;
    if (pipe->kind == FLAP_BAMBOO)
        gap.y += hazards->sway * mq_sin(angle);
    else if (pipe->kind == FLAP_STONE)
        gap = narrowed(gap, hazards->bite * (mq_sin(2 * angle) - 0.5));
    else if (pipe->kind == FLAP_NEON)
        gap.y += slide_left(pipe, gap, hazards);
    return gap;
}

mq_rect flap_pipe_safe_gap(const FlapPipe *pipe, const FlapFigures *figures)
{
    mq_rect gap = flap_pipe_gap(pipe, figures);
    return flap_pipe_is_flaming(pipe, figures) ? narrowed(gap, figures->flame_reach) : gap;
}

mq_rect flap_pipe_cool_gap(const FlapPipe *pipe, const FlapFigures *figures)
{
    mq_rect gap = flap_pipe_gap(pipe, figures);
    return pipe->kind == FLAP_STEEL ? narrowed(gap, figures->flame_reach) : gap;
}

mq_rect flap_pipe_gold(const FlapPipe *pipe, const FlapFigures *figures)
{
    mq_rect gap = flap_pipe_cool_gap(pipe, figures);
    double depth = figures->arcade.gold_depth;
    return (mq_rect){gap.x, pipe->gilded == FLAP_TOP_LIP ? gap.y : gap.y + gap.h - depth, gap.w,
                     depth};
}

bool flap_misses_gap(mq_rect box, mq_rect gap)
{
    return box.x < gap.x + gap.w && gap.x < box.x + box.w &&
           (box.y < gap.y || box.y + box.h > gap.y + gap.h);
}

void flap_emit_at_gap(const FlapTick *tick, const FlapPipe *pipe, int event)
{
    mq_vec centre = mq_rect_centre(flap_pipe_gap(pipe, tick->figures));
    mq_emit(tick->events, (mq_event){.type = event, .at = centre, .kind = (int)pipe->kind});
}

void flap_remove_pipe(const FlapTick *tick, int index, int event)
{
    flap_emit_at_gap(tick, &tick->flap->pipes.items[index], event);
    MQ_POOL_REMOVE(tick->flap->pipes, index);
}
