/* The part of cmocka's interface that the tests use, for a cross build: Debian has no cmocka for
 * mingw. The first failure ends the program. */
#ifndef MARQUEE_TESTS_CMOCKA_STAND_IN_H
#define MARQUEE_TESTS_CMOCKA_STAND_IN_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*test_func)(void **fixture);
    int (*setup_func)(void **fixture), (*teardown_func)(void **fixture);
    void *initial_state;
};

#define cmocka_unit_test(test) \
    {                          \
        .name = #test, test    \
    }
#define cmocka_unit_test_setup_teardown(test, set_up, tear_down) \
    {                                                            \
        .name = #test, test, set_up, tear_down                   \
    }
#define cmocka_unit_test_prestate(test, state) \
    {                                          \
        .name = #test, test, NULL, NULL, state \
    }
#define cmocka_set_test_filter(pattern) ((void)(pattern))
#define cmocka_run_group_tests(tests, set_up, tear_down) \
    stand_in_run(tests, sizeof(tests) / sizeof(tests)[0])

static inline int stand_in_run(const struct CMUnitTest *tests, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        void *fixture = tests[i].initial_state;
        printf("[ RUN      ] %s\n", tests[i].name);
        fflush(stdout);
        if (tests[i].setup_func && tests[i].setup_func(&fixture) != 0)
            return 1;
        tests[i].test_func(&fixture);
        if (tests[i].teardown_func && tests[i].teardown_func(&fixture) != 0)
            return 1;
        printf("[       OK ] %s\n", tests[i].name);
    }
    return 0;
}

#define print_message(...) ((void)printf(__VA_ARGS__))
#define print_error(...) ((void)fprintf(stderr, __VA_ARGS__))
#define fail_msg(...)                                                                   \
    (print_error("[  FAILED  ] %s:%d: ", __FILE__, __LINE__), print_error(__VA_ARGS__), \
     print_error("\n"), exit(EXIT_FAILURE))

#define STAND_IN_CHECK(holds, text) ((holds) ? (void)0 : fail_msg("%s", text))
#define assert_true(c) STAND_IN_CHECK((uintmax_t)(c), #c)
#define assert_false(c) STAND_IN_CHECK(!(uintmax_t)(c), "not " #c)
#define assert_null(p) assert_false((uintptr_t)(p))
#define assert_non_null(p) assert_true((uintptr_t)(p))
#define assert_int_equal(a, b) \
    STAND_IN_CHECK(stand_in_equal((uintmax_t)(a), (uintmax_t)(b)), #a " == " #b)
#define assert_int_not_equal(a, b) \
    STAND_IN_CHECK(!stand_in_equal((uintmax_t)(a), (uintmax_t)(b)), #a " != " #b)
#define assert_ptr_equal(a, b) assert_int_equal((uintptr_t)(a), (uintptr_t)(b))
#define assert_ptr_not_equal(a, b) assert_int_not_equal((uintptr_t)(a), (uintptr_t)(b))
#define assert_string_equal(a, b) STAND_IN_CHECK(strcmp(a, b) == 0, #a " is " #b)
#define assert_string_not_equal(a, b) STAND_IN_CHECK(strcmp(a, b) != 0, #a " is not " #b)
#define assert_memory_equal(a, b, size) \
    STAND_IN_CHECK(memcmp(a, b, (size_t)(size)) == 0, #a " is " #b)
#define assert_memory_not_equal(a, b, size) \
    STAND_IN_CHECK(memcmp(a, b, (size_t)(size)) != 0, #a " is not " #b)
#define assert_in_range(value, low, high)                                                    \
    STAND_IN_CHECK(stand_in_within((uintmax_t)(value), (uintmax_t)(low), (uintmax_t)(high)), \
                   #value " is from " #low " to " #high)

static inline int stand_in_within(uintmax_t value, uintmax_t low, uintmax_t high)
{
    return value >= low && value <= high;
}

static inline int stand_in_equal(uintmax_t a, uintmax_t b)
{
    return a == b;
}

#endif
