/* The checks. Each returns false after adding what is wrong to the subject's errors. */
#ifndef MARQUEE_TESTER_CHECKS_H
#define MARQUEE_TESTER_CHECKS_H

#include "marquee/tester.h"

typedef struct Subject {
    const mq_game *game;
    mq_packs packs;
    mq_files data;
    char *const *operands; /* those after the check's name */
    mq_arena *arena;
    mq_errors *errors;
} Subject;

bool mq_test_determinism(const Subject *subject);
bool mq_test_saving(const Subject *subject);
bool mq_test_rewinding(const Subject *subject);
bool mq_test_random_input(const Subject *subject);
bool mq_test_view(const Subject *subject);
bool mq_test_bot(const Subject *subject);
bool mq_test_fields(const Subject *subject);

#endif
