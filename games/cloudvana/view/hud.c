/* What is shown over the field: progress, time, the queue and the shields. */
#include "style.h"

#define SLOT 64.0
#define SLOT_PITCH 72.0
#define TRAY_TOP 696.0
#define MARGIN 16.0
#define QUEUE_LEFT 96.0
enum { HURRY_SECONDS = 5 };

mq_rect cloudvana_queue_slot(int place)
{
    return (mq_rect){QUEUE_LEFT + (place - 1) * SLOT, TRAY_TOP, SLOT, SLOT - 4};
}

mq_rect cloudvana_shield_slot(const CloudvanaLevel *level, int index)
{
    double right = MQ_FIELD_WIDTH - MARGIN - (level->shields.count - 1 - index) * (SLOT_PITCH + 8);
    return (mq_rect){right - SLOT, TRAY_TOP, SLOT, SLOT - 4};
}

static mq_text_style count_font(double size, uint32_t color)
{
    mq_text_style font = cloudvana_plain_font(size);
    font.font = MQ_FONT_PLAY_BOLD;
    font.color = color;
    return font;
}

static void draw_progress(const Scene *scene)
{
    mq_canvas *canvas = scene->canvas;
    mq_rect bar = {48, 20, 280, 32};
    const double under_cloud = 44;
    double share = MQ_MIN(scene->view->shown_gb / scene->level->target_gb, 1.0);
    double pop = 1 - mq_ease(MQ_EASE_OUT, scene->view->since_upload * 4);
    mq_draw_box(canvas, mq_rect_grow(bar, OUTLINE), 19, (mq_paint){INK});
    mq_draw_box(canvas, bar, 16, (mq_paint){0x3B4C8CFF, .to = 0x5368B0FF});
    if (share > 0)
        mq_draw_box(canvas, (mq_rect){bar.x, bar.y, mq_lerp(under_cloud, bar.w, share), bar.h}, 16,
                    (mq_paint){0xB4F05AFF, .to = 0x45B545FF});
    cloudvana_draw_cloud(scene, (mq_vec){52, 35}, 0.33 + 0.06 * pop,
                         pop > 0 ? scene->art->face_happy : scene->art->face_awake);
    mq_text_style font = cloudvana_score_font(24);
    font.width = 216;
    mq_draw_textf(canvas, (mq_vec){208, 36}, font, "%s / %s GB",
                  mq_real_text(scene->game->uploaded_gb, 2).text,
                  mq_real_text(scene->level->target_gb, 2).text);
}

static void draw_timer(const Scene *scene)
{
    int ticks = scene->game->ticks_left;
    int seconds = (ticks + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND;
    bool hurry = seconds <= HURRY_SECONDS && scene->game->head.phase == MQ_PLAYING;
    double beat = hurry ? (double)((ticks - 1) % MQ_TICKS_PER_SECOND) / MQ_TICKS_PER_SECOND : 0;
    Duration left = {seconds, "secs", cloudvana_timer_font(34)};
    if (hurry)
        left.font.color = left.font.to = SUN;
    if (hurry && seconds != scene->view->chimed_second)
        cloudvana_play(scene, "tick", (mq_play){.pitch = HURRY_SECONDS - seconds});
    scene->view->chimed_second = seconds;
    double width = cloudvana_duration_width(scene->canvas, left);
    double right = 936;
    cloudvana_draw_duration(scene->canvas, (mq_vec){right - width / 2, 36}, left);
    mq_draw_sprite(scene->canvas, scene->art->clock, (mq_vec){right - width - 28, 34},
                   (mq_sprite_style){16 * beat * mq_sin(beat * 1400), 1 + 0.25 * beat * beat});
}

/* The level, and the stars that clearing it now would earn. */
static void draw_standing(const Scene *scene)
{
    mq_text_style font = cloudvana_sky_font(20);
    font.align = MQ_ALIGN_RIGHT;
    mq_draw_textf(scene->canvas, (mq_vec){536, 36}, font, "Level %d", scene->game->head.level);
    bool lost = scene->game->head.phase == MQ_LOST;
    cloudvana_draw_stars(scene, (mq_vec){596, 35}, 32,
                         lost ? 0 : cloudvana_stars_for(scene->level, scene->game->ticks_left));
}

static bool is_pointed_at(const Scene *scene, mq_rect slot)
{
    return scene->stage->host && scene->stage->scheme == MQ_SCHEME_MOUSE &&
           !scene->game->launcher.pulling && mq_rect_contains(slot, scene->stage->pointer);
}

/* Names the key or pad button for a slot, above it. */
static void draw_prompt(const Scene *scene, mq_rect slot, int control)
{
    if (!scene->stage->host || scene->stage->scheme == MQ_SCHEME_TOUCH)
        return;
    mq_text_style font = cloudvana_sky_font(16);
    font.width = SLOT_PITCH;
    mq_draw_text(scene->canvas, (mq_vec){slot.x + slot.w / 2, slot.y - 15}, font,
                 mq_prompt(scene->stage, control).text);
}

static void draw_queue(const Scene *scene)
{
    const Cloudvana *game = scene->game;
    mq_rect last = cloudvana_queue_slot(QUEUE_LENGTH - 1);
    mq_vec label = {(MARGIN + QUEUE_LEFT) / 2 + 4, TRAY_TOP + last.h / 2};
    cloudvana_draw_plate(scene->canvas,
                         (mq_rect){MARGIN, TRAY_TOP, last.x + last.w + 8 - MARGIN, last.h}, 20);
    if (game->files_left == NO_FILE_LIMIT) {
        mq_draw_text(scene->canvas, label, cloudvana_plain_font(20), "next");
    } else {
        mq_text_style count = count_font(28, game->files_left < QUEUE_LENGTH ? ALARM : INK);
        mq_draw_textf(scene->canvas, (mq_vec){label.x, label.y - 11}, count, "%d",
                      game->files_left);
        mq_draw_text(scene->canvas, (mq_vec){label.x, label.y + 16}, cloudvana_plain_font(16),
                     "left");
    }
    double slide = 1 - mq_ease(MQ_EASE_OUT, scene->view->since_launch * 5);
    for (int place = 1; place < game->queue.count; place++) {
        mq_rect slot = cloudvana_queue_slot(place);
        mq_vec at = mq_rect_centre(slot);
        bool newest = place == QUEUE_LENGTH - 1;
        File file = {.gb = game->queue.items[place], .shield = NO_SHIELD};
        double fit = MQ_MIN(24 / cloudvana_file_radius(scene->figures, file.gb), 1.1);
        if (is_pointed_at(scene, slot))
            mq_draw_box(scene->canvas, mq_rect_grow(slot, -2), 14, (mq_paint){0x58B7F580});
        at.x += newest ? 0 : slide * SLOT;
        cloudvana_draw_file(scene, &file, at, newest ? fit * (1 - slide) : fit);
    }
    if (game->queue.count > 1)
        draw_prompt(scene, cloudvana_queue_slot(1), CLOUDVANA_SWAP);
}

static void draw_shield(const Scene *scene, int index)
{
    int kind = scene->level->shields.items[index].kind;
    const ShieldKind *shield = shield_kind(scene->stage->content, kind);
    mq_rect slot = cloudvana_shield_slot(scene->level, index);
    int count = scene->game->shields[kind];
    bool chosen = scene->game->launcher.shield == kind;
    draw_prompt(scene, slot, CLOUDVANA_SHIELD1 + kind);
    cloudvana_draw_plate(scene->canvas, slot, 18);
    if (chosen)
        mq_draw_box(scene->canvas, slot, 18, (mq_paint){0xFFF3A3FF, .to = SUN});
    double scale = chosen ? 1.08 : is_pointed_at(scene, slot) ? 0.94 : 0.84;
    mq_draw_sprite(scene->canvas, mq_assets_sprite(scene->stage->assets, shield->texture),
                   mq_rect_centre(slot),
                   (mq_sprite_style){chosen ? 12 * mq_pulse(scene->time, 1.5) - 6 : 0,
                                     .size = {56 * scale}, .fade = count > 0 ? 0 : 0.7});
    mq_text_style font = count_font(18, MQ_WHITE);
    mq_rect tag = mq_rect_around((mq_vec){slot.x + slot.w - 6, slot.y + slot.h - 8},
                                 count > 99 ? 40 : 28, 24);
    mq_draw_box(scene->canvas, tag, 12, (mq_paint){INK});
    mq_draw_textf(scene->canvas, mq_rect_centre(tag), font, "%d", count);
}

void cloudvana_draw_hud(const Scene *scene)
{
    draw_progress(scene);
    draw_timer(scene);
    if (scene->stage->showing == MQ_SHOWING_CARD)
        return;
    draw_standing(scene);
    draw_queue(scene);
    for (int i = 0; i < scene->level->shields.count; i++)
        draw_shield(scene, i);
}
