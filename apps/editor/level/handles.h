/* An item's shape on the field, and the handles that its keys' roles give it. */
#ifndef EDITOR_HANDLES_H
#define EDITOR_HANDLES_H

#include "level/preview.h"

/* A figure that the file leaves out is taken from the bound item, where the game has filled it in.
 */
typedef struct Figure {
    mq_vec at;
    mq_vec size; /* of its frame, which is turned only for a segment */
    bool is_segment;
    double angle, length, radius, scale;
    uint64_t unused; /* a bit for each key that the file leaves out and the item has no use for */
} Figure;

Figure figure_of(mq_arena *scratch, const Item *item, const void *bound, const mq_content *content);
bool figure_uses(const Figure *figure, const Item *item, const mq_key *key);
/* Zero inside its frame. */
double figure_distance(const Figure *figure, mq_vec point);
void figure_corners(const Figure *figure, double margin, mq_vec corners[4]);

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
void handle_pull(Edits *edits, const Kit *kit, const Item *item, const Figure *figure,
                 const Handle *handle, Pull pull);
/* Takes a point out of its path, or another handle's key out of the item. */
void handle_remove(Edits *edits, const Item *item, const Handle *handle);

#endif
