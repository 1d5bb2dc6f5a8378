/* Every key of the selection, or of the level: a grid of cells for each, made from the schema. */
#ifndef EDITOR_INSPECTOR_H
#define EDITOR_INSPECTOR_H

#include "panels/cells.h"

/* Its only state is the list of words that a cell may open. */
void inspector_panel(WordList *words, Frame *frame, mq_rect area);

#endif
