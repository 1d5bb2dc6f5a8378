/* Ways to play without looking, which the skill table shows not to pay. */
#include "bot.h"

/* Fires at that angle whenever it can. */
static mq_controls keep_firing(BotMemory *memory, const Cloudvana *game, double aim)
{
    mq_controls controls;
    if (cloudvana_is_occupied(memory, game, &controls))
        return controls;
    mq_vec from = game->launcher.at;
    memory->shot = (Shot){from, mq_vec_sub(from, mq_vec_from_angle(aim, 150)), NO_SHIELD, 12};
    memory->shot_tick = game->head.tick;
    return cloudvana_perform(&memory->shot, &game->launcher, 0);
}

#define BLIND_SHOT(name, aim)                                                   \
    static mq_controls name(void *memory, mq_player *player, const void *state, \
                            const mq_content *content, mq_arena *scratch)       \
    {                                                                           \
        const Cloudvana *game = state;                                          \
        (void)player, (void)content, (void)scratch;                             \
        return keep_firing(memory, game, aim);                                  \
    }

BLIND_SHOT(shoot_up, STRAIGHT_UP)
BLIND_SHOT(bank_once, -53)
BLIND_SHOT(zigzag, -20)
BLIND_SHOT(sweep, STRAIGHT_UP + 60 * mq_sin(game->head.tick))

static mq_controls stand_still(void *memory, mq_player *player, const void *state,
                               const mq_content *content, mq_arena *scratch)
{
    mq_controls controls;
    (void)player, (void)content, (void)scratch;
    cloudvana_is_occupied(memory, state, &controls);
    return controls;
}

const mq_blind_play cloudvana_blind_plays[] = {
    {"Never firing", stand_still},       {"Always straight up", shoot_up},
    {"Always one bank shot", bank_once}, {"Always a zigzag", zigzag},
    {"Sweeping the aim", sweep},         {0}};
