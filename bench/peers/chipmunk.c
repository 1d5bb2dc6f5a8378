/* The gas in Chipmunk, with its spatial hash, which is its faster index for discs of one size. */
#include "../gas.h"
#include "../samples.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>

enum { WALL = 20 };

static void add_elastic(cpSpace *space, cpShape *shape)
{
    cpShapeSetElasticity(cpSpaceAddShape(space, shape), 1);
}

int main(void)
{
    double radius = gas_radius(GAS_DISCS);
    cpSpace *space = cpSpaceNew();
    cpSpaceUseSpatialHash(space, 2 * radius, 10 * GAS_DISCS);
    cpVect corners[] = {{-WALL, -WALL},
                        {GAS_WIDTH + WALL, -WALL},
                        {GAS_WIDTH + WALL, GAS_HEIGHT + WALL},
                        {-WALL, GAS_HEIGHT + WALL}};
    for (int i = 0; i < 4; i++)
        add_elastic(space, cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i],
                                             corners[(i + 1) % 4], WALL));
    for (int i = 0; i < GAS_DISCS; i++) {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        double x = drand48() * GAS_WIDTH;
        cpBodySetPosition(body, cpv(x, drand48() * GAS_HEIGHT));
        cpBodySetVelocity(body,
                          cpvmult(cpvforangle(drand48() * 2 * M_PI), 60 * gas_speed(GAS_DISCS)));
        add_elastic(space, cpCircleShapeNew(body, radius, cpvzero));
    }

    Samples steps = {0};
    for (int step = -GAS_WARM_UP; step < GAS_STEPS; step++) {
        double start = thread_ms();
        cpSpaceStep(space, 1 / 60.0);
        if (step >= 0)
            samples_add(&steps, thread_ms() - start);
    }
    printf("step_us %.1f\n", 1000 * samples_quantile(&steps, 0.5));
    return 0;
}
