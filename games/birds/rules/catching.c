/* The ways in which a bird is taken: by the net, by adoption, by a pet and by a hawk. */
#include "tick.h"

/* How near something came to the origin, if it is now at `end` after moving by `travel`. */
static double closest_approach(mq_vec end, mq_vec travel)
{
    return mq_vec_length(mq_nearest_on_segment(mq_vec_sub(end, travel), end, (mq_vec){0, 0}));
}

/* The player saw the bird somewhere along its last tick of travel. If it wrapped in that tick,
 * that is a short stretch at each edge, and not the sky between them. */
static double distance_as_drawn(const Bird *bird, const BirdsFigures *figures, mq_vec pointer)
{
    double arriving = closest_approach(birds_way_to(figures, pointer, bird), bird->travel);
    if (bird->passing)
        return arriving;
    mq_vec start = birds_wrap(figures, mq_vec_sub(bird->at, bird->travel));
    double leaving =
        closest_approach(birds_way(figures, pointer, start), mq_vec_scale(bird->travel, -1));
    return MQ_MIN(arriving, leaving);
}

/* Snow stiffens the net, and a hazard is never reached by its slack. */
double birds_reach(const BirdsFigures *figures, const BirdsLevel *level, BirdKind kind)
{
    bool slack = level->weather != BIRDS_SNOW && !birds_is_hazard(kind);
    return figures->species[kind].radius + (slack ? figures->slack : 0);
}

int birds_worth(const BirdsFigures *figures, const Bird *bird)
{
    return figures->species[bird->kind].worth * (bird->startled_ticks > 0 ? 2 : 1);
}

int birds_ticks_in_sight(const BirdsFigures *figures, const Bird *bird, int tick)
{
    if (bird->kind != BIRD_BAT)
        return INT32_MAX;
    int cycle = figures->bat_shown_ticks + figures->bat_hidden_ticks;
    return MQ_MAX(figures->bat_shown_ticks - MQ_MAX(tick - bird->born_tick, 0) % cycle, 0);
}

int birds_under_net(const Birds *birds, const mq_content *content, mq_vec pointer)
{
    const BirdsFigures *figures = content->figures;
    const BirdsLevel *level = birds_level(content, birds->head.level);
    if (!mq_rect_contains(figures->field, pointer))
        return -1;
    int nearest = -1;
    double least = 0;
    for (int i = 0; i < birds->flock.count; i++) {
        const Bird *bird = &birds->flock.items[i];
        double distance = distance_as_drawn(bird, figures, pointer);
        if (bird->pet || distance > birds_reach(figures, level, bird->kind) ||
            !birds_ticks_in_sight(figures, bird, birds->head.tick))
            continue;
        if (bird->kind == BIRD_BALLOON)
            return i;
        /* A tie goes to the later bird, which is drawn on top. */
        if (nearest < 0 || distance <= least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static void thin_flock(const BirdsTick *tick, const Bird *taken)
{
    if (taken->flock_left == 1) {
        birds_emit(tick, BIRDS_EVENT_FLOCK_TAKEN, taken->at, (int)taken->kind, 0);
        birds_buy_time(tick, taken->at, mq_seconds_to_ticks(tick->figures->flock_seconds));
    }
    MQ_EACH (Bird, mate, tick->birds->flock)
        if (mate->flock_left > 0 && mate->born_tick == taken->born_tick)
            mate->flock_left--;
}

/* Scores a bird that is no longer wild, and sends for another. */
static void collect(const BirdsTick *tick, const Bird *bird, int event, int times)
{
    int worth = times * birds_worth(tick->figures, bird);
    birds_emit(tick, event, bird->at, (int)bird->kind, worth);
    birds_earn(tick, bird->at, worth);
    if (bird->kind == BIRD_KINGFISHER)
        birds_buy_time(tick, bird->at, mq_seconds_to_ticks(tick->figures->kingfisher_seconds));
    if (bird->flock_left > 0)
        thin_flock(tick, bird);
    birds_replace(tick, bird);
}

static void fumble(const BirdsTick *tick, mq_vec pointer, int event, BirdKind kind, int ticks)
{
    tick->birds->tangle_ticks = ticks;
    birds_emit(tick, event, pointer, (int)kind, 0);
    birds_spill(tick, pointer);
}

static void net(const BirdsTick *tick, int index, mq_vec pointer)
{
    Bird *bird = &tick->birds->flock.items[index];
    if (birds_is_hazard(bird->kind)) {
        fumble(tick, pointer, BIRDS_EVENT_STUNG, bird->kind, tick->figures->sting_ticks);
    } else if (bird->kind == BIRD_PELICAN && !bird->ruffled) {
        bird->ruffled = true;
        bird->startled_ticks = tick->figures->startle_ticks;
        birds_emit(tick, BIRDS_EVENT_RUFFLED, bird->at, (int)bird->kind, 0);
    } else {
        collect(tick, bird, BIRDS_EVENT_CAUGHT, 1);
        if (bird->startled_ticks > 0)
            birds_emit(tick, BIRDS_EVENT_SNATCHED, bird->at, (int)bird->kind, 0);
        MQ_POOL_REMOVE(tick->birds->flock, index);
    }
}

void birds_swing_net(const BirdsTick *tick, mq_vec pointer)
{
    if (tick->birds->tangle_ticks > 0) {
        birds_emit(tick, BIRDS_EVENT_TANGLED, pointer, 0, 0);
        return;
    }
    int index = birds_under_net(tick->birds, tick->content, pointer);
    if (index >= 0)
        net(tick, index, pointer);
    else
        fumble(tick, pointer, BIRDS_EVENT_MISSED, 0, tick->figures->tangle_ticks);
    birds_startle(tick, pointer, tick->level->startle);
}

/* In the arcade a new pet renews the time of all, and takes the oldest one's place if it must. */
static void chain_pets(const BirdsTick *tick, mq_vec at)
{
    Birds *birds = tick->birds;
    int flying = 0;
    for (int i = birds->flock.count - 1; i >= 0; i--) {
        if (!birds->flock.items[i].pet || ++flying <= tick->figures->arcade.most_pets)
            continue;
        birds_emit(tick, BIRDS_EVENT_PET_LEFT, birds->flock.items[i].at, 0, 0);
        MQ_POOL_REMOVE(birds->flock, i);
        flying--;
    }
    birds->pet_ticks = mq_seconds_to_ticks(tick->figures->arcade.pet_seconds);
    if (flying > 1)
        birds_emit(tick, BIRDS_EVENT_PET_CHAINED, at, 0, flying);
}

void birds_adopt(const BirdsTick *tick, mq_vec pointer)
{
    Birds *birds = tick->birds;
    int index = birds_under_net(birds, tick->content, pointer);
    Bird *bird = index < 0 ? NULL : &birds->flock.items[index];
    if (birds->pets_left > 0 && bird && bird->kind < BIRD_TAME_KINDS) {
        birds->pets_left--;
        collect(tick, bird, BIRDS_EVENT_ADOPTED, 1);
        bird->pet = true;
        bird->passing = false;
        bird->startled_ticks = 0;
        if (tick->arcade)
            chain_pets(tick, bird->at);
        return;
    }
    BirdsRefusal why = bird ? BIRDS_UNTAMEABLE : BIRDS_NO_BIRD;
    if (birds->pets_left == 0)
        why = tick->level->pets > 0 ? BIRDS_POWER_UP_SPENT : BIRDS_NO_POWER_UP;
    birds_emit(tick, BIRDS_EVENT_ADOPT_REFUSED, pointer, (int)why, 0);
}

/* Judged over the whole tick, so that fast birds cannot pass through each other. */
static bool have_touched(const Bird *hunter, const Bird *prey, const BirdsFigures *figures)
{
    mq_vec way = birds_way_to(figures, hunter->at, prey);
    mq_vec closing = mq_vec_sub(prey->travel, hunter->travel);
    double reach = figures->species[hunter->kind].radius + figures->species[prey->kind].radius;
    bool far =
        mq_abs(way.x) > reach + mq_abs(closing.x) || mq_abs(way.y) > reach + mq_abs(closing.y);
    return !far && closest_approach(way, closing) < reach;
}

/* The arcade's pets each earn as many times over as there are pets. */
void birds_let_pets_hunt(const BirdsTick *tick)
{
    /* Copies, since every catch shifts the flock. */
    Bird pets[BIRDS_MAX_PETS];
    int pet_count = 0;
    MQ_EACH (const Bird, bird, tick->birds->flock)
        if (bird->pet && pet_count < BIRDS_MAX_PETS)
            pets[pet_count++] = *bird;

    for (const Bird *pet = pets; pet < pets + pet_count; pet++) {
        for (int i = tick->birds->flock.count - 1; i >= 0; i--) {
            const Bird *prey = &tick->birds->flock.items[i];
            if (prey->pet || birds_is_hazard(prey->kind) || !have_touched(pet, prey, tick->figures))
                continue;
            collect(tick, prey, BIRDS_EVENT_PET_CAUGHT, tick->arcade ? pet_count : 1);
            MQ_POOL_REMOVE(tick->birds->flock, i);
        }
    }
}

static int prey_under(const BirdsTick *tick, const Bird *hawk)
{
    for (int i = 0; i < tick->birds->flock.count; i++) {
        const Bird *prey = &tick->birds->flock.items[i];
        if (prey->kind < BIRD_TAME_KINDS && !prey->pet && have_touched(hawk, prey, tick->figures))
            return i;
    }
    return -1;
}

void birds_let_hawks_hunt(const BirdsTick *tick)
{
    Birds *birds = tick->birds;
    for (int i = birds->flock.count - 1; i >= 0; i--) {
        Bird *hawk = &birds->flock.items[i];
        int index = hawk->kind == BIRD_HAWK && hawk->leg_ticks == 0 ? prey_under(tick, hawk) : -1;
        if (index < 0)
            continue;
        Bird prey = birds->flock.items[index];
        hawk->leg_ticks = tick->figures->hawk_rest_ticks;
        birds_emit(tick, BIRDS_EVENT_HAWK_STRUCK, prey.at, (int)prey.kind, 0);
        birds_replace(tick, &prey);
        MQ_POOL_REMOVE(birds->flock, index);
        birds_startle(tick, prey.at, tick->level->startle);
    }
}
