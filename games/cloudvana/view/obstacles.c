/* Obstacles, drawn by behaviour with the textures of their kind, and the guides under them. */
#include "view.h"

#define BEAM_COLOR 0xFF2E55FFU
#define SPARK_COLOR 0xFFE45CFFU
#define DASHES ((mq_paint){0xFFFFFFA0, .stroke = 4, .dash = 12})

/* An obstacle as it is to be drawn in this frame. */
typedef struct Pose {
    const Obstacle *obstacle;
    const ObstacleKind *kind;
    const Tuning *tuning;
    const mq_sprite *sprite;
    mq_vec at;
    double length;
} Pose;

const mq_sprite *cloudvana_idle_frame(const Scene *scene, const ObstacleKind *kind, int stagger)
{
    int frame = (mq_floor(scene->time * kind->frame_rate) + stagger) % kind->idle_action.count;
    return mq_assets_sprite(scene->stage->assets, kind->idle_action.items[frame]);
}

static Pose pose_of(const Scene *scene, int index)
{
    const Obstacle *now = &scene->game->obstacles.items[index];
    const Obstacle *before =
        index < scene->before->obstacles.count ? &scene->before->obstacles.items[index] : now;
    const ObstacleKind *kind = obstacle_kind(scene->stage->content, now->kind);
    bool slides = kind->behaviour == BEHAVIOUR_WATER;
    return (Pose){now,
                  kind,
                  tuning_of(scene->game, scene->level, now),
                  cloudvana_idle_frame(scene, kind, now->spec),
                  mq_blend_vec(scene->stage, before->at, now->at, LEAP),
                  slides ? mq_blend_real(scene->stage, before->length, now->length) : now->length};
}

static mq_vec along(const Pose *pose, double distance)
{
    return mq_vec_add(pose->at, mq_vec_from_angle(pose->tuning->heading, distance));
}

/* Rises from 0 to 1 over the warning before a beam or shock comes on. */
static double warning_of(const Scene *scene, const Pose *pose)
{
    if (pose->obstacle->active || pose->tuning->on == 0 || pose->kind->warning == 0)
        return 0;
    double into =
        (double)cloudvana_cycle_tick(pose->tuning, scene->game->clock) / MQ_TICKS_PER_SECOND;
    return MQ_MAX(1 - (pose->tuning->period - into) / pose->kind->warning, 0.0);
}

/* Not additive, which would hardly show against a bright sky. */
static void draw_halo(const Scene *scene, mq_vec at, double radius, uint32_t color)
{
    mq_draw_spot(scene->canvas, at, (mq_vec){radius, radius}, (mq_paint){color});
}

/* The line on which it fires: faint at rest, and glowing as it is about to. */
static void draw_line_of_fire(const Scene *scene, const Pose *pose, uint32_t color)
{
    double warning = warning_of(scene, pose);
    mq_vec start = along(pose, pose->kind->nozzle);
    mq_vec end = along(pose, pose->kind->nozzle + pose->tuning->length);
    mq_draw_line(
        scene->canvas, start, end,
        (mq_paint){mq_color_fade(color, 0.4 + 0.6 * warning), .stroke = 2 + warning, .dash = 5});
    if (warning > 0) {
        mq_draw_line(scene->canvas, start, end,
                     (mq_paint){mq_color_fade(color, 0.45 * warning), .stroke = 14, .blur = 10});
        draw_halo(scene, start, 24 + 32 * warning, mq_color_fade(color, warning));
    }
}

static void draw_beam(const Scene *scene, const Pose *pose)
{
    mq_vec start = along(pose, pose->kind->nozzle);
    mq_vec end = along(pose, pose->kind->nozzle + pose->length);
    double width = 2 * pose->kind->radius + 2 * mq_pulse(scene->time, 9);
    mq_draw_line(scene->canvas, start, end,
                 (mq_paint){mq_color_fade(BEAM_COLOR, 0.45), .stroke = width + 14, .blur = 12});
    mq_draw_line(scene->canvas, start, end, (mq_paint){BEAM_COLOR, .stroke = width + 1});
    mq_draw_line(scene->canvas, start, end, (mq_paint){0xFFF0F0FF, .stroke = width * 0.4});
    draw_halo(scene, start, 40, BEAM_COLOR);
}

/* The picture is repeated at its own size and moved by `slide`. What is not out is cut off at the
 * nozzle, behind the obstacle that emits it. */
static void draw_stream(const Scene *scene, const Pose *pose, double slide)
{
    double width = mq_sprite_size(pose->sprite).y;
    mq_canvas_push_transform(scene->canvas,
                             (mq_transform){pose->at, .angle = pose->tuning->heading});
    mq_draw_tiled(scene->canvas, pose->sprite, (mq_rect){0, -width / 2, pose->length, width},
                  (mq_vec){-slide, 0}, (mq_sprite_style){0});
    mq_canvas_pop(scene->canvas);
}

static void draw_shock(const Scene *scene, const Pose *pose)
{
    mq_vec tip = along(pose, pose->length);
    draw_stream(scene, pose, 0);
    draw_halo(scene, tip, 44, mq_color_fade(SPARK_COLOR, 0.7));
    mq_draw_sprite(scene->canvas, scene->art->sparkle, tip,
                   (mq_sprite_style){scene->time * 500, 1.8, .tint = SPARK_COLOR});
    mq_draw_sprite(scene->canvas, scene->art->sparkle, tip,
                   (mq_sprite_style){scene->time * 500 + 45, 1.3});
}

static void draw_water(const Scene *scene, const Pose *pose)
{
    static const mq_emitter spray = {.life = {0.3, 0.6},
                                     .speed = {40, 130},
                                     .radius = 14,
                                     .gravity = {0, 500},
                                     .size = {6, 10},
                                     .hold = 0.5};
    mq_vec tip = along(pose, pose->length);
    draw_stream(scene, pose, pose->length);
    mq_draw_sprite(scene->canvas, scene->art->foam, tip,
                   (mq_sprite_style){pose->tuning->heading, 0.95 + 0.1 * mq_pulse(scene->time, 5)});
    mq_effects_stream(scene->stage->effects, &spray, (mq_burst){tip, scene->art->drop}, 10);
}

/* Streaks run along the lane that a fan blows through. */
static void draw_wind(const Scene *scene, const Pose *pose)
{
    double half = pose->kind->radius;
    int streaks = MQ_MIN(mq_round(pose->length / 22), 40);
    mq_canvas_push_transform(scene->canvas,
                             (mq_transform){pose->at, .angle = pose->tuning->heading});
    mq_draw_box(scene->canvas,
                (mq_rect){0, -half, pose->kind->nozzle + pose->length + half, 2 * half}, half,
                (mq_paint){0x3FD8C860, .to = 0x3FD8C828, .across = true});
    for (int i = 0; i < streaks; i++) {
        double part = fmod(i * 0.618 + scene->time * 260 / pose->length, 1);
        mq_vec at = {pose->kind->nozzle + part * pose->length, (i % 5 - 2) * half * 0.36};
        mq_draw_line(scene->canvas, at, (mq_vec){at.x + 26, at.y},
                     (mq_paint){mq_color_fade(MQ_WHITE, mq_sin(180 * part)), .stroke = 3});
    }
    mq_canvas_pop(scene->canvas);
}

static void draw_way_out(const Scene *scene, const Pose *pose)
{
    mq_vec out = along(pose, pose->length);
    mq_draw_line(scene->canvas, pose->at, out,
                 (mq_paint){0xC890FFA0, .stroke = 3, .dash = 7, .dash_offset = 40 * scene->time});
    draw_halo(scene, pose->at, 56, 0xC890FFC0);
    mq_draw_sprite(scene->canvas, pose->sprite, out,
                   (mq_sprite_style){.angle = 200 * scene->time, .scale = 0.6, .fade = 0.2});
}

/* Beams, shocks, water and wind, which go under every body. */
static void draw_discharge(const Scene *scene, const Pose *pose)
{
    Behaviour behaviour = pose->kind->behaviour;
    if (!pose->obstacle->active) {
        if (behaviour == BEHAVIOUR_BEAM || behaviour == BEHAVIOUR_STRIKE)
            draw_line_of_fire(scene, pose, behaviour == BEHAVIOUR_BEAM ? BEAM_COLOR : SPARK_COLOR);
    } else if (behaviour == BEHAVIOUR_BEAM) {
        draw_beam(scene, pose);
    } else if (behaviour == BEHAVIOUR_SHOCK) {
        draw_shock(scene, pose);
    } else if (behaviour == BEHAVIOUR_WATER) {
        draw_water(scene, pose);
    } else if (behaviour == BEHAVIOUR_BLOW) {
        draw_wind(scene, pose);
    } else if (behaviour == BEHAVIOUR_WARP) {
        draw_way_out(scene, pose);
    }
}

static void draw_wall(const Scene *scene, const Pose *pose)
{
    double block = MQ_MAX(mq_sprite_size(pose->sprite).x - OUTLINE, 8.0);
    double length = MQ_MAX(pose->length, 2 * pose->kind->radius);
    int blocks = MQ_MAX(mq_round(length / block), 1);
    mq_vec size = {length / blocks + OUTLINE, 2 * pose->kind->radius + OUTLINE + 1};
    for (int i = 0; i < blocks; i++)
        mq_draw_sprite(scene->canvas, pose->sprite,
                       along(pose, length * ((i + 0.5) / blocks - 0.5)),
                       (mq_sprite_style){pose->tuning->heading, .size = size});
}

static void draw_arms(const Scene *scene, const Pose *pose)
{
    Capsule arms;
    cloudvana_hit_shape(scene->game, scene->stage->content, pose->obstacle, &arms);
    mq_vec half = mq_vec_sub(arms.end, pose->obstacle->at);
    mq_vec from = mq_vec_sub(pose->at, half);
    mq_vec to = mq_vec_add(pose->at, half);
    mq_draw_disc(scene->canvas, pose->at, pose->length / 2, (mq_paint){0xFFFFFF20});
    mq_draw_line(scene->canvas, from, to, (mq_paint){INK, .stroke = 2 * arms.radius + OUTLINE});
    mq_draw_line(scene->canvas, from, to,
                 (mq_paint){0xFF9A5CFF, .stroke = 2 * arms.radius - OUTLINE});
    mq_draw_line(scene->canvas, from, to,
                 (mq_paint){0xFFE2C0FF, .stroke = 0.6 * arms.radius, .dash = 12});
}

static bool holds_a_file(const Scene *scene, const Pose *pose)
{
    int index = (int)(pose->obstacle - scene->game->obstacles.items);
    MQ_EACH (const File, file, scene->game->files)
        if (file->holder == index && file->state != FILE_FLYING)
            return true;
    return false;
}

static void draw_body(const Scene *scene, const Pose *pose)
{
    mq_sprite_style style = {0};
    switch (pose->kind->behaviour) {
    case BEHAVIOUR_SHOCK:
    case BEHAVIOUR_WATER:
        return;
    case BEHAVIOUR_BOUNCE:
        draw_wall(scene, pose);
        return;
    case BEHAVIOUR_BEAM:
    case BEHAVIOUR_POUR:
    case BEHAVIOUR_BLOW:
        style.angle = pose->tuning->heading;
        style.flip_y = mq_cos(style.angle) < 0;
        break;
    case BEHAVIOUR_COLLECT:
    case BEHAVIOUR_POP:
        if (!pose->obstacle->active)
            return;
        style.scale = 1 + 0.08 * mq_pulse(scene->time + pose->at.y / 400, 0.8);
        if (pose->kind->radius > 16)
            draw_halo(scene, pose->at, 48, 0xFFF3A3C0);
        break;
    case BEHAVIOUR_SPIN:
        draw_arms(scene, pose);
        break;
    case BEHAVIOUR_WARP:
        style.angle = -140 * scene->time;
        break;
    case BEHAVIOUR_STRIKE:
        style.angle = 3 * warning_of(scene, pose) * mq_sin(scene->time * 3000);
        break;
    case BEHAVIOUR_HUNT:
        style.scale = pose->obstacle->active ? 1.12 : 1;
        break;
    case BEHAVIOUR_SWALLOW:
        if (holds_a_file(scene, pose))
            style = (mq_sprite_style){9 * mq_sin(scene->time * 2200), 1.15};
        break;
    default:
        break;
    }
    mq_draw_sprite(scene->canvas, pose->sprite, pose->at, style);
}

void cloudvana_draw_obstacles(const Scene *scene)
{
    for (int i = 0; i < scene->game->obstacles.count; i++) {
        Pose pose = pose_of(scene, i);
        draw_discharge(scene, &pose);
    }
    for (int i = 0; i < scene->game->obstacles.count; i++) {
        Pose pose = pose_of(scene, i);
        draw_body(scene, &pose);
    }
}

static void draw_dashline(const Scene *scene, const Placement *place)
{
    if (place->dashline.count > 1)
        mq_draw_polyline(scene->canvas, place->dashline.items, place->dashline.count, DASHES);
}

/* A hunter's beat is a still ring round its post. A magnet's rings close in on it. */
static void draw_range(const Scene *scene, const Pose *pose)
{
    double range = pose->tuning->range;
    if (pose->kind->behaviour == BEHAVIOUR_HUNT) {
        mq_vec post = mq_vec_sub(pose->obstacle->at, pose->obstacle->stray);
        uint32_t color = pose->obstacle->active ? 0xFF3D6EE0 : 0xD65CFFB0;
        mq_draw_disc(scene->canvas, post, range, (mq_paint){mq_color_fade(color, 0.16)});
        mq_draw_disc(scene->canvas, post, range, (mq_paint){color, .stroke = 2});
    } else if (pose->kind->behaviour == BEHAVIOUR_ATTRACT) {
        for (int ring = 0; ring < 3; ring++) {
            double closed = fmod(scene->time * 0.4 + ring / 3.0, 1);
            mq_draw_disc(
                scene->canvas, pose->at, range * (1 - 0.8 * closed),
                (mq_paint){mq_color_fade(MQ_WHITE, 0.35 * mq_sin(180 * closed)), .stroke = 2});
        }
        mq_draw_disc(scene->canvas, pose->at, range, (mq_paint){0xFFFFFF14});
    }
}

void cloudvana_draw_guides(const Scene *scene)
{
    MQ_EACH (const CloudSpec, cloud, scene->level->clouds)
        draw_dashline(scene, &cloud->place);
    for (int i = 0; i < scene->level->obstacles.count; i++)
        draw_dashline(scene, &scene->level->obstacles.items[i].place);
    MQ_EACH (const Piece, piece, scene->game->pieces)
        if (piece->from.x != piece->to.x && piece->from.y < scene->level->launcher_at.y)
            mq_draw_line(scene->canvas, piece->from, piece->to, DASHES);
    for (int i = 0; i < scene->game->obstacles.count; i++) {
        Pose pose = pose_of(scene, i);
        draw_range(scene, &pose);
    }
}
