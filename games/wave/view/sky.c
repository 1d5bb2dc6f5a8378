/* What lies behind the field: the nebula, three depths of stars, and Onisius. Also the two scenes
 * that are all sky: the title and the arrival. */
#include "frame.h"

enum { STAR_SPEED = 56, WARP = 26, PARADE_LENGTH = 11, LEAST_SCENE = 96 };

static const double warp_seconds = 0.9, arrival_seconds = 3;

static const struct {
    int count;
    double pace, size, opacity;
} star_layers[] = {{90, 0.2, 2, 0.4}, {44, 0.5, 2, 0.75}, {12, 1, 3, 0.9}};

static const uint32_t star_colors[] = {MQ_WHITE,   MQ_WHITE,   0x9FD4FFFF,
                                       0x7FA0FFFF, 0xFFE29AFF, 0xFF9CCBFF};

/* As many to the area, however much is in view. */
static void draw_star_layer(const WaveFrame *frame, mq_rect area, int depth, double speed)
{
    double span = area.w + 128;
    double size = star_layers[depth].size;
    double pace = star_layers[depth].pace;
    double share = fmin(area.w * area.h / (MQ_FIELD_WIDTH * MQ_FIELD_HEIGHT), 4);
    mq_random random = mq_random_for(1981, depth, 0);
    for (int i = 0; i < star_layers[depth].count * fmax(share, 0.6); i++) {
        double x = mq_random_real(&random, 0, span) + frame->view->drift * pace;
        mq_vec at = {area.x + area.w + 8 - fmod(x, span),
                     area.y + mq_random_int(&random, 0, mq_floor(area.h))};
        double twinkle = mq_pulse(frame->stage->time + i, mq_random_real(&random, 0.2, 0.7));
        uint32_t color = mq_color_fade(star_colors[i % MQ_COUNT(star_colors)],
                                       star_layers[depth].opacity * (0.5 + 0.5 * twinkle));
        double streak = (speed - 1) * pace * 4;
        if (pace == 1 && streak < size)
            mq_draw_sprite(frame->canvas, frame->art->twinkle, at,
                           (mq_sprite_style){.tint = color});
        else
            mq_draw_box(frame->canvas, (mq_rect){at.x, at.y - size / 2, size + streak, size}, 0,
                        (mq_paint){.color = color});
    }
}

void wave_draw_stars(const WaveFrame *frame, double speed)
{
    mq_rect area = mq_canvas_visible(frame->canvas);
    if (frame->stage->access.quiet) {
        mq_draw_box(frame->canvas, area, 0, (mq_paint){.color = MQ_BLACK});
        return;
    }
    if (mq_effects_reduced(frame->stage->effects))
        speed = 1;
    frame->view->drift += STAR_SPEED * speed * frame->stage->elapsed;
    mq_draw_stretched(frame->canvas, frame->art->nebula,
                      mq_rect_cover(mq_sprite_size(frame->art->nebula), area),
                      (mq_sprite_style){0});
    for (int depth = 0; depth < MQ_COUNT(star_layers); depth++)
        draw_star_layer(frame, area, depth, speed);
}

/* An endless run comes ever nearer, and never arrives. */
static double nearness_of(const WaveFrame *frame)
{
    const Wave *wave = frame->wave;
    const mq_content *content = frame->stage->content;
    double through = (double)wave->level_ticks / MQ_MAX(wave->level_ticks + wave->ticks_left, 1);
    double flown = wave->head.level - 1 + 0.3 * through;
    if (wave_is_endless(content) || frame->sector)
        return flown / (flown + 6);
    double nearness = flown / MQ_MAX(content->first_level + content->level_count - 1.7, 2);
    return MQ_CLAMP(nearness, 0.0, 1.0);
}

/* It is dimmed in play, so that it is never taken for an obstacle. `arrived` runs from 0 to 1. */
static mq_vec draw_onisius(const WaveFrame *frame, double arrived)
{
    WaveView *view = frame->view;
    view->nearness = mq_follow(frame->stage, view->nearness, nearness_of(frame), 0.25);
    mq_vec at = mq_vec_lerp((mq_vec){860, 290}, (mq_vec){740, 384}, view->nearness);
    at = mq_vec_lerp(at, frame->upright != 0 ? (mq_vec){660, 384} : (mq_vec){552, 344}, arrived);
    mq_draw_sprite(frame->canvas, frame->art->onisius, at,
                   (mq_sprite_style){.angle = frame->upright,
                                     .scale = mq_lerp(0.2 + 0.9 * view->nearness,
                                                      frame->upright != 0 ? 1.35 : 1.5, arrived),
                                     .tint = mq_color_mix(0x2A2C50FF, MQ_WHITE, arrived)});
    return at;
}

static double warp_left(double seconds)
{
    return WARP * (1 - mq_ease(MQ_EASE_OUT, seconds / warp_seconds));
}

void wave_draw_sky(const WaveFrame *frame)
{
    const mq_head *head = &frame->wave->head;
    double speed = 1;
    if (head->phase == MQ_CLEARED)
        speed += 4 * mq_ease(MQ_EASE_IN_OUT, frame->phase_age);
    else if (head->phase == MQ_PLAYING && head->level > frame->stage->content->first_level)
        speed += warp_left(frame->phase_age);
    wave_draw_stars(frame, speed);
    if (!frame->stage->access.quiet)
        draw_onisius(frame, 0);
}

static const mq_emitter firework = {.count = 36,
                                    .life = {0.7, 1.2},
                                    .speed = {110, 170},
                                    .drag = 2.2,
                                    .size = {4, 6},
                                    .hold = 0.5,
                                    .shape = MQ_PARTICLE_SQUARE,
                                    .additive = true};

static void celebrate(const WaveFrame *frame, mq_vec planet)
{
    const double every = 0.45;
    const uint32_t colors[] = {WAVE_GOLD, WAVE_PINK, WAVE_CYAN, WAVE_GREEN};
    mq_effects *effects = frame->stage->effects;
    int beat = mq_floor(frame->phase_age / every);
    if (beat < 4 || beat == mq_floor((frame->phase_age - frame->stage->elapsed) / every))
        return;
    mq_vec out = mq_vec_from_angle(beat * 137.5, mq_effects_random(effects, 240, 330));
    mq_vec at = {planet.x + 1.2 * out.x, planet.y + 0.7 * out.y};
    mq_effects_emit(effects, &firework, (mq_burst){at, .color = colors[beat % MQ_COUNT(colors)]});
}

void wave_draw_arrival(const WaveFrame *frame)
{
    double age = frame->phase_age;
    wave_draw_stars(frame, 1 + warp_left(age / 2));
    mq_vec planet = draw_onisius(frame, mq_ease(MQ_EASE_IN_OUT, age / (arrival_seconds - 1)));
    celebrate(frame, planet);
    mq_effects_draw(frame->stage->effects, frame->canvas);

    double flown = mq_ease(MQ_EASE_OUT, age / arrival_seconds);
    mq_vec at = mq_vec_lerp((mq_vec){-80, 480}, (mq_vec){248, 280}, flown);
    at.y += 6 * mq_sin(age * 100);
    wave_draw_craft(frame, wave_flown_skin(frame->stage), at, 1 - 0.6 * flown,
                    (mq_sprite_style){.angle = 60 + 35 * flown, .scale = 2.4 - 1.1 * flown});
}

/* A loop round the planet, which is behind it while the angle's sine is negative. */
static mq_vec orbit(double angle)
{
    mq_vec round = {250 * mq_cos(angle), 150 * mq_sin(angle) + 14 * mq_sin(4 * angle)};
    return mq_vec_add((mq_vec){736, 400}, mq_vec_rotate(round, 28));
}

/* The player's ship, with the swarm on its tail. */
static void draw_parade(const WaveFrame *frame, bool in_front)
{
    double time = frame->stage->time;
    for (int i = PARADE_LENGTH; i >= 0; i--) {
        double angle = 110 + time * 26 - (i ? 18 + 17 * i : 0);
        if ((mq_sin(angle) >= 0) != in_front)
            continue;
        mq_vec at = orbit(angle);
        mq_sprite_style style = {.scale = 0.95 + 0.3 * mq_sin(angle),
                                 .angle = mq_vec_angle(mq_vec_sub(orbit(angle + 1), at)) + 90};
        int kind = (i + 1) % WAVE_VOYAGE_KINDS;
        if (i == 0) {
            wave_draw_craft(frame, wave_equipped_skin(frame->stage), at, 1, style);
            continue;
        }
        style.angle = kind == WAVE_TRACKER ? style.angle : 0;
        mq_draw_sprite(frame->canvas, mq_animation_frame(&frame->art->enemies[kind], time), at,
                       style);
    }
}

void wave_draw_title_scene(const WaveFrame *frame, mq_rect box)
{
    if (frame->stage->access.quiet || box.h < LEAST_SCENE)
        return;
    mq_canvas_push_view(frame->canvas, mq_rect_around((mq_vec){736, 400}, 560, 420), box);
    draw_parade(frame, false);
    mq_draw_sprite(frame->canvas, frame->art->onisius, (mq_vec){736, 400}, (mq_sprite_style){0});
    draw_parade(frame, true);
    mq_canvas_pop(frame->canvas);
}
