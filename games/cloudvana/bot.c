/* The plain bot tries a few shots each tick on a copy of the game, and takes the first that
 * arrives. In the climb, where a shot is worth choosing, it plays as the best of the graded bots.
 */
#include "bot.h"

enum {
    THRIFTY_TICKS = 20, /* of searching before it will spend a shield */
    CHOOSY_TICKS = 150, /* of searching before it settles for part of a file */
    TRIALS_A_TICK = 2,
    FOR_EVER = 1000,
};

static bool find_shot(BotMemory *memory, const Cloudvana *game, const mq_content *content,
                      mq_arena *scratch)
{
    double whole = MQ_MIN(game->queue.items[0], target_gb(game, content) - game->uploaded_gb);
    mq_random random = mq_random_for(game->head.seed, 0, game->head.tick);
    int searched = ++memory->searches;
    for (int trial = 0; trial < TRIALS_A_TICK; trial++) {
        bool may_shield = trial > 0 && searched > THRIFTY_TICKS;
        memory->shot = cloudvana_imagine_shot(game, content, &random, may_shield);
        Outcome outcome = cloudvana_try_shot(&memory->shot, game, content, FOR_EVER, scratch);
        if (outcome.gb >= whole || outcome.filled || (outcome.gb > 0 && searched > CHOOSY_TICKS))
            return true;
    }
    return false;
}

static mq_controls decide(void *bot_memory, const void *state, const mq_content *content,
                          mq_arena *scratch)
{
    BotMemory *memory = bot_memory;
    const Cloudvana *game = state;
    if (is_climb(content)) {
        if (memory->climber.skill.level == 0)
            memory->climber = mq_player_new(MQ_TOP_SKILL, false, game->head.seed);
        return cloudvana_play_like_a_person(memory, &memory->climber, state, content, scratch);
    }
    mq_controls controls;
    if (cloudvana_is_occupied(memory, game, &controls) ||
        !find_shot(memory, game, content, scratch))
        return controls;
    memory->shot_tick = game->head.tick;
    memory->searches = 0;
    return cloudvana_perform(&memory->shot, &game->launcher, 0);
}

const mq_bot cloudvana_bot = {.memory_size = sizeof(BotMemory),
                              .decide = decide,
                              .play = cloudvana_play_like_a_person,
                              .blind_plays = cloudvana_blind_plays};
