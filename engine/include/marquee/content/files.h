/* Where data comes from: the packs inside the program, a folder laid over them, or a test. */
#ifndef MARQUEE_CONTENT_FILES_H
#define MARQUEE_CONTENT_FILES_H

#include "marquee/content/load.h"

typedef struct mq_files {
    void *self;
    /* Reads a file by a name such as "flap/level0.pinfo". The bytes last as long as `arena`. False
     * if there is no such file; one that is there and cannot be read also adds an error. */
    bool (*read)(void *self, mq_arena *arena, const char *name, mq_file *file, mq_errors *errors);
} mq_files;

#endif
