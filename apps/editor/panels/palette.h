/* Everything that can be placed: each kind of each section of the game's level schema. */
#ifndef EDITOR_PALETTE_H
#define EDITOR_PALETTE_H

#include "panels/board_view.h"
#include "panels/frame.h"

/* A tile can be dragged onto the board, which `view` shows. */
void palette_panel(Frame *frame, mq_rect area, const BoardView *view);

#endif
