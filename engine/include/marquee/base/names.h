/* Names as people type them: case, spaces, `_` and `-` do not count, and slips get a suggestion. */
#ifndef MARQUEE_BASE_NAMES_H
#define MARQUEE_BASE_NAMES_H

#include "marquee/base/str.h"

/* True for "movingAction" and "moving_action". */
bool mq_name_equal(mq_str a, mq_str b);
/* Equal for equal names. */
uint64_t mq_name_hash(mq_str name);

/* Like strcmp, but with letter case ignored and numbers by their value: 1, 2, 10. */
int mq_names_order(const char *a, const char *b);

/* A list of names is an array that ends in NULL. */
int mq_names_count(const char *const *names);
/* The index of `name`, or -1. */
int mq_names_find(const char *const *names, mq_str name);
/* The name that takes the fewest edits to reach from `name`. NULL only if the list is empty. */
const char *mq_names_nearest(const char *const *names, mq_str name);
/* "unknown WHAT 'NAME'; did you mean 'NEAREST'?" */
const char *mq_names_complaint(mq_arena *arena, const char *what, mq_str name,
                               const char *const *names);

#endif
