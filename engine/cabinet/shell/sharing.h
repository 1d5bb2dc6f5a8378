/* The commands that make links: to share, or for the editor. */
#ifndef MARQUEE_CABINET_SHELL_SHARING_H
#define MARQUEE_CABINET_SHELL_SHARING_H

#include "shell.h"

#include "marquee/store/files.h"

/* A bundle's levels, from the one of that number on, with every default written out. */
mq_level_files mq_levels_from(mq_arena *arena, const mq_bundle *bundle, int first);

void mq_apply_copy(Shell *shell, const Command *command);
void mq_apply_challenge(Shell *shell, const Command *command);
void mq_apply_share_replay(Shell *shell, const Command *command);
void mq_apply_share_levels(Shell *shell, const Command *command);
void mq_apply_share_dailies(Shell *shell, const Command *command);
void mq_apply_keep_levels(Shell *shell, const Command *command);
void mq_apply_open_editor(Shell *shell, const Command *command);
void mq_apply_edit_copy(Shell *shell, const Command *command);

#endif
