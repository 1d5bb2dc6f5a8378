/* The bot picks the bird that pays best for the time it takes to reach, glides there and presses.
 */
#include "bot.h"

const BirdsSkill birds_full_skill = {.reaction_ticks = 9, .hand_speed = 38};
const BirdsSkill birds_human_skill = {
    .reaction_ticks = 28, .hand_speed = 18, .blind_ticks = 10, .aim_error = 9, .lead_error = 1.8};

/* Time for someone who watches to read a level's card. */
enum { READING_TICKS = 50 };

/* A person follows a moving thing as they reach for it, so they are blind for only part of their
 * reaction; and choosing the next bird takes time of its own. */
BirdsSkill birds_skill_of(const mq_player *player)
{
    const mq_skill *skill = &player->skill;
    return (BirdsSkill){.reaction_ticks = skill->reaction_ticks + 10,
                        .hand_speed = 14 + 3 * skill->level,
                        .blind_ticks = (skill->reaction_ticks + 4) / 2,
                        .aim_error = 5 + 5 * skill->wobble,
                        .lead_error = 0.5 + 1.5 * skill->wobble,
                        .foresight_ticks = skill->foresight_ticks,
                        .cautious = skill->cautious};
}

static mq_vec hand_position(const BirdsHand *hand)
{
    return mq_vec_add(mq_rect_centre(MQ_FIELD), hand->at);
}

static void begin_chase(BirdsHand *hand, const BirdsOutlook *outlook, const Bird *bird)
{
    const mq_head *head = &outlook->birds->head;
    const BirdsSkill *skill = outlook->skill;
    mq_player dice = {.skill.wobble = 1, .random = mq_random_for(head->seed, -1, head->tick)};
    double spread = skill->aim_error + skill->lead_error * mq_vec_length(bird->travel);
    hand->error = mq_player_aim(&dice, (mq_vec){0, 0}, spread);
    hand->quarry = bird->id;
    hand->press_tick = head->tick + birds_ticks_to_reach(outlook, bird);
}

/* The bird that it is after, choosing another if it must. NULL if there is none, or it will bank.
 */
static const Bird *find_quarry(BirdsHand *hand, const BirdsOutlook *outlook)
{
    const Birds *birds = outlook->birds;
    const Bird *bird = MQ_POOL_FIND(birds->flock, hand->quarry);
    if (bird && !bird->pet && hand->press_tick >= birds->head.tick)
        return bird;
    hand->fumbles += hand->press_tick == birds->head.tick - 1 && birds->tangle_ticks > 0;
    bird = birds_best_quarry(outlook);
    if (birds_should_bank(outlook, bird)) {
        hand->bank_tick = birds->head.tick + outlook->skill->reaction_ticks;
        hand->quarry = 0;
        return NULL;
    }
    if (bird)
        begin_chase(hand, outlook, bird);
    return bird;
}

/* Moves the hand for one tick, and returns the buttons to press. */
static unsigned chase(BirdsHand *hand, const BirdsOutlook *outlook)
{
    const Birds *birds = outlook->birds;
    const BirdsFigures *figures = outlook->content->figures;
    if (hand->bank_tick >= birds->head.tick)
        return hand->bank_tick == birds->head.tick ? MQ_BUTTON(BIRDS_BUTTON_BANK) : 0;
    const Bird *bird = find_quarry(hand, outlook);
    if (!bird)
        return 0;

    int wait = hand->press_tick - birds->head.tick;
    if (wait >= outlook->skill->blind_ticks) {
        mq_vec ahead = mq_vec_add(bird->at, mq_vec_scale(bird->travel, wait));
        hand->aim = mq_vec_add(bird->passing ? ahead : birds_wrap(figures, ahead), hand->error);
        hand->aim.x = MQ_CLAMP(hand->aim.x, 0.0, figures->sky.w - 1);
    }
    mq_vec way = mq_vec_sub(hand->aim, hand_position(hand));
    hand->at = mq_vec_add(hand->at, mq_vec_scale(way, 2.0 / (wait + 2)));
    if (wait > 0)
        return 0;
    hand->swings++;
    bool adopts = birds->pets_left > 0 && bird->kind < BIRD_TAME_KINDS;
    return MQ_BUTTON(adopts ? BIRDS_BUTTON_ADOPT : BIRDS_BUTTON_CATCH);
}

static unsigned start_when_read(const mq_head *head)
{
    bool read = head->phase == MQ_READY && head->tick - head->phase_tick >= READING_TICKS;
    return read ? MQ_BUTTON(BIRDS_BUTTON_CONFIRM) & ~(unsigned)head->held : 0;
}

static mq_controls controls_at(unsigned buttons, mq_vec at)
{
    return (mq_controls){.buttons = buttons, .x = mq_round(at.x), .y = mq_round(at.y)};
}

mq_controls birds_move_hand(BirdsHand *hand, const BirdsSkill *skill, const Birds *birds,
                            const mq_content *content)
{
    BirdsOutlook outlook = {.hand = hand,
                            .skill = skill,
                            .birds = birds,
                            .content = content,
                            .from = hand_position(hand)};
    unsigned buttons =
        birds->head.phase == MQ_PLAYING ? chase(hand, &outlook) : start_when_read(&birds->head);
    return controls_at(buttons, hand_position(hand));
}

static mq_controls decide(void *memory, const void *state, const mq_content *content,
                          mq_arena *scratch)
{
    (void)scratch;
    return birds_move_hand(memory, &birds_full_skill, state, content);
}

static mq_controls play(void *memory, mq_player *player, const void *state,
                        const mq_content *content, mq_arena *scratch)
{
    (void)scratch;
    BirdsSkill skill = birds_skill_of(player);
    return birds_move_hand(memory, &skill, state, content);
}

/* Swings as often as a tangled net allows, and banks after each swing. */
static mq_controls swing_blindly(const mq_head *head, mq_vec at)
{
    enum { PERIOD = 16 };
    static const unsigned beat[PERIOD] = {MQ_BUTTON(BIRDS_BUTTON_CATCH),
                                          MQ_BUTTON(BIRDS_BUTTON_BANK)};
    return controls_at(beat[head->tick % PERIOD] | start_when_read(head), at);
}

static mq_controls one_spot(void *memory, mq_player *player, const void *state,
                            const mq_content *content, mq_arena *scratch)
{
    (void)memory, (void)player, (void)scratch;
    return swing_blindly(state, mq_rect_centre(((const BirdsFigures *)content->figures)->sky));
}

static mq_controls circle(void *memory, mq_player *player, const void *state,
                          const mq_content *content, mq_arena *scratch)
{
    (void)memory, (void)player, (void)scratch;
    const mq_head *head = state;
    mq_vec centre = mq_rect_centre(((const BirdsFigures *)content->figures)->sky);
    return swing_blindly(head, mq_vec_add(centre, mq_vec_from_angle(2.0 * head->tick, 200)));
}

static const mq_blind_play blind_plays[] = {
    {.name = "Swinging at one spot", .play = one_spot},
    {.name = "Swinging round a circle", .play = circle},
    {0},
};

const mq_bot birds_bot = {
    .memory_size = sizeof(BirdsHand), .decide = decide, .play = play, .blind_plays = blind_plays};
