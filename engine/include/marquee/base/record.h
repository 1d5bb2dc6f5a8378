/* Binary records: little-endian, named and length-prefixed. A record is one byte for the name's
 * length, the name, four bytes for the body's length, and the body, which may hold more records. */
#ifndef MARQUEE_BASE_RECORD_H
#define MARQUEE_BASE_RECORD_H

#include "marquee/base/str.h"

/* The low `size` bytes of a number, least first. */
void mq_put_le(mq_buffer *out, uint64_t value, size_t size);
/* Seven bits a byte, least first: small numbers take one byte. */
void mq_put_varint(mq_buffer *out, uint64_t value);

/* Reads from `rest`. Past its end, reads give zeros and `failed` stays set, so check it once. */
typedef struct mq_reader {
    mq_str rest;
    bool failed;
} mq_reader;

mq_str mq_take_bytes(mq_reader *reader, size_t size);
uint64_t mq_take_le(mq_reader *reader, size_t size);
uint64_t mq_take_varint(mq_reader *reader);

/* What is added to `out` between these two calls is the record's body. */
size_t mq_record_begin(mq_buffer *out, const char *name);
void mq_record_end(mq_buffer *out, size_t begun);
void mq_record_put(mq_buffer *out, const char *name, mq_str body);
void mq_record_put_u64(mq_buffer *out, const char *name, uint64_t value);

typedef struct mq_record {
    mq_str name, body;
} mq_record;

/* False at the end, and at a record that is cut short, which also sets `failed`. */
bool mq_record_next(mq_reader *reader, mq_record *record);
/* The first record of that name. */
bool mq_record_find(mq_str records, const char *name, mq_str *body);
bool mq_record_find_u64(mq_str records, const char *name, uint64_t *value);

#endif
