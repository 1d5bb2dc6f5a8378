/* The sets of pipes, with their flames, their gold and the markers of those still out of view. */
#include "frame.h"

enum {
    GLOW_TICKS = 8,    /* of warning before a burst */
    OFF_FIELD = 24,    /* how far pipes run out of view, so that a shake never shows their ends */
    FLAME_OVERLAP = 6, /* a flame's root lies this far inside its lip */
    GLINTS_APART = 22,
    MARKER_INSET = 14,
};

/* How brightly a set's nozzles glow, from 0 to 1. */
static double nozzle_heat(const FlapPipe *pipe, const FlapFigures *figures)
{
    if (pipe->kind != FLAP_STEEL)
        return 0;
    if (flap_pipe_is_flaming(pipe, figures))
        return 1;
    int ticks_to_burst = figures->flame_every - pipe->age % figures->flame_every;
    return MQ_MAX(1 - (double)ticks_to_burst / GLOW_TICKS, 0.0);
}

/* One pipe of a set, from its mouth to an edge: down if `away` is 1, and up if it is -1. */
static void draw_pipe(const FlapFrame *frame, const FlapPipe *pipe, mq_vec mouth, int away)
{
    const FlapPipeArt *art = &frame->art->pipes[pipe->kind];
    const FlapFigures *figures = frame->figures;
    mq_canvas *canvas = frame->canvas;
    bool flip = away < 0;

    /* The art has a one-unit outline on either side of the hit box. */
    double width = flap_pipe_width(pipe->kind, figures) + 2;
    double scale = width / MQ_MAX(mq_sprite_size(art->pipe).x, 1.0);
    double lip_height = mq_sprite_size(art->lip).y * scale;
    double start = mouth.y + away * lip_height / 2;
    mq_rect seen = mq_rect_grow(mq_canvas_visible(canvas), OFF_FIELD);
    double length = flip ? start - seen.y : seen.y + seen.h - start;
    mq_rect shaft = {mouth.x - width / 2, flip ? seen.y : start, width, length};

    if (flap_pipe_is_flaming(pipe, figures)) {
        double height = figures->flame_reach * 1.3 + FLAME_OVERLAP;
        mq_vec centre = {mouth.x, mouth.y - away * (height / 2 - FLAME_OVERLAP)};
        mq_draw_glow(canvas, centre, width, mq_color_fade(FLAP_EMBER, 0.45));
        mq_draw_sprite(canvas, mq_animation_frame(&frame->view->flame, frame->stage->time), centre,
                       (mq_sprite_style){.size = {width + 8, height}, .flip_y = flip});
    }
    mq_draw_tiled(canvas, art->pipe, shaft, (mq_vec){0, flip ? -length : 0},
                  (mq_sprite_style){.scale = scale});
    mq_draw_sprite(canvas, art->lip, (mq_vec){mouth.x, start},
                   (mq_sprite_style){.scale = scale, .flip_y = flip});

    double heat = nozzle_heat(pipe, figures);
    if (heat > 0)
        mq_draw_sprite(canvas, frame->view->nozzle_glow, mouth,
                       (mq_sprite_style){.scale = scale, .fade = 1 - heat, .additive = true});
}

/* The set as it is between the last two ticks. */
static FlapPipe blended(const FlapFrame *frame, const FlapPipe *pipe)
{
    const FlapPipe *before = MQ_POOL_EARLIER(frame->before->pipes, pipe);
    FlapPipe now = *pipe;
    now.x = mq_blend_real(frame->stage, before->x, pipe->x);
    return now;
}

/* The gap as it will be when the bird comes to it. */
static mq_rect gap_on_arrival(const FlapFrame *frame, FlapPipe pipe)
{
    double x = pipe.x;
    pipe.x = frame->flap->bird.at.x;
    mq_rect gap = flap_pipe_gap(&pipe, frame->figures);
    gap.x = x - gap.w / 2;
    return gap;
}

void flap_draw_sets(const FlapFrame *frame)
{
    MQ_EACH (const FlapPipe, each, frame->flap->pipes) {
        FlapPipe pipe = blended(frame, each);
        mq_rect gap = flap_pipe_gap(&pipe, frame->figures);
        draw_pipe(frame, &pipe, (mq_vec){pipe.x, gap.y}, -1);
        draw_pipe(frame, &pipe, (mq_vec){pipe.x, gap.y + gap.h}, 1);
    }
}

static void draw_gold(const FlapFrame *frame, const FlapPipe *pipe)
{
    mq_rect gold = flap_pipe_gold(pipe, frame->figures);
    mq_vec centre = mq_rect_centre(gold);
    mq_draw_spot(frame->canvas, centre, (mq_vec){gold.w * 0.9, gold.h * 1.5},
                 (mq_paint){mq_color_fade(FLAP_GOLD, 0.7), .additive = true});
    int count = MQ_MAX((int)((gold.w + 1) / GLINTS_APART), 1);
    for (int i = 0; i < count; i++) {
        double pulse = mq_pulse(frame->stage->time + i * 0.23, 1.4);
        mq_draw_sprite(frame->canvas, frame->view->gold,
                       (mq_vec){gold.x + gold.w * (i + 0.5) / count, centre.y},
                       (mq_sprite_style){.size = {gold.h * (1.05 + 0.25 * pulse)}});
    }
}

static void draw_lamps(const FlapFrame *frame, mq_rect gap)
{
    uint32_t color = mq_color_fade(0x7DF5DCFF, frame->view->darkness);
    for (int i = 0; i < 4; i++) {
        mq_vec at = {i % 2 ? gap.x + gap.w - 6 : gap.x + 6, i / 2 ? gap.y + gap.h + 8 : gap.y - 8};
        mq_draw_glow(frame->canvas, at, 24, color);
        mq_draw_disc(frame->canvas, at, 4.5, (mq_paint){mq_color_shade(color, 0.6)});
    }
}

void flap_draw_set_lights(const FlapFrame *frame)
{
    MQ_EACH (const FlapPipe, each, frame->flap->pipes) {
        FlapPipe pipe = blended(frame, each);
        mq_rect gap = flap_pipe_gap(&pipe, frame->figures);
        if (pipe.kind == FLAP_NEON) {
            mq_rect place = gap_on_arrival(frame, pipe);
            double opacity = MQ_MIN(mq_abs(place.y - gap.y) / 30, 1.0);
            mq_draw_box(frame->canvas, mq_ui_inset(place, -10, 0), 10,
                        (mq_paint){mq_color_fade(MQ_WHITE, opacity), .stroke = 4});
        }
        if (frame->view->darkness > 0)
            draw_lamps(frame, gap);
        if (pipe.gilded && !pipe.skimmed)
            draw_gold(frame, &pipe);
    }
}

static void draw_gap_marker(const FlapFrame *frame, const FlapPipe *pipe, double x)
{
    mq_rect gap = gap_on_arrival(frame, *pipe);
    double bottom = gap.y + gap.h;
    const mq_vec bracket[] = {{x - 12, gap.y}, {x, gap.y}, {x, bottom}, {x - 12, bottom}};
    mq_draw_polyline(frame->canvas, bracket, 4, (mq_paint){FLAP_INK, .stroke = 10});
    mq_draw_polyline(frame->canvas, bracket, 4, (mq_paint){FLAP_CREAM, .stroke = 5});
    if (pipe->gilded)
        mq_draw_sprite(frame->canvas, frame->view->gold,
                       (mq_vec){x - 16, pipe->gilded == FLAP_TOP_LIP ? gap.y + 20 : bottom - 20},
                       (mq_sprite_style){0});
}

void flap_draw_markers(const FlapFrame *frame)
{
    const mq_layout *layout = &frame->stage->layout;
    double edge = mq_unproject(layout->projection, (mq_vec){layout->field.x + layout->field.w}).x;
    if (edge > MQ_FIELD_WIDTH - MARKER_INSET)
        return;
    MQ_EACH (const FlapPipe, pipe, frame->flap->pipes) {
        double beyond = pipe->x - flap_pipe_width(pipe->kind, frame->figures) / 2 - edge;
        if (beyond < 0)
            continue;
        mq_canvas_push_opacity(frame->canvas, MQ_MIN(beyond / 20, 0.9));
        draw_gap_marker(frame, pipe, edge - MARKER_INSET);
        mq_canvas_pop(frame->canvas);
        break;
    }
    MQ_EACH (const FlapBat, bat, frame->flap->bats)
        if (bat->at.x > edge + frame->figures->hazards.bat_width && bat->at.x < MQ_FIELD_WIDTH)
            mq_draw_sprite(frame->canvas, mq_animation_frame(&frame->view->bat, 0),
                           (mq_vec){edge - 3 * MARKER_INSET, bat->at.y},
                           (mq_sprite_style){.scale = 0.55, .fade = 0.25});
}
