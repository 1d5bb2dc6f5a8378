/* The level's file: reading it, saving it, and noticing that something else has changed it. */
#ifndef EDITOR_LEVEL_FILE_H
#define EDITOR_LEVEL_FILE_H

#include "marquee/content/load.h"
#include "marquee/platform/disk.h"

enum { LONGEST_PATH = 1024 };

/* A level as it is on the disk, or as it would be first saved. A zeroed one is ready. */
typedef struct LevelFile {
    mq_arena arena;
    char path[LONGEST_PATH]; /* empty until it is saved */
    char name[256];          /* for the window's title, and for Save as to suggest */
    mq_str bytes, text;      /* as last read or written */
    uint64_t stamp;
    bool is_stale; /* the disk no longer holds `text`, so there is something to save */
} LevelFile;

/* Takes `bytes` as what the file holds. Neither argument may be the file's own. */
void file_adopt(LevelFile *file, const char *path, mq_str bytes);
/* False, with an error, if it is unreadable, too large or not text. */
bool read_level(const mq_file_ops *files, mq_arena *arena, const char *path, mq_str *bytes,
                mq_errors *errors);
/* Writes `text` in the encoding that the file had. The old file or the new one survives any crash.
 */
bool file_save(LevelFile *file, const mq_file_ops *files, const char *path, mq_str text,
               mq_errors *errors);
/* True, once, if something else has written other `bytes` to it. If it has gone, it is stale. */
bool file_has_changed(LevelFile *file, const mq_file_ops *files, mq_arena *arena, mq_str *bytes);

#endif
