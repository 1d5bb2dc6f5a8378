/* Applying the commands that change the draft, the selection and the tools. */
#ifndef EDITOR_EDITING_H
#define EDITOR_EDITING_H

#include "shell/workbench.h"

void apply_to_draft(Workbench *bench, const Services *services, const Command *command);
void apply_to_tools(Workbench *bench, const Services *services, const Command *command);

#endif
