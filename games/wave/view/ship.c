/* The ship: flying, shielded, hurt, and blown apart. */
#include "frame.h"

enum { SHARDS_ACROSS = 3, SHARD_SIZE = 15 };

static const double hurt_seconds = 0.3, wreck_seconds = 2.2;
static const double ship_size = 1.12; /* it is drawn a little larger than an enemy */

static const mq_emitter exhaust = {.life = {0.25, 0.45},
                                   .speed = {40, 90},
                                   .cone = 40,
                                   .radius = 4,
                                   .size = {4, 7},
                                   .grow = -0.8,
                                   .color = WAVE_CYAN,
                                   .to = 0x5A30FFFF,
                                   .shape = MQ_PARTICLE_SQUARE,
                                   .additive = true,
                                   .behind = true};

/* `style` must give the scale. */
void wave_draw_craft(const WaveFrame *frame, const mq_sprite *skin, mq_vec at, double thrust,
                     mq_sprite_style style)
{
    const mq_sprite *flame = mq_animation_frame(&frame->art->flame, frame->stage->time);
    double length = 0.35 + 0.85 * thrust;
    double behind = style.scale * (19 + length * mq_sprite_size(flame).y / 2);
    mq_draw_sprite(frame->canvas, flame,
                   mq_vec_add(at, mq_vec_from_angle(style.angle + 90, behind)),
                   (mq_sprite_style){style.angle, style.scale, .stretch = {1, length}});
    mq_draw_sprite(frame->canvas, skin, at, style);
}

mq_vec wave_ship_place(const WaveFrame *frame)
{
    return mq_blend_vec(frame->stage, frame->before->ship.at, frame->wave->ship.at, WAVE_LEAP);
}

static void turn_nose(const WaveFrame *frame)
{
    WaveView *view = frame->view;
    const mq_stage *stage = frame->stage;
    mq_vec steering = wave_steering(stage->controls.buttons);
    bool steered = mq_vec_dot(steering, steering) > 0 && frame->wave->head.phase != MQ_READY;
    if (stage->cut)
        view->heading = steered ? mq_vec_angle(steering) : 0;
    if (steered)
        view->heading = mq_angle_lerp(view->heading, mq_vec_angle(steering),
                                      mq_approach(0, 1, 0.035, stage->elapsed));
    view->thrust = mq_follow(stage, view->thrust, steered, 0.06);
}

/* The ship's own picture, cut in nine, spinning away. */
static void draw_wreck(const WaveFrame *frame, const mq_sprite *skin, mq_vec at, double scale)
{
    double age = frame->phase_age;
    double flown = mq_ease(MQ_EASE_OUT, age / wreck_seconds);
    mq_vec middle = mq_vec_scale(mq_sprite_size(skin), 0.5);
    mq_random random = {1};
    for (int i = 0; i < SHARDS_ACROSS * SHARDS_ACROSS && age < wreck_seconds; i++) {
        int row = i / SHARDS_ACROSS;
        mq_vec offset = {SHARD_SIZE * (i % SHARDS_ACROSS - 1), SHARD_SIZE * (row - 1)};
        double reach = 1 + flown * mq_random_real(&random, 7, 14);
        double spin = flown * mq_random_real(&random, -600, 600);
        mq_vec out = mq_vec_rotate(mq_vec_scale(offset, scale * reach), frame->view->heading + 90);
        mq_draw_sprite(frame->canvas, skin, mq_vec_add(at, out),
                       (mq_sprite_style){frame->view->heading + 90 + spin,
                                         scale * (1 + 0.5 * flown), .pivot = offset,
                                         .crop = mq_rect_around(mq_vec_add(middle, offset),
                                                                SHARD_SIZE, SHARD_SIZE),
                                         .fade = mq_ease(MQ_EASE_IN, age / wreck_seconds)});
    }
}

/* It shrinks and thins in its last second. */
static void draw_shield(const WaveFrame *frame, mq_vec at, double scale)
{
    const WaveSettings *settings = frame->stage->content->settings;
    int ticks = settings->cheat ? MQ_TICKS_PER_SECOND : frame->wave->ship.invincible_ticks;
    if (ticks == 0)
        return;
    double left = MQ_MIN((double)ticks / MQ_TICKS_PER_SECOND, 1.0);
    double swell = 0.8 + 0.2 * left + 0.06 * mq_pulse(frame->stage->time, 2);
    mq_draw_sprite(frame->canvas, frame->art->shield, at,
                   (mq_sprite_style){.scale = scale * swell, .fade = 0.7 * (1 - left)});
}

/* The ring that grazes are made in, with a pip for each dash in hand. */
static void draw_graze_ring(const WaveFrame *frame, mq_vec at)
{
    const mq_content *content = frame->stage->content;
    double radius = wave_ship_core(content) + wave_graze_range(frame->wave, content);
    double lit = 1 - mq_ease(MQ_EASE_OUT, 4 * (frame->stage->time - frame->view->grazed_at));
    mq_draw_disc(
        frame->canvas, at, radius,
        (mq_paint){.color = mq_color_fade(mq_color_mix(WAVE_CYAN, MQ_WHITE, lit), 0.5 + 0.5 * lit),
                   .stroke = 2 + 3 * lit});
    int dashes = frame->wave->streak.charge / frame->figures->arcade.dash_grazes;
    for (int i = 0; i < MQ_MIN(dashes, 8); i++) {
        double angle = frame->upright + 90 + 22 * (i - (dashes - 1) / 2.0);
        mq_draw_disc(frame->canvas, mq_vec_add(at, mq_vec_from_angle(angle, radius)), 6,
                     (mq_paint){.color = WAVE_GOLD});
    }
}

/* A lamp and a ring that nothing else has, and a second ring that closes in as a level starts. */
static void draw_beacon(const WaveFrame *frame, mq_vec at, double scale, double hurt)
{
    mq_draw_disc(frame->canvas, at, 30 * scale, (mq_paint){.color = 0x070512B0, .blur = 12});
    mq_draw_glow(frame->canvas, at, 96 * scale, mq_color_mix(0x38A8FFA0, 0xFF2038D0, hurt));
    if (frame->arcade)
        draw_graze_ring(frame, at);
    else
        mq_draw_disc(frame->canvas, at, 34 * scale, (mq_paint){.color = 0xC8F6FFC0, .stroke = 2.5});
    mq_phase phase = frame->wave->head.phase;
    double part =
        phase == MQ_READY ? fmod(frame->stage->time / 1.4, 1) : frame->wave->level_ticks / 50.0;
    if (part < 1 && frame->stage->showing != MQ_SHOWING_EDITOR)
        mq_draw_disc(
            frame->canvas, at, scale * mq_lerp(120, 34, mq_ease(MQ_EASE_OUT, part)),
            (mq_paint){.color = mq_color_fade(WAVE_CYAN, 0.8 * mq_sin(180 * part)), .stroke = 3});
}

static void draw_dash(const WaveFrame *frame, const mq_sprite *skin, mq_vec at, double scale)
{
    enum { ECHOES = 4, APART = 3 }; /* ticks of flight */
    const WaveShip *ship = &frame->wave->ship;
    int flown = frame->figures->arcade.dash_ticks - ship->dash_ticks;
    double speed = mq_vec_distance(ship->at, frame->before->ship.at);
    for (int i = 1; ship->dash_ticks > 0 && i <= ECHOES && APART * (i - 1) < flown; i++)
        mq_draw_sprite(frame->canvas, skin,
                       mq_vec_sub(at, mq_vec_scale(ship->course, speed * MQ_MIN(APART * i, flown))),
                       (mq_sprite_style){.angle = mq_vec_angle(ship->course) + 90,
                                         .scale = scale,
                                         .fade = 0.2 * i,
                                         .tint = WAVE_CYAN,
                                         .additive = true});
}

void wave_draw_ship(const WaveFrame *frame)
{
    const WaveView *view = frame->view;
    const mq_stage *stage = frame->stage;
    const mq_sprite *skin = wave_flown_skin(stage);
    double scale = frame->figures->radius / WAVE_DRAWN_RADIUS;
    mq_vec at = wave_ship_place(frame);
    if (frame->wave->head.phase == MQ_LOST) {
        draw_wreck(frame, skin, at, scale);
        return;
    }

    turn_nose(frame);
    mq_vec nozzle = mq_vec_add(at, mq_vec_from_angle(view->heading, -28 * scale));
    mq_effects_stream(stage->effects, &exhaust, (mq_burst){nozzle, .angle = view->heading + 180},
                      70 * view->thrust);

    /* A shove spins it once round, to show that it is out of control. */
    double shoved = (double)frame->wave->ship.shoved_ticks / frame->figures->shove_ticks;
    double hurt = 1 - mq_ease(MQ_EASE_LINEAR, (stage->time - view->hurt_at) / hurt_seconds);
    draw_beacon(frame, at, scale, hurt);
    draw_dash(frame, skin, at, scale);
    wave_draw_craft(frame, skin, at, view->thrust,
                    (mq_sprite_style){view->heading + 90 - 360 * shoved, ship_size * scale,
                                      .tint = mq_color_mix(MQ_WHITE, 0xFF7070FF, hurt)});
    draw_shield(frame, at, scale);
}
