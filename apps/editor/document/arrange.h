/* Mirroring, turning, aligning and spacing the selected items. Each is one step. */
#ifndef EDITOR_ARRANGE_H
#define EDITOR_ARRANGE_H

#include "document/draft.h"
#include "document/figure.h"

typedef enum Arrangement {
    MIRROR_ACROSS,
    MIRROR_DOWN,
    TURN_CLOCKWISE,
    TURN_ANTICLOCKWISE,
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
    ALIGN_TOP,
    ALIGN_MIDDLE,
    ALIGN_BOTTOM,
    SPACE_ACROSS,
    SPACE_DOWN,
} Arrangement;

/* `figures` has one for each item; only those of the selection are read. A mirror or a quarter turn
 * is about the selection's middle, and takes paths, headings and velocities with it. Returns NULL,
 * or why nothing was done. */
const char *arrange_selection(Draft *draft, mq_arena *scratch, const Figure *figures,
                              Arrangement how);

#endif
