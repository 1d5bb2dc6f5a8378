/* Binding a document's sections and keys to a schema. */
#include "binder.h"

#include "marquee/base/names.h"

#include <string.h>

/* One of the schema's sections, while a file is read. */
typedef struct Tally {
    int total, seen;
    AnyList list;
    const mq_assignment **entries; /* of the block being read, by key */
    const char **key_names;
    int key_count;
} Tally;

static Tally start_tally(Binder *binder, const mq_section *section, char *bound)
{
    Tally tally = {0};
    while (section->keys[tally.key_count].name)
        tally.key_count++;
    tally.entries = MQ_NEW_ARRAY(binder->scratch, const mq_assignment *, tally.key_count + 1);
    tally.key_names = MQ_NEW_ARRAY(binder->scratch, const char *, tally.key_count + 1);
    for (int i = 0; i < tally.key_count; i++)
        tally.key_names[i] = section->keys[i].name;
    MQ_EACH (const mq_block, block, binder->document->blocks)
        tally.total += mq_name_equal(block->name, mq_str_from(section->name));
    tally.list.count = MQ_MIN(tally.total, section->max_count);
    if (section->item_size && tally.list.count) {
        tally.list.items =
            mq_arena_alloc(binder->arena, (size_t)tally.list.count * section->item_size);
        memcpy(bound + section->offset, &tally.list, sizeof tally.list);
    }
    return tally;
}

static void match_entries(Binder *binder, const mq_section *section, Tally *tally,
                          const mq_block *block)
{
    memset(tally->entries, 0, (size_t)tally->key_count * sizeof *tally->entries);
    MQ_EACH (const mq_assignment, entry, block->entries) {
        Source source = {.offset = (size_t)(entry->key.data - binder->document->mask)};
        const mq_key *key = mq_key_find(section->keys, entry->key);
        if (key && key->since > binder->version)
            mq_binder_fail(binder, source, "'%s' is not a key in version %d", key->name,
                           binder->version);
        else if (!key)
            mq_binder_fail_unknown(binder, source, "key", entry->key, tally->key_names);
        else if (tally->entries[key - section->keys])
            mq_binder_fail(binder, source, "'%s' is repeated in this [%s]", key->name,
                           section->name);
        else
            tally->entries[key - section->keys] = entry;
    }
}

/* The last override of a key wins. */
static const mq_override *override_of(const mq_schema *schema, const mq_load_options *options,
                                      const mq_key *key)
{
    for (int i = options->override_count - 1; i >= 0; i--)
        if (mq_schema_find_key(schema, options->overrides[i].key) == key)
            return &options->overrides[i];
    return NULL;
}

/* `block` has no name when the file leaves the section out. */
static void bind_block(Binder *binder, const mq_schema *schema, const mq_load_options *options,
                       const mq_section *section, Tally *tally, const mq_block *block, char *owner)
{
    Source header = {.offset = block->header};
    match_entries(binder, section, tally, block);
    for (int i = 0; i < tally->key_count; i++) {
        const mq_key *key = &section->keys[i];
        const mq_override *set = section->item_size ? NULL : override_of(schema, options, key);
        if (MQ_MAX(key->since, section->since) > binder->version)
            mq_bind_absent(binder, key, header, owner);
        else if (set)
            mq_bind_text(binder, key, set->value, (Source){.origin = set->origin}, owner);
        else if (tally->entries[i])
            mq_bind_value(binder, key, tally->entries[i]->value, owner);
        else if (!mq_key_is_required(key))
            mq_bind_default(binder, key, header, owner);
        else if (block->name.size)
            mq_binder_fail(binder, header, "[%s] is missing its key '%s'", section->name,
                           key->name);
        else
            mq_binder_fail(binder, header, "the section [%s] is missing, with its key '%s'",
                           section->name, key->name);
    }
}

/* Where the next block of a section is bound to. NULL if it is one too many. */
static char *next_owner(Binder *binder, const mq_section *section, Tally *tally, Source header,
                        char *bound)
{
    int index = tally->seen++;
    if (!section->item_size) {
        if (index > 0)
            mq_binder_fail(binder, header, "[%s] is repeated; a file has only one", section->name);
        return index == 0 ? bound : NULL;
    }
    if (index == section->max_count)
        mq_binder_fail(binder, header, "there are %d [%s] sections; the limit is %d", tally->total,
                       section->name, section->max_count);
    if (index >= section->max_count)
        return NULL;
    char *item = tally->list.items + (size_t)index * section->item_size;
    mq_binder_note(binder, item, section->item_size, header);
    return item;
}

static void bind_sections(Binder *binder, const mq_schema *schema, const mq_load_options *options,
                          char *bound)
{
    int count = 0;
    while (schema->sections[count].name)
        count++;
    Tally *tallies = MQ_NEW_ARRAY(binder->scratch, Tally, count + 1);
    const char **names = MQ_NEW_ARRAY(binder->scratch, const char *, count + 1);
    for (int i = 0; i < count; i++) {
        const mq_section *section = &schema->sections[i];
        tallies[i] = start_tally(binder, section, bound);
        names[i] = section->name;
        if (tallies[i].total < section->min_count && section->since <= binder->version)
            mq_binder_fail(binder, (Source){0}, "at least %d [%s] is needed, but there %s %d",
                           section->min_count, section->name, tallies[i].total == 1 ? "is" : "are",
                           tallies[i].total);
        else if (!section->item_size && !tallies[i].total)
            bind_block(binder, schema, options, section, &tallies[i], &(mq_block){0}, bound);
    }
    MQ_EACH (const mq_block, block, binder->document->blocks) {
        Source header = {.offset = block->header};
        const mq_section *section = mq_section_find(schema, block->name);
        if (!section) {
            mq_binder_fail_unknown(binder, header, "section", block->name, names);
            continue;
        }
        if (section->since > binder->version) {
            mq_binder_fail(binder, header, "[%s] is not a section in version %d", section->name,
                           binder->version);
            continue;
        }
        Tally *tally = &tallies[section - schema->sections];
        char *owner = next_owner(binder, section, tally, header, bound);
        if (owner)
            bind_block(binder, schema, options, section, tally, block, owner);
    }
}

static void check_overrides(Binder *binder, const mq_schema *schema, const mq_load_options *options)
{
    for (int i = 0; i < options->override_count; i++) {
        const mq_override *set = &options->overrides[i];
        if (mq_schema_find_key(schema, set->key))
            continue;
        mq_buffer names = {.arena = binder->scratch};
        for (const mq_section *section = schema->sections; section->name; section++)
            for (const mq_key *key = section->keys; key->name && !section->item_size; key++)
                *(const char **)mq_buffer_extend(&names, sizeof key->name) = key->name;
        *(const char **)mq_buffer_extend(&names, sizeof(char *)) = NULL;
        mq_binder_fail_unknown(binder, (Source){.origin = set->origin}, "key",
                               mq_str_from(set->key), (const char *const *)names.data);
    }
}

/* Written before the schema's `check` runs, since that may change what was read. */
static void resolve(Binder *binder, const mq_schema *schema, const void *bound, mq_str *resolved)
{
    mq_buffer text = {.arena = binder->scratch};
    mq_write_version(&text, schema, bound, &binder->vocabularies, binder->version);
    if (text.size > MQ_MAX_PINFO_BYTES)
        mq_binder_fail(binder, (Source){0},
                       "with its defaults written out, the file is over the limit of 4 MiB");
    else
        *resolved = (mq_str){mq_str_copy(binder->arena, mq_buffer_str(&text)), text.size};
}

void *mq_document_bind(mq_arena *arena, mq_arena *scratch, const mq_document *document,
                       const char *name, const mq_schema *schema, mq_load_options options,
                       mq_errors *errors)
{
    Binder *binder = MQ_NEW(scratch, Binder);
    binder->arena = arena;
    binder->scratch = binder->members.arena = scratch;
    binder->document = document;
    binder->file = name;
    binder->warnings = options.warnings;
    binder->version = options.version ? options.version : INT32_MAX;
    if (options.vocabularies)
        binder->vocabularies = *options.vocabularies;
    MQ_EACH (const mq_flaw, flaw, document->flaws)
        mq_binder_fail(binder, (Source){.offset = flaw->offset}, "%s", flaw->message);

    char *bound = mq_arena_alloc(arena, schema->size);
    check_overrides(binder, schema, &options);
    mq_binder_define_ids(binder, schema);
    if (options.vocabularies)
        *options.vocabularies = binder->vocabularies;
    bind_sections(binder, schema, &options, bound);
    if (!binder->problem_total && options.resolved)
        resolve(binder, schema, bound, options.resolved);
    if (!binder->problem_total && schema->check)
        schema->check(bound, options.context, binder);
    mq_binder_report(binder, errors);
    return binder->problem_total ? NULL : bound;
}
