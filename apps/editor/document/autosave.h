/* Unsaved work, kept beside the player's files in case the editor is stopped. */
#ifndef EDITOR_AUTOSAVE_H
#define EDITOR_AUTOSAVE_H

#include "marquee/platform/disk.h"

typedef struct Autosave {
    const char *blob;        /* its name on the disk: each running editor has its own */
    const char *game, *path; /* `path` may be empty */
    const char *name;
    mq_str text;
    mq_str saved; /* the file's bytes when it was last read or written */
} Autosave;

bool autosave_write(mq_disk *disk, const Autosave *autosave, mq_errors *errors);
bool autosave_read(mq_disk *disk, mq_arena *arena, const char *blob, Autosave *found,
                   mq_errors *errors);
/* The newest that is whole, but for `own`. One that is damaged or newer adds an error. */
bool autosave_find(mq_disk *disk, mq_arena *arena, const char *own, Autosave *found,
                   mq_errors *errors);
const char *autosave_blob(mq_arena *arena, uint64_t id);

#endif
