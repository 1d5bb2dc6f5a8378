/* Running one of the machine's tools, for a developer. A browser has none. */
#ifndef MARQUEE_PLATFORM_PROGRAMS_H
#define MARQUEE_PLATFORM_PROGRAMS_H

#include "marquee/base/errors.h"

/* Runs a program from the PATH, with no shell, and waits for what it prints. `words` is its name
 * and its arguments, and ends in NULL. If it cannot start or fails, the error has its own
 * complaint. */
bool mq_program_output(mq_arena *arena, const char *const *words, mq_str *output,
                       mq_errors *errors);

#endif
