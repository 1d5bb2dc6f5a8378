/* The list of the files that were last opened or saved. */
#ifndef EDITOR_RECENT_H
#define EDITOR_RECENT_H

#include "marquee/content/load.h"
#include "marquee/platform/disk.h"

typedef struct Recent {
    int version;
    MQ_LIST(const char *) paths; /* the newest first */
} Recent;

Recent recent_read(mq_disk *disk, mq_arena *arena);
void recent_add(mq_disk *disk, mq_arena *scratch, const char *path);

#endif
