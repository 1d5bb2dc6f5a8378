#include "marquee/content/load.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"

#include <string.h>

#define LARGEST_NUMBER 1e9
enum { LONGEST_LIST = 4096 };

const mq_vocabulary *mq_vocabulary_find(const mq_vocabularies *vocabularies, const char *name)
{
    for (int i = 0; vocabularies && i < vocabularies->count; i++)
        if (mq_name_equal(mq_str_from(vocabularies->items[i].name), mq_str_from(name)))
            return &vocabularies->items[i];
    return NULL;
}

const mq_section *mq_section_find(const mq_schema *schema, mq_str name)
{
    for (const mq_section *section = schema->sections; section->name; section++)
        if (mq_name_equal(mq_str_from(section->name), name))
            return section;
    return NULL;
}

const mq_key *mq_key_find(const mq_key *keys, mq_str name)
{
    for (const mq_key *key = keys; key && key->name; key++)
        if (mq_name_equal(mq_str_from(key->name), name))
            return key;
    return NULL;
}

const mq_key *mq_key_with_role(const mq_key *keys, mq_role role)
{
    for (const mq_key *key = keys; key && key->name; key++)
        if (key->role == role)
            return key;
    return NULL;
}

const mq_key *mq_schema_find_key(const mq_schema *schema, const char *name)
{
    const char *dot = strchr(name, '.');
    const mq_section *only =
        dot ? mq_section_find(schema, (mq_str){name, (size_t)(dot - name)}) : NULL;
    for (const mq_section *section = schema->sections; section->name; section++) {
        if (section->item_size || (dot && section != only))
            continue;
        const mq_key *key = mq_key_find(section->keys, mq_str_from(dot ? dot + 1 : name));
        if (key)
            return key;
    }
    return NULL;
}

bool mq_key_is_required(const mq_key *key)
{
    return !key->fallback && !key->optional;
}

bool mq_key_is_tuple(const mq_key *key)
{
    return key->type == MQ_TYPE_POINT || key->type == MQ_TYPE_TUPLE;
}

static bool is_unbounded(const mq_key *key)
{
    return key->min == 0 && key->max == 0;
}

double mq_key_min(const mq_key *key)
{
    return is_unbounded(key) ? -LARGEST_NUMBER : key->min;
}

double mq_key_max(const mq_key *key)
{
    return is_unbounded(key) || key->max < key->min ? LARGEST_NUMBER : key->max;
}

int mq_key_max_count(const mq_key *key)
{
    return key->max_count ? key->max_count : LONGEST_LIST;
}

static const char *number_form(mq_arena *arena, const mq_key *key)
{
    const char *kind = key->type == MQ_TYPE_INT ? "a whole number" : "a number";
    if (is_unbounded(key))
        return kind;
    return mq_format(arena, "%s from %s to %s", kind, mq_real_text(mq_key_min(key), 9).text,
                     mq_real_text(mq_key_max(key), 9).text);
}

const char *mq_key_form(mq_arena *arena, const mq_key *key)
{
    mq_buffer form = {.arena = arena};
    switch (key->type) {
    case MQ_TYPE_INT:
    case MQ_TYPE_REAL:
        return number_form(arena, key);
    case MQ_TYPE_BOOL:
        return "yes or no";
    case MQ_TYPE_TEXT:
        return "text";
    case MQ_TYPE_ID:
        return "an id";
    case MQ_TYPE_REF:
    case MQ_TYPE_NAME:
        return mq_format(arena, "the id of any %s", key->vocabulary);
    case MQ_TYPE_POINT:
        return "(x, y)";
    case MQ_TYPE_COLOR:
        return "a colour such as #FFB000";
    case MQ_TYPE_CHOICE:
        for (const char *const *choice = key->choices; *choice; choice++)
            mq_buffer_printf(&form, "%s%s", !form.size ? "" : choice[1] ? ", " : " or ", *choice);
        break;
    case MQ_TYPE_TUPLE:
        for (const mq_key *part = key->parts; part->name; part++)
            mq_buffer_printf(&form, "%s%s", form.size ? ", " : "(", part->name);
        mq_buffer_add_char(&form, ')');
        break;
    }
    return mq_buffer_str(&form).data;
}
