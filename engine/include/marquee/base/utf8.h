/* Reading and writing UTF-8, a character at a time. */
#ifndef MARQUEE_BASE_UTF8_H
#define MARQUEE_BASE_UTF8_H

#include "marquee/base/str.h"

#define MQ_REPLACEMENT_CHARACTER 0xFFFDU

/* Takes the first character off `rest`, which must not be empty. A byte that starts no valid
 * character is taken alone, and reads as MQ_REPLACEMENT_CHARACTER. */
uint32_t mq_utf8_next(mq_str *rest);
/* Writes one character, and returns its length in bytes. */
size_t mq_utf8_encode(uint32_t character, char out[4]);
void mq_utf8_add(mq_buffer *buffer, uint32_t character);
bool mq_utf8_valid(mq_str text);
/* The length in characters. */
size_t mq_utf8_length(mq_str text);

#endif
