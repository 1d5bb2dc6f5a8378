/* The walls and the exit, the obstacles, and the power-ups. */
#include "frame.h"

#include "marquee/base/names.h"

#include <stdio.h>

enum { WALL = 4, POP_TICKS = 14, BLINK_TICKS = 150 };

static void draw_walls(const WaveFrame *frame, double open)
{
    mq_canvas *canvas = frame->canvas;
    WaveExit exit = frame->wave->exit;
    double middle = (exit.top + exit.bottom) / 2;
    double top = mq_lerp(middle, exit.top, open);
    double bottom = mq_lerp(middle, exit.bottom, open);
    double right = MQ_FIELD_WIDTH - WALL;
    const mq_rect walls[] = {{0, 0, MQ_FIELD_WIDTH, WALL},
                             {0, MQ_FIELD_HEIGHT - WALL, MQ_FIELD_WIDTH, WALL},
                             {0, 0, WALL, MQ_FIELD_HEIGHT},
                             {right, 0, WALL, top},
                             {right, bottom, WALL, MQ_FIELD_HEIGHT - bottom}};
    for (int i = 0; i < MQ_COUNT(walls); i++)
        mq_draw_box(canvas, walls[i], 0,
                    (mq_paint){.color = frame->sector ? frame->sector->color : WAVE_LINE});
    if (frame->sector)
        return;

    /* Its lamps show all along where the way out will be. */
    mq_paint lamp = {mq_color_mix(WAVE_RED, WAVE_GREEN, open)};
    mq_draw_box(canvas, (mq_rect){right - 6, exit.top - 12, WALL + 6, 12}, 0, lamp);
    mq_draw_box(canvas, (mq_rect){right - 6, exit.bottom, WALL + 6, 12}, 0, lamp);
    if (open > 0)
        mq_draw_box(canvas, (mq_rect){MQ_FIELD_WIDTH - 128, top, 128, bottom - top}, 0,
                    (mq_paint){0x4DFF8801, 0x4DFF8890, .across = true, .additive = true});
}

static void draw_exit_arrow(const WaveFrame *frame)
{
    WaveExit exit = frame->wave->exit;
    mq_vec at = {MQ_FIELD_WIDTH - 80 + 24 * mq_pulse(frame->stage->time, 1.5),
                 (exit.top + exit.bottom) / 2};
    mq_draw_sprite(
        frame->canvas, frame->art->arrow, at,
        (mq_sprite_style){.scale = MQ_SCALE(mq_ease(MQ_EASE_BACK, 3 * frame->phase_age))});
}

/* A kind with no sprite of its own borrows the square's or the pillar's. */
static void draw_obstacle(const mq_stage *stage, const WaveObstacle *obstacle)
{
    const WaveCatalogue *catalogue = stage->content->catalogues[0];
    char name[96];
    (void)snprintf(name, sizeof name, "obstacle_%s", catalogue->kinds.items[obstacle->kind].id);
    bool has_own = mq_assets_has_sprite(stage->assets, name);
    if (!has_own && !obstacle->round) {
        mq_draw_nine_slice(stage->canvas, mq_assets_sprite(stage->assets, "obstacle_square"),
                           mq_rect_around(obstacle->at, obstacle->size.x, obstacle->size.y),
                           (mq_vec){12, 12}, (mq_sprite_style){0});
        return;
    }
    /* Turned and then mirrored, it is still lit from the top left. */
    bool turned = obstacle->rotated && !obstacle->round;
    mq_vec size = turned ? (mq_vec){obstacle->size.y, obstacle->size.x} : obstacle->size;
    mq_draw_sprite(
        stage->canvas, mq_assets_sprite(stage->assets, has_own ? name : "obstacle_pillar"),
        obstacle->at, (mq_sprite_style){.angle = turned ? 90 : 0, .size = size, .flip_y = turned});
}

static void draw_powerup(const WaveFrame *frame, const WavePowerup *powerup)
{
    int age = mq_seconds_to_ticks(frame->figures->powerup_seconds) - powerup->ticks_left;
    bool placed = age >= frame->wave->level_ticks || frame->stage->showing == MQ_SHOWING_EDITOR;
    double pop = placed ? 1 : mq_ease(MQ_EASE_BACK, (age + frame->stage->blend) / POP_TICKS);
    double swell = 1 + 0.08 * mq_pulse(frame->stage->time, 1.2);
    bool dim = powerup->ticks_left < BLINK_TICKS && powerup->ticks_left / 10 % 2 == 0;
    double scale = frame->figures->powerup_radius / WAVE_DRAWN_RADIUS * pop * swell;
    mq_draw_sprite(frame->canvas, frame->art->powerups[powerup->kind], powerup->at,
                   (mq_sprite_style){
                       .angle = frame->upright, .scale = MQ_SCALE(scale), .fade = dim ? 0.7 : 0});
}

/* The one that the ship is level with is lit. banners.c says what each holds. */
static void draw_bays(const WaveFrame *frame, double open)
{
    for (int bay = 0; bay < WAVE_OFFERS; bay++) {
        mq_rect box = mq_rect_grow(wave_bay_box(frame->wave, bay), -4);
        bool chosen = bay == wave_bay_at(frame->wave, frame->wave->ship.at.y);
        uint32_t color = mq_color_fade(chosen ? WAVE_GREEN : WAVE_LINE, open);
        mq_draw_box(frame->canvas, box, 0,
                    (mq_paint){.color = mq_color_fade(WAVE_INK, 0.8 * open)});
        mq_draw_box(frame->canvas, box, 0,
                    (mq_paint){.color = mq_color_fade(color, 0.02),
                               .to = mq_color_fade(color, 0.3),
                               .across = true});
        const mq_vec rim[] = {{MQ_FIELD_WIDTH, box.y},
                              {box.x, box.y},
                              {box.x, box.y + box.h},
                              {MQ_FIELD_WIDTH, box.y + box.h}};
        mq_draw_polyline(frame->canvas, rim, MQ_COUNT(rim),
                         (mq_paint){.color = color, .stroke = 3});
    }
}

void wave_draw_field(const WaveFrame *frame)
{
    const Wave *wave = frame->wave;
    bool cleared = wave->head.phase == MQ_CLEARED;
    double open = cleared ? mq_ease(MQ_EASE_OUT, 4 * frame->phase_age) : 0;
    draw_walls(frame, frame->stage->showing == MQ_SHOWING_EDITOR ? 1 : open);
    MQ_EACH (const WaveObstacle, obstacle, wave->obstacles)
        draw_obstacle(frame->stage, obstacle);
    MQ_EACH (const WavePowerup, powerup, wave->powerups)
        draw_powerup(frame, powerup);
    if (cleared && frame->sector)
        draw_bays(frame, open);
    else if (cleared)
        draw_exit_arrow(frame);
}

static void draw_obstacle_kind(const mq_stage *stage, const char *id, mq_rect box)
{
    const WaveCatalogue *catalogue = stage->content->catalogues[0];
    for (int i = 0; i < catalogue->kinds.count; i++) {
        const WaveObstacleKind *kind = &catalogue->kinds.items[i];
        mq_rect fit = mq_rect_fit(kind->size, box);
        if (mq_name_equal(mq_str_from(kind->id), mq_str_from(id)))
            draw_obstacle(stage,
                          &(WaveObstacle){i, mq_rect_centre(box), {fit.w, fit.h}, kind->round});
    }
}

void wave_draw_kind(void *self, const mq_stage *stage, const char *section, const char *kind,
                    mq_rect box)
{
    const WaveArt *art = &((const WaveView *)self)->art;
    if (mq_str_is(mq_str_from(section), "obstacle")) {
        draw_obstacle_kind(stage, kind, box);
        return;
    }
    if (mq_str_is(mq_str_from(section), "sprite")) {
        mq_draw_sprite(stage->canvas, mq_assets_sprite(stage->assets, kind), mq_rect_centre(box),
                       (mq_sprite_style){.size = {MQ_MIN(box.w, box.h)}});
        return;
    }
    int enemy = mq_names_find(wave_enemy_kinds, mq_str_from(kind));
    int powerup = mq_names_find(wave_powerup_kinds, mq_str_from(kind));
    if (enemy >= 0) {
        WaveFrame frame = {.art = art, .stage = stage, .canvas = stage->canvas};
        wave_draw_enemy_kind(&frame, (WaveEnemyKind)enemy, box);
    } else if (powerup >= 0) {
        mq_draw_sprite(stage->canvas, art->powerups[powerup], mq_rect_centre(box),
                       (mq_sprite_style){.size = {1.15 * MQ_MIN(box.w, box.h)}});
    }
}

void wave_draw_hit_shapes(const mq_stage *stage, mq_paint paint)
{
    const Wave *wave = stage->state;
    const WaveFigures *figures = stage->content->figures;
    mq_draw_disc(stage->canvas, wave->ship.at, wave_ship_core(stage->content), paint);
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        mq_draw_disc(stage->canvas, wave_sting(enemy, stage->content, wave->ship.at),
                     wave_enemy_radius(stage->content, enemy->kind), paint);
    MQ_EACH (const WavePowerup, powerup, wave->powerups)
        mq_draw_disc(stage->canvas, powerup->at, figures->powerup_radius, paint);
    MQ_EACH (const WaveObstacle, obstacle, wave->obstacles)
        mq_draw_box(stage->canvas, mq_rect_around(obstacle->at, obstacle->size.x, obstacle->size.y),
                    obstacle->round ? obstacle->size.x / 2 : 0, paint);
}
