/* The strip under the board: news or a hint, and for a finger the buttons that stand in for keys.
 */
#ifndef EDITOR_STATUS_BAR_H
#define EDITOR_STATUS_BAR_H

#include "panels/board.h"

double status_height(const Frame *frame);
/* `news` may be NULL. */
void status_bar(Frame *frame, mq_rect area, const Board *board, const char *news);

#endif
