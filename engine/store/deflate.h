/* Raw deflate streams (RFC 1951). */
#ifndef MARQUEE_STORE_DEFLATE_H
#define MARQUEE_STORE_DEFLATE_H

#include "marquee/base/str.h"

void mq_deflate(mq_buffer *out, mq_str bytes);
/* False unless the stream gives exactly `size` bytes. It never takes more memory than that. */
bool mq_inflate(mq_arena *arena, mq_str stream, size_t size, mq_str *bytes);

#endif
