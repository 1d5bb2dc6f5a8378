/* cmocka, with the headers that it needs first, and the assertions that it lacks. */
#ifndef MARQUEE_TESTS_TEST_H
#define MARQUEE_TESTS_TEST_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* TEST(rock_is_spent_on_steel) { ... } */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

/* The body of main(): runs the cmocka_unit_test()s given, or those that $TEST matches. */
#define RUN_TESTS(...)                                   \
    const struct CMUnitTest all_tests[] = {__VA_ARGS__}; \
    if (getenv("TEST"))                                  \
        cmocka_set_test_filter(getenv("TEST"));          \
    return cmocka_run_group_tests(all_tests, NULL, NULL)

/* Like assert_true, and the static analyser knows that it does not return on failure. */
#define require(condition)              \
    do {                                \
        if (!(condition)) {             \
            fail_msg("%s", #condition); \
            abort();                    \
        }                               \
    } while (0)

#define assert_near(actual, expected, tolerance)                                       \
    do {                                                                               \
        double actual_value = (actual);                                                \
        double expected_value = (expected);                                            \
        if (!(fabs(actual_value - expected_value) <= (tolerance)))                     \
            fail_msg("%s is %.12g, not %.12g", #actual, actual_value, expected_value); \
    } while (0)

#define assert_contains(text, part)                                              \
    do {                                                                         \
        const char *whole_text = (text);                                         \
        const char *wanted_part = (part);                                        \
        if (!strstr(whole_text, wanted_part))                                    \
            fail_msg("\"%s\" does not contain \"%s\"", whole_text, wanted_part); \
    } while (0)

#endif
