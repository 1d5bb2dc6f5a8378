#include "marquee/base/record.h"

#include <assert.h>

enum { LENGTH_BYTES = 4 };

static void store_le(char *bytes, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (char)(value >> (8 * i) & 0xFF);
}

void mq_put_le(mq_buffer *out, uint64_t value, size_t size)
{
    store_le(mq_buffer_extend(out, size), value, size);
}

void mq_put_varint(mq_buffer *out, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        mq_put_le(out, value | 0x80, 1);
    mq_put_le(out, value, 1);
}

mq_str mq_take_bytes(mq_reader *reader, size_t size)
{
    if (size > reader->rest.size) {
        *reader = (mq_reader){MQ_STR(""), true};
        return MQ_STR("");
    }
    mq_str bytes = mq_str_slice(reader->rest, 0, size);
    reader->rest = mq_str_slice(reader->rest, size, reader->rest.size);
    return bytes;
}

uint64_t mq_take_le(mq_reader *reader, size_t size)
{
    mq_str bytes = mq_take_bytes(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; i < bytes.size; i++)
        value |= (uint64_t)(unsigned char)bytes.data[i] << (8 * i);
    return value;
}

uint64_t mq_take_varint(mq_reader *reader)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint64_t byte = mq_take_le(reader, 1);
        value |= (byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
    reader->failed = true;
    return 0;
}

size_t mq_record_begin(mq_buffer *out, const char *name)
{
    mq_str text = mq_str_from(name);
    assert(text.size <= UINT8_MAX);
    mq_put_le(out, text.size, 1);
    mq_buffer_add(out, text);
    mq_put_le(out, 0, LENGTH_BYTES);
    return out->size;
}

void mq_record_end(mq_buffer *out, size_t begun)
{
    store_le(out->data + begun - LENGTH_BYTES, out->size - begun, LENGTH_BYTES);
}

void mq_record_put(mq_buffer *out, const char *name, mq_str body)
{
    size_t begun = mq_record_begin(out, name);
    mq_buffer_add(out, body);
    mq_record_end(out, begun);
}

void mq_record_put_u64(mq_buffer *out, const char *name, uint64_t value)
{
    size_t begun = mq_record_begin(out, name);
    mq_put_le(out, value, sizeof value);
    mq_record_end(out, begun);
}

bool mq_record_next(mq_reader *reader, mq_record *record)
{
    if (!reader->rest.size)
        return false;
    size_t name_size = (size_t)mq_take_le(reader, 1);
    record->name = mq_take_bytes(reader, name_size);
    size_t body_size = (size_t)mq_take_le(reader, LENGTH_BYTES);
    record->body = mq_take_bytes(reader, body_size);
    return !reader->failed;
}

bool mq_record_find(mq_str records, const char *name, mq_str *body)
{
    mq_reader reader = {.rest = records};
    for (mq_record record; mq_record_next(&reader, &record);) {
        if (mq_str_is(record.name, name)) {
            *body = record.body;
            return true;
        }
    }
    return false;
}

bool mq_record_find_u64(mq_str records, const char *name, uint64_t *value)
{
    mq_reader reader = {0};
    if (!mq_record_find(records, name, &reader.rest) || reader.rest.size != sizeof *value)
        return false;
    *value = mq_take_le(&reader, sizeof *value);
    return true;
}
