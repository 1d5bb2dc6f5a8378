#include "marquee/sim/skill.h"

static const mq_skill skills[MQ_TOP_SKILL] = {
    {.level = 1, .reaction_ticks = MQ_LONGEST_REACTION, .wobble = 1, .foresight_ticks = 20},
    {.level = 2, .reaction_ticks = 19, .wobble = 0.7, .foresight_ticks = 32},
    {.level = 3, .reaction_ticks = 15, .wobble = 0.48, .foresight_ticks = 48},
    {.level = 4, .reaction_ticks = 11, .wobble = 0.3, .foresight_ticks = 66},
    {.level = 5, .reaction_ticks = 7, .wobble = 0.15, .foresight_ticks = 90},
};

mq_player mq_player_new(int level, bool cautious, uint64_t seed)
{
    mq_player player = {.skill = skills[MQ_CLAMP(level, 1, MQ_TOP_SKILL) - 1],
                        .random = mq_random_for(seed, -2, 0)};
    player.skill.cautious = cautious;
    for (int i = 0; i < MQ_LONGEST_REACTION; i++)
        player.on_the_way[i] = MQ_NO_CONTROLS;
    return player;
}

mq_controls mq_player_delay(mq_player *player, mq_controls decided)
{
    mq_controls due = player->on_the_way[player->decided];
    player->on_the_way[player->decided] = decided;
    player->decided = (player->decided + 1) % player->skill.reaction_ticks;
    return due;
}

mq_controls mq_player_pending(const mq_player *player, int index)
{
    return player->on_the_way[(player->decided + index) % player->skill.reaction_ticks];
}

bool mq_player_looks(mq_player *player, int tick)
{
    if (tick < player->next_look)
        return false;
    int reaction = player->skill.reaction_ticks;
    player->next_look =
        tick + reaction + mq_random_int(&player->random, -reaction / 4, reaction / 4);
    return true;
}

/* Three even draws from -1 to 1 sum to a bell with a deviation of 1. */
double mq_player_error(mq_player *player, double spread)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += mq_random_real(&player->random, -1, 1);
    return sum * spread * player->skill.wobble;
}

mq_vec mq_player_aim(mq_player *player, mq_vec at, double spread)
{
    at.x += mq_player_error(player, spread);
    at.y += mq_player_error(player, spread);
    return at;
}
