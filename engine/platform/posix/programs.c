/* Starting another program. */
#include "system.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

bool mq_system_start(mq_arena *arena, const char *const *words)
{
    (void)arena;
    pid_t child = 0;
    return posix_spawn(&child, words[0], NULL, NULL, (char *const *)words, environ) == 0;
}

static void take_text(FILE *file, mq_buffer *out)
{
    if (!file)
        return;
    char piece[4096];
    rewind(file);
    for (size_t size; (size = fread(piece, 1, sizeof piece, file)) > 0;)
        mq_buffer_add(out, (mq_str){piece, size});
    (void)fclose(file);
}

/* It writes to files, which unlike pipes never fill. */
int mq_system_run(const char *const *words, mq_buffer *output, mq_buffer *complaint)
{
    FILE *out = tmpfile(), *err = tmpfile();
    int status = MQ_NOT_STARTED;
    posix_spawn_file_actions_t actions;
    if (out && err && posix_spawn_file_actions_init(&actions) == 0) {
        posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, fileno(err), STDERR_FILENO);
        pid_t child = 0;
        if (posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ) == 0)
            while (waitpid(child, &status, 0) < 0 && errno == EINTR)
                continue;
        posix_spawn_file_actions_destroy(&actions);
    }
    take_text(out, output);
    take_text(err, complaint);
    return status;
}
