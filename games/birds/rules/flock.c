/* Where birds come from: a level's first flock, those that replace the caught, and visitors. */
#include "tick.h"

/* How many spots a newcomer tries before it puts up with a crowded one. */
enum { SPOT_TRIES = 6 };
/* Between the birds of a new stage, and between the ranks of a flock. */
enum { ARRIVAL_GAP_TICKS = 10, RANK_BEHIND = 58, RANK_ASIDE = 44 };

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

/* A spot too near the pointer moves half the sky's length, so no draw ever has to be repeated. */
static mq_vec draw_spot(const BirdsTick *tick, const mq_vec *pointer)
{
    const BirdsFigures *figures = tick->figures;
    mq_random *random = &tick->birds->head.random;
    mq_rect area = mq_rect_grow(figures->sky, -figures->margin);
    mq_vec spot;
    spot.x = mq_random_real(random, area.x, area.x + area.w);
    spot.y = mq_random_real(random, area.y, area.y + area.h);
    if (!pointer || mq_vec_length(birds_way(figures, *pointer, spot)) >= figures->clearance)
        return spot;
    if (area.w >= area.h)
        spot.x += spot.x < mq_rect_centre(area).x ? area.w / 2 : -area.w / 2;
    else
        spot.y += spot.y < mq_rect_centre(area).y ? area.h / 2 : -area.h / 2;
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

static void send_for(const BirdsTick *tick, BirdKind kind, int ticks)
{
    BirdArrival *arrival = MQ_POOL_ADD(tick->birds->arrivals);
    if (arrival)
        *arrival = (BirdArrival){.kind = kind, .ticks_left = ticks};
}

/* The shares are dealt out, not drawn: a caught bird is replaced by its own kind, so a poor first
 * flock would spoil the whole level. */
static void deal_shares(const BirdsTick *tick, bool at_once)
{
    int wanted = tick->level->population - tick->level->placed.count;
    int dealt = 0;
    double percent = 0;
    tick->birds->arrivals.count = 0;
    MQ_EACH (const BirdShare, share, tick->level->shares) {
        percent += share->percent;
        for (; dealt < MQ_MIN(mq_round(wanted * percent / 100), wanted); dealt++) {
            if (at_once)
                release_bird(tick, share->kind, NULL);
            else
                send_for(tick, share->kind, ARRIVAL_GAP_TICKS * (dealt + 1));
        }
    }
}

/* Level files are laid out for the wide sky, and are stretched to fit the tall one. */
static mq_vec place_in_sky(const BirdsFigures *figures, mq_vec at)
{
    mq_rect sky = figures->sky;
    if (sky.w != MQ_FIELD_WIDTH)
        at = (mq_vec){at.x * sky.w / MQ_FIELD_WIDTH,
                      sky.y + (at.y - sky.y) * MQ_FIELD_WIDTH / sky.w};
    return mq_nearest_in_rect(sky, at);
}

void birds_gather_flock(const BirdsTick *tick)
{
    tick->birds->flock.count = 0;
    MQ_EACH (const PlacedBird, placed, tick->level->placed)
        add_bird(tick, placed->kind, place_in_sky(tick->figures, placed->at), placed->heading);
    deal_shares(tick, true);
}

void birds_change_flock(const BirdsTick *tick)
{
    MQ_EACH (Bird, bird, tick->birds->flock)
        bird->passing = !bird->pet;
    deal_shares(tick, false);
}

void birds_replace(const BirdsTick *tick, const Bird *bird)
{
    if (tick->level->population > 0 && !bird->passing)
        send_for(tick, bird->kind, tick->figures->replace_ticks);
}

/* Starlings come in a V, and the others alone. An owl comes down from the top. */
static void admit_visit(const BirdsTick *tick, BirdKind kind, mq_random random)
{
    mq_rect sky = tick->figures->sky;
    int count = kind == BIRD_STARLING ? tick->figures->flock_size : 1;
    double way = mq_random_chance(&random, 50) ? 1 : -1;
    double along = mq_random_real(&random, 0.25, 0.75);
    mq_vec lead = {way > 0 ? -BIRDS_OFFSTAGE : sky.w + BIRDS_OFFSTAGE, sky.y + along * sky.h};
    if (kind == BIRD_VERTICAL)
        lead = (mq_vec){along * sky.w, sky.y};
    for (int i = 0; i < count; i++) {
        int rank = (i + 1) / 2;
        double y = lead.y + RANK_ASIDE * (i % 2 ? rank : -rank);
        mq_vec at = {lead.x - way * RANK_BEHIND * rank, MQ_CLAMP(y, sky.y, sky.y + sky.h)};
        Bird *bird = add_bird(tick, kind, at, way > 0 ? 0 : 180);
        if (!bird)
            return;
        bird->passing = true;
        bird->flock_left = kind == BIRD_STARLING ? count : 0;
    }
    birds_emit(tick, BIRDS_EVENT_VISITED, mq_nearest_in_rect(sky, lead), (int)kind, count);
}

/* Each kind first comes after half of its time. With one seed, everyone sees the same visits. */
void birds_admit_visitors(const BirdsTick *tick)
{
    const mq_head *head = &tick->birds->head;
    int played = birds_ticks_played(tick->birds);
    MQ_EACH (const BirdVisit, visit, tick->level->visits) {
        int period = mq_seconds_to_ticks(visit->seconds);
        if (played % period == period / 2)
            admit_visit(tick, visit->kind,
                        mq_random_for(head->seed + visit->kind + 1, head->level, played));
    }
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
