/* Warnings for a level that is valid, but that cannot be what its maker meant. */
#include "cloudvana.h"

enum { SAMPLES_A_LEG = 32 };

typedef struct Reach {
    mq_rect area; /* where a file's centre can be */
    mq_vec from;
    double distance;
} Reach;

static bool is_within(const Reach *reach, mq_vec at, mq_vec radii)
{
    mq_vec gap = mq_vec_sub(mq_nearest_in_rect(reach->area, at), at);
    return mq_vec_length((mq_vec){gap.x / radii.x, gap.y / radii.y}) < 1 &&
           mq_circles_overlap(reach->from, reach->distance, at, MQ_MAX(radii.x, radii.y));
}

static bool comes_within(const Reach *reach, const Placement *place, mq_vec radii)
{
    const mq_path *path = &place->path;
    for (int leg = 0; leg < path->count; leg++) {
        mq_vec start = path->items[leg].at;
        mq_vec end = path->items[(leg + 1) % path->count].at;
        for (int sample = 0; sample < SAMPLES_A_LEG; sample++)
            if (is_within(reach, mq_vec_lerp(start, end, (double)sample / SAMPLES_A_LEG), radii))
                return true;
    }
    return path->count == 0 && is_within(reach, place->at, radii);
}

static Reach measure_reach(const CloudvanaLevel *level, const CloudvanaFigures *figures)
{
    double radius = MQ_MAX(figures->small.radius, figures->large.radius);
    double speed = 0;
    MQ_EACH (const FileOdds, odds, level->files) {
        radius = MQ_MIN(radius, cloudvana_file_radius(figures, odds->gb));
        speed = MQ_MAX(speed, cloudvana_file_speed(figures, odds->gb, 1));
    }
    double slide = level->launcher == LAUNCHER_RAIL ? level->field.x : 0;
    return (Reach){.area = {radius, radius, level->field.x - 2 * radius, level->field.y},
                   .from = level->launcher_at,
                   .distance = speed * mq_seconds_to_ticks(figures->lifetime) + slide};
}

void cloudvana_check_reach(const CloudvanaLevel *level, const CloudvanaFigures *figures,
                           mq_checker *checker)
{
    Reach reach = measure_reach(level, figures);
    double room = 0;
    MQ_EACH (const CloudSpec, cloud, level->clouds) {
        const Placement *place = &cloud->place;
        mq_vec radii = catch_radii(figures, cloud->scale);
        if (!comes_within(&reach, place, radii))
            mq_warn(checker, place->path.count ? (const void *)&place->path : &place->at,
                    "this cloud is out of reach: files stay inside the field of %d by %d, and fly "
                    "%d units at most",
                    mq_round(level->field.x), mq_round(level->field.y), mq_round(reach.distance));
        MQ_EACH (const mq_vec, hop, cloud->hops)
            if (!is_within(&reach, *hop, radii))
                mq_warn(checker, hop, "this cloud hops out of reach, and would never come back");
        room += cloud->capacity > 0 ? cloud->capacity : level->target_gb;
    }
    if (room + GB_TOLERANCE < level->target_gb)
        mq_warn(checker, &level->target_gb, "the target is more than the clouds can hold");
}
