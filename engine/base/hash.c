#include "marquee/base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t mq_hash(mq_str bytes, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.size ? bytes.data : "", bytes.size, seed);
}
