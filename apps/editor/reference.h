/* The manual's reference of every key, made from the games' schemas. */
#ifndef EDITOR_REFERENCE_H
#define EDITOR_REFERENCE_H

#include "marquee/cabinet/view.h"

/* As Markdown. */
void write_reference(mq_buffer *out, mq_games games);

/* What a key takes: "a whole number from 1 to 99", "a list of up to 8: (x, y)". */
const char *describe_values(mq_arena *arena, const mq_key *key);

#endif
