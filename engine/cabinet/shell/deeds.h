/* The commands that ask something of an arcade server. answers.h takes up what comes back. */
#ifndef MARQUEE_CABINET_SHELL_DEEDS_H
#define MARQUEE_CABINET_SHELL_DEEDS_H

#include "shell.h"

void mq_apply_probe(Shell *shell, const Command *command);
void mq_apply_join(Shell *shell, const Command *command);
void mq_apply_leave_server(Shell *shell, const Command *command);
void mq_apply_list(Shell *shell, const Command *command);
void mq_apply_fetch(Shell *shell, const Command *command);
void mq_apply_show_ranks(Shell *shell, const Command *command);
void mq_apply_publish(Shell *shell, const Command *command);
void mq_apply_report(Shell *shell, const Command *command);

#endif
