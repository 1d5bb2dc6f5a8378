/* Which of the listed games a file or an id is for. */
#ifndef MARQUEE_CABINET_GAME_FILES_H
#define MARQUEE_CABINET_GAME_FILES_H

#include "marquee/cabinet/view.h"
#include "marquee/store/files.h"

/* The game that a level's `game` key names. NULL, with an error, if it names none. */
const mq_game *mq_level_game(mq_games games, mq_file level, mq_errors *errors);

/* mq_decode_run_beside(), for whichever game the file names. */
mq_run *mq_open_run_file(mq_games games, const mq_file_ops *files, mq_file file, mq_errors *errors);

/* True if the bundle's figures, catalogues and levels are those of this release or an earlier. */
bool mq_bundle_is_shipped(const mq_bundle *bundle, mq_library *library, mq_arena *scratch);

/* The games' ids, ending in NULL. */
const char *const *mq_game_ids(mq_arena *arena, mq_games games);
/* Like mq_games_find(), with an error at `place` that names the nearest id. */
const mq_game *mq_games_need(mq_games games, const char *id, mq_place place, mq_errors *errors);

/* Each game's rules, ending in NULL. */
const mq_rules *const *mq_games_rules(mq_arena *arena, mq_games games);

#endif
