/* What each theme's sky is made of. */
#ifndef CLOUDVANA_SKIES_H
#define CLOUDVANA_SKIES_H

#include "view.h"

typedef enum Motion {
    MOTION_STILL,
    MOTION_LAYER, /* a landscape, mirrored to either side as far as is seen */
    MOTION_DRIFT, /* across all that is seen, at `speed` units a second */
    MOTION_FLOCK, /* likewise, five of it, with beating wings */
    MOTION_FLOAT,
    MOTION_SPIN,    /* at `speed` degrees a second */
    MOTION_SHIMMER, /* as light */
} Motion;

/* Lists end in {0}, and run from the back to the front. */
typedef struct Prop {
    const char *sprite;
    Motion motion;
    double depth; /* from 0, far away, to 1: how much it sinks in a climb */
    /* A thing on the ground is `x` units from the middle and `up` from the bottom. One in the sky
     * is at `share` of the field's width and height. */
    double x, up;
    mq_vec share;
    double scale, speed;
    uint32_t tint;
} Prop;

typedef enum Fall { FALL_NONE, FALL_RAIN, FALL_SNOW, FALL_LEAVES, FALL_METEORS } Fall;

typedef struct Sky {
    const char *name;
    uint32_t zenith, middle, horizon;
    uint32_t ground; /* under the nearest layer */
    const Prop *props;
    bool starry;
    Fall fall;
    uint32_t fall_color;
} Sky;

extern const Sky cloudvana_skies[SKY_THEME_COUNT];

#endif
