/* The board's picture. */
#ifndef EDITOR_BOARD_DRAWING_H
#define EDITOR_BOARD_DRAWING_H

#include "panels/board.h"

void draw_board(const Board *board, const Frame *frame);

#endif
