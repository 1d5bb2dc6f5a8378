#include "marquee/sim/difference.h"

#include "field_access.h"

#include "marquee/base/names.h"

/* The way down to a field. Its text is made only for one that differs. */
typedef struct Path {
    const struct Path *above;
    const mq_field *field;
    int index; /* of the item, in a pool or an array; or -1 */
} Path;

typedef struct Comparer {
    mq_arena *arena;
    const mq_content *contents[2];
    mq_differences found;
    int most;
} Comparer;

static void write_path(mq_buffer *out, const Path *path)
{
    if (path->above)
        write_path(out, path->above);
    mq_buffer_printf(out, "%s%s", path->above && path->field->name[0] ? "." : "",
                     path->field->name);
    if (path->index >= 0)
        mq_buffer_printf(out, "[%d]", path->index);
}

static const char *value_text(mq_arena *arena, const mq_field *field, const void *member,
                              const mq_content *content, int digits)
{
    if (field->type == MQ_HOLDS_REAL)
        return mq_format(arena, "%.*g", digits, *(const double *)member);
    if (field->type == MQ_HOLDS_BOOL)
        return *(const bool *)member ? "true" : "false";
    if (field->type == MQ_HOLDS_BITS) {
        uint64_t bits = field_bits(field, member);
        return mq_format(arena, "%08x%08x", (unsigned)(bits >> 32), (unsigned)bits);
    }
    int number = *(const int *)member;
    const mq_vocabulary *ids = field->type == MQ_HOLDS_REF
                                   ? mq_vocabulary_find(&content->vocabularies, field->vocabulary)
                                   : NULL;
    const char *const *names = ids ? ids->words : field->names;
    if (names && number >= 0 && number < mq_names_count(names) && names[number][0])
        return names[number];
    return mq_format(arena, "%d", number);
}

static void note(Comparer *comparer, const Path *path, const char *const members[2])
{
    if (comparer->found.count == comparer->most)
        return;
    mq_buffer name = {.arena = comparer->arena};
    write_path(&name, path);
    if (path->field->type == MQ_HOLDS_POOL)
        mq_buffer_add_text(&name, ".count");
    mq_difference *difference = &comparer->found.items[comparer->found.count++];
    difference->field = name.data;
    for (int digits = 7; digits <= 17; digits += 5) {
        for (int i = 0; i < 2; i++)
            difference->values[i] =
                value_text(comparer->arena, path->field, members[i], comparer->contents[i], digits);
        if (strcmp(difference->values[0], difference->values[1]) != 0)
            break;
    }
}

static void compare(Comparer *comparer, const Path *above, const mq_field *fields, const void *one,
                    const void *other)
{
    for (const mq_field *field = fields; field->name; field++) {
        if (!field_is_stored(field, comparer->contents[0]) ||
            !field_is_stored(field, comparer->contents[1]))
            continue;
        const char *const members[2] = {field_member(field, one), field_member(field, other)};
        Path path = {above, field, -1};
        if (!field->fields) {
            if (field_bits(field, members[0]) != field_bits(field, members[1]))
                note(comparer, &path, members);
            continue;
        }
        int counts[2] = {field_item_count(field, members[0]), field_item_count(field, members[1])};
        if (counts[0] != counts[1])
            note(comparer, &path, members);
        for (int i = 0; i < MQ_MIN(counts[0], counts[1]); i++) {
            size_t offset = field_item_offset(field, i);
            path.index = field->type == MQ_HOLDS_GROUP ? -1 : i;
            compare(comparer, &path, field->fields, members[0] + offset, members[1] + offset);
        }
    }
}

mq_differences mq_state_differences(mq_arena *arena, const mq_rules *rules, mq_compared one,
                                    mq_compared other, int most)
{
    Comparer comparer = {.arena = arena,
                         .contents = {one.content, other.content},
                         .found = {MQ_NEW_ARRAY(arena, mq_difference, most), 0},
                         .most = most};
    compare(&comparer, NULL, mq_head_fields, one.state, other.state);
    compare(&comparer, NULL, rules->fields, one.state, other.state);
    return comparer.found;
}
