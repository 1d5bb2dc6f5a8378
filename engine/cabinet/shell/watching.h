/* The commands that open the replay viewer, and those that lead from it back into play. */
#ifndef MARQUEE_CABINET_SHELL_WATCHING_H
#define MARQUEE_CABINET_SHELL_WATCHING_H

#include "shell.h"

/* Shows `run` from its start, and takes it. For NULL, shows `errors`. */
void mq_watch(Shell *shell, mq_run *run, const mq_errors *errors);

void mq_apply_watch(Shell *shell, const Command *command);
void mq_apply_watch_stored(Shell *shell, const Command *command);
void mq_apply_show_me(Shell *shell, const Command *command);
void mq_apply_take_over(Shell *shell, const Command *command);
void mq_apply_race(Shell *shell, const Command *command);
void mq_apply_download(Shell *shell, const Command *command);

#endif
