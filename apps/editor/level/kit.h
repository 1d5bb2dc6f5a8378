/* What the editor knows of a game. All of it comes from the game's schemas and data files. */
#ifndef EDITOR_KIT_H
#define EDITOR_KIT_H

#include "level/revision.h"

#include "marquee/cabinet/view.h"
#include "marquee/run/bundle.h"

typedef struct Kit {
    const mq_game *game;
    const mq_schema *schema; /* of a level */
    mq_content content;      /* the figures and catalogues, with the first built-in level */
    mq_document example;     /* that level, whose values start a new one off */
} Kit;

/* False, leaving `kit` as it was, if the game's data has an error. */
bool kit_load(Kit *kit, mq_arena *arena, const mq_game *game, const mq_files *files,
              mq_errors *errors);

/* The game that a level is for: the one that it names, or else the one whose schema knows most of
 * its keys. NULL if it is nothing like a level. */
const mq_game *game_of_level(mq_games games, mq_arena *scratch, mq_str text);

/* The words that a key may hold, ending in NULL; or NULL if it is not of that sort. */
const char *const *kit_words(const Kit *kit, const mq_key *key);
/* A sensible value for a key that must have one, or one cell of it. */
const char *kit_starter(const Kit *kit, mq_arena *arena, const mq_section *section,
                        const mq_key *key);
/* A row to add to a list: at `at` for a path, and otherwise one that the list lacks. */
const char *kit_new_row(const Kit *kit, mq_arena *arena, const Item *item, const mq_key *key,
                        mq_vec at);

/* The text of a level with only what the game requires, and of one item. */
mq_str kit_new_level(const Kit *kit, mq_arena *arena);
mq_str kit_new_item(const Kit *kit, mq_arena *arena, const mq_section *section, const char *kind,
                    mq_vec at, double seconds);

/* "Moving action" for movingAction or moving_action. */
const char *title_of(mq_arena *arena, const char *name);

#endif
