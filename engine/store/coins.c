#include "coins.h"

#include "marquee/sim/pool.h"

#include <string.h>

enum { REMEMBERED_REWARDS = 10000, MOST_COINS = 999999999 };
#define PRICE_PREFIX "price "

static Reward *find_reward(const Profile *profile, const char *run)
{
    MQ_EACH (Reward, reward, profile->rewards)
        if (strcmp(reward->run, run) == 0)
            return reward;
    return NULL;
}

/* Notes that a run has been paid that much, and returns how much of it is new. */
static int raise_reward(Store *store, Reward wanted)
{
    Profile *profile = mq_store_profile(store);
    Reward *reward = find_reward(profile, wanted.run);
    if (wanted.coins <= (reward ? reward->coins : 0))
        return 0;
    if (!reward) {
        if (profile->rewards.count >= REMEMBERED_REWARDS)
            mq_pool_remove(profile->rewards.items, &profile->rewards.count, 0, sizeof(Reward));
        reward = LEDGER_ADD(&store->profile, profile->rewards);
        reward->run = mq_ledger_text(&store->profile, wanted.run);
        reward->game = mq_ledger_text(&store->profile, wanted.game);
    }
    int due = wanted.coins - reward->coins;
    reward->coins = wanted.coins;
    return due;
}

static int within_limits(int64_t coins)
{
    return (int)MQ_CLAMP(coins, 0, MOST_COINS);
}

/* Whether `visit` is true of any profile but the current one. */
static bool any_other_profile(Store *store, bool (*visit)(const Profile *profile, void *context),
                              void *context)
{
    Players players = mq_store_players(store, store->scratch);
    Ledger ledger = {0};
    bool found = false;
    for (int i = 0; i <= players.count && !found; i++) {
        const char *id = i < players.count ? players.items[i].id : GUEST_ID;
        found = strcmp(id, store->player.id) != 0 &&
                visit(mq_store_read_profile(store, &ledger, id), context);
    }
    mq_arena_free(&ledger.arena);
    return found;
}

static bool was_paid(const Profile *profile, void *reward)
{
    return find_reward(profile, ((const Reward *)reward)->run) != NULL;
}

static bool take_out_rewards(const Profile *paid, void *context)
{
    Profile *other = context;
    for (int i = other->rewards.count - 1; i >= 0; i--) {
        const Reward *reward = &other->rewards.items[i];
        if (!find_reward(paid, reward->run))
            continue;
        MQ_EACH (Progress, coins, other->progress)
            if (strcmp(coins->key, COINS_KEY) == 0 &&
                (!reward->game[0] || strcmp(coins->game, reward->game) == 0))
                coins->value = (int)MQ_MAX((int64_t)coins->value - reward->coins, -MOST_COINS);
        mq_pool_remove(other->rewards.items, &other->rewards.count, i, sizeof(Reward));
    }
    return false;
}

void mq_store_leave_out_paid(Store *store, Profile *other)
{
    any_other_profile(store, take_out_rewards, other);
}

int mq_store_pay(Store *store, const char *game, uint64_t run, int coins)
{
    Reward reward = {.run = mq_hex_id(store->scratch, run), .game = game, .coins = coins};
    if (coins <= 0 || (!find_reward(mq_store_profile(store), reward.run) &&
                       any_other_profile(store, was_paid, &reward)))
        return 0;
    int due = raise_reward(store, reward);
    mq_store_set_progress(store, game, COINS_KEY,
                          within_limits((int64_t)mq_store_progress(store, game, COINS_KEY) + due));
    return due;
}

static void set_purchase(Store *store, const char *game, const char *key, int coins, int price)
{
    mq_store_set_progress(store, game, COINS_KEY, coins - MQ_MAX(price, 0));
    mq_store_set_progress(store, game, key, price >= 0);
    mq_store_set_progress(store, game, mq_format(store->scratch, PRICE_PREFIX "%s", key),
                          MQ_MAX(price, 0));
}

bool mq_store_buy(Store *store, const char *game, const char *key, int price)
{
    enum { NOT_BOUGHT = -1 };
    mq_store_lock(store);
    mq_store_fresh_profile(store);
    int coins = mq_store_progress(store, game, COINS_KEY);
    bool bought = mq_store_progress(store, game, key) != 0;
    if (!bought && coins >= price) {
        set_purchase(store, game, key, coins, MQ_MAX(price, 0));
        bought = mq_store_write_profile(store);
        if (!bought)
            set_purchase(store, game, key, coins, NOT_BOUGHT);
    }
    mq_store_unlock(store);
    return bought;
}

/* The rewards less the prices. */
static int64_t itemised(const Profile *profile, const char *game)
{
    int64_t sum = 0;
    MQ_EACH (const Reward, reward, profile->rewards)
        if (!reward->game[0] || strcmp(reward->game, game) == 0)
            sum += reward->coins;
    MQ_EACH (const Progress, progress, profile->progress)
        if (strcmp(progress->game, game) == 0 &&
            mq_str_starts_with(mq_str_from(progress->key), PRICE_PREFIX))
            sum -= progress->value;
    return sum;
}

/* A profile's items need not add up to its coins: format version 1 kept no prices, and the oldest
 * rewards are forgotten. The difference becomes an item of the current profile, under that one's
 * id. */
static void itemise_rest(Store *store, const Profile *profile, const char *id, const char *game)
{
    int64_t rest = mq_profile_progress(profile, game, COINS_KEY) - itemised(profile, game);
    const char *name = mq_format(store->scratch, PRICE_PREFIX "%s %s", id, game);
    const char *run = name + strlen(PRICE_PREFIX);
    const Reward *earlier = find_reward(profile, run);
    if (rest > 0)
        raise_reward(store,
                     (Reward){.run = run,
                              .game = game,
                              .coins = within_limits(rest + (earlier ? earlier->coins : 0))});
    else if (rest < 0)
        mq_store_raise_progress(store, game, name,
                                within_limits(mq_profile_progress(profile, game, name) - rest));
}

void mq_store_merge_profile(Store *store, const Profile *other, const char *other_id)
{
    const Profile *own = mq_store_profile(store);
    MQ_EACH (const Progress, progress, other->progress)
        if (strcmp(progress->key, COINS_KEY) == 0)
            itemise_rest(store, own, store->player.id, progress->game);
    MQ_EACH (const Reward, reward, other->rewards)
        raise_reward(store, *reward);
    MQ_EACH (const Progress, progress, other->progress)
        if (strcmp(progress->key, COINS_KEY) != 0 && progress->value != 0 &&
            !mq_store_raise_progress(store, progress->game, progress->key, progress->value) &&
            mq_store_progress(store, progress->game, progress->key) == 0)
            mq_store_set_progress(store, progress->game, progress->key, progress->value);
    MQ_EACH (const Progress, progress, other->progress) {
        if (strcmp(progress->key, COINS_KEY) != 0)
            continue;
        itemise_rest(store, other, other_id, progress->game);
        /* The same coins may have been spent in both places, and then there are none left. */
        mq_store_set_progress(store, progress->game, COINS_KEY,
                              within_limits(itemised(own, progress->game)));
        itemise_rest(store, own, store->player.id, progress->game);
    }
}
