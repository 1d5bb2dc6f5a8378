/* The one place where commands take effect. */
#ifndef EDITOR_APPLY_H
#define EDITOR_APPLY_H

#include "shell/filing.h"
#include "shell/layout.h"

/* The parts that a command may change. */
typedef struct Shell {
    Services services;
    Notices notices;
    Workbench bench;
    Filing filing;
    Panels panels;
    int openings; /* of the workbench, when the panels were last reset */
} Shell;

void apply(Shell *shell, Command command);
/* After anything else has changed the workbench. True if there is more to show. */
bool settle_shell(Shell *shell);
/* Ends any play-test, drag, menu, dialog or alert, keeping what a drag has done. */
void put_everything_down(Shell *shell);

#endif
