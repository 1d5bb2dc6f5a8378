#include "players.h"

#include "coins.h"
#include "options.h"
#include "replays.h"
#include "saves.h"
#include "scores.h"

#include "marquee/base/utf8.h"

#include <string.h>

static const char *tidy_name(Store *store, const char *typed)
{
    mq_str name = mq_str_trim(mq_str_from(typed));
    mq_str rest = name;
    for (int count = 0; count < NAME_CHARACTERS && rest.size; count++)
        (void)mq_utf8_next(&rest);
    return mq_str_copy(store->scratch, mq_str_trim(mq_str_slice(name, 0, name.size - rest.size)));
}

/* Of Latin, Greek and Cyrillic. The C library's depends on the locale, and so on the machine. */
static uint32_t lower_case(uint32_t letter)
{
    static const struct {
        uint32_t first, last, shift;
    } capitals[] = {{'A', 'Z', 32},     {0xC0, 0xD6, 32},   {0xD8, 0xDE, 32},   {0x100, 0x12E, 1},
                    {0x132, 0x136, 1},  {0x139, 0x147, 1},  {0x14A, 0x176, 1},  {0x179, 0x17D, 1},
                    {0x386, 0x386, 38}, {0x388, 0x38A, 37}, {0x38C, 0x38C, 64}, {0x38E, 0x38F, 63},
                    {0x391, 0x3AB, 32}, {0x3C2, 0x3C2, 1},  {0x400, 0x40F, 80}, {0x410, 0x42F, 32},
                    {0x48A, 0x4BE, 1}};
    for (int i = 0; i < MQ_COUNT(capitals); i++)
        if (letter >= capitals[i].first && letter <= capitals[i].last &&
            (capitals[i].shift > 1 || (letter - capitals[i].first) % 2 == 0))
            return letter + capitals[i].shift;
    return letter;
}

static bool is_same_name(mq_str a, mq_str b)
{
    while (a.size && b.size)
        if (lower_case(mq_utf8_next(&a)) != lower_case(mq_utf8_next(&b)))
            return false;
    return a.size == b.size;
}

/* Format version 1 allowed names that differ only in case, so the very one comes first. */
const Player *mq_store_find_player(Store *store, const char *name)
{
    name = tidy_name(store, name);
    Players players = mq_store_players(store, store->scratch);
    const Player *found = NULL;
    MQ_EACH (const Player, player, players)
        if (strcmp(player->name, name) == 0 ||
            (!found && is_same_name(mq_str_from(player->name), mq_str_from(name))))
            found = player;
    return found;
}

/* An id from a file is only ever matched against those that are there, never made a path. */
const Player *mq_store_find_id(Store *store, const char *id)
{
    Players players = mq_store_players(store, store->scratch);
    MQ_EACH (const Player, player, players)
        if (strcmp(player->id, id) == 0)
            return player;
    return NULL;
}

void mq_store_recall_player(Store *store)
{
    const char *remembered = mq_store_options(store)->profile;
    const Player *player = remembered[0] ? mq_store_find_id(store, remembered) : NULL;
    mq_store_use_player(store, player ? *player : mq_guest());
}

static void remember_player(Store *store)
{
    const char *id = mq_store_is_guest(store) ? "" : store->player.id;
    Options *options = mq_store_options(store);
    if (strcmp(options->profile, id) != 0) {
        options->profile = mq_ledger_text(&store->options, id);
        mq_ledger_write(store, &store->options);
    }
}

void mq_store_log_in(Store *store, const char *name, uint64_t new_id)
{
    name = tidy_name(store, name);
    mq_store_lock(store);
    const Player *known = name[0] ? mq_store_find_player(store, name) : NULL;
    Player player = known ? *known : mq_guest();
    bool is_new = name[0] && !known;
    if (is_new) {
        mq_str_store(player.id, ID_BYTES, mq_str_from(mq_hex_id(store->scratch, new_id)));
        mq_str_store(player.name, NAME_BYTES, mq_str_from(name));
    }
    mq_store_use_player(store, player);
    if (is_new)
        mq_store_write_profile(store);
    remember_player(store);
    mq_store_unlock(store);
}

static void reassign(Store *store, Player from, Player to)
{
    mq_store_reassign_scores(store, from, to);
    mq_store_reassign_replays(store, from, to);
}

bool mq_store_rename(Store *store, const char *id, const char *name)
{
    name = tidy_name(store, name);
    mq_store_lock(store);
    const Player *holder = mq_store_find_player(store, name);
    const Player *before = mq_store_find_id(store, id);
    bool available = !holder || strcmp(holder->id, id) == 0;
    if (available && before && name[0]) {
        Player current = store->player;
        Player after = *before;
        mq_str_store(after.name, NAME_BYTES, mq_str_from(name));
        /* First, since it marks with the id what had only the old name. */
        reassign(store, *before, after);
        mq_store_use_player(store, *before);
        mq_store_profile(store)->name = mq_ledger_text(&store->profile, name);
        mq_store_write_profile(store);
        mq_store_use_player(store, current);
    }
    mq_store_unlock(store);
    return available;
}

void mq_store_delete_player(Store *store, const char *id)
{
    mq_store_lock(store);
    mq_store_remove_profile(store, id);
    mq_store_remove_saves(store, id);
    if (strcmp(id, store->player.id) == 0)
        mq_store_log_in(store, "", 0);
    mq_store_unlock(store);
}

static bool guest_has_score(Store *store)
{
    Player guest = mq_guest();
    for (const char *const *game = mq_store_scored_games(store); *game; game++) {
        ScoreList scores = mq_store_scores(store, *game);
        MQ_EACH (const Score, score, scores)
            if (mq_belongs_to(&guest, score->profile, score->name))
                return true;
    }
    return false;
}

bool mq_store_guest_has_earned(Store *store)
{
    Ledger ledger = {0};
    bool has_progress = mq_store_read_profile(store, &ledger, GUEST_ID)->progress.count > 0;
    mq_arena_free(&ledger.arena);
    return has_progress || mq_disk_list(store->disk, store->scratch, "saves/" GUEST_ID).count ||
           guest_has_score(store);
}

/* Each step can be done again, so a crash between two of them loses and doubles nothing. */
void mq_store_take_guests(Store *store)
{
    if (mq_store_is_guest(store))
        return;
    Ledger guest = {0};
    mq_store_lock(store);
    mq_store_fresh_profile(store);
    mq_store_merge_profile(store, mq_store_read_profile(store, &guest, GUEST_ID), GUEST_ID);
    if (mq_store_write_profile(store)) {
        if (!guest.untouchable)
            mq_store_remove_profile(store, GUEST_ID);
        mq_store_move_saves(store, mq_guest());
        reassign(store, mq_guest(), store->player);
    }
    mq_store_unlock(store);
    mq_arena_free(&guest.arena);
}
