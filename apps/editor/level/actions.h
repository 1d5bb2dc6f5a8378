/* What can be done to a draft's items. Each is one step, and returns NULL or why it was refused. */
#ifndef EDITOR_ACTIONS_H
#define EDITOR_ACTIONS_H

#include "level/draft.h"
#include "level/kit.h"

/* Adds an item that appears at `seconds`, or for a section that does not repeat, changes its one.
 */
const char *place_item(Draft *draft, mq_arena *scratch, const Kit *kit, const mq_section *section,
                       const char *kind, mq_vec at, double seconds);
/* Stops where the first of them meets the field's edge. */
void move_selection(Draft *draft, mq_arena *scratch, mq_vec by);
/* Changes when each appears. */
void delay_selection(Draft *draft, mq_arena *scratch, double seconds);
void delete_selection(Draft *draft, mq_arena *scratch);
/* Exchanges the selected item with the one of its section that is before (-1) or after (1) it. */
void reorder_selection(Draft *draft, mq_arena *scratch, int direction);

/* The selected items as .pinfo text, which any text editor can take. */
mq_str copy_selection(const Draft *draft, mq_arena *scratch);
/* Adds the items in such text. They are moved aside for as long as the first would hide another. */
const char *paste_items(Draft *draft, mq_arena *scratch, mq_str text, const char *name);

#endif
