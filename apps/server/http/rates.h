/* Allowances that refill: a minute's worth may be spent at once. They are kept in a fixed table,
 * under a keyed hash, so no address is stored and nobody can choose whose place they share. */
#ifndef MARQUEE_SERVER_HTTP_RATES_H
#define MARQUEE_SERVER_HTTP_RATES_H

#include "marquee/base/str.h"

typedef struct Rates Rates;

typedef struct Allowance {
    char kind; /* sets one of an owner's allowances apart from the others */
    mq_str owner;
    int a_minute; /* 0 for no limit */
} Allowance;

Rates *rates_new(mq_arena *arena);
/* Spends one and returns 0, or else the seconds until there is one to spend. */
int rates_spend(Rates *rates, Allowance allowance);
/* Spends more, even into debt. */
void rates_charge(Rates *rates, Allowance allowance, double amount);

#endif
