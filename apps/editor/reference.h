/* The manual's reference of every key, made from the games' schemas. */
#ifndef EDITOR_REFERENCE_H
#define EDITOR_REFERENCE_H

#include "marquee/cabinet/view.h"

/* As Markdown. */
void write_reference(mq_buffer *out, mq_games games);

#endif
