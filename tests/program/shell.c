#include "shell.h"

#include <sys/wait.h>

int shell_set_up(void **fixture)
{
    Shell *shell = *fixture = calloc(1, sizeof *shell);
    require(shell);
    mq_str_store(shell->folder, sizeof shell->folder, MQ_STR("/tmp/marquee-test-XXXXXX"));
    return mkdtemp(shell->folder) ? 0 : -1;
}

const char *run(Shell *shell, int expected_status, const char *script)
{
    const char *path = mq_format(&shell->arena, "%s/output", shell->folder);
    const char *command = mq_format(&shell->arena,
                                    "root=$PWD; cd %s && unset DISPLAY WAYLAND_DISPLAY "
                                    "SDL_VIDEODRIVER && export MARQUEE_HOME=home; "
                                    "marquee() { \"%s\" \"$@\"; }; { %s\n} >output 2>&1 </dev/null",
                                    shell->folder, MARQUEE_PROGRAM, script);
    int status = system(command);
    const char *output = sim_read(&shell->arena, path).data;
    if (!WIFEXITED(status) || WEXITSTATUS(status) != expected_status)
        fail_msg("'%s' exited with %d, not %d:\n%s", script, WEXITSTATUS(status), expected_status,
                 output);
    return output ? output : "";
}

int shell_tear_down(void **fixture)
{
    Shell *shell = *fixture;
    run(shell, 0, "rm -r \"$PWD\"");
    mq_arena_free(&shell->arena);
    free(shell);
    return 0;
}
