/* Copies and snapshots, which leave out the unused end of each of the state's own pools. */
#include "field_access.h"

static size_t live_size(const mq_field *field, const void *member)
{
    if (field->type != MQ_HOLDS_POOL)
        return field->size;
    return field_item_offset(field, field_item_count(field, member));
}

void mq_state_copy(const mq_rules *rules, void *to, const void *from)
{
    memcpy(to, from, sizeof(mq_head));
    for (const mq_field *field = rules->fields; field->name; field++) {
        const void *member = field_member(field, from);
        memcpy((char *)to + field->offset, member, live_size(field, member));
    }
}

void *mq_state_clone(mq_arena *arena, const mq_rules *rules, const void *state)
{
    void *clone = mq_arena_alloc_raw(arena, rules->state_size);
    mq_state_copy(rules, clone, state);
    return clone;
}

size_t mq_state_pack(const mq_rules *rules, const void *state, void *out)
{
    size_t used = sizeof(mq_head);
    memcpy(out, state, used);
    for (const mq_field *field = rules->fields; field->name; field++) {
        const void *member = field_member(field, state);
        size_t size = live_size(field, member);
        memcpy((char *)out + used, member, size);
        used += size;
    }
    return used;
}

void mq_state_unpack(const mq_rules *rules, void *state, const void *packed)
{
    const char *next = (const char *)packed + sizeof(mq_head);
    memcpy(state, packed, sizeof(mq_head));
    for (const mq_field *field = rules->fields; field->name; field++) {
        char *member = (char *)state + field->offset;
        if (field->type == MQ_HOLDS_POOL)
            memcpy(member, next, sizeof(int));
        size_t size = live_size(field, member);
        memcpy(member, next, size);
        next += size;
    }
}
