/* The bot's two choices: which bird to go for, and in the arcade when to bank. */
#include "bot.h"

enum {
    USUAL_WORTH = 80, /* of the birds still to come, and of a second on the clock */
    LAST_MOMENT_TICKS = 2 * MQ_TICKS_PER_SECOND,
    ELBOW_ROOM = 24, /* that it leaves round a hazard */
};

/* How far each kind strays from a straight line, as a share of the way that it flies. */
static const double waywardness[BIRD_KINDS] = {
    [BIRD_ZIGZAG] = 0.26, [BIRD_RANDOM] = 0.2, [BIRD_KINGFISHER] = 0.2,
    [BIRD_BAT] = 0.2,     [BIRD_HAWK] = 0.17,
};

int birds_ticks_to_reach(const BirdsOutlook *outlook, const Bird *bird)
{
    double distance = mq_vec_distance(outlook->from, bird->at);
    return outlook->skill->reaction_ticks + mq_round(distance / outlook->skill->hand_speed);
}

static mq_vec place_in(const Bird *bird, int ticks)
{
    return mq_vec_add(bird->at, mq_vec_scale(bird->travel, ticks));
}

/* True if, as far as it can see, the bird will be gone, hidden or guarded when the hand is there.
 */
static bool is_out_of_reach(const BirdsOutlook *outlook, const Bird *bird)
{
    const BirdsFigures *figures = outlook->content->figures;
    int foresight = outlook->skill->foresight_ticks;
    int ticks = birds_ticks_to_reach(outlook, bird);
    ticks = foresight ? MQ_MIN(ticks, foresight) : ticks;
    mq_vec met = place_in(bird, ticks);
    if (bird->pet || birds_is_hazard(bird->kind) ||
        (bird->passing && !mq_rect_contains(figures->sky, met)) ||
        birds_ticks_in_sight(figures, bird, outlook->birds->head.tick) <= ticks + 1)
        return true;
    MQ_EACH (const Bird, other, outlook->birds->flock)
        if (birds_is_hazard(other->kind) &&
            mq_vec_length(birds_way(figures, met, place_in(other, ticks))) <
                figures->species[other->kind].radius + ELBOW_ROOM)
            return true;
    return false;
}

/* A bell of errors leaves exp(-x) outside the reach; the series stands in for that. To this it adds
 * what its own record says of the misses that it did not see coming. */
static double chance_of_a_miss(const BirdsOutlook *outlook, const Bird *bird)
{
    const BirdsSkill *skill = outlook->skill;
    const BirdsLevel *level = birds_level(outlook->content, outlook->birds->head.level);
    double speed = mq_vec_length(bird->travel);
    double shake = skill->aim_error + skill->lead_error * speed;
    double stray = waywardness[bird->kind] * speed * skill->blind_ticks;
    double reach = birds_reach(outlook->content->figures, level, bird->kind);
    double x = reach * reach / (2 * (shake * shake + stray * stray) + 1);
    double foreseen = 1 / (1 + x + x * x / 2 + x * x * x / 6);
    double record = (outlook->hand->fumbles + 0.5) / (outlook->hand->swings + 20);
    return (foreseen + record) / 2;
}

/* The points that the net gains by one more bird of that worth. */
static double gain_from(const BirdsFigures *figures, BirdsHaul haul, double worth)
{
    double step = 1.0 / figures->arcade.birds_per_step;
    return worth * (1 + step * (haul.birds + 1)) + haul.worth * step;
}

static double arcade_value(const BirdsOutlook *outlook, const Bird *bird)
{
    const BirdsFigures *figures = outlook->content->figures;
    BirdsHaul haul = outlook->birds->haul;
    double miss = chance_of_a_miss(outlook, bird);
    double worth = birds_worth(figures, bird);
    if (bird->kind == BIRD_KINGFISHER)
        worth += USUAL_WORTH * figures->kingfisher_seconds;
    if (bird->kind == BIRD_MAGPIE)
        worth += haul.worth / 4.0;
    if (outlook->skill->cautious)
        worth = USUAL_WORTH;
    /* Never below zero, so that the least bad bird is still a choice. */
    double gain = (1 - miss) * gain_from(figures, haul, worth);
    return gain * gain / (gain + miss * (birds_haul_points(figures, haul) + 8 * USUAL_WORTH) + 1);
}

/* A pet is wanted for the ground that it covers, and prey for its worth. */
static double value_of(const BirdsOutlook *outlook, const Bird *bird)
{
    const BirdsFigures *figures = outlook->content->figures;
    if (outlook->birds->pets_left > 0)
        return bird->kind < BIRD_TAME_KINDS ? figures->species[bird->kind].speed : 0;
    return birds_is_arcade(outlook->content) ? arcade_value(outlook, bird)
                                             : birds_worth(figures, bird);
}

const Bird *birds_best_quarry(const BirdsOutlook *outlook)
{
    const Bird *best = NULL;
    double best_rate = -1;
    MQ_EACH (const Bird, bird, outlook->birds->flock) {
        double rate = value_of(outlook, bird) / birds_ticks_to_reach(outlook, bird);
        if (rate > best_rate && !is_out_of_reach(outlook, bird)) {
            best = bird;
            best_rate = rate;
        }
    }
    return best;
}

bool birds_should_bank(const BirdsOutlook *outlook, const Bird *next)
{
    const BirdsFigures *figures = outlook->content->figures;
    const Birds *birds = outlook->birds;
    BirdsHaul haul = birds->haul;
    if (haul.birds == 0)
        return false;
    if (birds->ticks_left < LAST_MOMENT_TICKS + 2 * outlook->skill->reaction_ticks)
        return true;
    if (outlook->skill->cautious)
        return haul.birds >= figures->arcade.birds_per_step;
    if (!next || outlook->skill->reckless)
        return false;
    /* One more bird gains more in this net than in an empty one. The emptier the clock, the more a
     * spill would cost beside its points. */
    double worth = (double)haul.worth / haul.birds;
    double gain = gain_from(figures, haul, worth) - gain_from(figures, (BirdsHaul){0}, worth);
    double dread = figures->arcade.clock_seconds * MQ_TICKS_PER_SECOND / birds->ticks_left - 1;
    double miss = chance_of_a_miss(outlook, next);
    return miss * birds_haul_points(figures, haul) * (1 + 0.5 * dread) > (1 - miss) * gain;
}
