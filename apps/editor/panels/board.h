/* The board: the field, on which things are placed, selected and dragged. */
#ifndef EDITOR_BOARD_H
#define EDITOR_BOARD_H

#include "panels/board_view.h"
#include "panels/frame.h"

typedef enum DragKind {
    DRAG_NONE,
    DRAG_ITEMS,
    DRAG_HANDLE,
    DRAG_PAINT,
    DRAG_BOX,
    DRAG_VIEW
} DragKind;

typedef struct Drag {
    DragKind kind;
    bool has_moved;
    mq_vec from, to; /* in field units */
    mq_vec pressed;  /* in points */
    int item;
    Figure figure; /* of that item, or of the first that was painted, when the drag began */
    Handle handle;
} Drag;

/* The first two fingers that are down, which zoom and pan. */
typedef struct Pinch {
    int fingers[2]; /* 0 for none */
    mq_vec points[2];
} Pinch;

typedef struct Board {
    BoardView view;
    Drag drag;
    Pinch pinch;
    bool is_hovered, wants_focus;
    int hovered_item;   /* or -1 */
    int hovered_handle; /* or -1 */
} Board;

/* For another level. */
void board_reset(Board *board, mq_vec field);
void board_panel(Board *board, Frame *frame, mq_rect area);

#endif
