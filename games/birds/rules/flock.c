/* Where birds come from: a level's first flock, and those that replace the caught. */
#include "parts.h"

/* How many spots a newcomer tries before it puts up with a crowded one. */
enum { SPOT_TRIES = 6 };

static Bird *add_bird(const BirdsTick *tick, BirdKind kind, mq_vec at, double heading)
{
    mq_head *head = &tick->birds->head;
    Bird *bird = MQ_POOL_ADD(tick->birds->flock);
    if (bird)
        *bird = (Bird){mq_new_id(head), kind, at, .heading = birds_fit_heading(kind, heading),
                       .born_tick = head->tick};
    return bird;
}

static bool is_crowded(const BirdsTick *tick, BirdKind kind, mq_vec spot)
{
    const BirdSpecies *species = tick->figures->species;
    MQ_EACH (const Bird, bird, tick->birds->flock)
        if (mq_circles_overlap(spot, species[kind].radius + tick->figures->margin, bird->at,
                               species[bird->kind].radius))
            return true;
    return false;
}

/* A spot too near the pointer moves half a sky across, so no draw ever has to be repeated. */
static mq_vec draw_spot(const BirdsTick *tick, const mq_vec *pointer)
{
    const BirdsFigures *figures = tick->figures;
    mq_random *random = &tick->birds->head.random;
    mq_rect area = mq_rect_grow(birds_sky(figures), -figures->margin);
    mq_vec spot;
    spot.x = mq_random_real(random, area.x, area.x + area.w);
    spot.y = mq_random_real(random, area.y, area.y + area.h);
    if (pointer && mq_vec_length(birds_way(*pointer, spot)) < figures->clearance)
        spot.x += spot.x < mq_rect_centre(area).x ? area.w / 2 : -area.w / 2;
    return spot;
}

/* `pointer` is the point to keep away from, if there is one. */
static void release_bird(const BirdsTick *tick, BirdKind kind, const mq_vec *pointer)
{
    mq_vec spot = draw_spot(tick, pointer);
    for (int i = 1; i < SPOT_TRIES && is_crowded(tick, kind, spot); i++)
        spot = draw_spot(tick, pointer);
    double heading = mq_random_real(&tick->birds->head.random, 0, 360);
    /* A zigzag reads best when it runs across the sky. */
    if (kind == BIRD_ZIGZAG)
        heading = birds_fit_heading(BIRD_HORIZONTAL, heading);
    add_bird(tick, kind, spot, heading);
}

/* The shares are dealt out, not drawn: a caught bird is replaced by its own kind, so a poor first
 * flock would spoil the whole level. */
void birds_gather_flock(const BirdsTick *tick)
{
    const BirdsLevel *level = tick->level;
    tick->birds->flock.count = 0;
    tick->birds->arrivals.count = 0;
    MQ_EACH (const PlacedBird, placed, level->placed)
        add_bird(tick, placed->kind, mq_nearest_in_rect(birds_sky(tick->figures), placed->at),
                 placed->heading);

    int wanted = level->population - level->placed.count;
    int dealt = 0;
    double percent = 0;
    MQ_EACH (const BirdShare, share, level->shares) {
        percent += share->percent;
        for (; dealt < MQ_MIN(mq_round(wanted * percent / 100), wanted); dealt++)
            release_bird(tick, share->kind, NULL);
    }
}

void birds_send_for(const BirdsTick *tick, BirdKind kind)
{
    BirdArrival *arrival = tick->level->population > 0 ? MQ_POOL_ADD(tick->birds->arrivals) : NULL;
    if (arrival)
        *arrival = (BirdArrival){kind, tick->figures->replace_ticks};
}

void birds_admit_arrivals(const BirdsTick *tick, mq_vec pointer)
{
    Birds *birds = tick->birds;
    for (int i = birds->arrivals.count - 1; i >= 0; i--) {
        BirdArrival *arrival = &birds->arrivals.items[i];
        if (--arrival->ticks_left > 0)
            continue;
        release_bird(tick, arrival->kind, &pointer);
        MQ_POOL_REMOVE(birds->arrivals, i);
    }
}
