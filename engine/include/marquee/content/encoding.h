/* Text as editors on any system save it, to UTF-8 and back. */
#ifndef MARQUEE_CONTENT_ENCODING_H
#define MARQUEE_CONTENT_ENCODING_H

#include "marquee/base/str.h"

typedef enum mq_charset { MQ_UTF8, MQ_UTF16_LE, MQ_UTF16_BE, MQ_WINDOWS_1252 } mq_charset;

typedef struct mq_encoding {
    mq_charset charset;
    bool has_mark; /* the bytes start with a byte-order mark */
} mq_encoding;

/* Bytes that are neither UTF-16 nor valid UTF-8 are taken to be Windows-1252. */
mq_encoding mq_text_encoding(mq_str bytes);
/* Bytes in UTF-8, UTF-16 or Windows-1252, with or without a mark, as valid UTF-8 without one. The
 * result is a copy that ends in a NUL. */
mq_str mq_text_decode(mq_arena *arena, mq_str bytes);
/* The reverse. Text that would not read back from Windows-1252 is written as UTF-8. */
mq_str mq_text_encode(mq_arena *arena, mq_str text, mq_encoding encoding);

#endif
