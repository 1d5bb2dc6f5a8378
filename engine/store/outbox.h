/* outbox/: the runs that each account has yet to send, without their player's name or profile. */
#ifndef MARQUEE_STORE_OUTBOX_H
#define MARQUEE_STORE_OUTBOX_H

#include "accounts.h"

#include "marquee/run/run.h"

/* Past this, a run is only among the player's replays, so a dead server cannot fill the storage. */
enum { OUTBOX_RUNS = 100 };

/* Adds a run that is over, if the current player has joined a server that would rank it. */
void mq_outbox_offer(Store *store, mq_run *run);
/* The same for their best fair run of each of a game's tables. */
void mq_outbox_offer_bests(Store *store, const mq_rules *rules);
/* The blobs' names, oldest first, in the scratch arena. */
mq_entries mq_outbox_list(Store *store, const Account *account);

#endif
