/* A field table describes a game's state once. Copying, hashing, saving, range checks, the JSON of
 * `marquee sim` and the inspector all follow it, so every member must be in it.
 *
 *     static const mq_field pipe_fields[] = {
 *         {"id", MQ_FIELD_INT(Pipe, id), .hidden = true},
 *         {"x", MQ_FIELD_REAL(Pipe, x), .min = -500, .max = 1500},
 *         {"kind", MQ_FIELD_ENUM(Pipe, kind, pipe_kinds)},
 *         {0}};
 *     static const mq_field fields[] = {{"pipes", MQ_FIELD_POOL(Flap, pipes, pipe_fields)}, {0}};
 */
#ifndef MARQUEE_SIM_FIELDS_H
#define MARQUEE_SIM_FIELDS_H

#include "marquee/base/json.h"
#include "marquee/content/schema.h"

typedef struct mq_content mq_content;

typedef enum mq_field_type {
    MQ_HOLDS_INT = 1, /* int */
    MQ_HOLDS_REAL,    /* double */
    MQ_HOLDS_BOOL,    /* bool */
    MQ_HOLDS_BITS,    /* uint64_t or mq_random */
    MQ_HOLDS_ENUM,    /* int or enum: an index into `names`, where "" is JSON's null */
    MQ_HOLDS_REF,     /* int: an index into a catalogue; with `.min = -1`, -1 is null */
    MQ_HOLDS_GROUP,   /* a struct of `fields` */
    MQ_HOLDS_POOL,    /* an MQ_POOL of `fields` */
    MQ_HOLDS_ARRAY,   /* a plain array of `fields` */
    MQ_HOLDS_NOTHING, /* only in the JSON, where `describe` writes it */
} mq_field_type;

/* Writes one JSON value under `key`. `owner` is the struct that the field's table describes. */
typedef void mq_describe(mq_json *json, const char *key, const void *owner, const void *state,
                         const mq_content *content);

/* Tables end in {0}. A pool or an array of plain values has one field, named "". */
typedef struct mq_field {
    const char *name;
    mq_field_type type;
    size_t offset, size;
    double min, max; /* what a loaded value must lie in; both zero allows a billion either way */
    bool hidden;     /* left out of the JSON */
    int since;       /* the rules version that added it; in older runs it loads as zero */
    mq_describe *describe; /* if set, it writes the JSON in place of the stored value */
    const char *const *names;
    const char *vocabulary;
    const struct mq_field *fields;
    size_t items_offset, item_size;
    int capacity;
} mq_field;

#define MQ_FIELD_OF(kind, bytes, owner, member) \
    .type = (kind), .offset = MQ_OFFSET_OF_SIZE(owner, member, bytes), .size = (bytes)

#define MQ_FIELD_INT(owner, member) MQ_FIELD_OF(MQ_HOLDS_INT, sizeof(int), owner, member)
#define MQ_FIELD_REAL(owner, member) MQ_FIELD_OF(MQ_HOLDS_REAL, sizeof(double), owner, member)
#define MQ_FIELD_BOOL(owner, member) MQ_FIELD_OF(MQ_HOLDS_BOOL, sizeof(bool), owner, member)
#define MQ_FIELD_BITS(owner, member) MQ_FIELD_OF(MQ_HOLDS_BITS, sizeof(uint64_t), owner, member)
#define MQ_FIELD_ENUM(owner, member, list) \
    MQ_FIELD_OF(MQ_HOLDS_ENUM, sizeof(int), owner, member), .names = (list)
#define MQ_FIELD_REF(owner, member, words) \
    MQ_FIELD_OF(MQ_HOLDS_REF, sizeof(int), owner, member), .vocabulary = (words)
#define MQ_FIELD_GROUP(owner, member, table) \
    MQ_FIELD_OF(MQ_HOLDS_GROUP, sizeof(MQ_MEMBER(owner, member)), owner, member), .fields = (table)
#define MQ_FIELD_POOL(owner, member, table)                                      \
    MQ_FIELD_OF(MQ_HOLDS_POOL, sizeof(MQ_MEMBER(owner, member)), owner, member), \
        .fields = (table),                                                       \
        .items_offset = offsetof(owner, member.items) - offsetof(owner, member), \
        .item_size = sizeof(MQ_MEMBER(owner, member).items[0]),                  \
        .capacity = MQ_COUNT(MQ_MEMBER(owner, member).items)
#define MQ_FIELD_ARRAY(owner, member, table)                                      \
    MQ_FIELD_OF(MQ_HOLDS_ARRAY, sizeof(MQ_MEMBER(owner, member)), owner, member), \
        .fields = (table), .item_size = sizeof(MQ_MEMBER(owner, member)[0]),      \
        .capacity = MQ_COUNT(MQ_MEMBER(owner, member))
#define MQ_FIELD_DERIVED(function) .type = MQ_HOLDS_NOTHING, .describe = (function)
/* The one field of a pool or an array of plain values: {"", MQ_FIELD_PLAIN(MQ_HOLDS_INT, int)} */
#define MQ_FIELD_PLAIN(kind, c_type) .type = (kind), .size = sizeof(c_type)

#endif
