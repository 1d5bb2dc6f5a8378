/* Starting another program. */
#include "system.h"

#include <spawn.h>

extern char **environ;

bool mq_system_start(mq_arena *arena, const char *const *words)
{
    (void)arena;
    pid_t child = 0;
    return posix_spawn(&child, words[0], NULL, NULL, (char *const *)words, environ) == 0;
}
