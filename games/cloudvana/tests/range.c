#include "range.h"

enum { PATIENCE_TICKS = 10 * MQ_TICKS_PER_SECOND };

TestSim *range_open(const char *level)
{
    TestSim *sim = sim_start(&cloudvana_rules, (SimSetup){.level = level});
    sim_press(sim, CLOUDVANA_CONFIRM);
    return sim;
}

File *range_pull(TestSim *sim, int across, int down)
{
    Cloudvana *game = sim->state;
    sim_step(sim, (mq_controls){FIRE, 300, 300});
    sim_step(sim, (mq_controls){0, 300 + across, 300 + down});
    return game->files.count > 0 ? &game->files.items[game->files.count - 1] : NULL;
}

File *range_shoot(TestSim *sim)
{
    File *file = range_pull(sim, 0, 150);
    require(file);
    return file;
}

int range_await(TestSim *sim, int event)
{
    int before = sim->seen[event];
    int ticks = 0;
    for (; sim->seen[event] == before; ticks++) {
        require(ticks < PATIENCE_TICKS);
        sim_wait(sim, 1);
    }
    return ticks;
}

void range_settle(TestSim *sim)
{
    const Cloudvana *game = sim->state;
    for (int ticks = 0; game->files.count > 0; ticks++) {
        require(ticks < PATIENCE_TICKS);
        sim_wait(sim, 1);
    }
}
