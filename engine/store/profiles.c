#include "profiles.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PROGRESS = 1 << 16 };

static const mq_key profile_keys[] = {
    {"name", MQ_KEY_TEXT(Profile, name), .optional = true},
    {"tally", MQ_KEY_TEXT(Profile, tally), .optional = true},
    {"counted", MQ_KEY_TEXT(Profile, counted), .optional = true},
    {0},
};

static const mq_key progress_keys[] = {
    {"game", MQ_KEY_TEXT(Progress, game)},
    {"key", MQ_KEY_TEXT(Progress, key)},
    {"value", MQ_KEY_INT(Progress, value), .min = INT32_MIN, .max = INT32_MAX},
    {0},
};

static const mq_key reward_keys[] = {
    {"run", MQ_KEY_TEXT(Reward, run)},
    {"game", MQ_KEY_TEXT(Reward, game), .optional = true},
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

static const char *file_of(Store *store, const char *id)
{
    return mq_format(store->scratch, "profiles/%s.pinfo", id);
}

Profile *mq_store_read_profile(Store *store, Ledger *ledger, const char *id)
{
    return mq_ledger_read(store, ledger, &schema, file_of(store, id));
}

/* Another copy may have renamed the player, or deleted them while they still play here. */
Profile *mq_store_fresh_profile(Store *store)
{
    Profile *profile = mq_store_read_profile(store, &store->profile, store->player.id);
    if (profile->name[0] && !mq_store_is_guest(store))
        mq_str_store(store->player.name, NAME_BYTES, mq_str_from(profile->name));
    else if (store->player.name[0])
        profile->name = mq_ledger_text(&store->profile, store->player.name);
    return profile;
}

Profile *mq_store_profile(Store *store)
{
    return store->profile.data ? store->profile.data : mq_store_fresh_profile(store);
}

bool mq_store_write_profile(Store *store)
{
    return mq_ledger_write(store, &store->profile);
}

void mq_store_remove_profile(Store *store, const char *id)
{
    mq_store_remove(store, file_of(store, id));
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
        const Profile *profile = mq_store_read_profile(store, &ledger, player->id);
        mq_str_store(player->name, sizeof player->name, mq_str_from(profile->name));
        players.count += player->name[0] != '\0';
    }
    mq_arena_free(&ledger.arena);
    qsort(players.items, (size_t)players.count, sizeof(Player), by_name);
    return players;
}

void mq_store_use_player(Store *store, Player player)
{
    store->player = player;
    store->last_save.stamp = 0;
    mq_store_fresh_profile(store);
}

Player mq_guest(void)
{
    return (Player){.id = GUEST_ID};
}

bool mq_store_is_guest(const Store *store)
{
    return strcmp(store->player.id, GUEST_ID) == 0;
}

static Progress *find_progress(const Profile *profile, const char *game, const char *key)
{
    MQ_EACH (Progress, progress, profile->progress)
        if (strcmp(progress->key, key) == 0 && strcmp(progress->game, game) == 0)
            return progress;
    return NULL;
}

int mq_profile_progress(const Profile *profile, const char *game, const char *key)
{
    const Progress *progress = find_progress(profile, game, key);
    return progress ? progress->value : 0;
}

int mq_store_progress(Store *store, const char *game, const char *key)
{
    return mq_profile_progress(mq_store_profile(store), game, key);
}

void mq_store_set_progress(Store *store, const char *game, const char *key, int value)
{
    Profile *profile = mq_store_profile(store);
    Progress *progress = find_progress(profile, game, key);
    if (!progress) {
        progress = LEDGER_ADD(&store->profile, profile->progress);
        progress->game = mq_ledger_text(&store->profile, game);
        progress->key = mq_ledger_text(&store->profile, key);
    }
    progress->value = value;
}

bool mq_store_raise_progress(Store *store, const char *game, const char *key, int value)
{
    bool higher = value > mq_store_progress(store, game, key);
    if (higher)
        mq_store_set_progress(store, game, key, value);
    return higher;
}
