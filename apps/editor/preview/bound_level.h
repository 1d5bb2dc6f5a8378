/* A revision bound for the game: what is wrong with it, and as much of it as can be shown. */
#ifndef EDITOR_BOUND_LEVEL_H
#define EDITOR_BOUND_LEVEL_H

#include "document/edits.h"
#include "document/game_data.h"

/* One of the errors or warnings that `marquee check` would report. */
typedef struct Problem {
    int line;
    const char *message;
    int item;
    const mq_key *key; /* whose value is wrong; NULL if it is the line itself, or the whole item */
    Span span;         /* the line, without its end */
    bool is_warning;
} Problem;

/* A zeroed one is ready. It must stay where it is, since its content points into it. */
typedef struct BoundLevel {
    mq_arena arena, scratch;
    MQ_LIST(Problem) problems; /* the errors first */
    int error_total, warning_total;
    bool has_content; /* false if leaving out the lines with errors was not enough */
    mq_content content;
    const void *level;
    const void **items; /* for each item, its struct; NULL where it was left out */
    int item_count;
} BoundLevel;

void bound_level_read(BoundLevel *bound, const GameData *data, const Revision *revision);
void bound_level_free(BoundLevel *bound);

#endif
