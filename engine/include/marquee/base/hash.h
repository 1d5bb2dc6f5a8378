/* A 64-bit hash (XXH3) that is the same on every platform. It finds damage, not forgery. */
#ifndef MARQUEE_BASE_HASH_H
#define MARQUEE_BASE_HASH_H

#include "marquee/base/str.h"

/* Pass one hash as the next one's `seed` to cover several pieces. */
uint64_t mq_hash(mq_str bytes, uint64_t seed);

#endif
