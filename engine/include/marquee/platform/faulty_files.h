/* File operations that go wrong on cue, to test what is built on them. Raise `fail_at` from 1 until
 * a run ends with `operations` below it, and every operation has failed in turn. */
#ifndef MARQUEE_PLATFORM_FAULTY_FILES_H
#define MARQUEE_PLATFORM_FAULTY_FILES_H

#include "marquee/platform/file_ops.h"

/* Its members may be changed at any time. */
typedef struct mq_faulty_files {
    mq_file_ops ops; /* what the code under test is given */
    const mq_file_ops *real;
    int operations; /* so far */
    int fail_at;    /* the operation that fails, counting from 1; a write gets half way. 0: none */
    bool crash;     /* every later one fails too and does nothing, as if the program had died */
    bool read_only; /* every change is denied */
    mq_io error;    /* MQ_IO_FULL at first */
} mq_faulty_files;

mq_faulty_files *mq_faulty_files_new(mq_arena *arena, const mq_file_ops *real);

#endif
