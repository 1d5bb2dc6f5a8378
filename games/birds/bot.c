/* The bot picks the bird that pays best for the time it takes to reach, glides there and presses.
 */
#include "bot.h"

const BirdsSkill birds_full_skill = {.reaction_ticks = 9, .hand_speed = 38};
const BirdsSkill birds_human_skill = {
    .reaction_ticks = 28, .hand_speed = 18, .blind_ticks = 10, .aim_error = 9, .lead_error = 1.8};

/* Time for someone who watches to read a level's card. */
enum { READING_TICKS = 50 };

static mq_vec hand_position(const BirdsHand *hand)
{
    return mq_vec_add(mq_rect_centre(MQ_FIELD), hand->at);
}

static int ticks_to_reach(const BirdsHand *hand, const BirdsSkill *skill, const Bird *bird)
{
    double distance = mq_vec_distance(hand_position(hand), bird->at);
    return skill->reaction_ticks + mq_round(distance / skill->hand_speed);
}

/* A pet is wanted for the ground that it covers, and prey for its worth. */
static const Bird *best_quarry(const BirdsHand *hand, const BirdsSkill *skill, const Birds *birds,
                               const BirdsFigures *figures)
{
    const Bird *best = NULL;
    double best_rate = -1;
    MQ_EACH (const Bird, bird, birds->flock) {
        const BirdSpecies *species = &figures->species[bird->kind];
        double value = birds->pets_left > 0 ? species->speed : species->worth;
        double rate = value / ticks_to_reach(hand, skill, bird);
        if (!bird->pet && rate > best_rate) {
            best = bird;
            best_rate = rate;
        }
    }
    return best;
}

/* Nearly normal, with a standard deviation of 1. */
static double draw_error(mq_random *random)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += mq_random_real(random, -1, 1);
    return sum;
}

static void begin_chase(BirdsHand *hand, const BirdsSkill *skill, const mq_head *head,
                        const Bird *bird)
{
    mq_random random = mq_random_for(head->seed, -1, head->tick);
    double spread = skill->aim_error + skill->lead_error * mq_vec_length(bird->travel);
    hand->error.x = spread * draw_error(&random);
    hand->error.y = spread * draw_error(&random);
    hand->quarry = bird->id;
    hand->press_tick = head->tick + ticks_to_reach(hand, skill, bird);
}

/* Moves the hand for one tick, and returns the buttons to press. */
static unsigned chase(BirdsHand *hand, const BirdsSkill *skill, const Birds *birds,
                      const BirdsFigures *figures)
{
    const Bird *bird = MQ_POOL_FIND(birds->flock, hand->quarry);
    if (!bird || bird->pet || hand->press_tick < birds->head.tick) {
        bird = best_quarry(hand, skill, birds, figures);
        if (!bird)
            return 0;
        begin_chase(hand, skill, &birds->head, bird);
    }

    int wait = hand->press_tick - birds->head.tick;
    if (wait >= skill->blind_ticks) {
        mq_vec ahead = mq_vec_add(bird->at, mq_vec_scale(bird->travel, wait));
        hand->aim = mq_vec_add(birds_wrap(figures, ahead), hand->error);
        hand->aim.x = MQ_CLAMP(hand->aim.x, 0.0, MQ_FIELD_WIDTH - 1.0);
    }
    mq_vec way = mq_vec_sub(hand->aim, hand_position(hand));
    hand->at = mq_vec_add(hand->at, mq_vec_scale(way, 2.0 / (wait + 2)));
    if (wait > 0)
        return 0;
    return MQ_BUTTON(birds->pets_left > 0 ? BIRDS_BUTTON_ADOPT : BIRDS_BUTTON_CATCH);
}

mq_controls birds_move_hand(BirdsHand *hand, const BirdsSkill *skill, const Birds *birds,
                            const BirdsFigures *figures)
{
    const mq_head *head = &birds->head;
    unsigned buttons = 0;
    if (head->phase == MQ_PLAYING)
        buttons = chase(hand, skill, birds, figures);
    else if (head->phase == MQ_READY && head->tick - head->phase_tick >= READING_TICKS)
        buttons = MQ_BUTTON(BIRDS_BUTTON_CONFIRM) & ~(unsigned)head->held;
    mq_vec at = hand_position(hand);
    return (mq_controls){buttons, mq_round(at.x), mq_round(at.y)};
}

static mq_controls decide(void *memory, const void *state, const mq_content *content,
                          mq_arena *scratch)
{
    (void)scratch;
    return birds_move_hand(memory, &birds_full_skill, state, content->figures);
}

const mq_bot birds_bot = {sizeof(BirdsHand), decide};
