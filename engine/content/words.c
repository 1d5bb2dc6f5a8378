#include "binder.h"

#include "marquee/base/names.h"

#include <assert.h>

static void start_index(Binder *binder, WordIndex *index, int word_count)
{
    *index = (WordIndex){.slot_count = (size_t)word_count * 2 + 1};
    index->slots = MQ_NEW_ARRAY(binder->scratch, int, index->slot_count);
}

static int *slot_of(const WordIndex *index, const char *const *words, mq_str word)
{
    size_t at = (size_t)(mq_name_hash(word) % index->slot_count);
    while (index->slots[at] && !mq_name_equal(mq_str_from(words[index->slots[at] - 1]), word))
        at = (at + 1) % index->slot_count;
    return &index->slots[at];
}

int mq_binder_find_word(Binder *binder, const mq_vocabulary *vocabulary, mq_str word)
{
    WordIndex *index = &binder->indexes[vocabulary - binder->vocabularies.items];
    if (!index->slots)
        start_index(binder, index, vocabulary->count);
    while (index->filled < vocabulary->count) {
        mq_str known = mq_str_from(vocabulary->words[index->filled++]);
        int *slot = slot_of(index, vocabulary->words, known);
        if (!*slot)
            *slot = index->filled;
    }
    return *slot_of(index, vocabulary->words, word) - 1;
}

/* A file's own ids take the place of any that were given under the same name. */
static mq_vocabulary *claim_vocabulary(mq_vocabularies *vocabularies, const char *name)
{
    const mq_vocabulary *known = mq_vocabulary_find(vocabularies, name);
    if (known)
        return &vocabularies->items[known - vocabularies->items];
    assert(vocabularies->count < MQ_MAX_VOCABULARIES);
    return &vocabularies->items[vocabularies->count++];
}

static void define_ids(Binder *binder, const mq_section *section, const mq_key *key)
{
    int most = MQ_MIN(binder->document->blocks.count, MQ_MAX(section->max_count, 1));
    const char **words = MQ_NEW_ARRAY(binder->arena, const char *, most + 1);
    mq_vocabulary *vocabulary = claim_vocabulary(&binder->vocabularies, section->name);
    *vocabulary = (mq_vocabulary){section->name, words, 0};
    start_index(binder, &binder->indexes[vocabulary - binder->vocabularies.items], most);

    MQ_EACH (const mq_block, block, binder->document->blocks) {
        if (vocabulary->count == most || !mq_name_equal(block->name, mq_str_from(section->name)))
            continue;
        const mq_assignment *entry = mq_block_find(block, key->name);
        const char *id = entry ? mq_value_text(binder->arena, entry->value) : "";
        if (*id && mq_binder_find_word(binder, vocabulary, mq_str_from(id)) >= 0)
            mq_binder_fail(binder, mq_binder_source(binder, entry->value),
                           "another [%s] already has the %s '%s'", section->name, key->name,
                           mq_binder_excerpt(binder, entry->value));
        words[vocabulary->count++] = id;
    }
}

void mq_binder_define_ids(Binder *binder, const mq_schema *schema)
{
    for (const mq_section *section = schema->sections; section->name; section++)
        for (const mq_key *key = section->keys; key->name; key++)
            if (key->type == MQ_TYPE_ID && section->since <= binder->version)
                define_ids(binder, section, key);
}
