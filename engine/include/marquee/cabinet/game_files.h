/* The files that a player opens by path: a level, a folder of levels, a replay or a save. */
#ifndef MARQUEE_CABINET_GAME_FILES_H
#define MARQUEE_CABINET_GAME_FILES_H

#include "marquee/cabinet/view.h"
#include "marquee/platform/file_ops.h"
#include "marquee/run/run_file.h"

typedef MQ_LIST(mq_file) mq_level_files;

/* A folder gives level0.pinfo if it has one, then level1.pinfo, level2.pinfo and so on. */
bool mq_level_files_read(const mq_file_ops *files, mq_arena *arena, const char *path,
                         mq_level_files *levels, mq_errors *errors);
/* The game that a level's `game` key names. NULL, with an error, if it names none. */
const mq_game *mq_level_game(mq_games games, mq_file level, mq_errors *errors);

typedef struct mq_opened {
    mq_run_kind run_kind; /* MQ_NOT_A_RUN for .pinfo files */
    mq_level_files files; /* one, unless it is a folder */
} mq_opened;

/* Reads whichever of those the path names, within that kind's limit. */
bool mq_open_path(const mq_file_ops *files, mq_arena *arena, const char *path, mq_opened *opened,
                  mq_errors *errors);
/* mq_run_decode(), which finds a long save's shelved reels in the folder that the save is in. */
mq_run *mq_decode_run_beside(const mq_rules *rules, const mq_file_ops *files, mq_file file,
                             mq_errors *errors);
/* The same for whichever game the file names. */
mq_run *mq_open_run_file(mq_games games, const mq_file_ops *files, mq_file file, mq_errors *errors);
/* The name of a shelved reel's file. */
const char *mq_reel_file_name(mq_arena *arena, uint64_t hash);

/* True if the bundle's figures, catalogues and levels are those inside the program. */
bool mq_bundle_is_shipped(const mq_bundle *bundle, mq_library *library, mq_arena *scratch);

/* The games' ids, ending in NULL. */
const char *const *mq_game_ids(mq_arena *arena, mq_games games);
/* Like mq_games_find(), with an error at `place` that names the nearest id. */
const mq_game *mq_games_need(mq_games games, const char *id, mq_place place, mq_errors *errors);

#endif
