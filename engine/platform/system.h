/* What posix/, windows/ and web/ each provide, beside mq_system_files(). */
#ifndef MARQUEE_PLATFORM_SYSTEM_H
#define MARQUEE_PLATFORM_SYSTEM_H

#include "marquee/platform/file_ops.h"

/* How long lock() waits, and how often it tries. */
#define MQ_LOCK_WAIT_MS 3000
#define MQ_LOCK_RETRY_MS 2

/* An environment variable; NULL if it is unset or empty. */
const char *mq_system_variable(mq_arena *arena, const char *name);
/* Where this user's programs keep their data. */
const char *mq_system_data_folder(mq_arena *arena);

/* Starts a program, and does not wait for it. `words` is its path and its arguments, and ends in
 * NULL. A browser has no such thing. */
bool mq_system_start(mq_arena *arena, const char *const *words);

enum { MQ_NOT_STARTED = -1 };
/* Runs a program from the PATH to its end. Returns 0 if it succeeded, or MQ_NOT_STARTED. */
int mq_system_run(const char *const *words, mq_buffer *output, mq_buffer *complaint);

#endif
