/* The command line that docs/command-line.md describes, for any list of games. Link
 * `marquee_command`, and a program's main() is one call. */
#ifndef MARQUEE_CABINET_COMMAND_H
#define MARQUEE_CABINET_COMMAND_H

#include "marquee/cabinet/cabinet.h"

enum { MQ_EXIT_DONE, MQ_EXIT_FAILED, MQ_EXIT_USAGE };

/* Returns the exit code. */
int mq_main(const mq_program *program, int argc, char **argv);

#endif
