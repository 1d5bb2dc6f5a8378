/* The player's dealings with an arcade server. Until they have joined one, there are none. */
#ifndef MARQUEE_CABINET_SESSION_ONLINE_H
#define MARQUEE_CABINET_SESSION_ONLINE_H

#include "courier.h"
#include "listing.h"

#include "marquee/run/run.h"

/* What the player is waiting for. */
typedef enum Deed {
    DEED_PROBE,
    DEED_JOIN,
    DEED_LEAVE,
    DEED_WATCH,
    DEED_RACE,
    DEED_PLAY,
    DEED_PUBLISH,
    DEED_REPORT
} Deed;

typedef struct Online {
    Account account; /* the current player's, on the server of the options */
    Courier courier;
    Listing listing;
    Call reading, doing;
    Deed deed;
    int asked_from;  /* the visit of the screen that asked for the deed */
    Account joining; /* or the page's own host, while that is asked whether it has a server */
    char suggested[SERVER_BYTES]; /* that host, if it has */
    SharedLevel ranked;           /* whose board is shown */
    bool can_publish; /* the run is an unassisted win of a level that is not the gallery's */
} Online;

static inline bool mq_has_joined(const Online *online)
{
    return online->account.token[0] != '\0';
}

/* Follows a change of player or of server, and what has come into the outbox. `played` may be NULL.
 */
void mq_online_refresh(Online *online, const Equipment *equipment, mq_run *played);
/* The time by which it wants another frame, or 0. */
double mq_online_wake_time(const Online *online, double now);

#endif
