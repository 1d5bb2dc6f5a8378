/* A schema with every type of key, and ways to load text with it. */
#ifndef MARQUEE_CONTENT_TESTS_SAMPLE_H
#define MARQUEE_CONTENT_TESTS_SAMPLE_H

#include "marquee/content/document.h"
#include "support/test.h"

typedef struct Point {
    double x, y;
} Point;

typedef struct Share {
    double size;
    int percent;
} Share;

typedef struct Stop {
    double x, y, speed;
} Stop;

typedef struct Thing {
    const char *id;
    Point at;
    bool has_heading;
    double heading;
    int follows;
    MQ_LIST(Stop) path;
} Thing;

typedef struct Sample {
    const char *name, *texture;
    int lives, theme;
    double gravity;
    bool wraps;
    uint32_t color;
    MQ_LIST(uint32_t) palette;
    MQ_LIST(double) gaps;
    MQ_LIST(Share) files;
    MQ_LIST(const char *) facts;
    MQ_LIST(Thing) things;
} Sample;

enum { MOST_THINGS = 2000, UNLUCKY = 13 };

/* Its check refuses UNLUCKY as lives, a gap or a thing's y, and a long path with no heading. */
extern const mq_schema sample_schema;

/* Each fails the test if the text does the opposite. */
const Sample *load_sample(mq_arena *arena, const char *text);
const char *resolved_text(mq_arena *arena, mq_str bytes);
const char *errors_in(mq_arena *arena, const char *text);

#endif
