/* An item's shape on the field. */
#ifndef EDITOR_FIGURE_H
#define EDITOR_FIGURE_H

#include "document/revision.h"

#include "marquee/sim/rules.h"

/* A figure that the file leaves out is taken from the bound item, where the game has filled it in.
 */
typedef struct Figure {
    mq_vec at;
    mq_vec size;  /* of its frame, which is turned only for a segment */
    mq_vec field; /* the size of the one that it is on */
    bool is_segment;
    double angle, length, radius, scale;
    uint64_t unused; /* a bit for each key that the file leaves out and the item has no use for */
} Figure;

Figure figure_of(mq_arena *scratch, const Item *item, const void *bound, const mq_content *content,
                 mq_vec field);
bool figure_uses(const Figure *figure, const Item *item, const mq_key *key);
/* Zero inside its frame. */
double figure_distance(const Figure *figure, mq_vec point);
void figure_corners(const Figure *figure, double margin, mq_vec corners[4]);

#endif
