/* The keys of a Tuning, which the catalogue of obstacles and the levels share. */
#ifndef CLOUDVANA_TUNING_KEYS_H
#define CLOUDVANA_TUNING_KEYS_H

#include "content.h"

/* `IF_MISSING(member, default)` says what happens to a key that a file leaves out. */
/* clang-format off */
#define TUNING_KEYS(owner, IF_MISSING) \
    {"heading", MQ_KEY_REAL(owner, tuning.heading), IF_MISSING(heading, "0"), \
     .min = -360, .max = 360, .role = MQ_ROLE_ANGLE, \
     .help = "The direction of a beam, shock, jet, wall, wind or portal"}, \
    {"length", MQ_KEY_REAL(owner, tuning.length), IF_MISSING(length, "200"), \
     .max = MAX_RAY_LENGTH, .role = MQ_ROLE_LENGTH, \
     .help = "The full length of a beam, shock, jet, wall or wind, or how far a portal leads"}, \
    {"range", MQ_KEY_REAL(owner, tuning.range), IF_MISSING(range, "0"), \
     .max = MAX_RAY_LENGTH, .role = MQ_ROLE_RADIUS, \
     .help = "How far a hunter or a magnet reaches"}, \
    {"period", MQ_KEY_REAL(owner, tuning.period), IF_MISSING(period, "3"), \
     .min = MIN_PERIOD, .max = MAX_LEVEL_SECONDS, \
     .help = "Seconds for one cycle of a beam, shock, jet or spinner"}, \
    {"on", MQ_KEY_REAL(owner, tuning.on), IF_MISSING(on, "1"), \
     .max = MAX_LEVEL_SECONDS, \
     .help = "Seconds at the start of each period for which a beam or shock is on"}, \
    {"offset", MQ_KEY_REAL(owner, tuning.offset), IF_MISSING(offset, "0"), \
     .min = -MAX_LEVEL_SECONDS, .max = MAX_LEVEL_SECONDS, \
     .help = "How many seconds into its period it is when the level starts"}
/* clang-format on */

#endif
