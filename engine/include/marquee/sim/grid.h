/* The broad phase: a uniform grid that finds which discs overlap, in time that grows in line with
 * their number. Build it afresh each tick in the scratch arena.
 *
 *     const mq_grid *grid = mq_grid_build(scratch, MQ_FIELD, discs, count);
 *     mq_pairs pairs = mq_grid_pairs(grid, scratch);
 *     MQ_EACH (const mq_pair, pair, pairs)
 *         bounce(&balls[pair->a], &balls[pair->b]);
 *
 * The same discs give the same answers in the same order on every platform. Discs that only touch
 * do not overlap, as in shapes.h. */
#ifndef MARQUEE_SIM_GRID_H
#define MARQUEE_SIM_GRID_H

#include "marquee/base/arena.h"
#include "marquee/sim/vec.h"

typedef struct mq_grid mq_grid;

typedef struct mq_disc {
    mq_vec centre;
    double radius;
} mq_disc;

/* Two indices into the discs that the grid was built from. */
typedef struct mq_pair {
    int a, b;
} mq_pair;

typedef struct mq_pairs {
    const mq_pair *items;
    int count;
} mq_pairs;

/* A disc is compared with at most this many others in its own row of cells, and as many in the
 * next. That keeps the time in line even with every disc on one spot; only in such a heap are some
 * pairs left out. A cell is as wide as the largest disc, so the grid suits discs of like size. */
enum { MQ_GRID_REACH = 32 };

/* The most that building a grid of `count` discs and listing its pairs take from the arena. Little
 * of it is ever written. */
#define MQ_GRID_BYTES(count) (1024 + (size_t)(count) * (128 + 2 * MQ_GRID_REACH * sizeof(mq_pair)))

/* Copies the discs. They may lie outside `area`, which only costs time. */
const mq_grid *mq_grid_build(mq_arena *arena, mq_rect area, const mq_disc *discs, int count);

/* Each overlapping pair, once. */
mq_pairs mq_grid_pairs(const mq_grid *grid, mq_arena *arena);

/* Writes the index of each disc that overlaps `probe`, which may be of any size, up to `capacity`
 * of them. Returns how many it wrote. */
int mq_grid_find(const mq_grid *grid, mq_disc probe, int *found, int capacity);

#endif
