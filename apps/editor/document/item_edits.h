/* What can be done to a draft's items. Each is one step, and returns NULL or why it was refused. */
#ifndef EDITOR_ITEM_EDITS_H
#define EDITOR_ITEM_EDITS_H

#include "document/draft.h"
#include "document/game_data.h"

/* An item, or a row of them. */
typedef struct Placing {
    const mq_section *section;
    const char *kind;
    mq_vec at;
    double seconds; /* at which it appears */
    int repeats;    /* how many more follow it, */
    mq_vec step;    /* each this far on */
} Placing;

/* Adds as many as there is room for, or for a section that does not repeat, changes its one. */
const char *place_items(Draft *draft, mq_arena *scratch, const GameData *data, Placing placing);
/* Writes `text` to that cell of all that is inspected; NULL takes the key out. */
void set_cell(Draft *draft, mq_arena *scratch, Cell cell, const char *text);
/* To a path of the selected item. A new path starts where its item is. */
const char *add_path_point(Draft *draft, mq_arena *scratch, const GameData *data, const mq_key *key,
                           mq_vec at);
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
