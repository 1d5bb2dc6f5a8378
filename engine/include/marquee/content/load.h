/* Loading a .pinfo file in one call. document.h has the steps, for those who edit files. */
#ifndef MARQUEE_CONTENT_LOAD_H
#define MARQUEE_CONTENT_LOAD_H

#include "marquee/content/encoding.h"
#include "marquee/content/schema.h"

#define MQ_MAX_PINFO_BYTES ((size_t)4 << 20)

/* A file's name, as errors should show it, and its bytes in any accepted encoding. */
typedef struct mq_file {
    const char *name;
    mq_str bytes;
} mq_file;

/* A value that takes the place of the file's, for a key of a section that does not repeat. */
typedef struct mq_override {
    const char *key;    /* "gravity", or "bird.gravity" where two sections have such a key */
    const char *value;  /* as it would be written in the file */
    const char *origin; /* what an error in it names in place of the file */
} mq_override;

typedef struct mq_load_options {
    /* Read by REF and NAME keys. The file's ID keys are added to it. May be NULL. */
    mq_vocabularies *vocabularies;
    const void *context; /* for the schema's `check` */
    const mq_override *overrides;
    int override_count;
    /* If not NULL, receives the file as clean UTF-8 with no comments and with every override and
     * default written out. Loading that gives the same values, whatever the defaults become. Two
     * files that differ only in layout, order of keys, letter case or spelling of numbers give the
     * same text. */
    mq_str *resolved;
    mq_errors *warnings; /* if not NULL, receives what the schema's `check` gives mq_warn */
    int version; /* reads the file as that version of the schema did (see `since`); 0 is today's */
} mq_load_options;

/* Returns the schema's struct, in `arena`; or NULL, with all of the file's errors added. */
void *mq_pinfo_load(mq_arena *arena, mq_file file, const mq_schema *schema, mq_load_options options,
                    mq_errors *errors);

/* The key that an override of that name would set, or NULL. */
const mq_key *mq_schema_find_key(const mq_schema *schema, const char *name);

/* The value of one key as text, with no schema. NULL if it is missing. */
const char *mq_pinfo_peek(mq_arena *arena, mq_file file, const char *section, const char *key);
/* The same, with the value's place, or the file's first line if it is missing. */
const char *mq_pinfo_peek_at(mq_arena *arena, mq_file file, const char *section, const char *key,
                             mq_place *place);

/* Writes a struct as a clean file that loads back to the same values. Any text survives, and
 * numbers keep 15 significant digits. A schema with REF keys needs the second form. */
void mq_pinfo_write(mq_buffer *out, const mq_schema *schema, const void *bound);
void mq_pinfo_write_with(mq_buffer *out, const mq_schema *schema, const void *bound,
                         const mq_vocabularies *vocabularies);

#endif
