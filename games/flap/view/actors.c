/* What moves on the field: pipes and their flames, weapons, the bird and its ghost. */
#include "parts.h"

#include <string.h>

enum {
    GLOW_TICKS = 8, /* of warning before a burst */
    LEAP = 100,     /* a longer move in one tick is the bird being put back */
    OFF_FIELD = 24, /* how far pipes run past the edges, so that a shake never shows their ends */
    FLAME_OVERLAP = 6, /* a flame's root lies this far inside its lip */
};

static const mq_emitter shot_trail = {.life = {0.15, 0.3},
                                      .speed = {10, 50},
                                      .size = {14, 24},
                                      .grow = 0.8,
                                      .color = 0xFFE8C090,
                                      .behind = true};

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
    double width = figures->pipe_width + 2;
    double scale = width / MQ_MAX(mq_sprite_size(art->pipe).x, 1.0);
    double lip_height = mq_sprite_size(art->lip).y * scale;
    double start = mouth.y + away * lip_height / 2;
    double length = (flip ? start : MQ_FIELD_HEIGHT - start) + OFF_FIELD;
    mq_rect shaft = {mouth.x - width / 2, flip ? -OFF_FIELD : start, width, length};

    if (flap_pipe_is_flaming(pipe, figures)) {
        double height = figures->flame_reach * 1.3 + FLAME_OVERLAP;
        mq_vec centre = {mouth.x, mouth.y - away * (height / 2 - FLAME_OVERLAP)};
        mq_draw_glow(canvas, centre, width, mq_color_fade(FLAP_EMBER, 0.45));
        mq_draw_sprite(canvas, mq_animation_frame(&frame->view->flame, frame->stage->time), centre,
                       (mq_sprite_style){.size = {width + 8, height}, .flip_y = flip});
    }
    mq_draw_tiled(canvas, art->pipe, shaft, (mq_vec){0}, (mq_sprite_style){.scale = scale});
    mq_draw_sprite(canvas, art->lip, (mq_vec){mouth.x, start},
                   (mq_sprite_style){.scale = scale, .flip_y = flip});

    double heat = nozzle_heat(pipe, figures);
    if (heat > 0)
        mq_draw_sprite(canvas, frame->view->nozzle_glow, mouth,
                       (mq_sprite_style){.scale = scale, .fade = 1 - heat, .additive = true});
}

static void draw_set(const FlapFrame *frame, const FlapPipe *pipe)
{
    const FlapPipe *before = MQ_POOL_EARLIER(frame->before->pipes, pipe);
    double x = mq_blend_real(frame->stage, before->x, pipe->x);
    draw_pipe(frame, pipe, (mq_vec){x, pipe->gap_top}, -1);
    draw_pipe(frame, pipe, (mq_vec){x, pipe->gap_top + frame->figures->gap}, 1);
}

static void draw_weapon(const FlapFrame *frame, const FlapWeapon *weapon)
{
    const mq_stage *stage = frame->stage;
    mq_vec at = MQ_BLEND_ENTITY(stage, frame->before->weapons, weapon, LEAP);
    double size = frame->figures->weapon_size;
    mq_sprite_style style = {.size = {size * 1.25}, .angle = weapon->flown * 8};

    if (weapon->state == FLAP_DRIFTING) {
        double pulse = mq_pulse(stage->time, 1.2);
        mq_draw_glow(frame->canvas, at, size * (1.4 + 0.3 * pulse), mq_color_fade(FLAP_GOLD, 0.5));
        style.angle = 20 * pulse - 10;
    } else if (weapon->state == FLAP_HELD) {
        /* It hangs from the beak, clear of the eye. */
        at = mq_vec_add(at, mq_vec_rotate((mq_vec){size / 4, size / 3}, frame->view->tilt));
    } else {
        mq_effects_stream(stage->effects, &shot_trail, (mq_burst){at, frame->view->puff}, 120);
    }
    mq_draw_sprite(frame->canvas, frame->view->weapons[weapon->kind], at, style);
}

/* The bird noses up as it climbs and down as it falls. */
static double tilt_at(double vy)
{
    return MQ_CLAMP(vy * 3, -16.0, 26.0);
}

static void draw_bird(const FlapFrame *frame, const Flap *flap, const Flap *before,
                      mq_sprite_style style)
{
    bool up = flap_wing_is_up(flap, frame->figures);
    /* Its beak, tail and wing stand out from the hit box. */
    style.size = (mq_vec){frame->figures->bird_width * 1.45, frame->figures->bird_height * 1.64};
    mq_draw_sprite(frame->canvas, up ? frame->art->wing_up : frame->art->wing_down,
                   mq_blend_vec(frame->stage, before->bird.at, flap->bird.at, LEAP), style);
}

static void draw_ghost(const FlapFrame *frame)
{
    const Flap *ghost = frame->stage->ghost;
    if (!ghost || ghost->head.phase != MQ_PLAYING || ghost->head.level != frame->flap->head.level)
        return;
    draw_bird(frame, ghost, frame->stage->ghost_previous,
              (mq_sprite_style){.angle = tilt_at(ghost->bird.vy), .fade = 0.6});
}

static void draw_player(const FlapFrame *frame)
{
    const mq_stage *stage = frame->stage;
    FlapView *view = frame->view;
    const FlapBird *bird = &frame->flap->bird;
    double tilt = tilt_at(bird->vy);
    view->tilt = mq_follow(stage, view->tilt, tilt, 0.03);

    if (bird->grace_ticks > 0) {
        mq_vec at = mq_blend_vec(stage, frame->before->bird.at, bird->at, LEAP);
        double strength = bird->grace_ticks / (frame->figures->grace_ticks + 1.0);
        uint32_t color = mq_color_fade(FLAP_CREAM, MQ_MIN(2 * strength, 1.0));
        mq_draw_disc(frame->canvas, at, frame->figures->bird_width * 0.85,
                     (mq_paint){color, .stroke = 3});
    }
    double squash = 0.14 * mq_tween_value(&view->squash, stage->time);
    draw_bird(frame, frame->flap, frame->before,
              (mq_sprite_style){.angle = view->tilt, .stretch = {1 - squash / 2, 1 + squash}});
}

void flap_draw_actors(const FlapFrame *frame)
{
    MQ_EACH (const FlapPipe, pipe, frame->flap->pipes)
        draw_set(frame, pipe);
    draw_ghost(frame);
    MQ_EACH (const FlapWeapon, weapon, frame->flap->weapons)
        draw_weapon(frame, weapon);
    draw_player(frame);
}

void flap_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                    mq_rect box)
{
    const FlapView *view = self;
    mq_canvas *canvas = stage->canvas;
    /* Everything is laid out in a square of 80 about the origin. */
    mq_canvas_push_view(canvas, mq_rect_around((mq_vec){0}, 80, 80), box);
    if (strcmp(section, "weapon") == 0) {
        FlapWeaponKind weapon = strcmp(kind, "bomb") == 0 ? FLAP_BOMB : FLAP_ROCK;
        mq_draw_sprite(canvas, view->weapons[weapon], (mq_vec){0}, (mq_sprite_style){.scale = 1.6});
    } else {
        FlapPipeKind pipe = strcmp(kind, "steel") == 0 ? FLAP_STEEL : FLAP_PLASTIC;
        const FlapPipeArt *art = &view->themes[FLAP_DUSK].pipes[pipe];
        mq_draw_sprite(canvas, art->pipe, (mq_vec){0, 8}, (mq_sprite_style){0});
        mq_draw_sprite(canvas, art->lip, (mq_vec){0, -22}, (mq_sprite_style){0});
    }
    mq_canvas_pop(canvas);
}

void flap_draw_hit_shapes(const mq_stage *stage, mq_paint paint)
{
    const Flap *flap = stage->state;
    const FlapFigures *figures = stage->content->figures;
    mq_draw_box(stage->canvas, flap_bird_box(flap, figures), 0, paint);
    MQ_EACH (const FlapWeapon, weapon, flap->weapons)
        mq_draw_box(stage->canvas, flap_weapon_box(weapon, figures), 0, paint);
    MQ_EACH (const FlapPipe, pipe, flap->pipes) {
        mq_rect gap = flap_pipe_safe_gap(pipe, figures);
        double bottom = gap.y + gap.h;
        mq_draw_box(stage->canvas, (mq_rect){gap.x, 0, gap.w, gap.y}, 0, paint);
        mq_draw_box(stage->canvas, (mq_rect){gap.x, bottom, gap.w, MQ_FIELD_HEIGHT - bottom}, 0,
                    paint);
    }
}
