/* Launched files: their build, their flight, and their arrival or loss. */
#include "step.h"

/* How far a file's build may lie beyond the small and the large one, as a share of the gap. */
#define BUILD_OVERSHOOT 0.3
#define MIN_RADIUS 8.0

/* 0 for the small file and 1 for the large. It goes by the square root, as a disc's radius does. */
static double bulk(const CloudvanaFigures *figures, double gb)
{
    double small = mq_sqrt(figures->small.gb);
    double share = (mq_sqrt(gb) - small) / (mq_sqrt(figures->large.gb) - small);
    return MQ_CLAMP(share, -BUILD_OVERSHOOT, 1 + BUILD_OVERSHOOT);
}

double cloudvana_file_radius(const CloudvanaFigures *figures, double gb)
{
    double radius = mq_lerp(figures->small.radius, figures->large.radius, bulk(figures, gb));
    return MQ_MAX(radius, MIN_RADIUS);
}

double cloudvana_file_speed(const CloudvanaFigures *figures, double gb, double force)
{
    double small = mq_lerp(figures->small.min_speed, figures->small.max_speed, force);
    double large = mq_lerp(figures->large.min_speed, figures->large.max_speed, force);
    double speed = mq_lerp(small, large, bulk(figures, gb));
    return MQ_CLAMP(speed, 1.0, (double)MAX_FILE_SPEED);
}

mq_vec cloudvana_mirror(const CloudvanaLevel *level, double radius, mq_vec at, int banks)
{
    double span = level->field.x - 2 * radius;
    return (mq_vec){banks * span + (banks % 2 ? level->field.x - at.x : at.x), at.y};
}

mq_vec cloudvana_fold(const CloudvanaLevel *level, double radius, mq_vec at)
{
    double span = level->field.x - 2 * radius;
    int banks = mq_floor((at.x - radius) / span);
    double x = at.x - banks * span;
    return (mq_vec){banks % 2 ? level->field.x - x : x, at.y};
}

void cloudvana_lose_file(const Step *step, File *file, Loss loss)
{
    file->gone = true;
    mq_emit(step->events, (mq_event){CLOUDVANA_FILE_LOST, file->at, (int)loss, file->gb});
}

/* Mirrors one coordinate in an edge that it has crossed. `outward` is the edge's side, 1 or -1. */
static bool rebound(double *place, double *speed, double edge, double outward)
{
    if ((*place - edge) * outward <= 0 || *speed * outward <= 0)
        return false;
    *place = 2 * edge - *place;
    *speed = -*speed;
    return true;
}

static void bounce_off_edges(const Step *step, File *file, double radius)
{
    bool side = rebound(&file->at.x, &file->velocity.x, radius, -1) ||
                rebound(&file->at.x, &file->velocity.x, step->level->field.x - radius, 1);
    bool top = rebound(&file->at.y, &file->velocity.y, radius, -1);
    if (!side && !top)
        return;
    file->banks++;
    mq_emit(step->events, (mq_event){CLOUDVANA_BOUNCED, file->at, -1, file->gb});
}

static void fly(const Step *step, File *file)
{
    double radius = cloudvana_file_radius(step->figures, file->gb);
    mq_vec from = file->at;
    file->at = mq_vec_add(file->at, file->velocity);
    file->flown_ticks++;
    bounce_off_edges(step, file, radius);
    cloudvana_meet_obstacles(step, file, &from);
    if (file->gone || file->state != FILE_FLYING)
        return;
    if (step->level->has_bounces && file->banks > step->level->bounces)
        cloudvana_lose_file(step, file, LOSS_BROKEN);
    cloudvana_reach_clouds(step, file, from);
    if (file->gone)
        return;
    if (file->at.y - radius > step->level->field.y)
        cloudvana_lose_file(step, file, LOSS_FELL);
    else if (file->flown_ticks >= mq_seconds_to_ticks(step->figures->lifetime))
        cloudvana_lose_file(step, file, LOSS_EXPIRED);
}

static void eject(const Step *step, File *file)
{
    double angle = mq_random_real(&step->game->head.random, -180, 180);
    file->velocity = mq_vec_from_angle(angle, mq_vec_length(file->velocity));
    file->state = FILE_FLYING;
    mq_emit(step->events, (mq_event){CLOUDVANA_EJECTED, file->at, 0, file->gb});
}

static void stay_held(const Step *step, File *file)
{
    file->at = mq_vec_add(step->game->obstacles.items[file->holder].at, file->grip);
    file->hold_ticks -= file->hold_ticks > 0;
    if (file->hold_ticks > 0)
        return;
    if (file->state == FILE_FROZEN)
        cloudvana_lose_file(step, file, LOSS_SHATTERED);
    else
        eject(step, file);
}

void cloudvana_move_files(const Step *step)
{
    Cloudvana *game = step->game;
    /* From the last to the first: a splitter's new half is added behind, and waits a tick. */
    for (int i = game->files.count - 1; i >= 0; i--) {
        File *file = &game->files.items[i];
        file->flare_ticks -= file->flare_ticks > 0;
        if (file->state == FILE_FLYING)
            fly(step, file);
        else
            stay_held(step, file);
        if (file->gone)
            MQ_POOL_REMOVE(game->files, i);
    }
}
