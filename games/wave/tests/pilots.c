#include "pilots.h"

#include <stdio.h>

enum { REACTION_TICKS = 12, LONGEST_LEVEL = 90 * MQ_TICKS_PER_SECOND };

const char *const difficulty_settings[] = {"difficulty=easy", "difficulty=medium",
                                           "difficulty=hard"};

static unsigned ram(const Wave *wave)
{
    mq_vec way = {1e6, 0};
    MQ_EACH (const WaveEnemy, enemy, wave->enemies) {
        mq_vec apart = mq_vec_sub(enemy->at, wave->ship.at);
        if (!enemy->touching && mq_vec_length(apart) < mq_vec_length(way))
            way = apart;
    }
    return wave_compass[(mq_round(mq_vec_angle(way) / 45) + 8) % 8];
}

void fly_level(Trial *trial, PilotKind kind, int turn_ticks)
{
    const Wave *wave = trial->state;
    unsigned intended[REACTION_TICKS] = {0};
    int level = wave->head.level;
    for (int tick = 0; wave->head.level == level && !mq_is_over(&wave->head); tick++) {
        require(tick < LONGEST_LEVEL);
        unsigned buttons = 0;
        if (wave->head.phase != MQ_PLAYING) {
            buttons = trial_ask_bot(trial, &wave_bot).buttons;
        } else if (kind == PILOT_CIRCLING) {
            buttons = wave_compass[tick / turn_ticks % 8];
        } else if (kind == PILOT_RAMMING) {
            buttons = ram(wave);
        } else if (kind == PILOT_SLOW) {
            buttons = intended[tick % REACTION_TICKS];
            intended[tick % REACTION_TICKS] = trial_ask_bot(trial, &wave_bot).buttons;
        }
        trial_hold(trial, 1, buttons);
    }
}

Trial *start_with(const char *items, TrialSetup setup)
{
    char level[2048];
    int length = snprintf(level, sizeof level,
                          "[level]\ngame = wave\npowerup_every = 0\nstart = 500, 400\n%s", items);
    require(length < (int)sizeof level);
    setup.level = level;
    Trial *trial = trial_start(&wave_rules, setup);
    trial->head->phase = MQ_PLAYING;
    return trial;
}
