/* The discs are sorted by cell, row after row, so three cells side by side are one run of the
 * sorted array. Most runs hold no disc or one, at random, which a processor cannot predict: the
 * loops below write first and count afterwards, so that they need not branch. */
#include "marquee/sim/grid.h"

#include "marquee/sim/shapes.h"

enum {
    CELLS_PER_DISC = 4,   /* more would cost more to clear than they save */
    FETCHED_AHEAD = 16,   /* discs, whose entries are on their way into the cache */
    SIFTED_AT_ONCE = 256, /* discs */
    USUAL_RUN = 3,        /* candidates that are written whether or not they exist */
};

/* Keeps rounding from putting two overlapping discs two cells apart. */
#define CELL_SLACK 1.0001

typedef struct Entry {
    mq_disc disc;
    int index, cell;
} Entry;

typedef struct Axis {
    double origin, cells_per_unit;
    double last; /* the number of its last cell */
} Axis;

struct mq_grid {
    Axis across, down;
    int stride; /* a row's cells, with an empty one on the left that borders both rows */
    double largest_radius;
    const int *starts; /* for each cell, its first entry */
    const Entry *entries;
    int count;
};

static Axis divide(double origin, double length, double side, int most_cells)
{
    int cells = MQ_CLAMP(mq_floor(length / side), 1, most_cells);
    return (Axis){origin, length > side ? cells / length : 0, cells - 1};
}

static int cell_along(Axis axis, double position)
{
    double cell = (position - axis.origin) * axis.cells_per_unit;
    cell = MQ_MIN(cell, axis.last);
    return cell > 0 ? (int)cell : 0;
}

static mq_grid lay_out(mq_rect area, const mq_disc *discs, int count)
{
    double largest = 0;
    for (int i = 0; i < count; i++)
        largest = MQ_MAX(largest, discs[i].radius);

    int most_cells = CELLS_PER_DISC * count + 1;
    double side = mq_sqrt(MQ_MAX(area.w * area.h, 1) / most_cells);
    side = MQ_MAX(side, 2 * largest * CELL_SLACK);
    mq_grid grid = {.across = divide(area.x, area.w, side, most_cells),
                    .down = divide(area.y, area.h, side, most_cells),
                    .largest_radius = largest,
                    .count = count};
    grid.stride = (int)grid.across.last + 2;
    return grid;
}

const mq_grid *mq_grid_build(mq_arena *arena, mq_rect area, const mq_disc *discs, int count)
{
    mq_grid grid = lay_out(area, discs, count);
    /* An empty row below, and the end of a run that reaches past it. */
    int cell_count = grid.stride * ((int)grid.down.last + 2) + 2;
    int *starts = MQ_NEW_ARRAY(arena, int, cell_count);
    int *cells = mq_arena_alloc_raw(arena, sizeof(int) * (size_t)count);
    int *places = mq_arena_alloc_raw(arena, sizeof(int) * (size_t)count);
    Entry *entries = mq_arena_alloc_raw(arena, sizeof(Entry) * (size_t)count);

    for (int i = 0; i < count; i++) {
        int row = cell_along(grid.down, discs[i].centre.y);
        int cell = row * grid.stride + cell_along(grid.across, discs[i].centre.x) + 1;
        cells[i] = cell;
        __builtin_prefetch(&starts[cell], 1);
        if (i >= FETCHED_AHEAD)
            places[i - FETCHED_AHEAD] = starts[cells[i - FETCHED_AHEAD]]++;
    }
    for (int i = MQ_MAX(count - FETCHED_AHEAD, 0); i < count; i++)
        places[i] = starts[cells[i]]++;
    /* Each count becomes its cell's start, and each place in a cell a place among all. */
    int total = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        int inside = starts[cell];
        starts[cell] = total;
        total += inside;
    }
    for (int i = 0; i < count; i++)
        places[i] += starts[cells[i]];
    for (int i = 0; i < count; i++) {
        __builtin_prefetch(&entries[places[MQ_MIN(i + FETCHED_AHEAD, count - 1)]], 1);
        entries[places[i]] = (Entry){discs[i], i, cells[i]};
    }

    grid.starts = starts;
    grid.entries = entries;
    return mq_arena_copy(arena, &grid, sizeof grid);
}

/* Pairs `entry` with those from `first` up to `end`. Returns where the next candidate goes. */
static inline mq_pair *add_candidates(mq_pair *out, int entry, int first, int end)
{
    int count = end - first;
    for (int i = 0; i < USUAL_RUN; i++)
        out[i] = (mq_pair){entry, first + i};
    if (count > USUAL_RUN) {
        count = MQ_MIN(count, MQ_GRID_REACH);
        for (int i = USUAL_RUN; i < count; i++)
            out[i] = (mq_pair){entry, first + i};
    }
    return out + count;
}

static inline bool discs_overlap(const mq_disc *a, const mq_disc *b)
{
    return mq_circles_overlap(a->centre, a->radius, b->centre, b->radius);
}

mq_pairs mq_grid_pairs(const mq_grid *grid, mq_arena *arena)
{
    const Entry *entries = grid->entries;
    const int *starts = grid->starts;
    const int *starts_below = starts + grid->stride;
    int count = grid->count;
    mq_pair *pairs = mq_arena_alloc_raw(arena, sizeof(mq_pair) * 2 * MQ_GRID_REACH * (size_t)count);

    /* Candidates go where the next pairs will, and are sifted while they are still in the cache. */
    mq_pair *kept = pairs;
    for (int first = 0; first < count; first += SIFTED_AT_ONCE) {
        /* Looking only right and down meets each pair once. */
        mq_pair *end = kept;
        for (int i = first, last = MQ_MIN(first + SIFTED_AT_ONCE, count); i < last; i++) {
            int cell = entries[i].cell;
            end = add_candidates(end, i, i + 1, starts[cell + 2]);
            end = add_candidates(end, i, starts_below[cell - 1], starts_below[cell + 2]);
        }
        for (const mq_pair *candidate = kept; candidate < end; candidate++) {
            const Entry *a = &entries[candidate->a];
            const Entry *b = &entries[candidate->b];
            *kept = (mq_pair){a->index, b->index};
            kept += discs_overlap(&a->disc, &b->disc);
        }
    }
    return (mq_pairs){pairs, (int)(kept - pairs)};
}

int mq_grid_find(const mq_grid *grid, mq_disc probe, int *found, int capacity)
{
    double reach = (probe.radius + grid->largest_radius) * CELL_SLACK;
    int left = cell_along(grid->across, probe.centre.x - reach) + 1;
    int right = cell_along(grid->across, probe.centre.x + reach) + 1;
    int bottom = cell_along(grid->down, probe.centre.y + reach);

    int count = 0;
    for (int row = cell_along(grid->down, probe.centre.y - reach); row <= bottom; row++) {
        const int *starts = grid->starts + row * grid->stride;
        for (int i = starts[left]; i < starts[right + 1] && count < capacity; i++)
            if (discs_overlap(&probe, &grid->entries[i].disc))
                found[count++] = grid->entries[i].index;
    }
    return count;
}
