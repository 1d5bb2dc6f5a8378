/* The level's file, and what the editor keeps beside the player's files: autosaves, and the list of
 * recent files. */
#ifndef EDITOR_STORAGE_H
#define EDITOR_STORAGE_H

#include "marquee/content/load.h"
#include "marquee/platform/disk.h"

enum { LONGEST_PATH = 1024, MOST_RECENT = 10 };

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

typedef struct Autosave {
    const char *blob;        /* its name on the disk: each running editor has its own */
    const char *game, *path; /* `path` may be empty */
    const char *name;
    mq_str text;
    mq_str saved; /* the file's bytes when it was last read or written */
} Autosave;

bool autosave_write(mq_disk *disk, const Autosave *autosave, mq_errors *errors);
/* The newest that is whole, but for `own`. One that is damaged or newer adds an error. */
bool autosave_find(mq_disk *disk, mq_arena *arena, const char *own, Autosave *found,
                   mq_errors *errors);
const char *autosave_blob(mq_arena *arena, uint64_t id);

typedef struct Recent {
    int version;
    MQ_LIST(const char *) paths; /* the newest first */
} Recent;

Recent recent_read(mq_disk *disk, mq_arena *arena);
void recent_add(mq_disk *disk, mq_arena *scratch, const char *path);

#endif
