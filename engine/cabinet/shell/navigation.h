/* The commands that move between screens and games. */
#ifndef MARQUEE_CABINET_SHELL_NAVIGATION_H
#define MARQUEE_CABINET_SHELL_NAVIGATION_H

#include "shell.h"

/* Opens that game, unless it is open. False if it has an error, or if a browser is still fetching
 * it: then it is the model's `awaited`. */
bool mq_reach_game(Shell *shell, const mq_game *game);
/* Stops watching, and returns the run, which is then the caller's; or NULL. */
mq_run *mq_leave_viewer(Shell *shell);
/* Saves the run and closes the game, with no question asked. */
void mq_close_game(Shell *shell);

void mq_apply_show(Shell *shell, const Command *command);
void mq_apply_back(Shell *shell, const Command *command);
void mq_apply_quit(Shell *shell, const Command *command);
void mq_apply_open_game(Shell *shell, const Command *command);
void mq_apply_enter(Shell *shell, const Command *command);
void mq_apply_title(Shell *shell, const Command *command);
void mq_apply_leave(Shell *shell, const Command *command);
void mq_apply_full_menu(Shell *shell, const Command *command);
void mq_apply_pause(Shell *shell, const Command *command);
void mq_apply_resume(Shell *shell, const Command *command);
void mq_apply_step_away(Shell *shell, const Command *command);

#endif
