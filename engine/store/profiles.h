/* profiles/ID.pinfo: a name, and the numbers that it has earned. The id is random, so a name is
 * never a path.
 *
 * A profile changes in memory: take the lock and a fresh profile first, and write it afterwards. */
#ifndef MARQUEE_STORE_PROFILES_H
#define MARQUEE_STORE_PROFILES_H

#include "ledger.h"

typedef struct Progress {
    const char *game, *key;
    int value;
} Progress;

/* What a run has paid. Format version 1 has no `game`. */
typedef struct Reward {
    const char *run, *game;
    int coins;
} Reward;

typedef struct Profile {
    LedgerHead head;
    const char *name;
    const char *tally, *counted; /* see statistics.c */
    MQ_LIST(Progress) progress;
    MQ_LIST(Reward) rewards;
} Profile;

typedef MQ_LIST(Player) Players;

/* The current player's, as it was last read; and read again if it has changed on the disk. */
Profile *mq_store_profile(Store *store);
Profile *mq_store_fresh_profile(Store *store);
bool mq_store_write_profile(Store *store);
/* Anyone's, in a ledger whose arena the caller frees. */
Profile *mq_store_read_profile(Store *store, Ledger *ledger, const char *id);
void mq_store_remove_profile(Store *store, const char *id);

/* All but the guest, by name. */
Players mq_store_players(Store *store, mq_arena *arena);
/* Makes that player the current one, in this copy alone. */
void mq_store_use_player(Store *store, Player player);
Player mq_guest(void);
bool mq_store_is_guest(const Store *store);

/* 0 until it is set. */
int mq_profile_progress(const Profile *profile, const char *game, const char *key);
int mq_store_progress(Store *store, const char *game, const char *key);
void mq_store_set_progress(Store *store, const char *game, const char *key, int value);
/* Sets it only if that is higher, and says whether it was. */
bool mq_store_raise_progress(Store *store, const char *game, const char *key, int value);

#endif
