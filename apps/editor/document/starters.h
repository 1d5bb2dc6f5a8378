/* The text that a new level, item, row or value starts with. */
#ifndef EDITOR_STARTERS_H
#define EDITOR_STARTERS_H

#include "document/game_data.h"

/* A sensible value for a key that must have one, or one cell of it. */
const char *starter_value(const GameData *data, mq_arena *arena, const mq_section *section,
                          const mq_key *key);
/* A row to add to a list: at `at` for a path, and otherwise one that the list lacks. */
const char *starter_row(const GameData *data, mq_arena *arena, const Item *item, const mq_key *key,
                        mq_vec at);

/* The text of a level with only what the game requires, and of one item. */
mq_str starter_level(const GameData *data, mq_arena *arena);
mq_str starter_item(const GameData *data, mq_arena *arena, const mq_section *section,
                    const char *kind, mq_vec at, double seconds);

#endif
