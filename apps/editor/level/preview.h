/* A revision bound for the game: what is wrong with it, and as much of it as can be shown. */
#ifndef EDITOR_PREVIEW_H
#define EDITOR_PREVIEW_H

#include "level/edits.h"
#include "level/kit.h"

/* One of the errors that `marquee check` would report. */
typedef struct Problem {
    int line;
    const char *message;
    int item;
    const mq_key *key; /* whose value is wrong; NULL if it is the line itself, or the whole item */
    Span span;         /* the line, without its end */
} Problem;

/* A zeroed one is ready. It must stay where it is, since its content points into it. */
typedef struct Preview {
    mq_arena arena, scratch;
    MQ_LIST(Problem) problems;
    int problem_total;
    bool has_content; /* false if leaving out the lines with errors was not enough */
    mq_content content;
    const void *level;
    const void **bound; /* for each item, its struct; NULL where it was left out */
} Preview;

void preview_bind(Preview *preview, const Kit *kit, const Revision *revision);
void preview_free(Preview *preview);

#endif
