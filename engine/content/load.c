#include "marquee/content/document.h"

#include <string.h>

/* Empty, with an error added, if the bytes cannot be a .pinfo file. */
static mq_str text_of(mq_arena *arena, mq_file file, mq_errors *errors)
{
    if (file.bytes.size > MQ_MAX_PINFO_BYTES) {
        mq_fail(errors, file.name, "the file is over the limit of 4 MiB for a .pinfo file");
        return MQ_STR("");
    }
    mq_str text = mq_text_decode(arena, file.bytes);
    if (memchr(text.data, '\0', text.size)) {
        mq_fail_at(errors, (mq_place){file.name, 1, 1},
                   "this is not a text file; save it as plain text in UTF-8");
        return MQ_STR("");
    }
    return text;
}

void *mq_pinfo_load(mq_arena *arena, mq_file file, const mq_schema *schema, mq_load_options options,
                    mq_errors *errors)
{
    mq_arena scratch = {0};
    int before = errors->total;
    mq_document document = mq_document_parse(&scratch, text_of(&scratch, file, errors));
    bool refused = errors->total > before;
    /* A refused file is bound as an empty one, so that later files find its vocabularies. */
    mq_errors ignored = {.arena = &scratch};
    void *bound = mq_document_bind(arena, &scratch, &document, file.name, schema, options,
                                   refused ? &ignored : errors);
    mq_arena_free(&scratch);
    return refused ? NULL : bound;
}

const char *mq_pinfo_peek_at(mq_arena *arena, mq_file file, const char *section, const char *key,
                             mq_place *place)
{
    mq_arena scratch = {0};
    mq_errors ignored = {.arena = &scratch};
    mq_document document = mq_document_parse(&scratch, text_of(&scratch, file, &ignored));
    const mq_assignment *entry = mq_block_find(mq_document_find(&document, section), key);
    const char *text = entry ? mq_value_text(arena, entry->value) : NULL;
    size_t offset = entry ? (size_t)(entry->value.text.data - document.text.data) : 0;
    *place = mq_document_place(&document, offset, (mq_place){file.name, 1, 1}, 0);
    mq_arena_free(&scratch);
    return text;
}

const char *mq_pinfo_peek(mq_arena *arena, mq_file file, const char *section, const char *key)
{
    mq_place ignored;
    return mq_pinfo_peek_at(arena, file, section, key, &ignored);
}
