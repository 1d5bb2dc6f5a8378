/* The handles that the roles of an item's keys give it, and what pulling one does. */
#ifndef EDITOR_HANDLES_H
#define EDITOR_HANDLES_H

#include "document/edits.h"
#include "document/figure.h"
#include "document/game_data.h"

typedef enum HandleKind {
    HANDLE_POINT,     /* of a path */
    HANDLE_NEW_POINT, /* between two of them; its cell's row is the one that it would become */
    HANDLE_ANGLE,
    HANDLE_LENGTH,
    HANDLE_RADIUS,
    HANDLE_SCALE,
    HANDLE_VELOCITY,
    HANDLE_HEIGHT,
} HandleKind;

typedef struct Handle {
    HandleKind kind;
    Cell cell;
    mq_vec at;
    bool is_unset; /* the file leaves its value to the game */
} Handle;

typedef MQ_LIST(Handle) Handles;

/* Where they overlap, the first has the press. */
Handles handles_of(mq_arena *scratch, const Item *item, const Figure *figure);

typedef struct Pull {
    mq_vec to;
    double grid; /* 0 for no snapping */
    bool alone;  /* a point leaves behind the others of the item that are at its place */
} Pull;

/* To the nearest multiple of `grid`, or of 1. */
mq_vec snap_point(mq_vec point, double grid);
/* `item`, `figure` and `handle` are as they were when the drag began. */
void handle_pull(Edits *edits, const GameData *data, const Item *item, const Figure *figure,
                 const Handle *handle, Pull pull);
/* Takes a point out of its path, or another handle's key out of the item. */
void handle_remove(Edits *edits, const Item *item, const Handle *handle);

#endif
