/* The arcade's score: grazes, the multiplier that they build, and the dashes that they charge. */
#include "tick.h"

double wave_graze_range(const Wave *wave, const mq_content *content)
{
    return wave_arcade(content)->graze_range * (1 + wave_boost(wave, content, WAVE_WINGS) / 100);
}

int wave_most_dashes(const Wave *wave, const mq_content *content)
{
    return wave_arcade(content)->dashes + mq_floor(wave_boost(wave, content, WAVE_BATTERY));
}

int wave_grazes_for_step(const Wave *wave, const mq_content *content)
{
    return wave_arcade(content)->step_grazes + MQ_MAX(wave->streak.multiplier, 1);
}

int wave_fade_ticks(const Wave *wave, const mq_content *content)
{
    return wave_arcade(content)->fade_ticks + mq_floor(wave_boost(wave, content, WAVE_MEMORY));
}

int wave_award(Wave *wave, const mq_content *content, double points)
{
    WaveStreak *streak = &wave->streak;
    if (!wave_is_arcade(content))
        return 0;
    points *= streak->multiplier * (1 + wave_boost(wave, content, WAVE_BOUNTY) / 100);
    int earned = MQ_MIN(mq_round(points), WAVE_MOST_POINTS - streak->points);
    streak->points += earned;
    return earned;
}

static void charge_dash(Wave *wave, const mq_content *content, mq_events *events)
{
    int each = wave_arcade(content)->dash_grazes;
    int dashes = wave->streak.charge / each;
    if (dashes < wave_most_dashes(wave, content) && ++wave->streak.charge % each == 0)
        mq_emit(events, (mq_event){WAVE_EVENT_DASH_CHARGED, wave->ship.at, .value = dashes + 1});
}

/* What is grazed in a dash counts for the multiplier, but cannot pay for the next dash. */
void wave_graze(Wave *wave, const mq_content *content, WaveEnemy *enemy, mq_events *events)
{
    const WaveArcade *arcade = wave_arcade(content);
    WaveStreak *streak = &wave->streak;
    if (enemy->age < enemy->graze_due || enemy->kind == WAVE_GATE)
        return;
    enemy->graze_due = enemy->age + arcade->regraze_ticks;
    streak->idle_ticks = 0;
    mq_emit(events, (mq_event){WAVE_EVENT_GRAZE, enemy->at, (int)enemy->kind,
                               wave_award(wave, content, arcade->graze_points)});
    if (wave->ship.dash_ticks == 0)
        charge_dash(wave, content, events);
    if (++streak->grazes < wave_grazes_for_step(wave, content))
        return;
    streak->grazes = 0;
    streak->multiplier++;
    streak->best_multiplier = MQ_MAX(streak->best_multiplier, streak->multiplier);
    mq_emit(events, (mq_event){WAVE_EVENT_MULTIPLIER, wave->ship.at, .value = streak->multiplier});
}

void wave_fade_streak(Wave *wave, const mq_content *content)
{
    WaveStreak *streak = &wave->streak;
    if (!wave_is_arcade(content) || ++streak->idle_ticks < wave_fade_ticks(wave, content))
        return;
    streak->idle_ticks = 0;
    streak->multiplier = MQ_MAX(streak->multiplier - 1, 1);
}

void wave_break_streak(Wave *wave)
{
    wave->streak.multiplier = (wave->streak.multiplier + 1) / 2;
    wave->streak.grazes = 0;
}
