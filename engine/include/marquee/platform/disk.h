/* Files that are never half written. An mq_disk holds the player's named blobs under one folder;
 * the mq_path_ functions work on a path that the user gave.
 *
 * Bytes that are read live in the arena passed, and are followed by a NUL. Errors name the file. */
#ifndef MARQUEE_PLATFORM_DISK_H
#define MARQUEE_PLATFORM_DISK_H

#include "marquee/base/errors.h"
#include "marquee/platform/file_ops.h"

typedef struct mq_entry {
    const char *name; /* within its folder */
    mq_path_info info;
} mq_entry;

/* Sorted by name. */
typedef struct mq_entries {
    mq_entry *items;
    int count;
} mq_entries;

/* ---- By the user's own path ---- */

/* A file of more than `limit` bytes is refused at once, with a message that names the limit. */
bool mq_path_read(const mq_file_ops *files, mq_arena *arena, const char *path, size_t limit,
                  mq_str *bytes, mq_errors *errors);
/* Leaves the old file or the new one, whatever happens. It follows a link, keeps the file's
 * permissions, writes straight to a device or a pipe, and makes no backup and no folder. */
bool mq_path_write(const mq_file_ops *files, const char *path, mq_str bytes, mq_errors *errors);
/* All zero if it is missing or cannot be reached. */
mq_path_info mq_path_inspect(const mq_file_ops *files, const char *path);
/* Empty if the folder is missing. */
mq_entries mq_path_list(const mq_file_ops *files, mq_arena *arena, const char *folder);
/* Makes a folder and those above it. */
bool mq_path_make_folders(const mq_file_ops *files, const char *folder, mq_errors *errors);

/* Where the player's files live: `chosen` (from --home) unless it is NULL, then $MARQUEE_HOME, then
 * a folder called `program` under $XDG_DATA_HOME, ~/.local/share or %APPDATA%. */
const char *mq_home_folder(mq_arena *arena, const char *chosen, const char *program);

/* ---- The player's blobs ---- */

/* A name such as "saves/3/wave.mqsave" is the program's own choice, never a player's text: it has
 * no empty part, no `..` and no backslash. Folders are made as they are needed.
 *
 * Where a power cut has taken a blob and left its backup, the backup is read, listed and stamped in
 * its place, until the next write. */
typedef struct mq_disk mq_disk;

/* Touches nothing yet, so it cannot fail. Nothing needs closing. */
mq_disk *mq_disk_open(mq_arena *arena, const mq_file_ops *files, const char *root);
/* Has it work in an arena that its owner empties between frames, so a write allocates nothing.
 * Each call rewinds that arena, so it must not be the one that holds mq_memory_files(). */
void mq_disk_lend_scratch(mq_disk *disk, mq_arena *scratch);
/* The full path of a name, to show or to hand to mq_path_ functions. */
const char *mq_disk_path(const mq_disk *disk, mq_arena *arena, const char *name);

/* Writes a temporary file, flushes it, reads it back, keeps the previous version as NAME.bak and
 * renames, all under the lock. On failure the old blob is still there. */
bool mq_disk_write(mq_disk *disk, const char *name, mq_str bytes, mq_errors *errors);
/* Removes a blob and its backup, or a folder and all that it holds. True if there was none. */
bool mq_disk_remove(mq_disk *disk, const char *name, mq_errors *errors);
/* Renames a blob to NAME.damaged (then NAME.damaged2, ...), where nothing overwrites it, and its
 * backup likewise. */
bool mq_disk_set_aside(mq_disk *disk, const char *name, mq_errors *errors);

/* False with no error if there is no such blob, and with one if it cannot be read. */
bool mq_disk_read(mq_disk *disk, mq_arena *arena, const char *name, size_t limit, mq_str *bytes,
                  mq_errors *errors);

typedef enum mq_blob_verdict {
    MQ_BLOB_GOOD,
    MQ_BLOB_DAMAGED,
    MQ_BLOB_REFUSED /* whole but not for this release: it is left untouched */
} mq_blob_verdict;

typedef struct mq_blob_reader {
    size_t limit;
    /* Parses the bytes into `context`. Called again for the backup if the blob is damaged. */
    mq_blob_verdict (*parse)(void *context, const char *path, mq_str bytes);
    void *context;
} mq_blob_reader;

typedef enum mq_disk_outcome {
    MQ_DISK_LOADED,
    MQ_DISK_ABSENT,
    MQ_DISK_RECOVERED, /* damaged and set aside; its backup was parsed and put in its place */
    MQ_DISK_LOST,      /* damaged and set aside, with no good backup */
    MQ_DISK_REFUSED,   /* by parse(): do not write over it */
    MQ_DISK_UNREADABLE /* or damaged and impossible to set aside: do not write over it */
} mq_disk_outcome;

/* Reads a blob, falling back on its backup. RECOVERED, LOST and UNREADABLE add a line to `errors`
 * for the player. */
mq_disk_outcome mq_disk_load(mq_disk *disk, mq_arena *arena, const char *name,
                             mq_blob_reader reader, mq_errors *errors);

/* The blobs and folders in `folder` ("" for the root), without backups and the like. */
mq_entries mq_disk_list(mq_disk *disk, mq_arena *arena, const char *folder);
/* Changes whenever the blob does; 0 if there is none. */
uint64_t mq_disk_stamp(mq_disk *disk, const char *name);

/* Keeps other copies of the program from writing: hold it to read, merge and write. Locks nest.
 * Unlock only after a success. */
bool mq_disk_lock(mq_disk *disk, mq_errors *errors);
void mq_disk_unlock(mq_disk *disk);

#endif
