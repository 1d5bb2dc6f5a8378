/* Errors are values with a message for a person. A function that can meet bad input takes an
 * mq_errors, adds what it finds, and returns false or NULL. */
#ifndef MARQUEE_BASE_ERRORS_H
#define MARQUEE_BASE_ERRORS_H

#include "marquee/base/str.h"

#define MQ_MAX_ERRORS 100

/* Lines and columns count from 1, columns in characters. Each part is left out when zero. */
typedef struct mq_place {
    const char *file;
    int line, column;
} mq_place;

typedef struct mq_error {
    mq_place place;
    const char *message;
} mq_error;

/* Start one as `(mq_errors){.arena = arena}`. It copies file names and messages there. */
typedef struct mq_errors {
    mq_arena *arena;
    mq_error *items;
    int count; /* kept in `items`: the first MQ_MAX_ERRORS */
    int total; /* met */
} mq_errors;

/* Each adds an error and returns false, so that a caller can `return mq_fail(...)`. */
bool mq_fail(mq_errors *errors, const char *file, const char *format, ...) MQ_PRINTF(3, 4);
bool mq_fail_at(mq_errors *errors, mq_place place, const char *format, ...) MQ_PRINTF(3, 4);
bool mq_vfail_at(mq_errors *errors, mq_place place, const char *format, va_list args)
    MQ_PRINTF(3, 0);

/* "FILE:LINE:COLUMN: what is wrong" */
const char *mq_error_text(mq_arena *arena, const mq_error *error);
/* All of them, each on a line, and a count of those that were not kept. */
const char *mq_errors_text(mq_arena *arena, const mq_errors *errors);

#endif
