/* host.h: the cabinet as a view sees it. */
#include "cabinet.h"

#include <stdio.h>
#include <string.h>

static const char *game_id(const mq_host *host)
{
    return host->session.game->rules->id;
}

void mq_host_do(mq_host *host, mq_action action)
{
    if (host)
        mq_do(host, (int)action);
}

void mq_host_start_at(mq_host *host, int level)
{
    if (host)
        mq_request(host, (Request){DO_START_AT, level});
}

void mq_host_press(mq_host *host, int button)
{
    if (host)
        host->session.presses |= MQ_BUTTON(button);
}

void mq_host_alert(mq_host *host, const char *title, const char *text, bool offer_login)
{
    if (!host)
        return;
    mq_alert(host, title, text);
    host->alert.button = offer_login ? "Log in" : NULL;
    host->alert.action = MQ_DO_PROFILES;
}

const char *mq_host_setting(mq_host *host, const char *key)
{
    const char *value =
        host ? mq_store_setting(&host->store, host->session.game->rules, key) : NULL;
    return value ? value : "";
}

void mq_host_set(mq_host *host, const char *key, const char *value)
{
    if (host)
        mq_store_set_setting(&host->store, host->session.game->rules, key, value);
}

const char *mq_host_player(mq_host *host)
{
    if (!host || mq_store_is_guest(&host->store))
        return NULL;
    return mq_str_copy(&host->frame_arena, mq_str_from(mq_store_profile(&host->store)->name));
}

void mq_host_log_in(mq_host *host, const char *name)
{
    if (host)
        mq_switch_profile(host, name, false);
}

bool mq_host_has_save(mq_host *host)
{
    return host && host->session.has_save;
}

static int progress(mq_host *host, const char *key)
{
    return host ? mq_store_progress(&host->store, game_id(host), key) : 0;
}

int mq_host_best_score(mq_host *host)
{
    return progress(host, "best");
}

int mq_host_stars(mq_host *host, int level)
{
    int stars = host ? progress(host, mq_stars_key(&host->frame_arena, level)) : 0;
    return MQ_CLAMP(stars, 0, 3);
}

bool mq_host_unlocked(mq_host *host, int level)
{
    return level <= (host ? host->session.game->rules->first_level : 1) ||
           level <= progress(host, "unlocked");
}

int mq_host_coins(mq_host *host)
{
    return progress(host, "coins");
}

int mq_host_coins_paid(mq_host *host)
{
    return host ? host->session.settlement.coins : 0;
}

/* A view's keys have a prefix, which keeps them apart from the cabinet's. */
static Note make_note(const char *key, int value)
{
    Note note = {.value = value};
    (void)snprintf(note.key, sizeof note.key, "own %.63s", key);
    return note;
}

static Note *find_note(mq_host *host, const char *key)
{
    MQ_EACH (Note, note, host->session.notes)
        if (strcmp(note->key, key) == 0)
            return note;
    return NULL;
}

int mq_host_recall(mq_host *host, const char *key)
{
    Note wanted = make_note(key, 0);
    const Note *note = host ? find_note(host, wanted.key) : NULL;
    return note ? note->value : progress(host, wanted.key);
}

/* In play it waits for the next autosave, so that no tick waits for the disk. */
void mq_host_remember(mq_host *host, const char *key, int value)
{
    if (!host || mq_host_recall(host, key) == value)
        return;
    Note wanted = make_note(key, value);
    if (host->session.notes.count == MAX_NOTES)
        mq_write_notes(host);
    Note *note = find_note(host, wanted.key);
    *(note ? note : &host->session.notes.items[host->session.notes.count++]) = wanted;
    if (mq_top_screen(host) != SCREEN_PLAY)
        mq_write_notes(host);
}

bool mq_host_buy(mq_host *host, const char *key, int price)
{
    if (!host)
        return false;
    Store *store = &host->store;
    Note owned = make_note(key, 1);
    mq_write_notes(host);
    mq_store_lock(store);
    mq_store_fresh_profile(store);
    int coins = mq_host_coins(host);
    bool bought = progress(host, owned.key) != 0;
    if (!bought && coins >= price) {
        mq_store_set_progress(store, game_id(host), "coins", coins - price);
        mq_store_set_progress(store, game_id(host), owned.key, 1);
        bought = mq_ledger_write(store, &store->profile);
        if (!bought) {
            mq_store_set_progress(store, game_id(host), "coins", coins);
            mq_store_set_progress(store, game_id(host), owned.key, 0);
        }
    }
    mq_store_unlock(store);
    return bought;
}

mq_arena *mq_host_frame_arena(mq_host *host)
{
    return &host->frame_arena;
}
