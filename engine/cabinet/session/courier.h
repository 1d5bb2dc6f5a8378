/* Taking the outbox's runs to the server, one at a time. A run leaves the outbox only when the
 * server has taken it, or has itself said why it never will. */
#ifndef MARQUEE_CABINET_SESSION_COURIER_H
#define MARQUEE_CABINET_SESSION_COURIER_H

#include "call.h"

#include "store/outbox.h"

typedef struct Courier {
    Call call;
    char carried[160]; /* the blob that is on its way */
    int waiting;       /* runs in the outbox */
    int failures;      /* in a row */
    double next_try;
} Courier;

typedef struct Delivery {
    bool made;
    const char *notice; /* for the player, or NULL */
} Delivery;

/* A run that is new in the outbox ends the wait after a failure. */
void mq_courier_count(Courier *courier, const Equipment *equipment, const Account *account);
/* It reads and writes the disk, so call it only when that can cost the player nothing. */
Delivery mq_courier_advance(Courier *courier, const Equipment *equipment, const Account *account,
                            double now);

#endif
