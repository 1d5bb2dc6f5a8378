/* What the files that bind a document to a schema share. */
#ifndef MARQUEE_CONTENT_BINDER_H
#define MARQUEE_CONTENT_BINDER_H

#include "marquee/content/document.h"

/* Any MQ_LIST. It is copied to and from its member, never cast. */
typedef MQ_LIST(char) AnyList;

/* Where a value was read from: an offset in the document, or an override. */
typedef struct Source {
    size_t offset;
    const char *origin;
} Source;

typedef struct Problem {
    Source source;
    const char *message;
} Problem;

/* An open-addressed table of the first `filled` words of a vocabulary. */
typedef struct WordIndex {
    int *slots; /* a word's index plus one */
    size_t slot_count;
    int filled;
} WordIndex;

struct mq_checker {
    mq_arena *arena, *scratch;
    const mq_document *document;
    int version; /* of the schema; whatever has a greater `since` is not in it */
    mq_vocabularies vocabularies;
    WordIndex indexes[MQ_MAX_VOCABULARIES];
    Source outside;  /* stands for values that are not in the document: defaults and overrides */
    bool is_outside; /* such a value is being read */
    mq_buffer members;
    Problem problems[MQ_MAX_ERRORS]; /* the earliest in the file, in order */
    int problem_count, problem_total;
    const char *file;
    mq_errors *warnings; /* may be NULL */
};
typedef struct mq_checker Binder;

/* problems.c */

Source mq_binder_source(const Binder *binder, mq_value value);
/* The start of a value, short enough to quote in a message. */
const char *mq_binder_excerpt(Binder *binder, mq_value value);
/* Each adds an error and returns false. */
bool mq_binder_fail(Binder *binder, Source source, const char *format, ...) MQ_PRINTF(3, 4);
bool mq_binder_fail_unknown(Binder *binder, Source source, const char *what, mq_str name,
                            const char *const *names);
/* Remembers where the `size` bytes at `member` came from, for mq_reject. */
void mq_binder_note(Binder *binder, const void *member, size_t size, Source source);
void mq_binder_report(const Binder *binder, mq_errors *errors);

/* words.c */

/* Makes a vocabulary of each section that has an ID key. */
void mq_binder_define_ids(Binder *binder, const mq_schema *schema);
/* The index of `word` in one of the binder's own vocabularies, or -1. */
int mq_binder_find_word(Binder *binder, const mq_vocabulary *vocabulary, mq_str word);

/* bind_value.c */

/* Each fills the key's member of `owner`. `header` is where a missing key is reported. */
bool mq_bind_value(Binder *binder, const mq_key *key, mq_value value, char *owner);
bool mq_bind_default(Binder *binder, const mq_key *key, Source header, char *owner);
/* For a key that the binder's version does not have. */
void mq_bind_absent(Binder *binder, const mq_key *key, Source header, char *owner);
/* Binds text from outside the document, with its errors at `source`. */
bool mq_bind_text(Binder *binder, const mq_key *key, const char *text, Source source, char *owner);

/* write.c */

/* Writes only what that version of the schema has. */
void mq_write_version(mq_buffer *out, const mq_schema *schema, const void *bound,
                      const mq_vocabularies *vocabularies, int version);

/* bind_scalar.c */

/* Reads one value that is neither a list nor a tuple into `member`. */
bool mq_bind_scalar(Binder *binder, const mq_key *key, mq_value value, void *member);

#endif
