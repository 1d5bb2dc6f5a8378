/* Breaking a text into lines and placing their glyphs, in units. */
#ifndef MARQUEE_PRESENT_TYPESET_H
#define MARQUEE_PRESENT_TYPESET_H

#include "fonts.h"

typedef struct mq_typeset {
    mq_fonts *fonts;
    mq_text_style style; /* with its defaults filled in, and shrunk if it had to be */
    double digit_width;  /* for tabular digits */
    mq_str rest;
    int lines; /* taken so far */
    bool finished;
    bool broke_word;
} mq_typeset;

typedef struct mq_line {
    mq_str text;
    bool elided;  /* an ellipsis follows the text */
    double width; /* with the ellipsis */
} mq_line;

/* Walks along a line. Start it zeroed. */
typedef struct mq_pen {
    mq_glyph glyph; /* the last one placed */
    double x;       /* where that one's origin is */
    double width;   /* of the line so far */
    bool started;
} mq_pen;

#define MQ_DEFAULT_TEXT_SIZE 20
#define MQ_ELLIPSIS 0x2026U

/* A copy of a typeset goes through the same lines again. */
mq_typeset mq_typeset_start(mq_fonts *fonts, mq_text_style style, mq_str text);
/* False when there are no more. An empty text has one empty line. */
bool mq_typeset_next(mq_typeset *typeset, mq_line *line);
void mq_pen_advance(mq_pen *pen, const mq_typeset *typeset, uint32_t character);

#endif
