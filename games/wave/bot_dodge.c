/* The bot on the voyage. It keeps a plan for the next second and a half, as a series of short legs.
 * Before each leg it imagines the plan and a few random changes to it, and keeps whichever stays
 * farthest from harm while nearing a power-up. Holding on to a plan is what gets it out of corners
 * in time.
 */
#include "bot.h"

#include <string.h>

enum {
    DRIFTER_LEGS =
        14, /* bouncers and ghosts are easy to dodge late, so it looks less far for them */
    LEG_LENGTH = 24,
    CALM_TRIES = 4,      /* changes that it imagines before each leg */
    TRIES_PER_HARM = 16, /* and how many more while the best plan still looks harmful */
    MOST_TRIES = 200,
    MAX_THREATS = 32,
    CHASER_RANGE = 600,
    DRIFTER_RANGE = 500,
    COMFORT = 28, /* the gap to an enemy under which it worries */
    GRAZE = 3,    /* and under which it counts on being hit */
    STALKER_RANGE = 260,
    WALL_RANGE = 120,
};

/* What each thing costs in a leg, where brushing past a bouncer is 1. */
static const double touch_cost = 3, cling_cost = 3, shoved_cost = 3;
static const double stalker_cost = 0.5, wall_cost = 0.9, turn_cost = 0.02;
static const double route_cost = 0.008, later_discount = 0.93;

/* Each counts from its `first_leg`, which is after now for an enemy that is only marked. */
typedef struct Chaser {
    int first_leg;
    bool clings;
    double stride;
    mq_vec at;
} Chaser;

typedef struct Drifter {
    int first_leg;
    mq_vec at[DRIFTER_LEGS];
} Drifter;

typedef struct Outlook {
    WaveSpace space;
    mq_vec ship, strides[WAVE_DIRECTIONS + 1];
    int leg_ticks, heading;
    int thaw, exposed; /* the first legs in which enemies move, and in which they hurt */
    const int *way_to_prize;
    MQ_POOL(Chaser, MAX_THREATS) chasers;
    MQ_POOL(Drifter, MAX_THREATS) drifters;
} Outlook;

typedef struct Verdict {
    double cost, harm; /* the second is the part of the first that comes from close calls */
} Verdict;

static void watch(Outlook *outlook, const Wave *wave, const mq_content *content, WaveEnemy enemy,
                  int first_leg)
{
    const WaveNature *nature = &wave_natures[enemy.kind];
    double range = wave_seeks(enemy.kind) ? CHASER_RANGE : DRIFTER_RANGE;
    if (!mq_circles_overlap(enemy.at, range, outlook->ship, 0))
        return;
    if (wave_seeks(enemy.kind)) {
        Chaser *chaser = MQ_POOL_ADD(outlook->chasers);
        double stride = wave_enemy_speed(content, enemy.kind) * outlook->leg_ticks;
        if (chaser)
            *chaser = (Chaser){first_leg, nature->clings, stride, enemy.at};
        return;
    }
    Drifter *drifter = MQ_POOL_ADD(outlook->drifters);
    if (!drifter)
        return;
    drifter->first_leg = first_leg;
    WaveSpace space = wave_enemy_space(wave, content, enemy.kind);
    for (int leg = 0; leg < DRIFTER_LEGS; leg++) {
        if (leg >= outlook->thaw)
            enemy.at = wave_bounce(&space, enemy.at, &enemy.velocity, outlook->leg_ticks);
        drifter->at[leg] = enemy.at;
    }
}

static void survey(Outlook *outlook, const Wave *wave, const mq_content *content)
{
    outlook->space = wave_ship_space(wave, content);
    outlook->ship = wave->ship.at;
    for (int i = 0; i <= WAVE_HOVER; i++)
        outlook->strides[i] = mq_vec_scale(wave_steering(wave_compass[i]),
                                           wave_ship_speed(content) * outlook->leg_ticks);
    outlook->thaw = wave->frozen_ticks / outlook->leg_ticks;
    outlook->exposed = wave->ship.invincible_ticks / outlook->leg_ticks - WAVE_LEGS;
    MQ_EACH (const WaveEnemy, enemy, wave->enemies)
        watch(outlook, wave, content, *enemy, 0);
    MQ_EACH (const WaveArrival, arrival, wave->arrivals) {
        int leg = (arrival->due - wave->level_ticks) / outlook->leg_ticks - 1;
        if (wave_is_marked(wave, content, arrival))
            watch(outlook, wave, content, (WaveEnemy){0, arrival->kind, arrival->at}, leg);
    }
}

/* Of an enemy whose edge is `gap` from the ship's. */
static double peril(double gap)
{
    return wave_closeness(gap, COMFORT) + (gap < GRAZE ? touch_cost : 0);
}

/* Also moves the imagined `chasers` on by that leg. */
static Verdict judge_leg(const Outlook *outlook, int leg, mq_vec ship, mq_vec *chasers)
{
    double touch = 2 * outlook->space.radius;
    Verdict verdict = {wall_cost *
                       (wave_closeness(MQ_MIN(ship.x, MQ_FIELD_WIDTH - ship.x), WALL_RANGE) +
                        wave_closeness(MQ_MIN(ship.y, MQ_FIELD_HEIGHT - ship.y), WALL_RANGE))};
    double pressure = 0;
    for (int i = 0; i < outlook->drifters.count && leg < DRIFTER_LEGS; i++) {
        const Drifter *drifter = &outlook->drifters.items[i];
        if (leg >= drifter->first_leg && mq_circles_overlap(ship, touch, drifter->at[leg], COMFORT))
            verdict.harm += peril(mq_vec_distance(ship, drifter->at[leg]) - touch);
    }
    for (int i = 0; i < outlook->chasers.count; i++) {
        const Chaser *chaser = &outlook->chasers.items[i];
        if (leg < chaser->first_leg)
            continue;
        double distance = mq_vec_distance(ship, chasers[i]);
        if (leg >= outlook->thaw && distance > chaser->stride) {
            chasers[i] = mq_vec_lerp(chasers[i], ship, chaser->stride / distance);
            distance -= chaser->stride;
        }
        verdict.harm += (chaser->clings ? cling_cost : 1) * peril(distance - touch);
        if (chaser->clings)
            pressure += wave_closeness(distance, STALKER_RANGE);
    }
    /* A hit costs little by itself, and a lot when its shove leaves the ship to the stalkers. */
    verdict.harm *= leg < outlook->exposed ? 0 : 1 + shoved_cost * pressure;
    verdict.cost += verdict.harm + stalker_cost * pressure;
    return verdict;
}

/* The fewest steps to the prize from any corner of the chart's square round a point. */
static int steps_to_prize(const int *steps, mq_vec at)
{
    enum { COLUMNS = MQ_FIELD_WIDTH / WAVE_ROUTE_SPACING + 1, FAR = 4 * COLUMNS };
    steps += (int)(at.y / WAVE_ROUTE_SPACING) * COLUMNS + (int)(at.x / WAVE_ROUTE_SPACING);
    int upper = MQ_MIN(steps[0], steps[1]);
    int lower = MQ_MIN(steps[COLUMNS], steps[COLUMNS + 1]);
    return MQ_MIN(MQ_MIN(upper, lower), FAR);
}

/* Gives up as soon as the cost passes `limit`. */
static Verdict judge(const Outlook *outlook, const WavePlan *plan, double limit)
{
    mq_vec chasers[MAX_THREATS];
    for (int i = 0; i < outlook->chasers.count; i++)
        chasers[i] = outlook->chasers.items[i].at;
    mq_vec ship = outlook->ship;
    int heading = outlook->heading;
    int steps = outlook->way_to_prize ? WAVE_UNREACHED : 0;
    double weight = 1;
    Verdict total = {0};
    for (int leg = 0; leg < WAVE_LEGS && total.cost < limit; leg++) {
        if (plan->legs[leg] != WAVE_HOVER)
            ship = wave_slide(&outlook->space, ship, outlook->strides[plan->legs[leg]]);
        if (steps > 0)
            steps = steps_to_prize(outlook->way_to_prize, wave_keep_on_field(ship, 1));
        Verdict verdict = judge_leg(outlook, leg, ship, chasers);
        verdict.cost += route_cost * steps + (plan->legs[leg] == heading ? 0 : turn_cost);
        total.cost += weight * verdict.cost;
        total.harm += weight * verdict.harm;
        heading = plan->legs[leg];
        weight *= later_discount;
    }
    return total;
}

static void choose_prize(WaveDodger *pilot, const Wave *wave, const WaveSpace *space,
                         mq_arena *scratch)
{
    if (pilot->prize_id && MQ_POOL_FIND(wave->powerups, pilot->prize_id))
        return;
    pilot->prize_id = 0;
    if (wave->powerups.count == 0)
        return;
    const WavePowerup *oldest = &wave->powerups.items[0];
    WaveChart chart = wave_chart(scratch, space, oldest->at, WAVE_ROUTE_SPACING);
    memcpy(pilot->way_to_prize, chart.steps, sizeof pilot->way_to_prize);
    pilot->prize_id = oldest->id;
}

static void improve_plan(WaveDodger *pilot, const Outlook *outlook)
{
    Verdict best = judge(outlook, &pilot->plan, HUGE_VAL);
    for (int i = 0; i < MOST_TRIES && i < CALM_TRIES + TRIES_PER_HARM * best.harm; i++) {
        WavePlan other = wave_vary_plan(pilot->plan, WAVE_LEGS, &pilot->random);
        Verdict verdict = judge(outlook, &other, best.cost);
        if (verdict.cost < best.cost) {
            best = verdict;
            pilot->plan = other;
        }
    }
}

unsigned wave_dodge(WaveDodger *pilot, const Wave *wave, const mq_content *content,
                    mq_arena *scratch)
{
    int *legs = pilot->plan.legs;
    int leg_ticks = MQ_MAX(mq_round(LEG_LENGTH / MQ_MAX(wave_ship_speed(content), 1)), 1);
    int flown = wave->head.tick - pilot->leg_began;
    if ((flown >= 0 && flown < leg_ticks) || wave->ship.shoved_ticks > 0)
        return wave_compass[legs[0]];

    Outlook *outlook = MQ_NEW(scratch, Outlook);
    outlook->leg_ticks = leg_ticks;
    outlook->heading = legs[0];
    survey(outlook, wave, content);
    choose_prize(pilot, wave, &outlook->space, scratch);
    outlook->way_to_prize = pilot->prize_id ? pilot->way_to_prize : NULL;

    wave_advance_plan(&pilot->plan);
    improve_plan(pilot, outlook);
    pilot->leg_began = wave->head.tick;
    return wave_compass[legs[0]];
}
