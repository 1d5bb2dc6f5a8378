/* Bytes to the text of a link and back. What the bytes mean is links.c's business. */
#ifndef MARQUEE_STORE_LINK_TEXT_H
#define MARQUEE_STORE_LINK_TEXT_H

#include "marquee/base/errors.h"

/* What messages call a link, in place of a file's name. */
#define MQ_LINK_NAME "link"

/* NULL, with an error that starts with `what`, if it would have more than `most` characters. */
const char *mq_link_spell(mq_arena *arena, const char *site, mq_str body, int most,
                          const char *what, mq_errors *errors);
bool mq_link_unspell(mq_arena *arena, mq_str text, mq_str *body, mq_errors *errors);

/* Adds the payload for bytes that are already deflated, with their size in front. */
void mq_link_spell_packed(mq_buffer *out, mq_str packed);

#endif
