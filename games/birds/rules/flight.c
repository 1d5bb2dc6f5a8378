/* How each kind flies, what the weather and a fright do to it, and how the sky wraps round. */
#include "tick.h"

#define TOP_SPEED 200.0 /* units a tick, however many things hasten a bird */

static double wrap_into(double value, double low, double span)
{
    return value - span * mq_floor((value - low) / span);
}

mq_vec birds_wrap(const BirdsFigures *figures, mq_vec point)
{
    mq_rect sky = figures->sky;
    if (point.x < 0 || point.x > sky.w)
        point.x = wrap_into(point.x, 0, sky.w);
    if (point.y < sky.y || point.y > sky.y + sky.h)
        point.y = wrap_into(point.y, sky.y, sky.h);
    return point;
}

mq_vec birds_way(const BirdsFigures *figures, mq_vec from, mq_vec to)
{
    mq_vec way = mq_vec_sub(to, from);
    if (mq_abs(way.x) > figures->sky.w / 2)
        way.x += way.x > 0 ? -figures->sky.w : figures->sky.w;
    return way;
}

mq_vec birds_way_to(const BirdsFigures *figures, mq_vec from, const Bird *bird)
{
    return bird->passing ? mq_vec_sub(bird->at, from) : birds_way(figures, from, bird->at);
}

double birds_fit_heading(BirdKind kind, double wanted)
{
    if (kind == BIRD_HORIZONTAL || kind == BIRD_PELICAN || kind == BIRD_BALLOON)
        return mq_cos(wanted) < 0 ? 180 : 0;
    if (kind == BIRD_VERTICAL)
        return mq_sin(wanted) < 0 ? -90 : 90;
    return mq_angle_wrap(wanted);
}

mq_vec birds_drift(const Birds *birds, const BirdsFigures *figures, const BirdsLevel *level)
{
    bool windy = level->weather == BIRDS_WIND || level->weather == BIRDS_STORM;
    if (!windy && level->weather != BIRDS_RAIN)
        return (mq_vec){0, 0};
    double gust = mq_sin(360.0 * birds_ticks_played(birds) / figures->gust_ticks);
    return windy ? (mq_vec){figures->gust_speed * gust, 0}
                 : (mq_vec){0, figures->rain_speed * gust * gust};
}

int birds_ticks_to_thunder(const Birds *birds, const BirdsFigures *figures)
{
    int period = figures->thunder_ticks;
    return (period - birds_ticks_played(birds) % period) % period;
}

/* Each of these steers a bird through one tick, and returns the direction in which it flies. */
typedef double Steering(const BirdsTick *tick, Bird *bird);

static double hold_course(const BirdsTick *tick, Bird *bird)
{
    (void)tick;
    return bird->heading;
}

static double follow_legs(const BirdsTick *tick, Bird *bird)
{
    const BirdLeg *leg = &tick->figures->legs.items[bird->leg];
    if (bird->leg_ticks == 0)
        bird->leg_ticks = leg->ticks;
    if (--bird->leg_ticks == 0)
        bird->leg = (bird->leg + 1) % tick->figures->legs.count;
    return bird->heading + leg->angle;
}

/* Chance picks a rate of turn and the bird eases into it, so its path has no corners. */
static double follow_whim(const BirdsTick *tick, Bird *bird)
{
    const BirdsFigures *figures = tick->figures;
    mq_random *random = &tick->birds->head.random;
    if (bird->leg_ticks == 0) {
        bird->leg_ticks = mq_random_int(random, figures->min_whim_ticks, figures->max_whim_ticks);
        bird->wanted_turn = mq_random_real(random, -figures->max_turn, figures->max_turn);
    }
    bird->leg_ticks--;
    double change = bird->wanted_turn - bird->turn;
    bird->turn += MQ_CLAMP(change, -figures->turn_change, figures->turn_change);
    bird->heading = mq_angle_wrap(bird->heading + bird->turn);
    return bird->heading;
}

static double swoop(const BirdsTick *tick, Bird *bird)
{
    enum { STEEPEST = 40, DEGREES_A_TICK = 5 };
    double age = tick->birds->head.tick - bird->born_tick;
    return bird->heading + STEEPEST * mq_cos(DEGREES_A_TICK * age);
}

/* Turns towards the common bird that is dearest for its distance. Each has favourites of its own,
 * or they would all fly as one. */
static double pursue(const BirdsTick *tick, Bird *bird, double sharpest)
{
    enum { CLOSE_BY = 100, FAVOUR = 3 };
    mq_vec best = {0, 0};
    double best_appeal = 0;
    MQ_EACH (const Bird, other, tick->birds->flock) {
        if (other->kind >= BIRD_TAME_KINDS || other->pet)
            continue;
        mq_vec way = birds_way_to(tick->figures, bird->at, other);
        double appeal = tick->figures->species[other->kind].worth / (CLOSE_BY + mq_vec_length(way));
        appeal *= other->id % FAVOUR == bird->id % FAVOUR ? FAVOUR : 1;
        if (appeal > best_appeal) {
            best = way;
            best_appeal = appeal;
        }
    }
    double turn = best_appeal > 0 ? mq_angle_wrap(mq_vec_angle(best) - bird->heading) : 0;
    bird->heading = mq_angle_wrap(bird->heading + MQ_CLAMP(turn, -sharpest, sharpest));
    return bird->heading;
}

static double hunt(const BirdsTick *tick, Bird *bird)
{
    if (bird->leg_ticks == 0)
        return pursue(tick, bird, tick->figures->hawk_turn);
    bird->leg_ticks--;
    return bird->heading;
}

static double pester(const BirdsTick *tick, Bird *bird)
{
    return pursue(tick, bird, tick->figures->wasp_turn);
}

static const struct {
    Steering *steer;
    bool roams; /* it would never cross the sky so, and holds its course when it is passing */
} flights[BIRD_KINDS] = {
    [BIRD_DEAD] = {hold_course},         [BIRD_HORIZONTAL] = {hold_course},
    [BIRD_VERTICAL] = {hold_course},     [BIRD_ZIGZAG] = {follow_legs},
    [BIRD_RANDOM] = {follow_whim, true}, [BIRD_STARLING] = {hold_course},
    [BIRD_KINGFISHER] = {swoop},         [BIRD_MAGPIE] = {hold_course},
    [BIRD_PELICAN] = {hold_course},      [BIRD_BAT] = {follow_whim, true},
    [BIRD_HAWK] = {hunt, true},          [BIRD_WASP] = {pester, true},
    [BIRD_BALLOON] = {hold_course},
};

/* The arcade's birds fly faster the fuller the net is, and in each lap of the stages. */
static double haste(const BirdsTick *tick)
{
    if (!tick->arcade)
        return 1;
    const BirdsArcadeFigures *arcade = &tick->figures->arcade;
    const BirdsStages *stages = tick->content->catalogues[0];
    int laps = (tick->birds->head.level - 1) / stages->list.count;
    double wariness = MQ_MIN(arcade->wariness * tick->birds->haul.birds, arcade->most_wariness);
    return (1 + wariness / 100) * (1 + laps * arcade->lap_speed / 100);
}

/* False once it has flown off for good. */
static bool move(const BirdsTick *tick, Bird *bird)
{
    mq_rect sky = tick->figures->sky;
    mq_vec next = mq_vec_add(bird->at, bird->travel);
    double beyond = bird->passing ? BIRDS_OFFSTAGE : 0;
    bool out = (next.x < -beyond && bird->travel.x < 0) ||
               (next.x > sky.w + beyond && bird->travel.x > 0) || next.y < sky.y ||
               next.y > sky.y + sky.h;
    if (out && bird->kind == BIRD_MAGPIE)
        birds_be_robbed(tick, mq_nearest_in_rect(sky, next));
    bird->at = bird->passing ? next : birds_wrap(tick->figures, next);
    return !(out && bird->passing);
}

void birds_fly(const BirdsTick *tick)
{
    Birds *birds = tick->birds;
    const BirdsFigures *figures = tick->figures;
    mq_vec drift = birds_drift(birds, figures, tick->level);
    double factor = haste(tick);
    for (int i = 0; i < birds->flock.count; i++) {
        Bird *bird = &birds->flock.items[i];
        double speed = figures->species[bird->kind].speed * tick->level->speed / 100 * factor;
        if (bird->startled_ticks > 0) {
            bird->startled_ticks--;
            speed *= figures->startle_speed / 100;
        }
        bool steers = !(bird->passing && flights[bird->kind].roams);
        double direction = steers ? flights[bird->kind].steer(tick, bird) : bird->heading;
        bird->travel = mq_vec_from_angle(direction, MQ_MIN(speed, TOP_SPEED));
        if ((drift.x != 0 || drift.y != 0) && speed > 0 && !bird->passing)
            bird->travel = mq_vec_add(bird->travel, drift);
        if (!move(tick, bird))
            MQ_POOL_REMOVE(birds->flock, i--);
    }
}

/* A bird that lives here turns away from the fright. One that is passing only hurries on. */
void birds_startle(const BirdsTick *tick, mq_vec from, double radius)
{
    MQ_EACH (Bird, bird, tick->birds->flock) {
        mq_vec way = birds_way_to(tick->figures, from, bird);
        if (bird->pet || bird->kind == BIRD_DEAD || birds_is_hazard(bird->kind) ||
            mq_vec_dot(way, way) >= radius * radius)
            continue;
        BirdKind steers_as = bird->kind == BIRD_ZIGZAG ? BIRD_HORIZONTAL : bird->kind;
        if (!bird->passing && bird->startled_ticks == 0)
            bird->heading = birds_fit_heading(steers_as, mq_vec_angle(way));
        bird->startled_ticks = tick->figures->startle_ticks;
    }
}
