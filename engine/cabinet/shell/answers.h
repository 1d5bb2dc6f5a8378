/* Taking up what an arcade server answers, and keeping the outbox moving. */
#ifndef MARQUEE_CABINET_SHELL_ANSWERS_H
#define MARQUEE_CABINET_SHELL_ANSWERS_H

#include "shell.h"

/* Once a frame. It does nothing while a level is being played. True if there is news to draw. */
bool mq_hear_from_server(Shell *shell);

#endif
