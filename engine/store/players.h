/* Who is playing: logging in, renaming, deleting, and taking over what the guest has earned. */
#ifndef MARQUEE_STORE_PLAYERS_H
#define MARQUEE_STORE_PLAYERS_H

#include "profiles.h"

/* The player of that name, whatever its letter case, or of that id; or NULL. It is in the scratch
 * arena. */
const Player *mq_store_find_player(Store *store, const char *name);
const Player *mq_store_find_id(Store *store, const char *id);
/* Switches to the player who was the last to log in. */
void mq_store_recall_player(Store *store);
/* Switches to the player of that name, or to the guest for "". One who is new gets `new_id`. */
void mq_store_log_in(Store *store, const char *name, uint64_t new_id);
/* Their scores and replays follow. False if another player has that name. */
bool mq_store_rename(Store *store, const char *id, const char *name);
/* Their scores and replays stay. */
void mq_store_delete_player(Store *store, const char *id);

/* Whether the guest has any progress, save or score. */
bool mq_store_guest_has_earned(Store *store);
/* Moves all of that to the current player. */
void mq_store_take_guests(Store *store);

#endif
