#include "field_access.h"

typedef struct Describer {
    mq_json *json;
    const void *state;
    const mq_content *content;
} Describer;

static void describe_fields(const Describer *describer, const mq_field *fields, const void *owner);

static const char *name_of(const mq_field *field, int index, const mq_content *content)
{
    if (field->type == MQ_HOLDS_ENUM)
        return field->names[index][0] ? field->names[index] : NULL;
    const mq_vocabulary *ids = mq_vocabulary_find(&content->vocabularies, field->vocabulary);
    return ids && index >= 0 && index < ids->count ? ids->words[index] : NULL;
}

static void describe_item(const Describer *describer, const char *key, const mq_field *fields,
                          const void *item)
{
    bool plain = fields[0].name[0] == '\0';
    if (!plain)
        mq_json_begin_object(describer->json, key);
    describe_fields(describer, fields, item);
    if (!plain)
        mq_json_end_object(describer->json);
}

static void describe_member(const Describer *describer, const char *key, const mq_field *field,
                            const void *member)
{
    mq_json *json = describer->json;
    switch (field->type) {
    case MQ_HOLDS_INT:
        mq_json_int(json, key, *(const int *)member);
        break;
    case MQ_HOLDS_REAL:
        mq_json_real(json, key, *(const double *)member);
        break;
    case MQ_HOLDS_BOOL:
        mq_json_bool(json, key, *(const bool *)member);
        break;
    case MQ_HOLDS_BITS:
        mq_json_hex(json, key, field_bits(field, member));
        break;
    case MQ_HOLDS_ENUM:
    case MQ_HOLDS_REF:
        mq_json_text(json, key, name_of(field, *(const int *)member, describer->content));
        break;
    case MQ_HOLDS_GROUP:
        describe_item(describer, key, field->fields, member);
        break;
    case MQ_HOLDS_POOL:
    case MQ_HOLDS_ARRAY:
        mq_json_begin_array(json, key);
        for (int i = 0; i < field_item_count(field, member); i++)
            describe_item(describer, NULL, field->fields,
                          (const char *)member + field_item_offset(field, i));
        mq_json_end_array(json);
        break;
    case MQ_HOLDS_NOTHING:
        break;
    }
}

static void describe_fields(const Describer *describer, const mq_field *fields, const void *owner)
{
    for (const mq_field *field = fields; field->name; field++) {
        const char *key = field->name[0] ? field->name : NULL;
        if (field->describe)
            field->describe(describer->json, key, owner, describer->state, describer->content);
        else if (!field->hidden)
            describe_member(describer, key, field, field_member(field, owner));
    }
}

void mq_state_describe(const mq_rules *rules, const void *state, const mq_content *content,
                       mq_json *json)
{
    Describer describer = {json, state, content};
    mq_json_text(json, "game", rules->id);
    describe_fields(&describer, mq_head_fields, state);
    mq_json_hex(json, "hash", mq_state_hash(rules, state, content));
    describe_fields(&describer, rules->fields, state);
}
