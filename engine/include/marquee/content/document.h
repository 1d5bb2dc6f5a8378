/* A .pinfo file as a lossless document: its text, untouched, and where each section, key and value
 * stands in it. An edit is a splice in the text, so all that it does not touch keeps its comments,
 * order and spelling. Offsets count bytes of `text`. */
#ifndef MARQUEE_CONTENT_DOCUMENT_H
#define MARQUEE_CONTENT_DOCUMENT_H

#include "marquee/content/load.h"
#include "marquee/content/value.h"

/* `key = value`, on one line or, for a list, several. */
typedef struct mq_assignment {
    mq_str key; /* as typed, but for odd spaces */
    mq_value value;
    size_t start, end; /* its whole lines, with the last one's end */
} mq_assignment;

/* A section's header and its entries. */
typedef struct mq_block {
    mq_str name;
    MQ_LIST(mq_assignment) entries;
    size_t start;  /* of the header's line */
    size_t header; /* of the '[' */
    size_t end;    /* after the last line that is neither blank nor a comment */
    int line;      /* the header's */
} mq_block;

/* A line that is neither a header, an entry nor a comment. */
typedef struct mq_flaw {
    size_t offset;
    const char *message;
} mq_flaw;

typedef struct mq_document {
    mq_str text; /* UTF-8 */
    const char *mask;
    const char *newline; /* how its first line ends */
    MQ_LIST(mq_block) blocks;
    MQ_LIST(mq_flaw) flaws; /* the first MQ_MAX_ERRORS, and one more if there are more */
} mq_document;

/* Reads any valid UTF-8 (see encoding.h) as far as it can. The document borrows `text`. */
mq_document mq_document_parse(mq_arena *arena, mq_str text);

/* The first of that name, or NULL. `block` may be NULL. */
const mq_block *mq_document_find(const mq_document *document, const char *section);
const mq_assignment *mq_block_find(const mq_block *block, const char *key);

/* The items of a key's value: those of a list, or the one that any other key has. */
typedef struct mq_items {
    mq_value rest;
    int count;
    bool is_lone; /* `rest` is one item, whatever commas it has */
} mq_items;

mq_items mq_items_of(const mq_key *key, mq_value value);
/* False when none is left. */
bool mq_items_next(mq_items *items, mq_value *item);

/* The line and column of `offset`, counted on from the known place `from` of an earlier offset. */
mq_place mq_document_place(const mq_document *document, size_t offset, mq_place from,
                           size_t from_offset);

/* What mq_pinfo_load does once it has a document. Errors name the file as `name`. Whatever is
 * taken from `scratch` may be given back afterwards. */
void *mq_document_bind(mq_arena *arena, mq_arena *scratch, const mq_document *document,
                       const char *name, const mq_schema *schema, mq_load_options options,
                       mq_errors *errors);

#endif
