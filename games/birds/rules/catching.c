/* The three ways to score: the net, adopting, and a pet's catches. */
#include "parts.h"

/* How near something came to the origin, if it is now at `end` after moving by `travel`. */
static double closest_approach(mq_vec end, mq_vec travel)
{
    return mq_vec_length(mq_nearest_on_segment(mq_vec_sub(end, travel), end, (mq_vec){0, 0}));
}

/* The player saw the bird somewhere along its last tick of travel. If it wrapped in that tick,
 * that is a short stretch at each edge, and not the sky between them. */
static double distance_as_drawn(const Bird *bird, const BirdsFigures *figures, mq_vec pointer)
{
    mq_vec start = birds_wrap(figures, mq_vec_sub(bird->at, bird->travel));
    double arriving = closest_approach(birds_way(pointer, bird->at), bird->travel);
    double leaving = closest_approach(birds_way(pointer, start), mq_vec_scale(bird->travel, -1));
    return MQ_MIN(arriving, leaving);
}

int birds_under_net(const Birds *birds, const BirdsFigures *figures, mq_vec pointer)
{
    if (!mq_rect_contains(MQ_FIELD, pointer))
        return -1;
    int nearest = -1;
    double least = 0;
    for (int i = 0; i < birds->flock.count; i++) {
        const Bird *bird = &birds->flock.items[i];
        double distance = distance_as_drawn(bird, figures, pointer);
        bool in_reach = distance <= figures->species[bird->kind].radius + figures->slack;
        /* A tie goes to the later bird, which is drawn on top. */
        if (in_reach && !bird->pet && (nearest < 0 || distance <= least)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

/* Scores a bird that is no longer wild, and sends for another. */
static void collect(const BirdsTick *tick, const Bird *bird, int event)
{
    Birds *birds = tick->birds;
    int worth = tick->figures->species[bird->kind].worth;
    bool was_short = birds->level_score < tick->level->target;
    birds->level_score = MQ_MIN(birds->level_score + worth, BIRDS_MAX_SCORE);
    birds->head.score = MQ_MIN(birds->head.score + worth, BIRDS_MAX_SCORE);
    mq_emit(tick->events, (mq_event){event, bird->at, (int)bird->kind, worth});
    if (was_short && birds->level_score >= tick->level->target)
        mq_emit(tick->events, (mq_event){BIRDS_EVENT_TARGET_MET, bird->at});
    birds_send_for(tick, bird->kind);
}

static void catch_bird(const BirdsTick *tick, int index, int event)
{
    collect(tick, &tick->birds->flock.items[index], event);
    MQ_POOL_REMOVE(tick->birds->flock, index);
}

void birds_swing_net(const BirdsTick *tick, mq_vec pointer)
{
    Birds *birds = tick->birds;
    if (birds->tangle_ticks > 0) {
        mq_emit(tick->events, (mq_event){BIRDS_EVENT_TANGLED, pointer});
        return;
    }
    int index = birds_under_net(birds, tick->figures, pointer);
    if (index >= 0) {
        catch_bird(tick, index, BIRDS_EVENT_CAUGHT);
    } else {
        birds->tangle_ticks = tick->figures->tangle_ticks;
        mq_emit(tick->events, (mq_event){BIRDS_EVENT_MISSED, pointer});
    }
}

void birds_adopt(const BirdsTick *tick, mq_vec pointer)
{
    Birds *birds = tick->birds;
    int index = birds_under_net(birds, tick->figures, pointer);
    if (birds->pets_left > 0 && index >= 0) {
        birds->pets_left--;
        birds->flock.items[index].pet = true;
        collect(tick, &birds->flock.items[index], BIRDS_EVENT_ADOPTED);
        return;
    }
    BirdsRefusal why = BIRDS_NO_BIRD;
    if (birds->pets_left == 0)
        why = tick->level->pets > 0 ? BIRDS_POWER_UP_SPENT : BIRDS_NO_POWER_UP;
    mq_emit(tick->events, (mq_event){BIRDS_EVENT_ADOPT_REFUSED, pointer, (int)why});
}

/* Judged over the whole tick, so that fast birds cannot pass through each other. */
static bool have_touched(const Bird *a, const Bird *b, const BirdsFigures *figures)
{
    return closest_approach(birds_way(a->at, b->at), mq_vec_sub(b->travel, a->travel)) <
           figures->species[a->kind].radius + figures->species[b->kind].radius;
}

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
            if (!prey->pet && have_touched(pet, prey, tick->figures))
                catch_bird(tick, i, BIRDS_EVENT_PET_CAUGHT);
        }
    }
}
