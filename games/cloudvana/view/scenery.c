/* The sky and the three layers of landscape, in each theme's light. */
#include "view.h"

typedef struct Weather {
    uint32_t zenith, middle, horizon;
    uint32_t wisp, bank, city, meadow; /* tints */
    uint32_t sun;                      /* zero for none */
    mq_vec sun_at;
    bool windows_lit, starry, raining;
} Weather;

static const Weather weathers[SKY_THEME_COUNT] = {
    [SKY_DAY] = {0x3D9BF0FF, 0x7CC6FAFF, 0xD5F1FFFF, 0xFFFFFF38, MQ_WHITE, MQ_WHITE, MQ_WHITE,
                 .sun = 0xFFFBE0FF, .sun_at = {100, 150}},
    [SKY_SUNSET] = {0x6A6FD8FF, 0xF0A0B4FF, 0xFFDE9EFF, 0xFFE3D040, 0xFFE6D2FF, 0xF2A8B4FF,
                    0xF0C8A8FF, .sun = 0xFFF2C0FF, .sun_at = {300, 560}},
    [SKY_STORM] = {0x4F6C9EFF, 0x7F9FC4FF, 0xB5CFDCFF, 0x33446E30, 0xB4C4DCFF, 0x9AAAC4FF,
                   0x9DB8BCFF, .windows_lit = true, .raining = true},
    [SKY_NIGHT] = {0x232C6EFF, 0x434AA2FF, 0x8A72C4FF, 0xB8C0FF1C, 0x8F8CDCB0, 0x5A5AA0FF,
                   0x5C72ACFF, .windows_lit = true, .starry = true},
};

/* A steady pseudo-random share for the nth thing of a kind, so that scenery needs no memory. */
static double scatter(int kind, int index)
{
    mq_random random = mq_random_for(0, kind, index);
    return mq_random_real(&random, 0, 1);
}

/* Runs from -margin to `span` + margin, and starts again. */
static double drift(double start, double travelled, double span, double margin)
{
    double lap = span + 2 * margin;
    return fmod(start * lap + travelled, lap) - margin;
}

static void draw_stars(const Scene *scene, double depth)
{
    for (int i = 0; i < 56; i++) {
        mq_vec at = {scatter(1, i) * MQ_FIELD_WIDTH, scatter(2, i) * depth};
        double twinkle = mq_pulse(scene->time + i, 0.2 + 0.3 * scatter(3, i));
        mq_draw_sprite(scene->canvas, scene->art->sparkle, at,
                       (mq_sprite_style){.scale = 0.14 + 0.22 * scatter(4, i),
                                         .fade = 0.2 + 0.4 * twinkle + 0.35 * at.y / depth});
    }
}

static void draw_rain(const Scene *scene, mq_rect area, int drops)
{
    for (int i = 0; i < drops; i++) {
        double fallen = drift(scatter(5, i), scene->time * (380 + 200 * scatter(6, i)), area.h, 0);
        mq_vec at = {scatter(7, i) * (area.w + area.h / 5) - fallen / 5, area.y + fallen};
        mq_draw_line(scene->canvas, at, (mq_vec){at.x - 4, at.y + 20},
                     (mq_paint){0xE4F2FF38, .stroke = 2});
    }
}

static void draw_wisps(const Scene *scene, uint32_t tint)
{
    for (int i = 0; i < 5; i++) {
        double scale = 0.55 + 0.6 * scatter(8, i);
        mq_vec at = {drift(i * 0.37, scene->time * 9 * scale, MQ_FIELD_WIDTH, 140), 110 + 84 * i};
        mq_draw_sprite(scene->canvas, scene->art->wisp, at,
                       (mq_sprite_style){.scale = scale, .tint = tint, .flip_x = i % 2});
    }
}

static void draw_layer(const Scene *scene, const mq_sprite *layer, double bottom, uint32_t tint)
{
    double height = mq_sprite_size(layer).y;
    mq_draw_stretched(scene->canvas, layer, (mq_rect){0, bottom - height, MQ_FIELD_WIDTH, height},
                      (mq_sprite_style){.tint = tint});
}

/* `sunk` lowers it, to leave more sky. */
static void draw_landscape(const Scene *scene, const Weather *weather, double sunk)
{
    double skyline = 690 + sunk;
    draw_layer(scene, scene->art->bank, skyline, weather->bank);
    draw_layer(scene, scene->art->city, skyline, weather->city);
    if (weather->windows_lit)
        draw_layer(scene, scene->art->city_lights, skyline, 0xFFFFFFC8);
    draw_layer(scene, scene->art->meadow, MQ_FIELD_HEIGHT + sunk, weather->meadow);
}

void cloudvana_draw_scenery(const Scene *scene, SkyTheme theme)
{
    const Weather *weather = &weathers[theme];
    const mq_stop sky[] = {{0, weather->zenith},
                           {0.55, weather->middle},
                           {0.9, weather->horizon},
                           {1, weather->horizon}};
    mq_draw_gradient(scene->canvas, (mq_rect){0, 0, MQ_FIELD_WIDTH, 700}, sky, MQ_COUNT(sky));
    if (weather->starry) {
        draw_stars(scene, 520);
        mq_draw_sprite(scene->canvas, scene->art->moon, (mq_vec){72, 132},
                       (mq_sprite_style){.scale = 0.7});
    }
    if (weather->sun) {
        mq_draw_sprite(scene->canvas, scene->art->sun, weather->sun_at,
                       (mq_sprite_style){.tint = weather->sun});
        mq_vec balloon = {drift(0.08, scene->time * 3, MQ_FIELD_WIDTH, 30),
                          470 + 8 * mq_pulse(scene->time, 0.12)};
        mq_draw_sprite(scene->canvas, scene->art->balloon, balloon,
                       (mq_sprite_style){.scale = 0.6, .fade = 0.3});
    }
    draw_wisps(scene, weather->wisp);
    draw_landscape(scene, weather, 0);
    if (weather->raining)
        draw_rain(scene, MQ_FIELD, 56);
}

/* The map climbs through all four skies. */
void cloudvana_draw_map_scenery(const Scene *scene)
{
    static const mq_stop sky[] = {{0, 0x232C6EFF},    {0.2, 0x434AA2FF}, {0.4, 0x7480C4FF},
                                  {0.58, 0xD8A0C4FF}, {0.7, 0xF2C8C0FF}, {0.84, 0xA8D8FAFF},
                                  {1, 0xD5F1FFFF}};
    mq_draw_gradient(scene->canvas, MQ_FIELD, sky, MQ_COUNT(sky));
    draw_stars(scene, 240);
    draw_wisps(scene, weathers[SKY_NIGHT].wisp);
    draw_landscape(scene, &weathers[SKY_DAY], 64);
}
