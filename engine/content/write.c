/* Writing a bound struct back as a clean file. */
#include "binder.h"

#include <assert.h>
#include <string.h>

static AnyList list_at(const char *member)
{
    AnyList list;
    memcpy(&list, member, sizeof list);
    return list;
}

/* True if loading would leave the member as it is, were the key left out. */
static bool is_empty(const mq_key *key, const char *member)
{
    if (key->item_size)
        return list_at(member).count == 0;
    switch (key->type) {
    case MQ_TYPE_REAL:
        return *(const double *)member == 0;
    case MQ_TYPE_POINT:
        return ((const double *)member)[0] == 0 && ((const double *)member)[1] == 0;
    case MQ_TYPE_BOOL:
        return !*(const bool *)member;
    case MQ_TYPE_TEXT:
    case MQ_TYPE_ID:
    case MQ_TYPE_NAME:
        return !mq_str_from(*(const char *const *)member).size;
    case MQ_TYPE_REF:
        return *(const int *)member < 0;
    case MQ_TYPE_TUPLE:
        for (const mq_key *part = key->parts; part->name; part++)
            if (!is_empty(part, member + part->offset))
                return false;
        return true;
    default:
        return *(const int *)member == 0;
    }
}

static bool is_left_out(const mq_key *key, const char *owner)
{
    if (key->given)
        return !*(const bool *)(owner + key->given - 1);
    return key->optional && !key->fallback && is_empty(key, owner + key->offset);
}

static const char *word_of(const mq_key *key, int index, const mq_vocabularies *vocabularies)
{
    if (key->type == MQ_TYPE_CHOICE)
        return key->choices[index];
    const mq_vocabulary *vocabulary = mq_vocabulary_find(vocabularies, key->vocabulary);
    assert(vocabulary && index < vocabulary->count);
    return index < 0 || !vocabulary ? "" : vocabulary->words[index];
}

static void write_member(mq_buffer *out, const mq_key *key, const char *owner,
                         const mq_vocabularies *vocabularies);

static void write_tuple(mq_buffer *out, const mq_key *parts, const char *member,
                        const mq_vocabularies *vocabularies)
{
    int count = 1;
    for (int i = 0; parts[i].name; i++)
        count = is_left_out(&parts[i], member) ? count : i + 1;
    for (int i = 0; i < count; i++) {
        mq_buffer_add_text(out, i ? ", " : "(");
        mq_buffer_add_text(out, parts[i].item_size ? "(" : "");
        write_member(out, &parts[i], member, vocabularies);
        mq_buffer_add_text(out, parts[i].item_size ? ")" : "");
    }
    mq_buffer_add_char(out, ')');
}

static void write_one(mq_buffer *out, const mq_key *key, const char *member,
                      const mq_vocabularies *vocabularies)
{
    static const mq_key point[] = {
        {"x", MQ_TYPE_REAL, 0}, {"y", MQ_TYPE_REAL, sizeof(double)}, {0}};
    switch (key->type) {
    case MQ_TYPE_INT:
        mq_buffer_printf(out, "%d", *(const int *)member);
        break;
    case MQ_TYPE_REAL:
        mq_value_write_number(out, *(const double *)member);
        break;
    case MQ_TYPE_BOOL:
        mq_buffer_add_text(out, *(const bool *)member ? "yes" : "no");
        break;
    case MQ_TYPE_COLOR:
        mq_buffer_printf(out, "#%08X", (unsigned)*(const uint32_t *)member);
        break;
    case MQ_TYPE_CHOICE:
    case MQ_TYPE_REF:
        mq_value_write_text(out, mq_str_from(word_of(key, *(const int *)member, vocabularies)));
        break;
    case MQ_TYPE_POINT:
    case MQ_TYPE_TUPLE:
        write_tuple(out, key->type == MQ_TYPE_POINT ? point : key->parts, member, vocabularies);
        break;
    default:
        mq_value_write_text(out, mq_str_from(*(const char *const *)member));
    }
}

static void write_member(mq_buffer *out, const mq_key *key, const char *owner,
                         const mq_vocabularies *vocabularies)
{
    if (!key->item_size) {
        write_one(out, key, owner + key->offset, vocabularies);
        return;
    }
    AnyList list = list_at(owner + key->offset);
    for (int i = 0; i < list.count; i++) {
        mq_buffer_add_text(out, i ? ", " : "");
        write_one(out, key, list.items + (size_t)i * key->item_size, vocabularies);
    }
}

static void write_block(mq_buffer *out, const mq_section *section, const char *owner,
                        const mq_vocabularies *vocabularies, int version)
{
    mq_buffer_printf(out, "%s[%s]\n", out->size ? "\n" : "", section->name);
    for (const mq_key *key = section->keys; key->name; key++) {
        if (key->since > version || is_left_out(key, owner))
            continue;
        bool is_empty_list = key->item_size && is_empty(key, owner + key->offset);
        mq_buffer_add_text(out, key->name);
        mq_buffer_add_text(out, is_empty_list ? " =" : " = ");
        write_member(out, key, owner, vocabularies);
        mq_buffer_add_char(out, '\n');
    }
}

void mq_write_version(mq_buffer *out, const mq_schema *schema, const void *bound,
                      const mq_vocabularies *vocabularies, int version)
{
    for (const mq_section *section = schema->sections; section->name; section++) {
        if (section->since > version)
            continue;
        if (!section->item_size) {
            write_block(out, section, bound, vocabularies, version);
            continue;
        }
        AnyList list = list_at((const char *)bound + section->offset);
        for (int i = 0; i < list.count; i++)
            write_block(out, section, list.items + (size_t)i * section->item_size, vocabularies,
                        version);
    }
}

void mq_pinfo_write_with(mq_buffer *out, const mq_schema *schema, const void *bound,
                         const mq_vocabularies *vocabularies)
{
    mq_write_version(out, schema, bound, vocabularies, INT32_MAX);
}

void mq_pinfo_write(mq_buffer *out, const mq_schema *schema, const void *bound)
{
    mq_pinfo_write_with(out, schema, bound, NULL);
}
