/* A schema's keys in words for a person. */
#ifndef EDITOR_KEY_TEXT_H
#define EDITOR_KEY_TEXT_H

#include "marquee/content/schema.h"

/* "Moving action" for movingAction or moving_action. */
const char *title_of(mq_arena *arena, const char *name);
/* What a key takes: "a whole number from 1 to 99", "a list of up to 8: (x, y)". */
const char *describe_values(mq_arena *arena, const mq_key *key);

#endif
