#include "field_access.h"

#include "marquee/base/hash.h"

/* The values are laid end to end, little-endian, and hashed a chunk at a time. */
typedef struct Hasher {
    const mq_content *content;
    uint64_t hash;
    size_t used;
    char chunk[4096];
} Hasher;

static void add_bits(Hasher *hasher, uint64_t bits, size_t size)
{
    if (hasher->used + sizeof bits > sizeof hasher->chunk) {
        hasher->hash = mq_hash((mq_str){hasher->chunk, hasher->used}, hasher->hash);
        hasher->used = 0;
    }
    char *bytes = hasher->chunk + hasher->used;
    for (size_t i = 0; i < sizeof bits; i++)
        bytes[i] = (char)(bits >> (8 * i) & 0xFF);
    hasher->used += size;
}

static void add_fields(Hasher *hasher, const mq_field *fields, const void *owner)
{
    for (const mq_field *field = fields; field->name; field++) {
        if (!field_is_stored(field, hasher->content))
            continue;
        const char *member = field_member(field, owner);
        if (!field->fields) {
            add_bits(hasher, field_bits(field, member), field->size);
            continue;
        }
        int count = field_item_count(field, member);
        add_bits(hasher, (uint64_t)count, sizeof count);
        for (int i = 0; i < count; i++)
            add_fields(hasher, field->fields, member + field_item_offset(field, i));
    }
}

uint64_t mq_state_hash(const mq_rules *rules, const void *state, const mq_content *content)
{
    Hasher hasher;
    hasher.content = content;
    hasher.hash = 0;
    hasher.used = 0;
    add_fields(&hasher, mq_head_fields, state);
    add_fields(&hasher, rules->fields, state);
    return mq_hash((mq_str){hasher.chunk, hasher.used}, hasher.hash);
}
