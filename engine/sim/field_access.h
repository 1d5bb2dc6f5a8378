/* Reaching a state's members through its field table. */
#ifndef MARQUEE_SIM_FIELD_ACCESS_H
#define MARQUEE_SIM_FIELD_ACCESS_H

#include "marquee/sim/state.h"

#include <string.h>

extern const mq_field mq_head_fields[];

static inline bool field_is_stored(const mq_field *field, const mq_content *content)
{
    return field->type != MQ_HOLDS_NOTHING && field->since <= content->version;
}

static inline const void *field_member(const mq_field *field, const void *owner)
{
    return (const char *)owner + field->offset;
}

/* A group counts as one item. */
static inline int field_item_count(const mq_field *field, const void *member)
{
    return field->type == MQ_HOLDS_POOL ? *(const int *)member : MQ_MAX(field->capacity, 1);
}

static inline size_t field_item_offset(const mq_field *field, int index)
{
    return field->items_offset + (size_t)index * field->item_size;
}

/* A plain value as a number of `field->size` bytes, whatever the machine's byte order. */
static inline uint64_t field_bits(const mq_field *field, const void *member)
{
    if (field->type == MQ_HOLDS_BOOL)
        return *(const bool *)member;
    if (field->size == sizeof(int))
        return *(const uint32_t *)member;
    uint64_t bits = 0;
    memcpy(&bits, member, sizeof bits);
    return bits;
}

#endif
