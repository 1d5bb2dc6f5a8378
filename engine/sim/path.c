#include "marquee/sim/path.h"

#define MIN_SPEED 0.01
#define MAX_SPEED 5000

const mq_key mq_waypoint_parts[] = {
    {"x", MQ_KEY_REAL(mq_waypoint, at.x), .min = -MQ_PATH_REACH, .max = MQ_PATH_REACH},
    {"y", MQ_KEY_REAL(mq_waypoint, at.y), .min = -MQ_PATH_REACH, .max = MQ_PATH_REACH},
    {"speed", MQ_KEY_REAL(mq_waypoint, speed), .max = MAX_SPEED},
    {0}};

/* Leg n starts at point n. The last leg closes the loop. */
static const mq_waypoint *leg_end(const mq_path *path, int leg)
{
    return &path->items[(leg + 1) % path->count];
}

static double leg_length(const mq_path *path, int leg)
{
    return mq_vec_distance(path->items[leg].at, leg_end(path, leg)->at);
}

static double leg_seconds(const mq_path *path, int leg)
{
    return leg_length(path, leg) / MQ_MAX(leg_end(path, leg)->speed, MIN_SPEED);
}

void mq_path_check(const mq_path *path, mq_checker *checker)
{
    for (int leg = 0; leg < path->count; leg++) {
        const mq_waypoint *end = leg_end(path, leg);
        if (end->speed < MIN_SPEED && leg_length(path, leg) > 0)
            mq_reject(checker, end, "point %d of the path is never reached: give it a speed",
                      (int)(end - path->items) + 1);
    }
}

double mq_path_lap_seconds(const mq_path *path)
{
    double seconds = 0;
    for (int leg = 0; leg < path->count; leg++)
        seconds += leg_seconds(path, leg);
    return seconds;
}

mq_vec mq_path_at(const mq_path *path, double seconds)
{
    double lap = mq_path_lap_seconds(path);
    if (lap <= 0)
        return path->items[0].at;
    double left = seconds - lap * mq_floor(seconds / lap);
    for (int leg = 0; leg < path->count; leg++) {
        double takes = leg_seconds(path, leg);
        if (takes > 0 && left < takes)
            return mq_vec_lerp(path->items[leg].at, leg_end(path, leg)->at, left / takes);
        left -= takes;
    }
    return path->items[0].at;
}
