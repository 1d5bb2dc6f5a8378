#include "rates.h"

#include "referee/clock.h"

#include <math.h>
#include <pthread.h>
#include <sodium.h>
#include <string.h>

enum { PLACES = 1 << 18, MINUTE = 60 };

struct Rates {
    pthread_mutex_t lock;
    unsigned char key[crypto_shorthash_KEYBYTES];
    double *full_at; /* the time at which each place has all of its allowance again */
};

Rates *rates_new(mq_arena *arena)
{
    Rates *rates = MQ_NEW(arena, Rates);
    pthread_mutex_init(&rates->lock, NULL);
    crypto_shorthash_keygen(rates->key);
    rates->full_at = MQ_NEW_ARRAY(arena, double, PLACES);
    return rates;
}

static int take(Rates *rates, Allowance allowance, double amount, bool into_debt)
{
    if (!allowance.a_minute)
        return 0;
    unsigned char name[32] = {(unsigned char)allowance.kind};
    memcpy(name + 1, allowance.owner.data, MQ_MIN(allowance.owner.size, sizeof name - 1));
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, name, sizeof name, rates->key);

    pthread_mutex_lock(&rates->lock);
    double *full_at = &rates->full_at[hash % PLACES], now = clock_seconds();
    double owed = MQ_MAX(*full_at - now, 0) + amount * MINUTE / allowance.a_minute;
    if (owed <= MINUTE || into_debt)
        *full_at = now + owed;
    pthread_mutex_unlock(&rates->lock);
    return (int)ceil(MQ_MAX(owed - MINUTE, 0));
}

int rates_spend(Rates *rates, Allowance allowance)
{
    return take(rates, allowance, 1, false);
}

void rates_charge(Rates *rates, Allowance allowance, double amount)
{
    take(rates, allowance, amount, true);
}
