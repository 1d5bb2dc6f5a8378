/* What is wrong with the level, and what would stop its campaign from playing. */
#ifndef EDITOR_PROBLEMS_H
#define EDITOR_PROBLEMS_H

#include "panels/frame.h"

int problem_count(const Frame *frame);
/* Of the whole list. */
double problems_height(const Frame *frame, double width);
void problems_panel(Frame *frame, mq_rect area);

#endif
