/* What flies: weapons, bats, the bird and its ghost. */
#include "frame.h"

static const mq_emitter shot_trail = {.life = {0.15, 0.3},
                                      .speed = {10, 50},
                                      .size = {14, 24},
                                      .grow = 0.8,
                                      .color = 0xFFE8C090,
                                      .behind = true};

static const mq_emitter streak_trail = {.life = {0.3, 0.6},
                                        .speed = {5, 30},
                                        .radius = 12,
                                        .size = {7, 13},
                                        .grow = -0.8,
                                        .spin = {60, 200},
                                        .behind = true};

static void draw_weapon(const FlapFrame *frame, const FlapWeapon *weapon)
{
    const mq_stage *stage = frame->stage;
    mq_vec at = MQ_BLEND_ENTITY(stage, frame->before->weapons, weapon, FLAP_LEAP);
    double size = frame->figures->weapon_size;
    mq_sprite_style style = {.size = {size * 1.25}, .angle = weapon->flown * 8};

    if (weapon->state == FLAP_DRIFTING) {
        double pulse = mq_pulse(stage->time, 1.2);
        mq_draw_glow(frame->canvas, at, size * (1.4 + 0.3 * pulse), mq_color_fade(FLAP_GOLD, 0.5));
        style.angle = 20 * pulse - 10;
    } else if (weapon->state == FLAP_SHOT) {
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
    style.flip_y = flap->air == FLAP_MIRROR;
    /* Its beak, tail and wing stand out from the hit box. */
    style.size = (mq_vec){frame->figures->bird_width * 1.45, frame->figures->bird_height * 1.64};
    mq_draw_sprite(frame->canvas, up ? frame->art->wing_up : frame->art->wing_down,
                   mq_blend_vec(frame->stage, before->bird.at, flap->bird.at, FLAP_LEAP), style);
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
        mq_vec at = flap_bird_at(frame);
        double strength = bird->grace_ticks / (frame->figures->grace_ticks + 1.0);
        uint32_t color = mq_color_fade(FLAP_CREAM, MQ_MIN(2 * strength, 1.0));
        mq_draw_disc(frame->canvas, at, frame->figures->bird_width * 0.85,
                     (mq_paint){color, .stroke = 3});
    }
    if (frame->flap->streak > 0) {
        double heat = (double)frame->flap->streak / MQ_MAX(frame->figures->arcade.max_streak, 1);
        mq_burst wake = {flap_bird_at(frame), view->gold, .velocity = {-flap_drift(frame), 0}};
        mq_effects_stream(stage->effects, &streak_trail, wake, 36 * heat);
        mq_draw_glow(frame->canvas, wake.at, 70, mq_color_fade(FLAP_GOLD, 0.45 * heat));
    }
    double squash = 0.14 * mq_tween_value(&view->squash, stage->time);
    draw_bird(frame, frame->flap, frame->before,
              (mq_sprite_style){.angle = view->tilt, .stretch = {1 - squash / 2, 1 + squash}});
}

static void draw_bat(const FlapFrame *frame, const FlapBat *bat)
{
    mq_vec at = MQ_BLEND_ENTITY(frame->stage, frame->before->bats, bat, FLAP_LEAP);
    const FlapHazardFigures *hazards = &frame->figures->hazards;
    mq_draw_glow(frame->canvas, at, hazards->bat_width, 0xFF3D6E60);
    mq_draw_sprite(
        frame->canvas,
        mq_animation_frame(&frame->view->bat, frame->stage->time + bat->id % 8 * 0.1), at,
        (mq_sprite_style){.size = {hazards->bat_width * 1.64, hazards->bat_height * 2.17}});
}

void flap_draw_actors(const FlapFrame *frame)
{
    draw_ghost(frame);
    MQ_EACH (const FlapWeapon, weapon, frame->flap->weapons)
        draw_weapon(frame, weapon);
    MQ_EACH (const FlapBat, bat, frame->flap->bats)
        draw_bat(frame, bat);
    draw_player(frame);
}

void flap_draw_hit_shapes(const mq_stage *stage, mq_paint paint)
{
    const Flap *flap = stage->state;
    const FlapFigures *figures = stage->content->figures;
    mq_draw_box(stage->canvas, flap_bird_box(flap, figures), 0, paint);
    MQ_EACH (const FlapWeapon, weapon, flap->weapons)
        mq_draw_box(stage->canvas, flap_weapon_box(weapon, figures), 0, paint);
    MQ_EACH (const FlapBat, bat, flap->bats)
        mq_draw_box(stage->canvas, flap_bat_box(bat, figures), 0, paint);
    MQ_EACH (const FlapPipe, pipe, flap->pipes) {
        mq_rect gap = flap_pipe_safe_gap(pipe, figures);
        double bottom = gap.y + gap.h;
        mq_draw_box(stage->canvas, (mq_rect){gap.x, 0, gap.w, gap.y}, 0, paint);
        mq_draw_box(stage->canvas, (mq_rect){gap.x, bottom, gap.w, MQ_FIELD_HEIGHT - bottom}, 0,
                    paint);
    }
}
