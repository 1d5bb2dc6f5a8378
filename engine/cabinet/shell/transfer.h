/* The commands that move a player's progress between machines, as files. */
#ifndef MARQUEE_CABINET_SHELL_TRANSFER_H
#define MARQUEE_CABINET_SHELL_TRANSFER_H

#include "shell.h"

/* A browser downloads it. Elsewhere it goes to exports/, and an alert under `title` says so. */
void mq_hand_over_file(Shell *shell, const char *name, mq_str bytes, const char *title);

void mq_apply_export(Shell *shell, const Command *command);
void mq_apply_import(Shell *shell, const Command *command);

#endif
