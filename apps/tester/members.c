/* The check that every member of the state is in the field table. */
#include "checks.h"
#include "debug_info.h"

#include "marquee/platform/programs.h"

#include <string.h>

typedef struct Survey {
    const Subject *subject;
    bool *listed; /* for each byte of the state */
} Survey;

static void mark_fields(bool *listed, const mq_field *fields)
{
    for (const mq_field *field = fields; field->name; field++) {
        bool *member = listed + field->offset;
        if (!field->fields)
            memset(member, true, field->size);
        if (field->type == MQ_HOLDS_POOL)
            memset(member, true, sizeof(int));
        for (size_t i = 0; field->fields && i < (size_t)MQ_MAX(field->capacity, 1); i++)
            mark_fields(member + field->items_offset + i * field->item_size, field->fields);
    }
}

/* Past any typedefs and qualifiers. */
static const DebugEntry *plain(const DebugEntry *type)
{
    while (!type->size && type->type && !mq_str_is(type->tag, "array_type") &&
           !mq_str_is(type->tag, "pointer_type"))
        type = type->type;
    return type;
}

static size_t size_of(const DebugEntry *type)
{
    type = plain(type);
    if (mq_str_is(type->tag, "pointer_type"))
        return sizeof(void *);
    if (!mq_str_is(type->tag, "array_type"))
        return type->size;
    size_t size = size_of(type->type);
    for (const DebugEntry *side = type->first_child; side; side = side->sibling)
        size *= side->length;
    return size;
}

static bool check_member(const Survey *survey, const DebugEntry *type, size_t offset,
                         const char *path)
{
    mq_arena *arena = survey->subject->arena;
    type = plain(type);
    size_t size = size_of(type);
    if (!memchr(survey->listed + offset, false, size))
        return true;
    if (!memchr(survey->listed + offset, true, size) || mq_str_is(type->tag, "base_type"))
        return mq_fail(survey->subject->errors, survey->subject->game->rules->id,
                       mq_str_is(type->tag, "pointer_type")
                           ? "%s is a pointer, which no save or replay can hold: keep an index"
                           : "%s is missing from the field table, so saves and rewinds lose it",
                       path);
    bool whole = true;
    if (mq_str_is(type->tag, "array_type")) {
        size_t item = size_of(type->type);
        for (size_t i = 0; whole && i < size / item; i++)
            whole = check_member(survey, type->type, offset + i * item,
                                 mq_format(arena, "%s[%d]", path, (int)i));
        return whole;
    }
    for (const DebugEntry *member = type->first_child; member; member = member->sibling)
        if (mq_str_is(member->tag, "member") && member->type)
            whole &= check_member(survey, member->type, offset + member->offset,
                                  mq_format(arena, "%s.%.*s", path, MQ_STR_ARGS(member->name)));
    return whole;
}

static bool is_state(const DebugEntry *entry, size_t size)
{
    const DebugEntry *type = plain(entry), *first = type->first_child;
    bool is_named_type = entry->name.size && (entry == type || mq_str_is(entry->tag, "typedef"));
    return is_named_type && type->size == size && first && first->type &&
           mq_str_is(plain(first->type)->name, "mq_head");
}

bool mq_test_fields(const Subject *subject)
{
    const mq_rules *rules = subject->game->rules;
    const char *words[] = {subject->operands[0], "--debug-dump=info", subject->operands[1], NULL};
    mq_str dump;
    if (!mq_program_output(subject->arena, words, &dump, subject->errors))
        return false;
    const DebugEntry *state = mq_tester_read_debug_info(subject->arena, dump);
    while (state && !is_state(state, rules->state_size))
        state = state->next;
    if (!state)
        return mq_fail(subject->errors, rules->id,
                       "no struct in its rules starts with an mq_head and is `state_size` long");

    Survey survey = {subject, mq_arena_alloc(subject->arena, rules->state_size)};
    memset(survey.listed, true, sizeof(mq_head));
    mark_fields(survey.listed, rules->fields);
    return check_member(&survey, state, 0, mq_str_copy(subject->arena, state->name));
}
