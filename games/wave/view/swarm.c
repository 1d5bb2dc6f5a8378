/* The enemies, what they warn of, and the markers of those to come. */
#include "frame.h"

enum {
    SIGHT = 300,     /* how far the ship's lamp reaches in a dark sector */
    GATE_SIGHT = 260 /* within which a gate shows the reach of its blast */
};

/* The swarm is a shade under full brightness, which is the ship's alone. */
#define SWARM_TINT 0xE4E4ECFFU

static mq_vec place_of(const WaveFrame *frame, const WaveEnemy *enemy)
{
    return MQ_BLEND_ENTITY(frame->stage, frame->before->enemies, enemy, WAVE_LEAP);
}

static double time_of(const WaveFrame *frame, const WaveEnemy *enemy)
{
    return (frame->wave->frozen_ticks > 0 ? 0 : frame->stage->time) + enemy->id * 0.37;
}

/* From 0 to 1 while a newcomer is harmless. */
static double growth_of(const WaveFrame *frame, const WaveEnemy *enemy)
{
    bool at_once = enemy->age >= frame->wave->level_ticks ||
                   (!frame->arcade && (int)enemy->kind < WAVE_VOYAGE_KINDS);
    return at_once ? 1 : fmin((enemy->age + 1.0) / (frame->figures->arcade.grace_ticks + 1), 1);
}

static double scale_of(const WaveFrame *frame, WaveEnemyKind kind)
{
    static const double drawn_for[WAVE_ENEMY_KINDS] = {
        [WAVE_DRONE] = 10, [WAVE_LANCER] = 14,     [WAVE_MINE] = 15,   [WAVE_DART] = 12,
        [WAVE_POD] = 24,   [WAVE_SERPENT] = 13,    [WAVE_HUNTER] = 13, [WAVE_LEECH] = 16,
        [WAVE_QUEEN] = 42, [WAVE_JUGGERNAUT] = 40, [WAVE_GATE] = 8,    [WAVE_WELL] = 20,
        [WAVE_PULSAR] = 8};
    return wave_enemy_radius(frame->stage->content, kind) /
           (drawn_for[kind] > 0 ? drawn_for[kind] : WAVE_DRAWN_RADIUS);
}

/* A gate of a sector needs none, since it is no threat until it is flown at. */
static void draw_marker(const WaveFrame *frame, const WaveArrival *arrival)
{
    if (arrival->kind == WAVE_GATE && frame->sector)
        return;
    double wait = (arrival->due - frame->wave->level_ticks - frame->stage->blend) /
                  MQ_MAX(mq_seconds_to_ticks(frame->figures->marker_seconds), 1);
    wait = arrival->sent > 0 ? 0 : MQ_CLAMP(wait, 0.0, 1.0);
    double size = wave_enemy_radius(frame->stage->content, arrival->kind) / WAVE_DRAWN_RADIUS;
    mq_draw_sprite(
        frame->canvas, frame->art->marker, arrival->at,
        (mq_sprite_style){.angle = 90 * wait * wait,
                          .scale = fmax(size, arrival->more ? 1.2 : 0.8) * (1 + 0.7 * wait),
                          .tint = wave_enemy_colors[arrival->kind]});
    mq_draw_sprite(frame->canvas, frame->art->enemies[arrival->kind].frames[0], arrival->at,
                   (mq_sprite_style){.angle = arrival->kind == WAVE_DART ? arrival->heading + 90
                                                                         : frame->upright,
                                     .scale = scale_of(frame, arrival->kind) * (0.9 - 0.6 * wait),
                                     .fade = 0.55});
}

static void draw_gate(const WaveFrame *frame, mq_vec at, mq_vec arm, double scale)
{
    mq_vec ends[] = {mq_vec_sub(at, arm), mq_vec_add(at, arm)};
    mq_draw_line(frame->canvas, ends[0], ends[1],
                 (mq_paint){.color = 0x4DFF8860, .stroke = 14 * scale, .blur = 12 * scale});
    mq_draw_line(frame->canvas, ends[0], ends[1],
                 (mq_paint){.color = WAVE_GREEN,
                            .stroke = 4 * scale,
                            .dash = 9 * scale,
                            .dash_offset = 30 * frame->stage->time});
    const mq_sprite *post = mq_animation_frame(&frame->art->enemies[WAVE_GATE], frame->stage->time);
    for (int i = 0; i < MQ_COUNT(ends); i++)
        mq_draw_sprite(frame->canvas, post, ends[i], (mq_sprite_style){.scale = MQ_SCALE(scale)});
}

/* The reach of its blast shows what there is to gain by waiting. */
static void draw_gate_promise(const WaveFrame *frame, mq_vec at)
{
    double near = 2 * (1 - mq_vec_distance(at, frame->wave->ship.at) / GATE_SIGHT);
    if (near <= 0 || frame->stage->showing == MQ_SHOWING_EDITOR)
        return;
    mq_draw_disc(frame->canvas, at, wave_blast_radius(frame->wave, frame->stage->content),
                 (mq_paint){.color = mq_color_fade(WAVE_GREEN, 0.35 * fmin(near, 1)), .stroke = 2});
}

static void draw_beam(const WaveFrame *frame, mq_vec at, mq_vec arm, double radius)
{
    mq_vec from = mq_vec_sub(at, arm), to = mq_vec_add(at, arm);
    mq_draw_line(frame->canvas, from, to,
                 (mq_paint){.color = 0xFF2050C0, .stroke = 3 * radius, .blur = 1.5 * radius});
    mq_draw_line(frame->canvas, from, to, (mq_paint){.color = 0xFFD0D8FF, .stroke = 0.7 * radius});
}

static void draw_whirl(const WaveFrame *frame, mq_vec at, double reach)
{
    enum { RINGS = 4 };
    for (int i = 0; i < RINGS; i++) {
        double part = 1 - fmod(frame->stage->time / 3 + (double)i / RINGS, 1);
        mq_draw_disc(frame->canvas, at, reach * part,
                     (mq_paint){.color = mq_color_fade(0xA858FFFF, 0.5 * (1 - part)), .stroke = 3});
    }
}

/* The lane that it will charge along fills as its time comes. */
static void draw_aim(const WaveFrame *frame, const WaveEnemy *enemy, mq_vec at)
{
    const mq_content *content = frame->stage->content;
    const WaveBreed *breed = wave_breed(content, enemy->kind);
    int wait = wave_ticks_to_lunge(enemy, content);
    if (wait <= 0 || wait >= breed->aim_ticks)
        return;
    double due = 1 - (double)wait / breed->aim_ticks;
    mq_vec end =
        mq_vec_add(at, mq_vec_from_angle(enemy->angle, wave_enemy_speed(content, enemy->kind) *
                                                           breed->lunge_ticks));
    uint32_t color = wave_enemy_colors[enemy->kind];
    mq_draw_line(
        frame->canvas, at, end,
        (mq_paint){.color = mq_color_fade(color, 0.1 + 0.15 * due), .stroke = 2 * breed->radius});
    mq_draw_line(frame->canvas, at, end,
                 (mq_paint){.color = color, .stroke = 3, .dash = 12, .dash_offset = 200 * due});
}

/* What lies under the whole swarm, so that a crowd takes few draw calls. */
static void draw_aura(const WaveFrame *frame, const WaveEnemy *enemy)
{
    const mq_content *content = frame->stage->content;
    double growth = mq_ease(MQ_EASE_OUT, growth_of(frame, enemy));
    if (enemy->kind == WAVE_DRONE)
        return;
    mq_vec at = place_of(frame, enemy);
    double radius = wave_enemy_radius(content, enemy->kind);
    if (enemy->kind == WAVE_STALKER || wave_natures[enemy->kind].boss)
        mq_draw_glow(frame->canvas, at, radius * (3 + 0.6 * mq_pulse(time_of(frame, enemy), 1)),
                     mq_color_fade(wave_enemy_colors[enemy->kind], 0.4));
    if (enemy->kind == WAVE_WELL)
        draw_whirl(frame, at, wave_breed(content, WAVE_WELL)->reach * growth);
    else if (enemy->kind == WAVE_GATE)
        draw_gate_promise(frame, at);
    else if (enemy->kind == WAVE_PULSAR)
        draw_beam(frame, at, mq_vec_scale(wave_arm(enemy, content), growth), radius);
    else if (wave_natures[enemy->kind].motion == WAVE_LUNGES)
        draw_aim(frame, enemy, at);
}

/* An arc for each blast that it can still take. */
static void draw_hull(const WaveFrame *frame, const WaveEnemy *enemy, mq_vec at)
{
    const WaveBreed *breed = wave_breed(frame->stage->content, enemy->kind);
    double each = 360.0 / breed->hull;
    for (int i = 0; i < breed->hull; i++)
        mq_draw_arc(frame->canvas, at, 1.55 * breed->radius,
                    frame->upright - 90 + each * (i + 0.08), 0.84 * each,
                    (mq_paint){.color = i < breed->hull - enemy->wounds ? WAVE_GOLD : 0xFFFFFF20,
                               .stroke = 4});
}

static double facing_of(const WaveFrame *frame, const WaveEnemy *enemy)
{
    WaveMotion motion = wave_natures[enemy->kind].motion;
    if (motion == WAVE_LUNGES)
        return enemy->angle + 90;
    if (enemy->kind == WAVE_WELL)
        return -120 * frame->stage->time;
    bool has_face = motion == WAVE_DRIFTS || motion == WAVE_SPINS || enemy->kind == WAVE_STALKER ||
                    enemy->kind == WAVE_POD || enemy->kind == WAVE_QUEEN;
    return has_face ? frame->upright : mq_vec_angle(enemy->velocity) + 90;
}

static bool leads_its_serpent(const WaveFrame *frame, const WaveEnemy *enemy)
{
    double reach = 4 * wave_breed(frame->stage->content, WAVE_SERPENT)->radius;
    for (const WaveEnemy *elder = frame->wave->enemies.items; elder < enemy; elder++) {
        if (elder->kind == WAVE_SERPENT && mq_circles_overlap(elder->at, reach, enemy->at, 0))
            return false;
    }
    return true;
}

static void draw_enemy(const WaveFrame *frame, const WaveEnemy *enemy)
{
    const mq_stage *stage = frame->stage;
    mq_vec at = place_of(frame, enemy);
    double growth = growth_of(frame, enemy);
    double scale = scale_of(frame, enemy->kind);
    if (enemy->kind == WAVE_GATE) {
        mq_vec arm = mq_vec_scale(wave_arm(enemy, stage->content), mq_ease(MQ_EASE_BACK, growth));
        draw_gate(frame, at, arm, scale);
        return;
    }
    mq_sprite_style style = {.angle = facing_of(frame, enemy),
                             .scale = scale * (0.5 + 0.5 * growth),
                             .fade = 0.6 * (1 - growth),
                             .tint = SWARM_TINT};
    if (frame->sector && frame->sector->dark && !stage->access.quiet)
        style.fade = MQ_CLAMP(3 * (mq_vec_distance(at, frame->wave->ship.at) / SIGHT - 0.8),
                              style.fade, 0.88);
    const mq_sprite *sprite =
        enemy->kind == WAVE_SERPENT && leads_its_serpent(frame, enemy)
            ? frame->art->serpent_head
            : mq_animation_frame(&frame->art->enemies[enemy->kind], time_of(frame, enemy));
    mq_draw_sprite(frame->canvas, sprite, at, style);
    if (wave_natures[enemy->kind].boss) {
        draw_hull(frame, enemy, at);
        style.additive = true;
        style.fade = mq_ease(MQ_EASE_LINEAR, 2 * (stage->time - frame->view->boss_hurt_at));
        mq_draw_sprite(frame->canvas, sprite, at, style);
    }
    double ice = fmin((double)frame->wave->frozen_ticks / MQ_TICKS_PER_SECOND, 1);
    if (ice > 0 && !wave_natures[enemy->kind].fixture)
        mq_draw_sprite(frame->canvas, frame->art->ice, at,
                       (mq_sprite_style){.scale = wave_enemy_radius(stage->content, enemy->kind) /
                                                  WAVE_DRAWN_RADIUS,
                                         .fade = 1 - ice});
}

void wave_draw_swarm(const WaveFrame *frame)
{
    const Wave *wave = frame->wave;
    MQ_EACH (const WaveArrival, arrival, wave->arrivals) {
        if (wave_is_marked(wave, frame->stage->content, arrival))
            draw_marker(frame, arrival);
    }
    if (wave->enemies.count == 0)
        return;
    mq_canvas_push_clip(frame->canvas, MQ_FIELD);
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        draw_aura(frame, enemy);
    mq_canvas_pop(frame->canvas);
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        draw_enemy(frame, enemy);
}

void wave_draw_enemy_kind(const WaveFrame *frame, WaveEnemyKind kind, mq_rect box)
{
    double side = MQ_MIN(box.w, box.h);
    if (kind == WAVE_GATE) {
        draw_gate(frame, mq_rect_centre(box), (mq_vec){0.36 * side, -0.3 * side}, side / 72);
        return;
    }
    const mq_sprite *sprite =
        kind == WAVE_SERPENT ? frame->art->serpent_head
                             : mq_animation_frame(&frame->art->enemies[kind], frame->stage->time);
    mq_rect fit = mq_rect_fit(mq_sprite_size(sprite), mq_rect_grow(box, 0.075 * side));
    mq_draw_sprite(frame->canvas, sprite, mq_rect_centre(box),
                   (mq_sprite_style){.size = {fit.w, fit.h}});
}
