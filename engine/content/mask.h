/* Making the mask of marquee/content/value.h, a line at a time. */
#ifndef MARQUEE_CONTENT_MASK_H
#define MARQUEE_CONTENT_MASK_H

#include "marquee/content/value.h"

/* What quoted text becomes in a mask. Control characters are otherwise masked as spaces. */
enum { MASK_OPEN_QUOTE = 1, MASK_QUOTED, MASK_CLOSE_QUOTE };

typedef enum QuoteKind { NOT_A_QUOTE, DOUBLE_QUOTE, SINGLE_QUOTE } QuoteKind;

QuoteKind mq_quote_kind(uint32_t character);
/* True for characters that look like a space, and for those that look like nothing. */
bool mq_is_blank(uint32_t character);
bool mq_is_invisible(uint32_t character);

/* Copies `text` to `mask`, with every blank as spaces and every CR or LF as '\n'. */
void mq_mask_blanks(mq_str text, char *mask);
/* Masks the quotes, brackets and comment in one line of a value, whose blanks are masked already.
 */
void mq_mask_value(mq_str text, char *mask);

/* The bytes from `start` up to `end`, without the blanks at either end. */
mq_value mq_value_trim(mq_value value, size_t start, size_t end);

#endif
