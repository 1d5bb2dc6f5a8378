/* The steps that a blob and a user's file share, chief of them the safe write. */
#ifndef MARQUEE_PLATFORM_REPLACE_H
#define MARQUEE_PLATFORM_REPLACE_H

#include "marquee/platform/disk.h"

#define MQ_TEMPORARY_SUFFIX ".marquee-tmp"

/* Puts `bytes` at `path` in one step. If `backup` is not NULL, what was there is kept under it. */
mq_io mq_replace_file(const mq_file_ops *files, mq_arena *scratch, const char *path, mq_str bytes,
                      const char *backup);
mq_io mq_make_folders(const mq_file_ops *files, mq_arena *scratch, const char *folder);
/* Adds the error for a read that ended in `result`, and returns false. */
bool mq_fail_to_read(mq_errors *errors, const char *path, mq_io result, size_t limit);

#endif
