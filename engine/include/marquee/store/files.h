/* The files that a player opens by path: a level, a folder of levels, a replay or a save.
 * Wherever a path is read here, a link (links.h) will do too. */
#ifndef MARQUEE_STORE_FILES_H
#define MARQUEE_STORE_FILES_H

#include "marquee/platform/file_ops.h"
#include "marquee/run/run_file.h"

typedef MQ_LIST(mq_file) mq_level_files;

/* One level, or those of a folder: level1.pinfo, level2.pinfo and so on, in their numbers' order.
 */
bool mq_level_files_read(const mq_file_ops *files, mq_arena *arena, const char *path,
                         mq_level_files *levels, mq_errors *errors);
/* The same for a folder, with a warning for each file in it that looks meant as a level and is not
 * played, and for each gap in the numbers. */
bool mq_level_folder_read(const mq_file_ops *files, mq_arena *arena, const char *folder,
                          mq_level_files *levels, mq_errors *warnings, mq_errors *errors);
/* The number in a name such as "level2.pinfo", "Level 02.PINFO" or "level2.pinfo.txt"; or -1. */
int mq_level_number(mq_str name);
/* True if the name ends so, in any letter case. `extension` is in lower case: ".pinfo". */
bool mq_path_ends_with(mq_str name, const char *extension);

/* A title in lower case, with a dash for each run of anything but letters and digits. It is safe as
 * a file's name on any system. */
const char *mq_file_name_for(mq_arena *arena, const char *title);
/* Writes a level into `folder`, or several as a folder in it, named for `title` or else for the
 * first of them. Nothing is replaced, and what was kept before is not kept twice. Returns the path,
 * or NULL. */
const char *mq_level_files_keep(const mq_file_ops *files, mq_arena *arena, const char *folder,
                                const char *title, mq_level_files levels, mq_errors *errors);

typedef struct mq_opened {
    mq_run_kind run_kind; /* MQ_NOT_A_RUN for .pinfo files */
    mq_level_files files; /* one, unless it is a folder */
    mq_errors warnings;   /* about a folder's files */
    bool is_link;         /* so no file holds it, and its files' names are only for messages */
    const char *title;    /* of a campaign in a link; otherwise NULL */
    /* For a challenge. `files` are then its own levels, and there are none if they are built in. */
    const struct mq_challenge *challenge;
} mq_opened;

/* Reads whichever of those the path names, within that kind's limit. */
bool mq_open_path(const mq_file_ops *files, mq_arena *arena, const char *path, mq_opened *opened,
                  mq_errors *errors);
/* mq_run_decode(), which finds a long save's shelved reels in the folder that the save is in. */
mq_run *mq_decode_run_beside(const mq_rules *rules, const mq_file_ops *files, mq_file file,
                             mq_errors *errors);
/* The same, saying why if it returns NULL. */
mq_run *mq_decode_run_beside_or_fault(const mq_rules *rules, const mq_file_ops *files, mq_file file,
                                      mq_run_fault *fault, mq_errors *errors);
/* The name of a shelved reel's file. */
const char *mq_reel_file_name(mq_arena *arena, uint64_t hash);

#endif
