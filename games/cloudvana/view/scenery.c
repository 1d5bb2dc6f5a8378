/* Draws a theme's sky, landscape and weather over all that is visible round a field. */
#include "skies.h"

#define QUIET_COLOR 0x10163AFFU
#define SINKING 76.0       /* units that the nearest layer sinks with each floor of a climb */
#define DRIFT_MARGIN 220.0 /* so that what drifts is out of sight when it starts again */

typedef struct Vista {
    const Scene *scene;
    const Sky *sky;
    mq_vec field;
    mq_rect seen;
    double floors; /* above the ground */
} Vista;

/* A steady pseudo-random share for the nth thing of a kind, so that scenery needs no memory. */
static double scatter(int kind, int index)
{
    mq_random random = mq_random_for(0, kind, index);
    return mq_random_real(&random, 0, 1);
}

/* That many to an area the size of the usual field. */
static int count_for(const Vista *vista, int density)
{
    double areas = vista->seen.w * vista->seen.h / (MQ_FIELD_WIDTH * MQ_FIELD_HEIGHT);
    return mq_round(density * MQ_MIN(areas, 4.0));
}

/* A place in what is seen, moved on by `travelled` and wrapped round. */
static mq_vec strewn(const Vista *vista, int index, mq_vec travelled)
{
    mq_rect seen = vista->seen;
    double x = fmod(scatter(1, index) * seen.w + travelled.x, seen.w);
    return (mq_vec){seen.x + (x < 0 ? x + seen.w : x),
                    seen.y + fmod(scatter(2, index) * seen.h + travelled.y, seen.h)};
}

static void draw_stars(const Vista *vista)
{
    const Scene *scene = vista->scene;
    for (int i = 0; i < count_for(vista, 90); i++) {
        double twinkle = mq_pulse(scene->time + i, 0.2 + 0.3 * scatter(3, i));
        mq_draw_sprite(
            scene->canvas, scene->art->sparkle, strewn(vista, i, (mq_vec){0, 8 * vista->floors}),
            (mq_sprite_style){.scale = 0.14 + 0.24 * scatter(4, i), .fade = 0.25 + 0.5 * twinkle});
    }
}

static void draw_meteor(const Vista *vista)
{
    double lap = vista->scene->time / 5;
    double part = fmod(lap, 1) * 6;
    if (part >= 1)
        return;
    mq_vec at = {vista->field.x * scatter(5, mq_floor(lap)) - 300 * part,
                 vista->field.y * 0.3 * scatter(6, mq_floor(lap)) + 150 * part};
    mq_draw_line(vista->scene->canvas, at, (mq_vec){at.x + 80, at.y - 40},
                 (mq_paint){mq_color_fade(vista->sky->fall_color, mq_sin(180 * part)),
                            .to = 0xFFFFFF01, .stroke = 2.5});
}

static void draw_fall(const Vista *vista)
{
    static const struct {
        int density;
        mq_vec velocity;
    } falls[] = {[FALL_RAIN] = {56, {-96, 480}},
                 [FALL_SNOW] = {110, {130, 120}},
                 [FALL_LEAVES] = {16, {34, 40}},
                 [FALL_METEORS] = {0}};
    const Scene *scene = vista->scene;
    Fall fall = vista->sky->fall;
    uint32_t color = vista->sky->fall_color;
    if (fall == FALL_METEORS)
        draw_meteor(vista);
    for (int i = 0; i < count_for(vista, falls[fall].density); i++) {
        double near = 0.7 + 0.6 * scatter(7, i);
        mq_vec at = strewn(vista, i, mq_vec_scale(falls[fall].velocity, near * scene->time));
        double sway = mq_sin(70 * scene->time + 50 * i);
        if (fall == FALL_RAIN)
            mq_draw_line(scene->canvas, at, (mq_vec){at.x - 4, at.y + 20},
                         (mq_paint){color, .stroke = 2});
        else if (fall == FALL_SNOW)
            mq_draw_disc(scene->canvas, (mq_vec){at.x, at.y + 8 * sway}, 2.2 * near,
                         (mq_paint){color});
        else
            mq_draw_sprite(scene->canvas, scene->art->leaf, (mq_vec){at.x + 14 * sway, at.y},
                           (mq_sprite_style){.angle = 60 * sway, .scale = near, .tint = color});
    }
}

static void draw_layer(const Vista *vista, const Prop *prop, const mq_sprite *sprite, double bottom)
{
    mq_vec size = mq_sprite_size(sprite);
    double left = (vista->field.x - size.x) / 2;
    if (size.x < 1 || bottom - size.y > vista->seen.y + vista->seen.h)
        return;
    for (int tile = mq_floor((vista->seen.x - left) / size.x);
         left + tile * size.x < vista->seen.x + vista->seen.w; tile++)
        mq_draw_stretched(vista->scene->canvas, sprite,
                          (mq_rect){left + tile * size.x, bottom - size.y, size.x, size.y},
                          (mq_sprite_style){.tint = prop->tint, .flip_x = tile % 2});
}

static void draw_flock(const Vista *vista, const mq_sprite *bird, mq_vec at, mq_sprite_style style)
{
    for (int i = -2; i <= 2; i++) {
        style.stretch.y = 0.3 + mq_pulse(vista->scene->time + 0.17 * i, 1.6);
        mq_draw_sprite(vista->scene->canvas, bird,
                       (mq_vec){at.x - 26 * mq_abs(i) + 5 * i, at.y + 13 * i}, style);
    }
}

static void draw_prop(const Vista *vista, const Prop *prop)
{
    const Scene *scene = vista->scene;
    const mq_sprite *sprite = mq_assets_sprite(scene->stage->assets, prop->sprite);
    mq_sprite_style style = {.scale = prop->scale, .tint = prop->tint};
    mq_vec at = {vista->field.x / 2 + prop->x, vista->field.y - prop->up};
    if (prop->share.y > 0)
        at = (mq_vec){prop->share.x * vista->field.x, prop->share.y * vista->field.y};
    at.y += SINKING * vista->floors * prop->depth;
    double wave = mq_pulse(scene->time + 9 * prop->share.x, 0.12);
    if (prop->motion == MOTION_DRIFT || prop->motion == MOTION_FLOCK) {
        double margin = DRIFT_MARGIN * MQ_MAX(prop->scale - 0.3, 0.4);
        double lap = vista->seen.w + 2 * margin;
        at.x = vista->seen.x - margin +
               fmod(prop->share.x * vista->seen.w + margin + prop->speed * scene->time, lap);
    } else if (prop->motion == MOTION_FLOAT) {
        at.y += 12 * wave;
    } else if (prop->motion == MOTION_SPIN) {
        style.angle = prop->speed * scene->time;
    } else if (prop->motion == MOTION_SHIMMER) {
        style.stretch = (mq_vec){1.1 - 0.1 * wave, 0.85 + 0.3 * wave};
        style.fade = 0.35 * wave;
        style.additive = true;
    }
    if (prop->motion == MOTION_LAYER)
        draw_layer(vista, prop, sprite, at.y);
    else if (prop->motion == MOTION_FLOCK)
        draw_flock(vista, sprite, at, style);
    else
        mq_draw_sprite(scene->canvas, sprite, at, style);
}

static void draw_vista(const Scene *scene, SkyTheme theme, mq_vec field, double floors)
{
    const Sky *sky = &cloudvana_skies[theme];
    mq_rect seen = mq_canvas_visible(scene->canvas);
    Vista vista = {scene, sky, field, seen, floors};
    const mq_stop stops[] = {
        {0, sky->zenith}, {0.5, sky->middle}, {0.82, sky->horizon}, {1, sky->horizon}};
    double ground = field.y + SINKING * floors - 1;
    if (scene->stage->access.quiet) {
        mq_draw_box(scene->canvas, mq_rect_grow(seen, 2), 0, (mq_paint){QUIET_COLOR});
        return;
    }
    if (seen.y < 0)
        mq_draw_box(scene->canvas, (mq_rect){seen.x - 2, seen.y - 2, seen.w + 4, 4 - seen.y}, 0,
                    (mq_paint){sky->zenith});
    mq_draw_gradient(scene->canvas, (mq_rect){seen.x, 0, seen.w, ground + 1}, stops,
                     MQ_COUNT(stops));
    if (sky->starry)
        draw_stars(&vista);
    for (const Prop *prop = sky->props; prop->sprite; prop++) {
        draw_prop(&vista, prop);
    }
    if (ground < seen.y + seen.h)
        mq_draw_box(scene->canvas,
                    (mq_rect){seen.x - 2, ground, seen.w + 4, seen.y + seen.h - ground + 2}, 0,
                    (mq_paint){sky->ground});
    draw_fall(&vista);
}

static SkyTheme sky_of_floor(const ClimbPlan *plan, int floor)
{
    return plan->skies.items[(floor - 1) / plan->floors_a_sky % plan->skies.count];
}

SkyTheme cloudvana_sky_in_play(const Scene *scene)
{
    return scene->plan ? sky_of_floor(scene->plan, scene->game->head.level) : scene->level->theme;
}

/* The landscape sinks a little with each floor, and then gives way to the next one. */
static void draw_climb(const Scene *scene)
{
    int rest = scene->game->climb.rest_ticks;
    int floor = MQ_MAX(scene->game->head.level - (rest > 0 && rest < DEAL_TICKS), 1);
    double rise = mq_ease(MQ_EASE_IN_OUT, rise_of(scene));
    draw_vista(scene, sky_of_floor(scene->plan, floor), scene->level->field,
               (floor - 1) % scene->plan->floors_a_sky + rise);
    if (rise == 0 || !is_jackpot(scene->plan, floor))
        return;
    mq_canvas_push_opacity(scene->canvas, rise);
    draw_vista(scene, sky_of_floor(scene->plan, floor + 1), scene->level->field, 0);
    mq_canvas_pop(scene->canvas);
}

/* Files bounce off the sides and the top, so these are shown wherever the sky goes on past them. */
static void draw_edges(const Scene *scene)
{
    mq_rect seen = mq_rect_grow(mq_canvas_visible(scene->canvas), 2);
    mq_vec field = scene->level->field;
    double bottom = seen.y + seen.h;
    const mq_rect outside[] = {{seen.x, seen.y, -seen.x, seen.h},
                               {field.x, seen.y, seen.x + seen.w - field.x, seen.h},
                               {0, seen.y, field.x, -seen.y}};
    const mq_vec corners[] = {{0, bottom}, {0, 0}, {field.x, 0}, {field.x, bottom}};
    for (int i = 0; i < MQ_COUNT(outside); i++)
        if (outside[i].w > 4 && outside[i].h > 4)
            mq_draw_box(scene->canvas, outside[i], 0, (mq_paint){0x1B24503C});
    for (int i = 0; i < 3; i++)
        if (i == 1 ? seen.y < -4 : seen.x < -4)
            mq_draw_line(scene->canvas, corners[i], corners[i + 1],
                         (mq_paint){0xFFFFFF90, .stroke = 3});
}

void cloudvana_draw_scenery(const Scene *scene)
{
    if (scene->plan)
        draw_climb(scene);
    else
        draw_vista(scene, scene->level->theme, scene->level->field, 0);
    draw_edges(scene);
}

void cloudvana_draw_backdrop(const Scene *scene, SkyTheme theme)
{
    mq_rect window = scene->stage->layout.viewport.window;
    double scale = window.h / (is_upright(scene) ? MQ_FIELD_WIDTH : MQ_FIELD_HEIGHT);
    mq_canvas_push_field(scene->canvas,
                         (mq_projection){.origin = {window.x, window.y}, .scale = scale}, false);
    draw_vista(scene, theme, (mq_vec){window.w / scale, window.h / scale}, 0);
    mq_canvas_pop(scene->canvas);
}
