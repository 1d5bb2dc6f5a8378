/* The few file operations that disk.h is built on. Programs pass the table along and use disk.h;
 * tests put one in between that fails. Paths are UTF-8, and `/` separates on every system. */
#ifndef MARQUEE_PLATFORM_FILE_OPS_H
#define MARQUEE_PLATFORM_FILE_OPS_H

#include "marquee/base/str.h"

typedef enum mq_io {
    MQ_IO_OK,
    MQ_IO_MISSING,
    MQ_IO_DENIED,
    MQ_IO_FULL,
    MQ_IO_TOO_LARGE,
    MQ_IO_IS_FOLDER,
    MQ_IO_NOT_FOLDER,
    MQ_IO_BUSY,
    MQ_IO_BAD_NAME,
    MQ_IO_FAILED
} mq_io;

typedef struct mq_path_info {
    enum { MQ_PATH_MISSING, MQ_PATH_FILE, MQ_PATH_FOLDER, MQ_PATH_DEVICE /* or a pipe */ } kind;
    bool read_only;
    uint64_t size;
    int64_t modified; /* Unix seconds */
    uint64_t stamp;   /* changes whenever the file does; 0 only when it is missing */
} mq_path_info;

typedef void mq_name_visitor(void *context, const char *name);

typedef struct mq_file_ops {
    void *self;
    mq_io (*info)(void *self, const char *path, mq_path_info *info);
    /* Adds the whole file to `out`. One that is longer than `limit` is refused, unread. */
    mq_io (*read)(void *self, const char *path, size_t limit, mq_buffer *out);
    /* Creates the file if need be, and replaces what it holds. */
    mq_io (*write)(void *self, const char *path, mq_str bytes);
    /* Returns once a file's bytes, or a folder's names, would outlast a power cut. */
    mq_io (*flush)(void *self, const char *path);
    /* Replaces `to`, if it exists, in one step. */
    mq_io (*rename)(void *self, const char *from, const char *to);
    /* A file, a link or an empty folder; a folder that holds something gives MQ_IO_IS_FOLDER. */
    mq_io (*remove)(void *self, const char *path);
    /* One that is there already is a success. */
    mq_io (*make_folder)(void *self, const char *path);
    mq_io (*list)(void *self, const char *folder, mq_name_visitor *visit, void *context);
    /* Waits a few seconds at most for a lock that ends with unlock() or with the process. */
    mq_io (*lock)(void *self, const char *path, intptr_t *held);
    void (*unlock)(void *self, intptr_t held);
    /* The absolute path of what `path` names, past any links; `path` itself if it names nothing. */
    const char *(*resolve)(void *self, mq_arena *arena, const char *path);
} mq_file_ops;

/* The machine's own files; in a browser, the page's storage. */
const mq_file_ops *mq_system_files(void);
/* An empty file system that lives in `arena`. */
const mq_file_ops *mq_memory_files(mq_arena *arena);

/* For a person: "the disk is full". */
const char *mq_io_text(mq_io result);

#endif
