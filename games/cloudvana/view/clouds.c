/* The clouds, and the faces that they pull. */
#include "style.h"

#define MOOD_SECONDS 0.9
#define ARRIVING_SECONDS 0.3
#define EAGER_DISTANCE 230.0
/* The catch that the picture was drawn round. */
#define PICTURED_WIDTH 220.0
#define PICTURED_HEIGHT 110.0

static void draw_squashed(const Scene *scene, mq_vec at, double scale, const mq_sprite *face,
                          double squash, uint32_t tint)
{
    mq_vec stretch = {scene->figures->cloud_width / PICTURED_WIDTH * (1 + squash),
                      scene->figures->cloud_height / PICTURED_HEIGHT * (1 - squash)};
    mq_draw_sprite(scene->canvas, scene->art->cloud, at,
                   (mq_sprite_style){.scale = scale, .stretch = stretch, .tint = tint});
    mq_draw_sprite(scene->canvas, face, (mq_vec){at.x, at.y + 4 * scale},
                   (mq_sprite_style){.scale = scale, .stretch = stretch});
}

static double breath(const Scene *scene, double lag)
{
    return 0.025 * (mq_pulse(scene->time + lag, 0.4) - 0.5);
}

void cloudvana_draw_cloud(const Scene *scene, mq_vec at, double scale, const mq_sprite *face)
{
    draw_squashed(scene, at, scale, face, breath(scene, scale), MQ_WHITE);
}

const mq_sprite *cloudvana_idle_face(const Scene *scene, int cloud)
{
    bool blinking = fmod(scene->time + 1 + cloud * 1.3, 3.7) < 0.14;
    return blinking ? scene->art->face_blink : scene->art->face_awake;
}

static const mq_sprite *choose_face(const Scene *scene, int index)
{
    const Mood *mood = &scene->view->moods[index];
    mq_phase phase = scene->game->head.phase;
    if (mood->seconds_left > 0)
        return mood->sick ? scene->art->face_sick : scene->art->face_happy;
    if (phase == MQ_CLEARED || phase == MQ_WON || scene->game->climb.rest_ticks >= DEAL_TICKS)
        return scene->art->face_happy;
    if (is_full(&scene->level->clouds.items[index], &scene->game->clouds.items[index]))
        return scene->art->face_blink;
    MQ_EACH (const File, file, scene->game->files)
        if (mq_vec_distance(file->at, scene->game->clouds.items[index].at) < EAGER_DISTANCE)
            return scene->art->face_eager;
    return cloudvana_idle_face(scene, index);
}

/* A ghost of the cloud marks where it will hop to next. */
static void draw_next_hop(const Scene *scene, const Cloud *cloud, const CloudSpec *spec)
{
    mq_vec next = cloud->hop < spec->hops.count ? spec->hops.items[cloud->hop]
                                                : placement_at(&spec->place, scene->game->clock);
    mq_draw_sprite(scene->canvas, scene->art->cloud, next,
                   (mq_sprite_style){.scale = cloud->scale / 100, .fade = 0.8});
}

/* What a cloud with a capacity can still take, on a gauge under it. */
static void draw_room(const Scene *scene, const Cloud *cloud, const CloudSpec *spec, mq_vec at)
{
    mq_vec radii = catch_radii(scene->figures, cloud->scale);
    double size = MQ_MAX(20, MQ_LEAST_LABEL / MQ_MAX(scene->stage->layout.projection.scale, 0.4));
    mq_rect bar = mq_rect_around((mq_vec){at.x, at.y + radii.y + 8}, 4.4 * size, 1.2 * size);
    cloudvana_draw_bar(scene->canvas, bar, cloud->held / spec->capacity);
    if (is_full(spec, cloud))
        mq_draw_text(scene->canvas, mq_rect_centre(bar), cloudvana_score_font(size), "full");
    else
        mq_draw_textf(scene->canvas, mq_rect_centre(bar), cloudvana_score_font(size), "%s GB",
                      mq_real_text(spec->capacity - cloud->held, 1).text);
}

void cloudvana_draw_clouds(const Scene *scene)
{
    for (int i = 0; i < scene->game->clouds.count; i++) {
        const Cloud *cloud = &scene->game->clouds.items[i];
        Mood *mood = &scene->view->moods[i];
        mood->seconds_left = MQ_MAX(mood->seconds_left - scene->stage->elapsed, 0.0);
        double felt = mood->seconds_left / MOOD_SECONDS;
        double wobble = 0.14 * felt * felt * mq_sin(900 * (1 - felt));
        mq_vec at = mq_blend_vec(scene->stage, scene->before->clouds.items[i].at, cloud->at, LEAP);
        const CloudSpec *spec = &scene->level->clouds.items[i];
        if (cloud->hop != scene->before->clouds.items[i].hop)
            mood->arriving = ARRIVING_SECONDS;
        mood->arriving = MQ_MAX(mood->arriving - scene->stage->elapsed, 0.0);
        double swell =
            mq_lerp(0.5, 1, mq_ease(MQ_EASE_BACK, 1 - mood->arriving / ARRIVING_SECONDS));
        uint32_t tint = is_full(spec, cloud) ? 0xFFE9A8FF : MQ_WHITE;
        if (spec->hops.count > 0)
            draw_next_hop(scene, cloud, spec);
        draw_squashed(scene, at, swell * cloud->scale / 100, choose_face(scene, i),
                      breath(scene, i) + wobble,
                      mq_color_mix(tint, 0xA8E070FF, mood->sick ? sqrt(felt) : 0));
        if (spec->capacity > 0)
            draw_room(scene, cloud, spec, at);
    }
}

mq_vec cloudvana_feed_cloud(const Scene *scene, mq_vec near, bool sick)
{
    const Cloud *clouds = scene->before->clouds.items;
    int nearest = 0;
    for (int i = 1; i < scene->game->clouds.count; i++)
        if (mq_vec_distance(clouds[i].at, near) / clouds[i].scale <
            mq_vec_distance(clouds[nearest].at, near) / clouds[nearest].scale)
            nearest = i;
    scene->view->moods[nearest] = (Mood){.seconds_left = MOOD_SECONDS, .sick = sick};
    mq_vec at = clouds[nearest].at;
    return (mq_vec){at.x, at.y - catch_radii(scene->figures, clouds[nearest].scale).y};
}
