/* The three launchers, with their aiming aids. */
#include "style.h"

#define FULL_DRAW 72.0 /* how far the pouch goes back at full force */
#define FORK_HALF_WIDTH 38.0
#define PERCH_DROP 92.0
#define FORK_DROP 16.0 /* from the fork's tips to the middle of its picture */
#define FULL_AIM 180.0 /* the length of the dotted line at full force */
#define TALL_AIM 2.2
enum { AIM_DOTS = 8, SIGNAL_BARS = 5 };

const mq_sprite *cloudvana_launcher_picture(const Art *art, LauncherKind kind)
{
    if (kind == LAUNCHER_SLINGSHOT)
        return art->slingshot;
    return kind == LAUNCHER_CANNON ? art->cannon : art->rail_cart;
}

static bool uses_pointer(const Scene *scene)
{
    return scene->stage->scheme == MQ_SCHEME_MOUSE || scene->stage->scheme == MQ_SCHEME_TOUCH;
}

static void draw_loaded_file(const Scene *scene, mq_vec at)
{
    const Launcher *launcher = &scene->game->launcher;
    if (scene->game->queue.count == 0 || is_sky_busy(scene->game))
        return;
    /* It pops in during the second half of the reload. */
    double reload = MQ_MAX(scene->figures->reload * MQ_TICKS_PER_SECOND, 1.0);
    double scale = mq_ease(MQ_EASE_BACK, 1 - 2 * launcher->reload_ticks / reload) *
                   mq_lerp(0.6, 1, mq_ease(MQ_EASE_BACK, scene->view->since_swap * 6));
    File file = {.gb = scene->game->queue.items[0], .shield = launcher->shield};
    if (scale > 0)
        cloudvana_draw_file(scene, &file, at, scale);
}

/* In a tall field the line is longer, and shows the bounces off the sides. */
static void draw_aim(const Scene *scene, mq_vec from, double aim, double start, double length)
{
    const Cloudvana *game = scene->game;
    if (game->head.phase != MQ_PLAYING)
        return;
    double stretch = scene->level->field.y > MQ_FIELD_HEIGHT ? TALL_AIM : 1;
    if (scene->plan)
        stretch = ramp_at(scene->plan, scene->plan->guide, game->head.level) / FULL_AIM;
    int dots = mq_round(AIM_DOTS * MQ_MAX(0.7 * stretch, 1.0));
    double page =
        cloudvana_file_radius(scene->figures, game->queue.count ? game->queue.items[0] : 1);
    for (int dot = 0; dot < dots; dot++) {
        double part = (dot + 1.0) / dots;
        mq_vec at = mq_vec_add(from, mq_vec_from_angle(aim, start + stretch * length * part));
        double radius = 5 - 2 * part;
        at = cloudvana_fold(scene->level, page, at);
        mq_draw_disc(scene->canvas, at, radius + 2, (mq_paint){INK});
        mq_draw_disc(scene->canvas, at, radius, (mq_paint){MQ_WHITE});
    }
}

/* Force as bars of signal strength. The last bar fills from the bottom. */
static void draw_signal(const Scene *scene, mq_vec launcher, double force)
{
    double side = launcher.x > scene->level->field.x - 200 ? -170 : 92;
    for (int bar = 0; bar < SIGNAL_BARS; bar++) {
        double height = 12 + 8 * bar;
        double full = MQ_CLAMP(force * SIGNAL_BARS - bar, 0.0, 1.0);
        mq_rect box = {launcher.x + side + 16 * bar, launcher.y + 16 - height, 9, height};
        mq_draw_box(scene->canvas, mq_rect_grow(box, 2.5), 5, (mq_paint){INK});
        box.y += height * (1 - full);
        box.h *= full;
        if (full > 0)
            mq_draw_box(scene->canvas, box, 2.5, (mq_paint){force >= 1 ? SUN : LEAF});
    }
}

static void draw_band(const Scene *scene, mq_vec tip, mq_vec pouch)
{
    mq_draw_line(scene->canvas, tip, pouch, (mq_paint){INK, .stroke = 10});
    mq_draw_line(scene->canvas, tip, pouch, (mq_paint){CORAL, .stroke = 5});
}

void cloudvana_draw_fork(const Scene *scene, mq_vec at, mq_vec pouch)
{
    mq_draw_sprite(scene->canvas, scene->art->slingshot, (mq_vec){at.x, at.y + FORK_DROP},
                   (mq_sprite_style){0});
    draw_band(scene, (mq_vec){at.x - FORK_HALF_WIDTH, at.y}, pouch);
    draw_band(scene, (mq_vec){at.x + FORK_HALF_WIDTH, at.y}, pouch);
}

/* Where the pull began and where it is, since that may be far from the slingshot. */
static void draw_pull(const Scene *scene, const Launcher *launcher)
{
    mq_vec pull =
        mq_vec_limit(mq_vec_sub(launcher->pointer, launcher->anchor), scene->figures->full_pull);
    mq_vec end = mq_vec_add(launcher->anchor, pull);
    mq_draw_disc(scene->canvas, launcher->anchor, scene->figures->min_pull,
                 (mq_paint){0xFFFFFFB0, .stroke = 3});
    mq_draw_line(scene->canvas, launcher->anchor, end, (mq_paint){0xFFFFFF60, .stroke = 4});
    mq_draw_disc(scene->canvas, end, 8, (mq_paint){0xFFFFFFB0});
}

static void draw_slingshot(const Scene *scene, const Launcher *launcher, double aim)
{
    mq_vec at = launcher->at;
    bool drawn = cloudvana_is_drawn(launcher, scene->figures);
    bool by_keys = !uses_pointer(scene) && scene->stage->host && !launcher->pulling;
    double since = scene->view->since_launch;
    double twang = -26 * MQ_MAX(1 - since * 3, 0.0) * mq_cos(since * 2200);
    double back = drawn ? FULL_DRAW * launcher->force : twang;
    mq_vec pouch = mq_vec_sub(at, mq_vec_from_angle(aim, back));
    if (launcher->pulling && !launcher->keyed && mq_vec_distance(launcher->anchor, at) > FULL_DRAW)
        draw_pull(scene, launcher);
    cloudvana_draw_fork(scene, at, pouch);
    if (drawn || by_keys) {
        draw_aim(scene, at, aim, 24, mq_lerp(70, FULL_AIM, launcher->force));
        draw_signal(scene, at, launcher->force);
    }
    draw_loaded_file(scene, pouch);
}

/* 1 at a launch, and soon 0. */
static double recoil(const Scene *scene)
{
    return 1 - mq_ease(MQ_EASE_OUT, scene->view->since_launch * 4);
}

static void draw_cannon(const Scene *scene, mq_vec at, double aim)
{
    draw_aim(scene, at, aim, 72, 130);
    mq_draw_sprite(scene->canvas, scene->art->cannon_barrel,
                   mq_vec_sub(at, mq_vec_from_angle(aim, 16 * recoil(scene))),
                   (mq_sprite_style){aim});
    mq_draw_sprite(scene->canvas, scene->art->cannon_base, (mq_vec){at.x, at.y + 24},
                   (mq_sprite_style){0});
    draw_loaded_file(scene, (mq_vec){at.x, at.y + 10});
}

static void draw_rail(const Scene *scene, mq_vec at)
{
    mq_draw_tiled(scene->canvas, scene->art->rail_track,
                  (mq_rect){0, at.y + 40, scene->level->field.x, 24}, (mq_vec){0, 0},
                  (mq_sprite_style){0});
    draw_aim(scene, at, STRAIGHT_UP, 30, 150);
    mq_draw_sprite(
        scene->canvas, scene->art->rail_cart, (mq_vec){at.x, at.y + 10 + 4 * recoil(scene)},
        (mq_sprite_style){.stretch = {1 + 0.1 * recoil(scene), 1 - 0.12 * recoil(scene)}});
    draw_loaded_file(scene, (mq_vec){at.x, at.y - 10});
}

static void draw_lock(const Scene *scene, mq_vec at, int ticks)
{
    double rattle =
        18 * MQ_MAX(1 - scene->view->since_refusal * 3, 0.0) * mq_sin(scene->time * 2600);
    mq_draw_disc(scene->canvas, at, 46, (mq_paint){mq_color_fade(INK, 0.75)});
    mq_draw_sprite(scene->canvas, scene->art->padlock, at, (mq_sprite_style){rattle, 1.2});
    mq_draw_textf(scene->canvas, (mq_vec){at.x, at.y - 68}, cloudvana_timer_font(28), "%d",
                  (ticks + MQ_TICKS_PER_SECOND - 1) / MQ_TICKS_PER_SECOND);
}

/* Its jets roar on the way up to the next floor. */
static void draw_perch(const Scene *scene, mq_vec at)
{
    double thrust = 12 + 4 * mq_pulse(scene->time, 6) + 46 * mq_sin(180 * rise_of(scene));
    for (int side = -1; side <= 1; side += 2) {
        mq_vec jet = {at.x + 48 * side, at.y + 16 + 0.7 * thrust};
        mq_draw_ellipse(scene->canvas, jet, (mq_vec){8, thrust},
                        (mq_paint){0xFFF3A3FF, .to = 0xFF8C4040});
    }
    mq_draw_sprite(scene->canvas, scene->art->perch, at, (mq_sprite_style){0});
}

void cloudvana_draw_launcher(const Scene *scene)
{
    const Launcher *launcher = &scene->game->launcher;
    double aim = mq_angle_lerp(scene->before->launcher.aim, launcher->aim, scene->stage->blend);
    mq_vec at = launcher->at;
    if (launcher->kind == LAUNCHER_SLINGSHOT) {
        if (scene->plan)
            draw_perch(scene, (mq_vec){at.x, at.y + PERCH_DROP});
        draw_slingshot(scene, launcher, aim);
    } else if (launcher->kind == LAUNCHER_CANNON) {
        draw_cannon(scene, at, aim);
    } else {
        at = mq_blend_vec(scene->stage, scene->before->launcher.at, at, LEAP);
        draw_rail(scene, at);
    }
    if (launcher->locked_ticks > 0)
        draw_lock(scene, at, launcher->locked_ticks);
}
