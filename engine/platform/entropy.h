/* Spreading a little entropy over many draws. */
#ifndef MARQUEE_PLATFORM_ENTROPY_H
#define MARQUEE_PLATFORM_ENTROPY_H

#include "marquee/base/hash.h"

static inline uint64_t mq_stir(uint64_t pool, uint64_t more)
{
    return mq_hash((mq_str){(const char *)&more, sizeof more}, pool);
}

#endif
