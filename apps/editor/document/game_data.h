/* What the editor knows of a game. All of it comes from the game's schemas and data files. */
#ifndef EDITOR_GAME_DATA_H
#define EDITOR_GAME_DATA_H

#include "document/revision.h"

#include "marquee/cabinet/view.h"
#include "marquee/run/bundle.h"

typedef struct GameData {
    const mq_game *game;
    const mq_schema *schema; /* of a level */
    mq_content content;      /* the figures and catalogues, with the first built-in level */
    mq_document example;     /* that level, whose values start a new one off */
} GameData;

/* False, leaving `data` as it was, if the game's data has an error. */
bool game_data_load(GameData *data, mq_arena *arena, const mq_game *game, const mq_files *files,
                    mq_errors *errors);

/* The game that a level is for: the one that it names, or else the one whose schema knows most of
 * its keys. NULL if it is nothing like a level. */
const mq_game *game_of_level(mq_games games, mq_arena *scratch, mq_str text);

/* The words that a key may hold, ending in NULL; or NULL if it is not of that sort. */
const char *const *game_words(const GameData *data, const mq_key *key);

#endif
