/* The files that a player opens by path: a level, a folder of levels, a replay or a save. */
#ifndef MARQUEE_STORE_FILES_H
#define MARQUEE_STORE_FILES_H

#include "marquee/platform/file_ops.h"
#include "marquee/run/run_file.h"

typedef MQ_LIST(mq_file) mq_level_files;

/* A folder gives level0.pinfo if it has one, then level1.pinfo, level2.pinfo and so on. */
bool mq_level_files_read(const mq_file_ops *files, mq_arena *arena, const char *path,
                         mq_level_files *levels, mq_errors *errors);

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
/* The name of a shelved reel's file. */
const char *mq_reel_file_name(mq_arena *arena, uint64_t hash);

#endif
