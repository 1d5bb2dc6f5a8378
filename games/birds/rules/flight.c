/* How each kind flies, and how the sky wraps round. */
#include "parts.h"

mq_rect birds_sky(const BirdsFigures *figures)
{
    return (mq_rect){0, figures->sky_top, MQ_FIELD_WIDTH, figures->sky_bottom - figures->sky_top};
}

static double wrap_into(double value, double low, double span)
{
    return value - span * mq_floor((value - low) / span);
}

mq_vec birds_wrap(const BirdsFigures *figures, mq_vec point)
{
    mq_rect sky = birds_sky(figures);
    if (point.x < 0 || point.x > sky.w)
        point.x = wrap_into(point.x, 0, sky.w);
    if (point.y < figures->sky_top || point.y > figures->sky_bottom)
        point.y = wrap_into(point.y, sky.y, sky.h);
    return point;
}

mq_vec birds_way(mq_vec from, mq_vec to)
{
    mq_vec way = mq_vec_sub(to, from);
    if (mq_abs(way.x) > MQ_FIELD_WIDTH / 2.0)
        way.x += way.x > 0 ? -MQ_FIELD_WIDTH : MQ_FIELD_WIDTH;
    return way;
}

double birds_fit_heading(BirdKind kind, double wanted)
{
    if (kind == BIRD_HORIZONTAL)
        return mq_cos(wanted) < 0 ? 180 : 0;
    if (kind == BIRD_VERTICAL)
        return mq_sin(wanted) < 0 ? -90 : 90;
    return mq_angle_wrap(wanted);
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

static Steering *const steering[BIRD_KINDS] = {
    [BIRD_DEAD] = hold_course,   [BIRD_HORIZONTAL] = hold_course, [BIRD_VERTICAL] = hold_course,
    [BIRD_ZIGZAG] = follow_legs, [BIRD_RANDOM] = follow_whim,
};

void birds_fly(const BirdsTick *tick)
{
    MQ_EACH (Bird, bird, tick->birds->flock) {
        double speed = tick->figures->species[bird->kind].speed * tick->level->speed / 100;
        bird->travel = mq_vec_from_angle(steering[bird->kind](tick, bird), speed);
        bird->at = birds_wrap(tick->figures, mq_vec_add(bird->at, bird->travel));
    }
}
