/* Files: in the queue, in the launcher, in flight and frozen. */
#include "style.h"

/* The radius that the pictures of a file and of its wrappings were drawn for. */
#define PICTURED_RADIUS 25.0

static const mq_sprite *page_for(const Art *art, const File *file)
{
    if (file->infected)
        return art->file_infected;
    if (file->gb >= 4)
        return file->gb >= 8 ? art->file_huge : art->file_large;
    return file->gb >= 2 ? art->file_medium : art->file_small;
}

static void draw_wrap(const Scene *scene, const File *file, mq_vec at, double size)
{
    const ShieldKind *shield = shield_kind(scene->stage->content, file->shield);
    double swell = size * (1.12 + 0.06 * mq_pulse(scene->time, 2) + 0.015 * file->flare_ticks);
    mq_draw_sprite(scene->canvas, scene->art->bubble, at,
                   (mq_sprite_style){.scale = swell, .tint = shield->color});
    mq_draw_sprite(scene->canvas, mq_assets_sprite(scene->stage->assets, shield->texture),
                   mq_vec_add(at, mq_vec_from_angle(-40, 38 * swell)),
                   (mq_sprite_style){.size = {24}});
}

void cloudvana_draw_file(const Scene *scene, const File *file, mq_vec at, double scale)
{
    double radius = cloudvana_file_radius(scene->figures, file->gb);
    double size = radius / PICTURED_RADIUS;
    double lean = file->state == FILE_FLYING ? file->velocity.x * 1.6 : 0;
    mq_text_style font = cloudvana_plain_font(
        file->gb == mq_floor(file->gb) || file->gb == 0.5 ? radius + 4 : radius);
    font.font = MQ_FONT_PLAY_BOLD;
    font.passing = true;
    const char *half = file->gb == 0.5 ? "\xC2\xBD" : NULL;
    mq_canvas_push_transform(scene->canvas, (mq_transform){.pivot = at, .scale = MQ_SCALE(scale)});
    mq_draw_sprite(scene->canvas, page_for(scene->art, file), at, (mq_sprite_style){lean, size});
    /* Text in the field keeps a least size, which would hide a very small page. */
    double across = 2 * radius * scale * mq_canvas_pixels_per_unit(scene->canvas);
    if (across >= MQ_LEAST_LABEL * mq_canvas_viewport(scene->canvas).scale)
        mq_draw_text(scene->canvas, (mq_vec){at.x, at.y + 1}, font,
                     half ? half : mq_real_text(file->gb, 1).text);
    if (file->shield != NO_SHIELD)
        draw_wrap(scene, file, at, size);
    mq_canvas_pop(scene->canvas);
}

/* Its shiver and its ring follow the ticks that it has left, so a pause stops both. */
static void draw_frozen(const Scene *scene, const File *file, mq_vec at)
{
    static const mq_emitter frost = {.life = {0.5, 0.8},
                                     .speed = {10, 30},
                                     .radius = 26,
                                     .size = {8, 14},
                                     .grow = -1,
                                     .color = 0xE4FBFFFF};
    const Obstacle *magnet = &scene->game->obstacles.items[file->holder];
    double hold = obstacle_kind(scene->stage->content, magnet->kind)->hold * MQ_TICKS_PER_SECOND;
    double left = MQ_MIN(file->hold_ticks / MQ_MAX(hold, 1.0), 1.0);
    double size = cloudvana_file_radius(scene->figures, file->gb) / PICTURED_RADIUS;
    at.x += 2.5 * (1 - left) * mq_sin(file->hold_ticks * 70);
    cloudvana_draw_file(scene, file, at, 1);
    mq_draw_sprite(scene->canvas, scene->art->ice, at, (mq_sprite_style){.scale = size * 1.1});
    mq_draw_arc(scene->canvas, at, 52 * size, STRAIGHT_UP, 360 * left,
                (mq_paint){0xE4FBFFFF, .stroke = 4});
    if (scene->game->head.phase != MQ_PLAYING)
        return;
    mq_effects_stream(scene->stage->effects, &frost, (mq_burst){at, scene->art->sparkle}, 12);
    mq_audio_loop(scene->stage->audio, mq_assets_sound(scene->stage->assets, "hum"),
                  (mq_play){.pan = mq_pan_of(scene->stage, at), .pitch = 5 * (1 - left)});
}

static void draw_flying(const Scene *scene, const File *file, mq_vec at)
{
    static const mq_emitter trail = {.life = {0.25, 0.4},
                                     .radius = 4,
                                     .size = {9, 15},
                                     .grow = -1,
                                     .color = 0xFFFFFFA0,
                                     .behind = true};
    mq_burst burst = {at, .color = file->infected ? 0x8BE04EC0 : 0};
    if (file->cargo > 0 && !file->infected)
        burst =
            (mq_burst){.at = at, .color = 0xFFD23FE0, .scale = 1 + MQ_MIN(file->cargo / 5, 1.0)};
    if (scene->game->head.phase == MQ_PLAYING)
        mq_effects_stream(scene->stage->effects, &trail, burst, 50);
    cloudvana_draw_file(scene, file, at, 1);
    mq_text_style font = cloudvana_score_font(22 + 2 * MQ_MIN(file->banks, 5));
    font.passing = true;
    if (scene->plan && file->banks > 0)
        mq_draw_textf(scene->canvas, (mq_vec){at.x, at.y - 38}, font, TIMES "%d",
                      1 + MQ_MIN(file->banks, scene->plan->most_banks));
}

void cloudvana_draw_files(const Scene *scene)
{
    /* The rules stop when a level ends, so what is still in the air fades away. */
    bool playing = scene->game->head.phase == MQ_PLAYING;
    mq_canvas_push_opacity(
        scene->canvas, playing ? 1 : 1 - mq_ease(MQ_EASE_LINEAR, scene->view->phase_seconds * 4));
    MQ_EACH (const File, file, scene->game->files) {
        mq_vec at = MQ_BLEND_ENTITY(scene->stage, scene->before->files, file, LEAP);
        if (file->state == FILE_FLYING)
            draw_flying(scene, file, at);
        else if (file->state == FILE_FROZEN)
            draw_frozen(scene, file, at);
    }
    mq_canvas_pop(scene->canvas);
}
