/* The one place where commands take effect. */
#ifndef MARQUEE_CABINET_SHELL_APPLY_H
#define MARQUEE_CABINET_SHELL_APPLY_H

#include "shell.h"

/* Applies all that have been sent, and those that they send in turn, and brings the model's records
 * up to date. No screen may be running. True if there were any. */
bool mq_apply_commands(Shell *shell);

#endif
