#include "pilots.h"

#include <stdio.h>

enum { REACTION_TICKS = 12, LONGEST_LEVEL = 90 * MQ_TICKS_PER_SECOND };

const char *const difficulty_settings[] = {"difficulty=easy", "difficulty=medium",
                                           "difficulty=hard"};

unsigned ram_nearest(const Wave *wave)
{
    mq_vec way = {1e6, 0};
    MQ_EACH (const WaveEnemy, enemy, wave->enemies) {
        mq_vec apart = mq_vec_sub(enemy->at, wave->ship.at);
        if (!enemy->touching && mq_vec_length(apart) < mq_vec_length(way))
            way = apart;
    }
    return wave_compass[(mq_round(mq_vec_angle(way) / 45) + 8) % 8];
}

typedef struct Laps {
    int side; /* the quarter turns from flying right */
    double flown;
} Laps;

static unsigned lap(Laps *laps, const TestSim *sim, int percent)
{
    mq_vec ship = ((const Wave *)sim->state)->ship.at;
    const double left[] = {MQ_FIELD_WIDTH - ship.x, MQ_FIELD_HEIGHT - ship.y, ship.x, ship.y};
    double length = (laps->side % 2 ? MQ_FIELD_HEIGHT : MQ_FIELD_WIDTH) * percent / 100.0;
    laps->flown += wave_ship_speed(sim->content);
    if (percent > 1 ? laps->flown >= length : left[laps->side] < 24)
        *laps = (Laps){.side = (laps->side + (percent % 2 ? 3 : 1)) % 4};
    return wave_compass[2 * laps->side];
}

void fly_level(TestSim *sim, PilotKind kind, int number)
{
    const Wave *wave = sim->state;
    unsigned intended[REACTION_TICKS] = {0};
    Laps laps = {.side = number % 2 ? 1 : 3};
    int level = wave->head.level;
    for (int tick = 0; wave->head.level == level && !mq_is_over(&wave->head); tick++) {
        require(tick < LONGEST_LEVEL);
        unsigned buttons = 0;
        if (wave->head.phase != MQ_PLAYING) {
            buttons = sim_ask_bot(sim, &wave_bot).buttons;
        } else if (kind == PILOT_CIRCLING) {
            buttons = wave_compass[tick / number % 8];
        } else if (kind == PILOT_LAPPING) {
            buttons = lap(&laps, sim, number);
        } else if (kind == PILOT_CORNERED) {
            buttons = wave_compass[2 * number + 1];
        } else if (kind == PILOT_RAMMING) {
            buttons = ram_nearest(wave);
        } else if (kind == PILOT_SLOW) {
            buttons = intended[tick % REACTION_TICKS];
            intended[tick % REACTION_TICKS] = sim_ask_bot(sim, &wave_bot).buttons;
        }
        sim_hold(sim, 1, buttons);
    }
}

TestSim *start_with(const char *items, SimSetup setup)
{
    char level[2048];
    int length = snprintf(level, sizeof level,
                          "[level]\ngame = wave\npowerup_every = 0\nstart = 500, 400\n%s", items);
    require(length < (int)sizeof level);
    setup.level = level;
    TestSim *sim = sim_start(&wave_rules, setup);
    sim->head->phase = MQ_PLAYING;
    return sim;
}
