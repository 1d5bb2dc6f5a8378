/* A shell in a folder of the test's own, with no display. */
#ifndef MARQUEE_TESTS_PROGRAM_SHELL_H
#define MARQUEE_TESTS_PROGRAM_SHELL_H

#include "support/sim.h"

typedef struct Shell {
    mq_arena arena;
    char folder[32];
} Shell;

/* cmocka's, for a fixture that is a Shell. */
int shell_set_up(void **fixture);
int shell_tear_down(void **fixture);
#define IN_FOLDER(name) cmocka_unit_test_setup_teardown(name, shell_set_up, shell_tear_down)

/* Runs a script in the test's folder, where `marquee` is the program and $root the checkout.
 * Returns all that it printed.
 */
const char *run(Shell *shell, int expected_status, const char *script);

#endif
