/* One version of a level's text, seen as items. It is read through the schema but never bound, so a
 * file with errors still has every item that can be made out. */
#ifndef EDITOR_REVISION_H
#define EDITOR_REVISION_H

#include "marquee/content/document.h"
#include "marquee/sim/vec.h"

/* One section of the file. */
typedef struct Item {
    const mq_section *section; /* NULL if the schema has no place for it */
    const mq_block *block;     /* NULL for a section that the file leaves to its defaults */
    const char *kind;          /* as typed; "" if it has none */
    bool is_placed;            /* on the field */
    bool is_in_line;           /* only its height is given: its order stands for how far across */
    bool is_put_by_game;       /* the file gives no place, so `at` is where the game put it */
    mq_vec at;
    double appears; /* seconds */
    bool selected;
} Item;

/* The sections that do not repeat come first, whether the file has them or not, so item 0 is the
 * level as a whole. The rest follow in the file's order. */
typedef struct Revision {
    mq_arena arena;
    mq_document document;
    MQ_LIST(Item) items;
    int single_count;
} Revision;

/* Copies `text`, which must not be the revision's own. */
void revision_read(Revision *revision, const mq_schema *schema, mq_str text);
/* The item whose lines include that offset; item 0 for what comes before any. */
int revision_item_at(const Revision *revision, size_t offset);

/* One number or word of a value: a part of a tuple, in a row of a list. */
typedef struct Cell {
    const mq_key *key;
    int row, part;
} Cell;

/* How many cells a row of the key has, and what one of them holds. */
int key_part_count(const mq_key *key);
mq_key key_part(const mq_key *key, int part);
/* Finds a cell in a key's value. False if the value has no such cell. */
bool value_cell(mq_value value, Cell cell, mq_value *found);

bool item_has_key(const Item *item, const mq_key *key);
/* NULL if the item has no such key, or its file leaves it out. */
const mq_key *item_key(const Item *item, mq_role role);
const mq_assignment *item_entry(const Item *item, const mq_key *key);
/* What the file says, or else the default, or else nothing. */
mq_value item_value(mq_arena *arena, const Item *item, const mq_key *key);
/* False, leaving `number` alone, if the cell is missing or is no number. */
bool item_number(mq_arena *arena, const Item *item, Cell cell, double *number);

/* True for each way that a file may say yes. */
bool text_is_yes(const char *text);

typedef MQ_LIST(mq_vec) Points;

/* The x and y that start each row, up to the first row that has none. */
Points item_points(mq_arena *arena, const Item *item, const mq_key *key);
/* True for a path that its item travels along, and so starts at. */
bool key_is_motion(const mq_key *key);

#endif
