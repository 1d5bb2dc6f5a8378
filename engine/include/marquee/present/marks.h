/* A record of what a frame gives a player to read and to press, from which a test can tell whether
 * a layout holds. Nothing is recorded until a test asks. */
#ifndef MARQUEE_PRESENT_MARKS_H
#define MARQUEE_PRESENT_MARKS_H

#include "marquee/present/canvas.h"

enum { MQ_MAX_MARKS = 1024 };

typedef enum mq_mark_kind {
    MQ_MARK_TEXT,
    MQ_MARK_LABEL, /* text in a game's field, which moves with what it is on */
    MQ_MARK_TARGET,
    MQ_MARK_COVER, /* hides the earlier marks that it touches */
    MQ_MARK_LAYER, /* earlier targets no longer take input */
    MQ_MARK_FIELD, /* the playable area */
} mq_mark_kind;

/* Lengths are in pixels. */
typedef struct mq_mark {
    mq_mark_kind kind;
    mq_rect box;
    mq_rect clip;
    double size;  /* of a text's em */
    bool elided;  /* though its style did not ask for that */
    bool round;   /* a target that is the circle in its box */
    bool scrolls; /* so its clip may cut it above and below */
    bool passing; /* as in mq_text_style */
    char name[48];
    bool broke_word; /* a line ends in the middle of one */
} mq_mark;

typedef struct mq_marks {
    mq_mark items[MQ_MAX_MARKS];
    int count;
} mq_marks;

/* Each frame from now on fills `marks` anew. NULL stops that. */
void mq_canvas_record(mq_canvas *canvas, mq_marks *marks);
/* Records `mark`, whose box and size are in the current units, if it can be seen. Text, widgets and
 * panels mark themselves. */
void mq_canvas_mark(mq_canvas *canvas, mq_mark mark, mq_str name);
/* Says that a card or a veil of one's own, just drawn, hides what was there. */
void mq_canvas_cover(mq_canvas *canvas, mq_rect box);

#endif
