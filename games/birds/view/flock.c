/* The birds, in the sky and in their portraits. */
#include "frame.h"

#include "marquee/base/names.h"

#include <string.h>

enum {
    WINGSPAN = 100, /* the width of a bird's picture */
    EDGE_FADE = 20, /* a bird pales within this of wrapping at the top or the bottom */
    POP_TICKS = 12, /* that a newcomer takes to unfold */
    BAT_FADE_TICKS = 30,
};

static const mq_emitter pet_dust = {.life = {0.4, 0.8},
                                    .speed = {10, 40},
                                    .radius = 22,
                                    .size = {10, 18},
                                    .grow = -1,
                                    .spin = {60, 200},
                                    .hold = 0.6,
                                    .behind = true};

/* The rules judge a press along this same last tick of travel. */
static mq_vec place_as_drawn(const BirdsFrame *frame, const Bird *bird)
{
    const Birds *previous = frame->stage->previous;
    const Bird *before = MQ_POOL_EARLIER(previous->flock, bird);
    if (mq_vec_distance(before->at, bird->at) == 0)
        return bird->at;
    mq_vec to_come = mq_vec_scale(bird->travel, 1 - frame->stage->blend);
    mq_vec at = mq_vec_sub(bird->at, to_come);
    return bird->passing ? at : birds_wrap(frame->figures, at);
}

static mq_sprite_style pose(const BirdsFrame *frame, const Bird *bird, mq_vec at)
{
    /* How much of its climb or dive each kind shows. */
    static const double leans[BIRD_KINDS] = {
        [BIRD_ZIGZAG] = 0.8, [BIRD_RANDOM] = 0.25, [BIRD_KINGFISHER] = 0.7,
        [BIRD_BAT] = 0.15,   [BIRD_HAWK] = 0.6,    [BIRD_WASP] = 0.4};
    bool moving = mq_vec_length(bird->travel) > 0;
    mq_vec way = moving ? bird->travel : mq_vec_from_angle(bird->heading, 1);
    double dive = leans[bird->kind] * mq_vec_angle((mq_vec){mq_abs(way.x), way.y});
    mq_sprite_style style = {.flip_x = way.x < 0, .angle = way.x < 0 ? -dive : dive};

    const mq_head *head = &frame->birds->head;
    int born = frame->arcade ? bird->born_tick : MQ_MAX(bird->born_tick, head->phase_tick);
    double age = head->tick - born + frame->stage->blend;
    if (head->phase == MQ_PLAYING && frame->stage->showing != MQ_SHOWING_EDITOR)
        style.scale = mq_lerp(0.4, 1, mq_ease(MQ_EASE_BACK, age / POP_TICKS));
    mq_rect sky = frame->figures->sky;
    double to_edge = MQ_MIN(at.y - sky.y, sky.y + sky.h - at.y);
    if (bird->travel.y != 0)
        style.fade = 0.7 * MQ_CLAMP(1 - to_edge / EDGE_FADE, 0.0, 1.0);
    /* A bat fades before it hides, and leaves a trace. */
    double in_sight = birds_ticks_in_sight(frame->figures, bird, head->tick);
    style.fade = MQ_MAX(style.fade, in_sight > 0 ? 0.5 * (1 - in_sight / BAT_FADE_TICKS) : 0.88);
    style.flip_x &= bird->kind != BIRD_BALLOON;
    style.angle += bird->ruffled ? 16 * mq_pulse(frame->stage->time, 4) - 8 : 0;
    return style;
}

static void draw_bird(const BirdsFrame *frame, const Bird *bird)
{
    const BirdArt *art = &frame->view->kinds[bird->kind];
    double beat = frame->stage->time + 0.37 * (bird->id % 16);
    const mq_sprite *sprite = mq_animation_frame(bird->pet ? &art->pet : &art->wild, beat);
    mq_vec at = place_as_drawn(frame, bird);
    mq_sprite_style style = pose(frame, bird, at);

    if (bird->pet) {
        /* Its halo shrinks through the last of its time. */
        double staying = frame->arcade ? MQ_MIN(frame->birds->pet_ticks / 180.0, 1) : 1;
        mq_draw_disc(frame->canvas, at, staying * WINGSPAN / 2,
                     (mq_paint){.color = 0xFFFAF080, .blur = 16});
        mq_effects_stream(frame->stage->effects, &pet_dust, (mq_burst){at, frame->view->star}, 14);
    }
    mq_draw_sprite(frame->canvas, sprite, at, style);
    if (bird->startled_ticks > 0)
        mq_draw_text(frame->canvas, (mq_vec){at.x + (style.flip_x ? 26 : -26), at.y - 30},
                     birds_sky_lettering(20, BIRDS_RED), "×2");
    /* What has gone past one side shows at the other. */
    double width = frame->scene.w;
    if (!bird->passing && MQ_MIN(at.x, width - at.x) < mq_sprite_size(sprite).x / 2) {
        at.x += at.x < width / 2 ? width : -width;
        mq_draw_sprite(frame->canvas, sprite, at, style);
    }
}

/* Balloons come last, since they shield what is behind them. */
void birds_draw_flock(const BirdsFrame *frame)
{
    for (int balloons = 0; balloons < 2; balloons++)
        MQ_EACH (const Bird, bird, frame->birds->flock)
            if ((bird->kind == BIRD_BALLOON) == balloons)
                draw_bird(frame, bird);
}

static void draw_fitted(const mq_stage *stage, const mq_animation *look, mq_rect box)
{
    const mq_sprite *sprite = mq_animation_frame(look, stage->time);
    mq_draw_stretched(stage->canvas, sprite, mq_rect_fit(mq_sprite_size(sprite), box),
                      (mq_sprite_style){0});
}

void birds_draw_portrait(const BirdsView *view, const mq_stage *stage, BirdKind kind, mq_rect box)
{
    draw_fitted(stage, &view->kinds[kind].wild, box);
}

void birds_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                     mq_rect box)
{
    const BirdsView *view = self;
    int index = mq_names_find(birds_kind_names, mq_str_from(kind));
    const BirdArt *art = &view->kinds[MQ_MAX(index, 0)];
    if (strcmp(section, "net") == 0)
        mq_draw_stretched(stage->canvas, view->basket,
                          mq_rect_fit((mq_vec){1, 1}, mq_rect_grow(box, -box.h / 8)),
                          (mq_sprite_style){0});
    else
        draw_fitted(stage, strcmp(section, "pet") == 0 ? &art->pet : &art->wild, box);
}

void birds_draw_hit_shapes(const mq_stage *stage, mq_paint paint)
{
    const Birds *birds = stage->state;
    const BirdsFigures *figures = stage->content->figures;
    mq_draw_box(stage->canvas, figures->sky, 0, paint);
    mq_draw_disc(stage->canvas, birds_net_position(stage), figures->slack, paint);
    MQ_EACH (const Bird, bird, birds->flock)
        mq_draw_disc(stage->canvas, bird->at, figures->species[bird->kind].radius, paint);
}
