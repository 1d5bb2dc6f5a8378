/* A profile's coins in a game: what its runs have paid, less what it has bought. Both are kept item
 * by item, so that two profiles can be merged, any number of times, with nothing counted twice. */
#ifndef MARQUEE_STORE_COINS_H
#define MARQUEE_STORE_COINS_H

#include "profiles.h"

#define COINS_KEY "coins"

/* Adds what `coins` is above all that this run has been paid, in memory, and returns that. A run
 * that has paid another profile pays this one nothing. */
int mq_store_pay(Store *store, const char *game, uint64_t run, int coins);
/* Takes the coins and sets `key` to 1, in one write. False if the coins are short or the write
 * failed. What is already owned costs nothing. */
bool mq_store_buy(Store *store, const char *game, const char *key, int price);
/* Takes out of `other` what its runs have paid here to anyone but the current player. */
void mq_store_leave_out_paid(Store *store, Profile *other);
/* Adds another profile to the current one, in memory. Of each number the higher stays, and the
 * coins are those of both. */
void mq_store_merge_profile(Store *store, const Profile *other, const char *other_id);

#endif
