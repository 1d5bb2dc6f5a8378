/* Whether the bot can win the level, on a card over the board. */
#ifndef EDITOR_SOLVER_CARD_H
#define EDITOR_SOLVER_CARD_H

#include "panels/frame.h"

void solver_card(Frame *frame, mq_rect board);

#endif
