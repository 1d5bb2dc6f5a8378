/* The room that a disc has among the walls and the obstacles: moving through it, and charting what
 * can be reached. */
#ifndef WAVE_RULES_SPACE_H
#define WAVE_RULES_SPACE_H

#include "wave.h"

typedef struct WaveSpace {
    const WaveObstacle *items;
    int count;
    double radius;        /* of the disc */
    const WaveExit *exit; /* NULL while the right wall is whole */
    /* If not 0, a move is cut short where its strides times the obstacles near it would pass this.
     * It gets two strides, which is all that the default figures ask for, unless it is in a heap:
     * with more than an eighth of this many obstacles in reach, it stays where it is. */
    int most_work;
} WaveSpace;

/* As the ship finds it: the exit is open while the level is cleared. */
WaveSpace wave_ship_space(const Wave *wave, const mq_content *content);
WaveSpace wave_enemy_space(const Wave *wave, const mq_content *content, WaveEnemyKind kind);

/* The same space, with each obstacle that stands exactly on an earlier one left out. */
WaveSpace wave_without_doubles(WaveSpace space, mq_arena *arena);

WaveObstacle wave_make_obstacle(const mq_content *content, WaveObstacleSpec spec);
/* From a point to the obstacle's surface; 0 or less inside it. */
double wave_clearance(const WaveObstacle *obstacle, mq_vec point);
bool wave_has_room(const WaveSpace *space, mq_vec at);
/* The nearest point at which a disc is wholly on the field. */
mq_vec wave_keep_on_field(mq_vec at, double radius);

/* Both take a disc that has room, and leave it with room, however long the move. */

/* Where it ends up after moving `by`, sliding along whatever it meets. */
mq_vec wave_slide(const WaveSpace *space, mq_vec at, mq_vec by);
/* Where it is after that many ticks. Bounces turn `velocity`, and keep its length. */
mq_vec wave_bounce(const WaveSpace *space, mq_vec at, mq_vec *velocity, double ticks);

/* A chart is a square grid of points over the field, edges included. */

enum { WAVE_COARSE_CHART = 8, WAVE_FINE_CHART = 2 }; /* units between points */
enum { WAVE_UNREACHED = INT32_MAX - 1, WAVE_NO_ROOM = INT32_MAX };

#define WAVE_CHART_POINTS(spacing) \
    ((MQ_FIELD_WIDTH / (spacing) + 1) * (MQ_FIELD_HEIGHT / (spacing) + 1))
/* What making a chart takes from its arena, at most. */
#define WAVE_CHART_BYTES(spacing) (2 * sizeof(int) * WAVE_CHART_POINTS(spacing) + 64)

typedef struct WaveChart {
    int spacing, columns, rows;
    int *steps;   /* for each point, row by row: its way from the origin, or one of the two above */
    int *reached; /* the points that can be reached, the nearest first */
    int reached_count;
} WaveChart;

/* Charts the way from `origin`. It errs on the side of calling a tight passage closed. */
WaveChart wave_chart(mq_arena *arena, const WaveSpace *space, mq_vec origin, int spacing);
mq_vec wave_chart_point(const WaveChart *chart, int index);
/* The nearest point on the far side of the right wall that can be reached, or -1. */
int wave_chart_way_out(const WaveChart *chart);

#endif
