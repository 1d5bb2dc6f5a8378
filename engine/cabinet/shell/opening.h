/* The commands that open what comes from outside: a file, a link, or a browser's address. */
#ifndef MARQUEE_CABINET_SHELL_OPENING_H
#define MARQUEE_CABINET_SHELL_OPENING_H

#include "shell.h"

void mq_apply_open_path(Shell *shell, const Command *command);
void mq_apply_open_address(Shell *shell, const Command *command);

#endif
