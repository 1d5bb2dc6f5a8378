/* The first screen: a new level for any game, or one from before. */
#ifndef EDITOR_WELCOME_H
#define EDITOR_WELCOME_H

#include "panels/frame.h"

void welcome_screen(Frame *frame, mq_rect area);
/* The same choice of game, while a level is open. */
void new_level_dialog(Frame *frame);

#endif
