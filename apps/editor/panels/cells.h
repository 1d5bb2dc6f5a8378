/* The widget for one cell of the inspector: a field, a switch, or a list of words. */
#ifndef EDITOR_CELLS_H
#define EDITOR_CELLS_H

#include "panels/frame.h"

/* The open list of the words that a cell may hold. Zeroed, it is shut. */
typedef struct WordList {
    Cell cell;
    int chosen;
    mq_rect anchor;
} WordList;

/* True while it has the keyboard. It may open `list`. */
bool cell_widget(WordList *list, Frame *frame, mq_rect box, const Item *item, Cell cell,
                 bool is_wrong);
/* Call it while the list is open, after all that it may cover. */
void word_list(WordList *list, Frame *frame);

#endif
