/* Movement paths: a loop of points, each with the speed at which it is approached.
 *
 *     movingAction: (300, 400, 80), (700, 400, 160)
 *
 * A mover starts at the first point and travels to each next one at that point's speed. From the
 * last it goes back to the first, at the first's speed, and repeats. Its place is a function of
 * time alone, so it needs no state, never drifts, and can be asked for at any moment. */
#ifndef MARQUEE_SIM_PATH_H
#define MARQUEE_SIM_PATH_H

#include "marquee/content/schema.h"
#include "marquee/sim/vec.h"

enum { MQ_MAX_WAYPOINTS = 256, MQ_PATH_REACH = 4096 };

typedef struct mq_waypoint {
    mq_vec at;
    double speed; /* units a second */
} mq_waypoint;

typedef MQ_LIST(mq_waypoint) mq_path;

/* The parts of (x, y, speed). Points lie within MQ_PATH_REACH of the origin. */
extern const mq_key mq_waypoint_parts[];

/* An optional key for an mq_path member. The schema's `check` must pass it to mq_path_check. */
#define MQ_KEY_PATH(owner, member)                                                           \
    MQ_KEY_LIST(owner, member, MQ_TYPE_TUPLE), .parts = mq_waypoint_parts, .optional = true, \
                                               .max_count = MQ_MAX_WAYPOINTS, .role = MQ_ROLE_PATH

/* Rejects a point that is never reached, because its speed is about zero. */
void mq_path_check(const mq_path *path, mq_checker *checker);

/* How long one lap takes. Zero for a path that goes nowhere. */
double mq_path_lap_seconds(const mq_path *path);
/* Where a mover is that many seconds after its start. The path must have a point. */
mq_vec mq_path_at(const mq_path *path, double seconds);

#endif
