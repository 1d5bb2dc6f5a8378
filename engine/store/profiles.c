/* profiles/ID.pinfo: a name, and what it has earned. The id is random, so a name is never a path.
 */
#include "store.h"

#include "marquee/base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Only a run that can still be continued or rewound could pay again, and those are recent. */
enum { MAX_PROGRESS = 1 << 16, REMEMBERED_REWARDS = 1000, MOST_COINS = 999999999 };

static const mq_key profile_keys[] = {{"name", MQ_KEY_TEXT(Profile, name), .optional = true}, {0}};

static const mq_key progress_keys[] = {
    {"game", MQ_KEY_TEXT(Progress, game)},
    {"key", MQ_KEY_TEXT(Progress, key)},
    {"value", MQ_KEY_INT(Progress, value), .min = INT32_MIN, .max = INT32_MAX},
    {0},
};

static const mq_key reward_keys[] = {
    {"run", MQ_KEY_TEXT(Reward, run)},
    {"coins", MQ_KEY_INT(Reward, coins), .max = INT32_MAX},
    {0},
};

static const mq_section sections[] = {
    {"file", mq_ledger_keys},
    {"profile", profile_keys},
    {"progress", progress_keys, MQ_REPEATS(Profile, progress, MAX_PROGRESS)},
    {"reward", reward_keys, MQ_REPEATS(Profile, rewards, MAX_PROGRESS)},
    {0},
};

static const mq_schema schema = {sections, sizeof(Profile)};

const char *mq_hex_id(mq_arena *arena, uint64_t id)
{
    return mq_format(arena, "%016" PRIx64, id);
}

static const char *file_of(Store *store, const char *id)
{
    return mq_format(store->scratch, "profiles/%s.pinfo", id);
}

Profile *mq_store_fresh_profile(Store *store)
{
    return mq_ledger_read(store, &store->profile, &schema, file_of(store, store->profile_id));
}

Profile *mq_store_profile(Store *store)
{
    return store->profile.data ? store->profile.data : mq_store_fresh_profile(store);
}

bool mq_store_is_guest(const Store *store)
{
    return strcmp(store->profile_id, GUEST_ID) == 0;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Player *)a)->name, ((const Player *)b)->name);
}

Players mq_store_players(Store *store, mq_arena *arena)
{
    mq_entries entries = mq_disk_list(store->disk, store->scratch, "profiles");
    Players players = {MQ_NEW_ARRAY(arena, Player, entries.count)};
    Ledger ledger = {0};
    MQ_EACH (const mq_entry, entry, entries) {
        mq_str extension = mq_str_from(entry->name);
        mq_str id = mq_str_cut(&extension, '.');
        if (id.size != ID_BYTES - 1 || !mq_str_is(extension, "pinfo") ||
            strspn(id.data, "0123456789abcdef") != id.size)
            continue;
        Player *player = &players.items[players.count];
        mq_str_store(player->id, sizeof player->id, id);
        const Profile *profile =
            mq_ledger_read(store, &ledger, &schema, file_of(store, player->id));
        mq_str_store(player->name, sizeof player->name, mq_str_from(profile->name));
        players.count += player->name[0] != '\0';
    }
    mq_arena_free(&ledger.arena);
    qsort(players.items, (size_t)players.count, sizeof(Player), by_name);
    return players;
}

static const char *tidy_name(Store *store, const char *typed)
{
    mq_str name = mq_str_trim(mq_str_from(typed));
    mq_str rest = name;
    for (int count = 0; count < NAME_CHARACTERS && rest.size; count++)
        (void)mq_utf8_next(&rest);
    return mq_str_copy(store->scratch, mq_str_slice(name, 0, name.size - rest.size));
}

static const Player *find_player(Store *store, const char *name)
{
    Players players = mq_store_players(store, store->scratch);
    MQ_EACH (const Player, player, players)
        if (strcmp(player->name, name) == 0)
            return player;
    return NULL;
}

static void switch_to(Store *store, const char *id)
{
    mq_str_store(store->profile_id, sizeof store->profile_id, mq_str_from(id));
    mq_store_fresh_profile(store);
    const char *remembered = mq_store_is_guest(store) ? "" : id;
    Options *options = mq_store_options(store);
    if (strcmp(options->profile, remembered) != 0) {
        options->profile = mq_ledger_text(&store->options, remembered);
        mq_ledger_write(store, &store->options);
    }
}

bool mq_store_rename(Store *store, const char *id, const char *name)
{
    name = tidy_name(store, name);
    mq_store_lock(store);
    const Player *holder = find_player(store, name);
    if (!holder) {
        Profile *profile = mq_ledger_read(store, &store->profile, &schema, file_of(store, id));
        profile->name = mq_ledger_text(&store->profile, name);
        mq_ledger_write(store, &store->profile);
        mq_store_fresh_profile(store);
    }
    mq_store_unlock(store);
    return !holder || strcmp(holder->id, id) == 0;
}

void mq_store_delete_profile(Store *store, const char *id)
{
    mq_store_lock(store);
    mq_store_remove(store, file_of(store, id));
    mq_store_remove(store, mq_format(store->scratch, "saves/%s", id));
    if (strcmp(id, store->profile_id) == 0)
        switch_to(store, GUEST_ID);
    mq_store_unlock(store);
}

static Progress *find_progress(Store *store, const char *game, const char *key)
{
    const Profile *profile = mq_store_profile(store);
    MQ_EACH (Progress, progress, profile->progress)
        if (strcmp(progress->key, key) == 0 && strcmp(progress->game, game) == 0)
            return progress;
    return NULL;
}

int mq_store_progress(Store *store, const char *game, const char *key)
{
    const Progress *progress = find_progress(store, game, key);
    return progress ? progress->value : 0;
}

void mq_store_set_progress(Store *store, const char *game, const char *key, int value)
{
    Progress *progress = find_progress(store, game, key);
    if (!progress) {
        Profile *profile = mq_store_profile(store);
        progress = LEDGER_ADD(&store->profile, profile->progress);
        *progress =
            (Progress){mq_ledger_text(&store->profile, game), mq_ledger_text(&store->profile, key)};
    }
    progress->value = value;
}

/* Notes that a run has been paid that much, and returns how much of it is new. */
static int raise_reward(Store *store, const char *run, int coins)
{
    Profile *profile = mq_store_profile(store);
    Reward *reward = NULL;
    MQ_EACH (Reward, earlier, profile->rewards)
        if (strcmp(earlier->run, run) == 0)
            reward = earlier;
    if (coins <= (reward ? reward->coins : 0))
        return 0;
    if (!reward) {
        if (profile->rewards.count >= REMEMBERED_REWARDS)
            mq_pool_remove(profile->rewards.items, &profile->rewards.count, 0, sizeof(Reward));
        reward = LEDGER_ADD(&store->profile, profile->rewards);
        reward->run = mq_ledger_text(&store->profile, run);
    }
    int due = coins - reward->coins;
    reward->coins = coins;
    return due;
}

static void add_coins(Store *store, const char *game, int coins)
{
    int64_t total = (int64_t)mq_store_progress(store, game, "coins") + coins;
    if (coins > 0)
        mq_store_set_progress(store, game, "coins", (int)MQ_MIN(total, MOST_COINS));
}

int mq_store_pay(Store *store, const char *game, uint64_t run, int coins)
{
    int due = raise_reward(store, mq_hex_id(store->scratch, run), coins);
    add_coins(store, game, due);
    return due;
}

/* Of each number the higher stays, and coins are added. Those that the profile has been paid for
 * the same runs are left out, so doing this again after a crash doubles nothing. */
static void add_progress(Store *store, const Profile *guest)
{
    int paid_twice = 0;
    MQ_EACH (const Reward, reward, guest->rewards) {
        int known = reward->coins - raise_reward(store, reward->run, reward->coins);
        paid_twice += MQ_MIN(known, MOST_COINS - paid_twice);
    }
    MQ_EACH (const Progress, progress, guest->progress) {
        int own = mq_store_progress(store, progress->game, progress->key);
        if (strcmp(progress->key, "coins") == 0)
            add_coins(store, progress->game, MQ_MAX(progress->value, paid_twice) - paid_twice);
        else
            mq_store_set_progress(store, progress->game, progress->key,
                                  MQ_MAX(own, progress->value));
    }
}

void mq_store_log_in(Store *store, const char *name, uint64_t new_id, bool inherit)
{
    name = tidy_name(store, name);
    mq_store_lock(store);
    const Player *known = name[0] ? find_player(store, name) : NULL;
    const char *id = known ? known->id : name[0] ? mq_hex_id(store->scratch, new_id) : GUEST_ID;
    /* The guest's ledger is kept as it stands, since it may hold what could not be written. */
    Ledger guest = {0};
    inherit = inherit && name[0] && mq_store_is_guest(store);
    if (inherit) {
        mq_store_fresh_profile(store);
        guest = store->profile;
        store->profile = (Ledger){0};
    }
    mq_str_store(store->profile_id, sizeof store->profile_id, mq_str_from(id));
    Profile *profile = mq_store_fresh_profile(store);
    profile->name = mq_ledger_text(&store->profile, name);
    if (inherit)
        add_progress(store, guest.data);
    bool is_changed = inherit || (name[0] && !known);
    if (is_changed && mq_ledger_write(store, &store->profile) && inherit) {
        if (!guest.untouchable)
            mq_store_remove(store, file_of(store, GUEST_ID));
        mq_store_take_guests_saves(store);
    }
    mq_arena_free(&guest.arena);
    switch_to(store, id);
    mq_store_unlock(store);
}
