/* --data: a file that is edited shows at once. */
#ifndef MARQUEE_CABINET_SHELL_RELOADING_H
#define MARQUEE_CABINET_SHELL_RELOADING_H

#include "shell.h"

/* Looks for changes. New data starts the run again, at its level; data with an error is not used.
 */
void mq_poll_overlay(Shell *shell);

#endif
