/* The picture between the bars: the backdrop, the birds and the net. */
#include "parts.h"

#include "marquee/base/names.h"

#include <string.h>

enum {
    WINGSPAN = 100, /* the width of a bird's picture */
    EDGE_FADE = 20, /* a bird pales within this of wrapping at the top or the bottom */
    POP_TICKS = 12, /* that a newcomer takes to unfold */
};

static const mq_emitter pet_dust = {.life = {0.4, 0.8},
                                    .speed = {10, 40},
                                    .radius = 22,
                                    .size = {10, 18},
                                    .grow = -1,
                                    .spin = {60, 200},
                                    .hold = 0.6,
                                    .behind = true};

static void draw_clouds(const BirdsFrame *frame)
{
    static const struct {
        double x, y, scale, speed;
    } clouds[] = {{420, 168, 0.9, 7}, {860, 272, 0.65, 5}, {120, 320, 0.5, 3.5}};
    for (int i = 0; i < MQ_COUNT(clouds); i++) {
        double margin = mq_sprite_size(frame->view->cloud).x / 2;
        double x = clouds[i].x + clouds[i].speed * frame->stage->time;
        mq_vec at = {fmod(x + margin, MQ_FIELD_WIDTH + 2 * margin) - margin, clouds[i].y};
        mq_draw_sprite(frame->canvas, frame->view->cloud, at,
                       (mq_sprite_style){.scale = clouds[i].scale, .fade = 0.45});
    }
}

void birds_draw_scenery(const BirdsFrame *frame)
{
    mq_canvas *canvas = frame->canvas;
    mq_rect scene = BIRDS_SCENE;
    double bottom = scene.y + scene.h;
    mq_draw_stretched(canvas, frame->view->backdrops[frame->level->theme], scene,
                      (mq_sprite_style){0});
    draw_clouds(frame);

    mq_rect edge = {0, scene.y - 1, scene.w, mq_sprite_size(frame->view->scallop).y};
    mq_draw_tiled(canvas, frame->view->scallop, edge, (mq_vec){0},
                  (mq_sprite_style){.tint = BIRDS_NAVY});
    mq_draw_box(canvas, (mq_rect){0, 0, scene.w, scene.y}, 0, (mq_paint){BIRDS_NAVY});
    mq_draw_box(canvas, (mq_rect){0, bottom, scene.w, MQ_FIELD_HEIGHT - bottom}, 0,
                (mq_paint){BIRDS_PAPER});
    mq_draw_box(canvas, (mq_rect){0, bottom - 4, scene.w, 4}, 0, (mq_paint){BIRDS_NAVY});
}

/* The rules judge a press along this same last tick of travel. */
static mq_vec place_as_drawn(const BirdsFrame *frame, const Bird *bird)
{
    const Birds *previous = frame->stage->previous;
    const Bird *before = MQ_POOL_EARLIER(previous->flock, bird);
    if (mq_vec_distance(before->at, bird->at) == 0)
        return bird->at;
    mq_vec to_come = mq_vec_scale(bird->travel, 1 - frame->stage->blend);
    return birds_wrap(frame->figures, mq_vec_sub(bird->at, to_come));
}

static mq_sprite_style pose(const BirdsFrame *frame, const Bird *bird, mq_vec at)
{
    /* How much of its climb or dive each kind shows. */
    static const double leans[BIRD_KINDS] = {[BIRD_ZIGZAG] = 0.8, [BIRD_RANDOM] = 0.25};
    bool moving = mq_vec_length(bird->travel) > 0;
    mq_vec way = moving ? bird->travel : mq_vec_from_angle(bird->heading, 1);
    double dive = leans[bird->kind] * mq_vec_angle((mq_vec){mq_abs(way.x), way.y});
    mq_sprite_style style = {.flip_x = way.x < 0, .angle = way.x < 0 ? -dive : dive};

    const mq_head *head = &frame->birds->head;
    double age = head->tick - MQ_MAX(bird->born_tick, head->phase_tick) + frame->stage->blend;
    if (head->phase == MQ_PLAYING)
        style.scale = mq_lerp(0.4, 1, mq_ease(MQ_EASE_BACK, age / POP_TICKS));
    double to_edge = MQ_MIN(at.y - frame->figures->sky_top, frame->figures->sky_bottom - at.y);
    if (bird->travel.y != 0)
        style.fade = 0.7 * MQ_CLAMP(1 - to_edge / EDGE_FADE, 0.0, 1.0);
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
        mq_draw_disc(frame->canvas, at, WINGSPAN / 2.0, (mq_paint){0xFFFAF080, .blur = 16});
        mq_effects_stream(frame->stage->effects, &pet_dust, (mq_burst){at, frame->view->star}, 14);
    }
    mq_draw_sprite(frame->canvas, sprite, at, style);
    /* What has gone past one side shows at the other. */
    if (MQ_MIN(at.x, MQ_FIELD_WIDTH - at.x) < WINGSPAN / 2.0) {
        at.x += at.x < MQ_FIELD_WIDTH / 2.0 ? MQ_FIELD_WIDTH : -MQ_FIELD_WIDTH;
        mq_draw_sprite(frame->canvas, sprite, at, style);
    }
}

void birds_draw_flock(const BirdsFrame *frame)
{
    MQ_EACH (const Bird, bird, frame->birds->flock)
        draw_bird(frame, bird);
}

void birds_draw_net(const BirdsFrame *frame)
{
    const BirdsView *view = frame->view;
    double swing = mq_tween_value(&view->swing, frame->stage->time);
    mq_sprite_style style = {.angle = -30 * swing, .scale = 1 - 0.2 * swing};
    bool tangled = frame->birds->tangle_ticks > 0 && frame->birds->head.phase == MQ_PLAYING;
    if (tangled)
        style.angle = 16 * mq_pulse(frame->stage->time, 10) - 8;
    mq_draw_sprite(frame->canvas, tangled ? view->net_tangled : view->net,
                   birds_net_position(frame->stage), style);
}

void birds_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                     mq_rect box)
{
    const BirdsView *view = self;
    int index = mq_names_find(birds_kind_names, mq_str_from(kind));
    const BirdArt *art = &view->kinds[MQ_MAX(index, 0)];
    const mq_animation *look = strcmp(section, "pet") == 0 ? &art->pet : &art->wild;
    mq_draw_sprite(stage->canvas, mq_animation_frame(look, stage->time), mq_rect_centre(box),
                   (mq_sprite_style){.size = {MQ_MIN(box.w, box.h)}});
}

void birds_draw_hit_shapes(const mq_stage *stage, mq_paint paint)
{
    const Birds *birds = stage->state;
    const BirdsFigures *figures = stage->content->figures;
    mq_draw_box(stage->canvas, birds_sky(figures), 0, paint);
    mq_draw_disc(stage->canvas, birds_net_position(stage), figures->slack, paint);
    MQ_EACH (const Bird, bird, birds->flock)
        mq_draw_disc(stage->canvas, bird->at, figures->species[bird->kind].radius, paint);
}
