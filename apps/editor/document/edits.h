/* Changes to a revision, gathered as splices in its text. Each touches only the bytes that it must,
 * so a hand-written file keeps its comments, order and spelling. */
#ifndef EDITOR_EDITS_H
#define EDITOR_EDITS_H

#include "document/revision.h"

/* Start one as `(Edits){arena, revision}`. Make all changes to one key of one item in a row. */
typedef struct Edits {
    mq_arena *arena;
    const Revision *base;
    mq_buffer splices;
    const Item *item; /* the value that is being changed */
    const mq_key *key;
    mq_value value;
    const Item *added; /* the last item whose missing header was written */
    bool reorders;     /* items come or go, so the selection becomes those that came */
} Edits;

typedef struct Span {
    size_t start, end;
} Span;

typedef struct Edited {
    mq_str text;
    MQ_LIST(Span) new_items; /* where the sections that were inserted stand in it */
} Edited;

/* Each takes a value, or a cell or a row of one, as it is to be written in the file. */
void edit_value(Edits *edits, const Item *item, const mq_key *key, const char *text);
void edit_cell(Edits *edits, const Item *item, Cell cell, const char *text);
void edit_insert_row(Edits *edits, const Item *item, const mq_key *key, int row, const char *text);

/* Rounds the number and keeps it in the cell's range. One that is there already is left as typed.
 */
void edit_number(Edits *edits, const Item *item, Cell cell, double number);
void edit_point(Edits *edits, const Item *item, const mq_key *key, int row, mq_vec point);
/* Taking a list's last row away takes an optional key with it. */
void edit_remove_row(Edits *edits, const Item *item, const mq_key *key, int row);
void edit_remove_key(Edits *edits, const Item *item, const mq_key *key);

/* Comments above and between the items stay. */
void edit_remove_item(Edits *edits, const Item *item);
/* Inserts whole sections after an item, or at the file's end for NULL. */
void edit_insert_items(Edits *edits, const Item *after, mq_str text);
/* Moves an item, with its paths. */
void edit_move_item(Edits *edits, const Item *item, mq_vec by);
void edit_splice(Edits *edits, Span span, mq_str text);

Edited edits_finish(Edits *edits);

/* A number as the editor writes one. */
const char *number_text(mq_arena *arena, double number);

#endif
