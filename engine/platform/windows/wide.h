/* Between the program's UTF-8 and Windows' UTF-16. */
#ifndef MARQUEE_PLATFORM_WINDOWS_WIDE_H
#define MARQUEE_PLATFORM_WINDOWS_WIDE_H

#include "marquee/base/str.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

char *mq_narrow(mq_arena *arena, const wchar_t *text);
wchar_t *mq_widen(mq_arena *arena, const char *text);

/* On the stack, so that looking at a file allocates nothing. */
typedef struct mq_wide_path {
    wchar_t text[4096];
} mq_wide_path;

/* An absolute path that every file call accepts, also past MAX_PATH. False if it is not valid. */
bool mq_widen_path(mq_wide_path *wide, const char *path);

#endif
