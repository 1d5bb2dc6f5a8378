/* An entry's line is " <DEPTH><ADDRESS>: Abbrev Number: 3 (DW_TAG_member)", and each of its
 * attributes' is "  <ADDRESS>   DW_AT_name : VALUE". Addresses start again in each object file. */
#include "debug_info.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 64 };

static mq_str word_after(const char *line, const char *mark)
{
    const char *word = strstr(line, mark);
    if (!word)
        return (mq_str){0};
    word += strlen(mark);
    return (mq_str){word, strcspn(word, " :)")};
}

static void read_attribute(DebugEntry *entry, mq_str name, const char *line)
{
    const char *value = strrchr(line, ' ') + 1;
    uint64_t number = strtoull(value + (*value == '<'), NULL, 0);
    if (mq_str_is(name, "name"))
        entry->name = mq_str_from(value);
    else if (mq_str_is(name, "type"))
        entry->type_address = number;
    else if (mq_str_is(name, "byte_size"))
        entry->size = (size_t)number;
    else if (mq_str_is(name, "data_member_location"))
        entry->offset = (size_t)number;
    else if (mq_str_is(name, "count") || mq_str_is(name, "upper_bound"))
        entry->length = (size_t)number + mq_str_is(name, "upper_bound");
}

/* Within the unit that starts at `unit` and ends with `last`. */
static void link_types(mq_arena *arena, DebugEntry *unit, const DebugEntry *last)
{
    mq_arena_mark mark = mq_arena_here(arena);
    DebugEntry **at = mq_arena_alloc(arena, ((size_t)last->address + 1) * sizeof *at);
    for (DebugEntry *entry = unit; entry; entry = entry->next)
        at[MQ_MIN(entry->address, last->address)] = entry;
    for (DebugEntry *entry = unit; entry; entry = entry->next)
        entry->type = entry->type_address <= last->address ? at[entry->type_address] : NULL;
    mq_arena_rewind(arena, mark);
}

const DebugEntry *mq_tester_read_debug_info(mq_arena *arena, mq_str dump)
{
    DebugEntry start = {0}, *last = &start, *unit = NULL, *latest[DEEPEST + 1] = {0};
    while (dump.size) {
        const char *line = mq_str_copy(arena, mq_str_trim(mq_str_cut(&dump, '\n')));
        mq_str tag = word_after(line, "(DW_TAG_"), attribute = word_after(line, " DW_AT_");
        const char *address = strstr(line, "><");
        if (attribute.size)
            read_attribute(last, attribute, line);
        if (!tag.size || !address)
            continue;
        unsigned long depth = strtoul(line + 1, NULL, 10);
        if (depth >= DEEPEST)
            continue;
        if (depth == 0 && unit)
            link_types(arena, unit, last);
        last = last->next = MQ_NEW(arena, DebugEntry);
        *last = (DebugEntry){.tag = tag, .address = strtoull(address + 2, NULL, 16)};
        if (depth == 0)
            unit = last;
        else if (latest[depth])
            latest[depth]->sibling = last;
        else if (latest[depth - 1])
            latest[depth - 1]->first_child = last;
        latest[depth] = last;
        latest[depth + 1] = NULL;
    }
    if (unit)
        link_types(arena, unit, last);
    return start.next;
}
