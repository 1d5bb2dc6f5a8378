#include "range.h"

enum { PATIENCE_TICKS = 10 * MQ_TICKS_PER_SECOND };

Trial *range_open(const char *level)
{
    Trial *trial = trial_start(&cloudvana_rules, (TrialSetup){.level = level});
    trial_press(trial, CLOUDVANA_CONFIRM);
    return trial;
}

File *range_pull(Trial *trial, int across, int down)
{
    Cloudvana *game = trial->state;
    trial_step(trial, (mq_controls){FIRE, 300, 300});
    trial_step(trial, (mq_controls){0, 300 + across, 300 + down});
    return game->files.count > 0 ? &game->files.items[game->files.count - 1] : NULL;
}

File *range_shoot(Trial *trial)
{
    File *file = range_pull(trial, 0, 150);
    require(file);
    return file;
}

int range_await(Trial *trial, int event)
{
    int before = trial->seen[event];
    int ticks = 0;
    for (; trial->seen[event] == before; ticks++) {
        require(ticks < PATIENCE_TICKS);
        trial_wait(trial, 1);
    }
    return ticks;
}

void range_settle(Trial *trial)
{
    const Cloudvana *game = trial->state;
    for (int ticks = 0; game->files.count > 0; ticks++) {
        require(ticks < PATIENCE_TICKS);
        trial_wait(trial, 1);
    }
}
