/* The level being edited: its text now, the selection, and every step that led here. */
#ifndef EDITOR_DRAFT_H
#define EDITOR_DRAFT_H

#include "document/edits.h"

/* A zeroed draft is empty, and ready for draft_start. */
typedef struct Draft {
    const mq_schema *schema;
    mq_vec field; /* the size of the level's field, which the draft's owner keeps up to date */
    Revision now, spare;
    Revision base; /* what a drag started from */
    bool is_dragging;
    uint64_t version; /* changes with the text */

    mq_arena step_arena, text_arena;
    mq_buffer steps;
    int done; /* the steps before this are done, and the rest can be redone */
} Draft;

/* Forgets the history. */
void draft_start(Draft *draft, const mq_schema *schema, mq_str text);
void draft_free(Draft *draft);
mq_str draft_text(const Draft *draft);

/* Edits to the text now, or during a drag to the text that it started from. */
Edits draft_edits(const Draft *draft, mq_arena *scratch);
/* Makes them one step, which is called `name` in the menu. False if they change nothing, or would
 * take the file past its limit. During a drag, they take the place of its earlier edits. */
bool draft_apply(Draft *draft, Edits *edits, const char *name);

/* All that is applied between these is one step, or none if it is not kept. */
void draft_begin_drag(Draft *draft);
void draft_end_drag(Draft *draft, const char *name, bool keep);

/* The name of the step that each would undo or redo, or NULL. */
const char *draft_undo_name(const Draft *draft);
const char *draft_redo_name(const Draft *draft);
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

/* Selects that item alone, or none for -1. */
void draft_select(Draft *draft, int index);
int draft_selected_count(const Draft *draft);
/* NULL if there is none. */
const Item *draft_first_selected(const Draft *draft);
/* The inspector works on the selection, or on the level while there is none. */
bool draft_inspects(const Draft *draft, const Item *item);
/* The item whose handles show: the only one selected, or the level. -1 for none. */
int draft_handled_item(const Draft *draft);

/* The level's length, or 0 if it has none. */
double draft_seconds(const Draft *draft, mq_arena *scratch);

#endif
