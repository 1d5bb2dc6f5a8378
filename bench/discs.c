/* The gas, as a whole tick of Atoms Collector's reactor, and then alone on the engine's broad
 * phase, where it can be ten times as large. */
#include "gas.h"
#include "playing.h"
#include "samples.h"

#include "marquee/sim/grid.h"

#include <stdio.h>

typedef struct Gas {
    mq_disc *discs;
    mq_vec *velocities;
    int count;
    mq_arena scratch;
} Gas;

static void drift(double *position, double *speed, double radius, double length)
{
    *position += *speed;
    if (*position < radius || *position > length - radius)
        *speed = copysign(*speed, length / 2 - *position);
}

static void step_gas(void *self)
{
    Gas *gas = self;
    for (int i = 0; i < gas->count; i++) {
        mq_disc *disc = &gas->discs[i];
        drift(&disc->centre.x, &gas->velocities[i].x, disc->radius, GAS_WIDTH);
        drift(&disc->centre.y, &gas->velocities[i].y, disc->radius, GAS_HEIGHT);
    }
    mq_arena_clear(&gas->scratch);
    const mq_grid *grid = mq_grid_build(&gas->scratch, MQ_FIELD, gas->discs, gas->count);
    mq_pairs pairs = mq_grid_pairs(grid, &gas->scratch);
    MQ_EACH (const mq_pair, pair, pairs) {
        mq_vec *a = &gas->velocities[pair->a];
        mq_vec *b = &gas->velocities[pair->b];
        mq_vec line = mq_vec_sub(gas->discs[pair->b].centre, gas->discs[pair->a].centre);
        double closing = mq_vec_dot(mq_vec_sub(*a, *b), line);
        if (closing > 0) {
            mq_vec exchange = mq_vec_scale(line, closing / mq_vec_dot(line, line));
            *a = mq_vec_sub(*a, exchange);
            *b = mq_vec_add(*b, exchange);
        }
    }
}

static double median_us(void (*step)(void *self), void *self)
{
    Samples steps = {0};
    for (int i = -GAS_WARM_UP; i < GAS_STEPS; i++) {
        double start = thread_ms();
        step(self);
        if (i >= 0)
            samples_add(&steps, thread_ms() - start);
    }
    return 1000 * samples_quantile(&steps, 0.5);
}

static double time_gas(mq_arena *arena, int count)
{
    Gas gas = {MQ_NEW_ARRAY(arena, mq_disc, count), MQ_NEW_ARRAY(arena, mq_vec, count), count};
    mq_random random = {1};
    for (int i = 0; i < count; i++) {
        gas.discs[i].centre.x = mq_random_real(&random, 0, GAS_WIDTH);
        gas.discs[i].centre.y = mq_random_real(&random, 0, GAS_HEIGHT);
        gas.discs[i].radius = gas_radius(count);
        gas.velocities[i] = mq_vec_from_angle(mq_random_real(&random, 0, 360), gas_speed(count));
    }
    double time = median_us(step_gas, &gas);
    mq_arena_free(&gas.scratch);
    return time;
}

static void step_run(void *run)
{
    mq_run_step(run, MQ_NO_CONTROLS);
}

static double time_reactor(mq_arena *arena)
{
    const mq_game *game = mq_games_find(mq_listed_games(), MQ_STR("atoms"));
    const mq_override settings[] = {
        {"mode", "reactor"},
        {"reactor_atoms", mq_format(arena, "%d", GAS_DISCS)},
        {"reactor_radius", mq_format(arena, "%f", gas_radius(GAS_DISCS))},
        {"reactor_speed", mq_format(arena, "%f", gas_speed(GAS_DISCS))},
    };
    mq_run *run = start_run(
        game, (mq_bundle_options){.overrides = settings, .override_count = MQ_COUNT(settings)});
    mq_pilot pilot = mq_pilot_new(arena, game->bot);
    while (mq_run_head(run)->phase == MQ_READY)
        mq_run_step(run,
                    mq_pilot_decide(pilot, mq_run_state(run), &mq_run_bundle(run)->content, arena));
    double time = median_us(step_run, run);
    mq_run_free(run);
    return time;
}

int main(void)
{
    mq_arena arena = {0};
    printf("reactor_us %.1f\n", time_reactor(&arena));
    printf("step_us %.1f\n", time_gas(&arena, GAS_DISCS));
    printf("tenfold_us %.1f\n", time_gas(&arena, 10 * GAS_DISCS));
    mq_arena_free(&arena);
    return 0;
}
