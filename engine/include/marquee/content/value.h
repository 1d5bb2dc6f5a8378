/* One value of a .pinfo file, before a schema says what it means. */
#ifndef MARQUEE_CONTENT_VALUE_H
#define MARQUEE_CONTENT_VALUE_H

#include "marquee/base/str.h"

/* `text` is the value as typed. `mask` has as many bytes and shows only its structure: every kind
 * of space and every comment is ' ', a line's end is '\n', square brackets are round, and quoted
 * text is filler. So a value is split on the mask, and each part still knows its place. */
typedef struct mq_value {
    mq_str text;
    const char *mask;
} mq_value;

/* A value that stands in no file, such as a default or what was typed into a field. */
mq_value mq_value_from(mq_arena *arena, mq_str text);

/* Takes what is before the first comma outside brackets off `rest`. False when nothing is left. */
bool mq_value_next(mq_value *rest, mq_value *part);
int mq_value_count(mq_value value);
/* True if one pair of brackets is round the whole value. */
bool mq_value_is_bracketed(mq_value value);
/* What is inside those brackets, or the value itself. */
mq_value mq_value_unbracket(mq_value value);
bool mq_value_is_quoted(mq_value value);
/* What is inside the quotes, as a value of its own; or the value itself. */
mq_value mq_value_unquote(mq_arena *arena, mq_value value);

/* The value as text: without its quotes, on one line, with escapes and odd spaces resolved. */
char *mq_value_text(mq_arena *arena, mq_value value);

typedef enum mq_number_kind {
    MQ_NUMBER,
    MQ_NUMBER_AMBIGUOUS, /* 1,000 is a thousand to some and one to others */
    MQ_NUMBER_NOT_FINITE,
    MQ_NOT_A_NUMBER,
} mq_number_kind;

/* Reads a number, with a decimal point or comma, to 15 significant digits. */
mq_number_kind mq_value_number(mq_value value, double *number);

/* Each writes what the reader above reads back unchanged. Text is quoted only where it must be. */
void mq_value_write_text(mq_buffer *out, mq_str text);
void mq_value_write_number(mq_buffer *out, double number);

#endif
