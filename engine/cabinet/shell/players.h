/* The commands that change who is playing. A run belongs to whoever began it. */
#ifndef MARQUEE_CABINET_SHELL_PLAYERS_H
#define MARQUEE_CABINET_SHELL_PLAYERS_H

#include "shell.h"

/* Mends what a crash has left among the current player's saves. */
void mq_recover(Shell *shell);

void mq_apply_log_in(Shell *shell, const Command *command);
void mq_apply_give_name(Shell *shell, const Command *command);
void mq_apply_rename(Shell *shell, const Command *command);
void mq_apply_delete_player(Shell *shell, const Command *command);

#endif
