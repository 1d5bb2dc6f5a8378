/* Moves the topmost scene on by a frame, and turns what comes of that into commands and notices. */
#ifndef MARQUEE_CABINET_SHELL_SCENES_H
#define MARQUEE_CABINET_SHELL_SCENES_H

#include "shell.h"

/* True if it is moving. */
bool mq_advance_scene(Shell *shell);

/* Takes in what a run has just earned, if it has. */
void mq_hear_of_settlement(Shell *shell);

#endif
