/* The clouds: where they are, and what a file that reaches one adds. */
#include "step.h"

static void move_cloud(const Step *step, Cloud *cloud, const CloudSpec *spec)
{
    const Cloudvana *game = step->game;
    if (step->plan) {
        cloud->at = cloudvana_piece_at(&game->climb.cloud, game->clock);
        cloud->scale = ramp_at(step->plan, step->plan->cloud_scale, game->head.level);
        return;
    }
    cloud->at =
        cloud->hop > 0 ? spec->hops.items[cloud->hop - 1] : placement_at(&spec->place, game->clock);
    cloud->scale = spec->scale;
}

void cloudvana_move_clouds(const Step *step)
{
    for (int i = 0; i < step->level->clouds.count; i++)
        move_cloud(step, &step->game->clouds.items[i], &step->level->clouds.items[i]);
}

/* Whether the file's centre passed through the ellipse on its way from `from`. */
static bool catches(const CloudvanaFigures *figures, const Cloud *cloud, mq_vec from, mq_vec to)
{
    mq_vec radii = catch_radii(figures, cloud->scale);
    mq_vec start = {(from.x - cloud->at.x) / radii.x, (from.y - cloud->at.y) / radii.y};
    mq_vec end = {(to.x - cloud->at.x) / radii.x, (to.y - cloud->at.y) / radii.y};
    mq_vec nearest = mq_nearest_on_segment(start, end, (mq_vec){0, 0});
    return mq_vec_dot(nearest, nearest) < 1;
}

static void upload(const Step *step, File *file, Cloud *cloud, const CloudSpec *spec)
{
    Cloudvana *game = step->game;
    double gain = file->infected ? -file->gb : file->gb + file->cargo;
    /* A virus takes from a cloud with a capacity only what can be put back in it. */
    if (spec->capacity > 0) {
        gain = MQ_CLAMP(gain, -cloud->held, spec->capacity - cloud->held);
        cloud->held += gain;
    }
    game->uploaded_gb = MQ_MAX(game->uploaded_gb + gain, 0.0);
    file->gone = true;
    mq_emit(step->events, (mq_event){CLOUDVANA_UPLOADED, file->at, file->shot, gain});
    if (step->plan && !file->infected)
        cloudvana_score_upload(step, file);
    if (is_full(spec, cloud)) {
        mq_emit(step->events, (mq_event){CLOUDVANA_FILLED, cloud->at, .value = cloud->held});
    } else if (spec->hops.count > 0) {
        mq_emit(step->events, (mq_event){CLOUDVANA_HOPPED, cloud->at, .value = cloud->scale});
        cloud->hop = (cloud->hop + 1) % (spec->hops.count + 1);
        move_cloud(step, cloud, spec);
    }
}

void cloudvana_reach_clouds(const Step *step, File *file, mq_vec from)
{
    for (int i = 0; i < step->game->clouds.count && !file->gone; i++) {
        Cloud *cloud = &step->game->clouds.items[i];
        const CloudSpec *spec = &step->level->clouds.items[i];
        if (!catches(step->figures, cloud, from, file->at))
            continue;
        if (is_full(spec, cloud))
            cloudvana_lose_file(step, file, LOSS_REFUSED);
        else
            upload(step, file, cloud, spec);
    }
}
