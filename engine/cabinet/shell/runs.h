/* The commands that start, continue and give up the player's run. */
#ifndef MARQUEE_CABINET_SHELL_RUNS_H
#define MARQUEE_CABINET_SHELL_RUNS_H

#include "shell.h"

/* Makes `run` the player's, and goes to it. Its mode becomes the chosen one. */
void mq_adopt_run(Shell *shell, mq_run *run, Origin origin);
/* The same for a new run on that content. With no `seed` it gets a random one. False after an
 * alert. */
bool mq_begin_run(Shell *shell, const mq_bundle *bundle, const uint64_t *seed, Origin origin);
/* Continues a saved run on that course, with any seed if there is none. False if there is none. */
bool mq_resume_course(Shell *shell, const mq_bundle *bundle, const uint64_t *seed);

void mq_apply_start(Shell *shell, const Command *command);
void mq_apply_start_named(Shell *shell, const Command *command);
void mq_apply_continue(Shell *shell, const Command *command);
void mq_apply_give_up(Shell *shell, const Command *command);
void mq_apply_retry(Shell *shell, const Command *command);
void mq_apply_rewind(Shell *shell, const Command *command);

#endif
