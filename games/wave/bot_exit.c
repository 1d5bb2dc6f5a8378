/* The bot's way out of a cleared level: it follows a chart, a waypoint at a time. */
#include "bot.h"

/* Walks the chart back from the exit to the ship. If the way is too long, its end is kept for
 * later. */
static void plan_way_out(WaveWayOut *way, const Wave *wave, const WaveSpace *space,
                         mq_arena *scratch)
{
    WaveChart chart = wave_chart(scratch, space, wave->ship.at, WAVE_COARSE_CHART);
    if (wave_chart_way_out(&chart) < 0)
        chart = wave_chart(scratch, space, wave->ship.at, WAVE_FINE_CHART);
    int columns = chart.columns;
    const int sides[] = {-columns - 1, columns - 1, -columns + 1, columns + 1,
                         -1,           1,           -columns,     columns};
    for (int index = wave_chart_way_out(&chart); index >= 0 && chart.steps[index] > 0;) {
        if (chart.steps[index] <= WAVE_MAX_WAYPOINTS)
            way->points[way->count++] = wave_chart_point(&chart, index);
        int best = index;
        for (int i = 0; i < MQ_COUNT(sides); i++) {
            if (chart.steps[index + sides[i]] < chart.steps[best])
                best = index + sides[i];
        }
        index = best;
    }
}

unsigned wave_head_out(WaveWayOut *way, const Wave *wave, const mq_content *content, WaveExit gap,
                       mq_arena *scratch)
{
    WaveSpace space = wave_ship_space(wave, content);
    space.exit = &gap;
    double speed = wave_flying_speed(wave, content);
    mq_vec ship = wave->ship.at;
    double near = speed + WAVE_COARSE_CHART;
    while (way->count > 0 && mq_vec_distance(way->points[way->count - 1], ship) < near)
        way->count--;
    if (way->count == 0 || mq_vec_distance(way->points[way->count - 1], ship) > 3 * near) {
        way->count = 0;
        if (ship.x > MQ_FIELD_WIDTH - space.radius + 1)
            return MQ_BUTTON(WAVE_BUTTON_RIGHT);
        plan_way_out(way, wave, &space, scratch);
    }

    unsigned best = MQ_BUTTON(WAVE_BUTTON_RIGHT);
    double least = HUGE_VAL;
    for (int i = 0; i < WAVE_DIRECTIONS && way->count > 0; i++) {
        mq_vec next = wave_slide(&space, ship, mq_vec_scale(wave_steering(wave_compass[i]), speed));
        double distance = mq_vec_distance(next, way->points[way->count - 1]);
        if (distance < least) {
            least = distance;
            best = wave_compass[i];
        }
    }
    return best;
}
