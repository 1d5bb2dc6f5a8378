/* Reading JSON into a tree. Each function takes NULL for a value that is missing, so a path can be
 * followed with no checks on the way. */
#ifndef MARQUEE_BASE_JSON_READER_H
#define MARQUEE_BASE_JSON_READER_H

#include "marquee/base/errors.h"

typedef struct mq_json_value {
    enum { MQ_JSON_OBJECT, MQ_JSON_ARRAY, MQ_JSON_STRING, MQ_JSON_WORD /* or a number */ } kind;
    mq_str text;                       /* as it is written, without a string's quotes */
    const struct mq_json_value *name;  /* of an object's member: a string */
    const struct mq_json_value *first; /* of its members or elements */
    const struct mq_json_value *next;  /* after it in its object or array */
} mq_json_value;

/* The tree points into `text`. NULL, with an error at its place in `file`, if it is not JSON. */
const mq_json_value *mq_json_read(mq_arena *arena, mq_str text, const char *file,
                                  mq_errors *errors);
/* The place of `at`, which is in `text`. */
mq_place mq_json_place(mq_str text, const char *file, const char *at);

const mq_json_value *mq_json_member(const mq_json_value *object, const char *name);
/* Without its escapes. NULL if it is not a string. */
const char *mq_json_string(mq_arena *arena, const mq_json_value *value);
/* False, leaving `number` alone, if it is not a whole number of up to 15 digits. */
bool mq_json_whole(const mq_json_value *value, int64_t *number);

#endif
