/* Points and time: a level's score, and the arcade's net, which pays only when it is banked. */
#include "tick.h"

enum { CLOSE_CALL_TICKS = 3 * MQ_TICKS_PER_SECOND };

int birds_multiplier(const BirdsFigures *figures, BirdsHaul haul)
{
    return 1 + haul.birds / MQ_MAX(figures->arcade.birds_per_step, 1);
}

int birds_haul_points(const BirdsFigures *figures, BirdsHaul haul)
{
    return mq_floor((double)haul.worth * birds_multiplier(figures, haul));
}

int birds_haul_ticks(const BirdsFigures *figures, BirdsHaul haul, int stage)
{
    double seconds = haul.birds * figures->arcade.bird_seconds;
    for (int i = 1; i < stage && seconds > 0.001; i++)
        seconds *= 1 - figures->arcade.decline / 100;
    return mq_seconds_to_ticks(seconds);
}

static void score(Birds *birds, int points)
{
    birds->level_score = MQ_CLAMP(birds->level_score + points, 0, BIRDS_MAX_SCORE);
    birds->head.score = MQ_CLAMP(birds->head.score + points, 0, BIRDS_MAX_SCORE);
}

void birds_earn(const BirdsTick *tick, mq_vec at, int worth)
{
    Birds *birds = tick->birds;
    if (!tick->arcade) {
        bool was_short = birds->level_score < tick->level->target;
        score(birds, worth);
        if (was_short && birds->level_score >= tick->level->target)
            birds_emit(tick, BIRDS_EVENT_TARGET_MET, at, 0, 0);
        return;
    }
    int before = birds_multiplier(tick->figures, birds->haul);
    birds->haul.birds = MQ_MIN(birds->haul.birds + 1, BIRDS_MAX_HAUL);
    birds->haul.worth = MQ_MIN(birds->haul.worth + worth, BIRDS_MAX_SCORE);
    if (birds_multiplier(tick->figures, birds->haul) > before)
        birds_emit(tick, BIRDS_EVENT_MULTIPLIED, at, 0, before + 1);
}

/* The clock never holds more than it started with. */
void birds_buy_time(const BirdsTick *tick, mq_vec at, int ticks)
{
    double most = tick->arcade ? tick->figures->arcade.clock_seconds : tick->level->seconds;
    int bought = MQ_MIN(ticks, mq_seconds_to_ticks(most) - tick->birds->ticks_left);
    if (bought <= 0)
        return;
    tick->birds->ticks_left += bought;
    birds_emit(tick, BIRDS_EVENT_TIME_BOUGHT, at, 0, (double)bought / MQ_TICKS_PER_SECOND);
}

void birds_bank(const BirdsTick *tick, mq_vec at)
{
    Birds *birds = tick->birds;
    const BirdsArcadeFigures *arcade = &tick->figures->arcade;
    BirdsHaul haul = birds->haul;
    if (haul.birds == 0)
        return;
    int points = birds_haul_points(tick->figures, haul);
    score(birds, points);
    birds->haul = (BirdsHaul){0};
    birds_emit(tick, BIRDS_EVENT_BANKED, at, haul.birds, points);
    if (birds->ticks_left <= CLOSE_CALL_TICKS)
        birds_emit(tick, BIRDS_EVENT_CLOSE_CALL, at, haul.birds,
                   (double)birds->ticks_left / MQ_TICKS_PER_SECOND);
    birds_buy_time(tick, at, birds_haul_ticks(tick->figures, haul, birds->head.level));
    if (haul.birds >= arcade->pet_birds && birds->pets_left < arcade->most_pets) {
        birds->pets_left++;
        birds_emit(tick, BIRDS_EVENT_PET_EARNED, at, 0, birds->pets_left);
    }
}

void birds_spill(const BirdsTick *tick, mq_vec at)
{
    BirdsHaul haul = tick->birds->haul;
    if (haul.birds > 0)
        birds_emit(tick, BIRDS_EVENT_SPILLED, at, haul.birds,
                   birds_haul_points(tick->figures, haul));
    tick->birds->haul = (BirdsHaul){0};
}

/* A magpie takes half of the net. A level has no net, so there it takes its own worth. */
void birds_be_robbed(const BirdsTick *tick, mq_vec at)
{
    Birds *birds = tick->birds;
    int taken = MQ_MIN(tick->figures->species[BIRD_MAGPIE].worth, birds->level_score);
    if (tick->arcade) {
        taken = birds_haul_points(tick->figures, birds->haul);
        int left = birds->haul.birds / 2;
        birds->haul = (BirdsHaul){left, left ? birds->haul.worth / 2 : 0};
        taken -= birds_haul_points(tick->figures, birds->haul);
    } else {
        score(birds, -taken);
    }
    if (taken > 0)
        birds_emit(tick, BIRDS_EVENT_ROBBED, at, BIRD_MAGPIE, taken);
}

void birds_salvage(const BirdsTick *tick)
{
    score(tick->birds, tick->birds->haul.worth);
    tick->birds->haul = (BirdsHaul){0};
}
