/* What a disc can reach, by flooding a grid of the points at which it has room. */
#include "space.h"

mq_vec wave_chart_point(const WaveChart *chart, int index)
{
    int row = index / chart->columns;
    return (mq_vec){index % chart->columns * chart->spacing, row * chart->spacing};
}

static void chart_walls(WaveChart *chart, double radius, const WaveExit *exit)
{
    for (int row = 0; row < chart->rows; row++) {
        double y = row * chart->spacing;
        bool in_gap = exit && y >= exit->top + radius && y <= exit->bottom - radius;
        int first = mq_floor(radius / chart->spacing) + 1;
        int last = chart->columns - 1 - (in_gap ? 0 : first);
        if (row < first || row >= chart->rows - first)
            last = -1;
        int *steps = chart->steps + row * chart->columns;
        for (int column = 0; column < chart->columns; column++)
            steps[column] = column >= first && column <= last ? WAVE_UNREACHED : WAVE_NO_ROOM;
    }
}

static int line_near(const WaveChart *chart, double place, int lines)
{
    return MQ_CLAMP(mq_floor(place / chart->spacing), 0, lines - 1);
}

static void chart_obstacle(WaveChart *chart, const WaveObstacle *obstacle, double radius)
{
    mq_rect box =
        mq_rect_grow(mq_rect_around(obstacle->at, obstacle->size.x, obstacle->size.y), radius);
    int first_column = line_near(chart, box.x, chart->columns);
    int last_column = line_near(chart, box.x + box.w, chart->columns);
    int last_row = line_near(chart, box.y + box.h, chart->rows);
    for (int row = line_near(chart, box.y, chart->rows); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            int *steps = &chart->steps[row * chart->columns + column];
            mq_vec point = {column * chart->spacing, row * chart->spacing};
            if (*steps != WAVE_NO_ROOM && wave_clearance(obstacle, point) < radius)
                *steps = WAVE_NO_ROOM;
        }
    }
}

static void reach(WaveChart *chart, int index, int steps)
{
    if (chart->steps[index] != WAVE_UNREACHED)
        return;
    chart->steps[index] = steps;
    chart->reached[chart->reached_count++] = index;
}

/* The origin may rest against something, so any point close to it can start the flood. */
static void reach_around(WaveChart *chart, mq_vec origin, double within)
{
    int last_column = line_near(chart, origin.x + within, chart->columns);
    int last_row = line_near(chart, origin.y + within, chart->rows);
    for (int row = line_near(chart, origin.y - within, chart->rows); row <= last_row; row++) {
        int column = line_near(chart, origin.x - within, chart->columns);
        for (; column <= last_column; column++) {
            int index = row * chart->columns + column;
            if (mq_vec_distance(wave_chart_point(chart, index), origin) <= within)
                reach(chart, index, 0);
        }
    }
}

WaveChart wave_chart(mq_arena *arena, const WaveSpace *space, mq_vec origin, int spacing)
{
    WaveChart chart = {spacing, MQ_FIELD_WIDTH / spacing + 1, MQ_FIELD_HEIGHT / spacing + 1};
    size_t bytes = sizeof(int) * (size_t)(chart.columns * chart.rows);
    chart.steps = mq_arena_alloc_raw(arena, bytes);
    chart.reached = mq_arena_alloc_raw(arena, bytes);

    /* With this much room at two neighbouring points, the disc has room all the way between. */
    double radius = mq_sqrt(space->radius * space->radius + spacing * spacing / 4.0);
    chart_walls(&chart, radius, space->exit);
    MQ_EACH (const WaveObstacle, obstacle, *space)
        chart_obstacle(&chart, obstacle, radius);

    /* The top and bottom rows and the first column have no room, so no step leaves the grid. */
    reach_around(&chart, origin, 1.5 * spacing);
    for (int i = 0; i < chart.reached_count; i++) {
        int index = chart.reached[i];
        int steps = chart.steps[index] + 1;
        reach(&chart, index + 1, steps);
        reach(&chart, index - 1, steps);
        reach(&chart, index + chart.columns, steps);
        reach(&chart, index - chart.columns, steps);
    }
    return chart;
}

int wave_chart_way_out(const WaveChart *chart)
{
    int nearest = -1;
    for (int row = 1; row <= chart->rows; row++) {
        int index = row * chart->columns - 1;
        if (chart->steps[index] < (nearest < 0 ? WAVE_UNREACHED : chart->steps[nearest]))
            nearest = index;
    }
    return nearest;
}
