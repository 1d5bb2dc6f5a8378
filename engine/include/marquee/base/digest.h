/* SHA-256, for where someone might want two things to pass as one. hash.h only finds damage. */
#ifndef MARQUEE_BASE_DIGEST_H
#define MARQUEE_BASE_DIGEST_H

#include "marquee/base/str.h"

/* The first 128 bits, as hex digits. */
typedef struct mq_digest {
    char text[33];
} mq_digest;

mq_digest mq_digest_of(mq_str bytes);

#endif
