/* A state in a file. A plain field is a record of its little-endian value. A group, an array or a
 * pool is a record that holds one nameless record for each item, with that item's fields. */
#include "field_access.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/base/record.h"

static void write_fields(mq_buffer *out, const mq_field *fields, const void *owner,
                         const mq_content *content)
{
    for (const mq_field *field = fields; field->name; field++) {
        if (!field_is_stored(field, content))
            continue;
        const char *member = field_member(field, owner);
        size_t record = mq_record_begin(out, field->name);
        if (!field->fields)
            mq_put_le(out, field_bits(field, member), field->size);
        for (int i = 0; field->fields && i < field_item_count(field, member); i++) {
            size_t item = mq_record_begin(out, "");
            write_fields(out, field->fields, member + field_item_offset(field, i), content);
            mq_record_end(out, item);
        }
        mq_record_end(out, record);
    }
}

void mq_state_write(const mq_rules *rules, const void *state, const mq_content *content,
                    mq_buffer *out)
{
    write_fields(out, mq_head_fields, state, content);
    write_fields(out, rules->fields, state, content);
}

typedef struct Loader {
    const mq_content *content;
    const char *file;
    mq_errors *errors;
} Loader;

static bool refuse(const Loader *loader, const char *path, const mq_field *field, const char *cause)
{
    return mq_fail(loader->errors, loader->file, "the saved field '%s%s%s' %s", path,
                   path[0] && field->name[0] ? "." : "", field->name, cause);
}

static bool check_range(const Loader *loader, const char *path, const mq_field *field, double value)
{
    bool unbounded = field->min == 0 && field->max == 0;
    double min = unbounded ? -1e9 : field->min;
    double max = unbounded ? 1e9 : field->max;
    if (field->type == MQ_HOLDS_BOOL || field->type == MQ_HOLDS_ENUM) {
        min = 0;
        max = field->type == MQ_HOLDS_BOOL ? 1 : mq_names_count(field->names) - 1;
    } else if (field->type == MQ_HOLDS_REF) {
        const mq_vocabulary *ids =
            mq_vocabulary_find(&loader->content->vocabularies, field->vocabulary);
        min = field->min;
        max = (ids ? ids->count : 0) - 1;
    }
    if (value >= min && value <= max)
        return true;
    if (!isfinite(value))
        return refuse(loader, path, field, "is not a finite number");
    mq_number_text texts[] = {mq_real_text(value, 6), mq_real_text(min, 6), mq_real_text(max, 6)};
    return refuse(loader, path, field,
                  mq_format(loader->errors->arena, "is %s, outside %s to %s", texts[0].text,
                            texts[1].text, texts[2].text));
}

static bool read_value(const Loader *loader, const char *path, const mq_field *field, void *member,
                       mq_str body)
{
    if (body.size != field->size)
        return refuse(loader, path, field, "has the wrong size");
    uint64_t bits = mq_take_le(&(mq_reader){.rest = body}, field->size);
    if (field->type == MQ_HOLDS_BOOL) {
        *(bool *)member = bits != 0;
        return check_range(loader, path, field, (double)bits);
    }
    if (field->size == sizeof(int)) {
        *(uint32_t *)member = (uint32_t)bits;
        return check_range(loader, path, field, *(int *)member);
    }
    memcpy(member, &bits, sizeof bits);
    return field->type == MQ_HOLDS_BITS || check_range(loader, path, field, *(double *)member);
}

static bool read_fields(const Loader *loader, const char *path, const mq_field *fields, void *owner,
                        mq_str records);

static bool read_items(const Loader *loader, const char *path, const mq_field *field, void *member,
                       mq_str body)
{
    int room = MQ_MAX(field->capacity, 1);
    int count = 0;
    mq_reader reader = {.rest = body};
    for (mq_record item; mq_record_next(&reader, &item); count++) {
        if (count == room)
            return refuse(loader, path, field, "has too many items");
        void *owner = (char *)member + field_item_offset(field, count);
        if (!read_fields(loader, field->name, field->fields, owner, item.body))
            return false;
    }
    if (reader.failed || (field->type != MQ_HOLDS_POOL && count < room))
        return refuse(loader, path, field, "is cut short");
    if (field->type == MQ_HOLDS_POOL)
        *(int *)member = count;
    return true;
}

static bool read_fields(const Loader *loader, const char *path, const mq_field *fields, void *owner,
                        mq_str records)
{
    for (const mq_field *field = fields; field->name; field++) {
        if (!field_is_stored(field, loader->content))
            continue;
        mq_str body = {0};
        if (!mq_record_find(records, field->name, &body))
            return refuse(loader, path, field, "is missing");
        void *member = (char *)owner + field->offset;
        if (!(field->fields ? read_items : read_value)(loader, path, field, member, body))
            return false;
    }
    return true;
}

static const char *find_fault(const mq_rules *rules, const mq_head *head, const mq_content *content)
{
    bool endless = rules->invents_levels && rules->invents_levels(content);
    if (head->level < content->first_level ||
        (!endless && head->level - content->first_level >= content->level_count))
        return "its level is not one of the run's";
    if (head->phase_tick > head->tick)
        return "its phase begins after its last tick";
    return rules->find_fault ? rules->find_fault(head, content) : NULL;
}

bool mq_state_read(const mq_rules *rules, void *state, const mq_content *content, mq_str records,
                   const char *file, mq_errors *errors)
{
    Loader loader = {content, file, errors};
    memset(state, 0, rules->state_size);
    if (!read_fields(&loader, "", mq_head_fields, state, records) ||
        !read_fields(&loader, "", rules->fields, state, records))
        return false;
    const char *fault = find_fault(rules, state, content);
    return !fault || mq_fail(errors, file, "the saved state is impossible: %s", fault);
}
