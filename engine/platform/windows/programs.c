/* Starting another program. */
#include "system.h"

#include "wide.h"

/* Backslashes are special only before a quotation mark, and there each is doubled. */
static void add_quoted(mq_buffer *line, const char *word)
{
    mq_buffer_add_text(line, "\"");
    for (int backslashes = 0;; word++) {
        for (int i = 0; i < backslashes && (*word == '"' || !*word); i++)
            mq_buffer_add_text(line, "\\");
        if (!*word)
            break;
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        mq_buffer_add(line, *word == '"' ? MQ_STR("\\\"") : (mq_str){word, 1});
    }
    mq_buffer_add_text(line, "\" ");
}

static wchar_t *command_line(mq_arena *arena, const char *const *words)
{
    mq_buffer line = {.arena = arena};
    for (; *words; words++)
        add_quoted(&line, *words);
    return mq_widen(arena, line.data);
}

bool mq_system_start(mq_arena *arena, const char *const *words)
{
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(NULL, command_line(arena, words), NULL, NULL, FALSE, 0, NULL, NULL,
                        &startup, &child))
        return false;
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return true;
}

static void take_text(HANDLE pipe, mq_buffer *out)
{
    char piece[4096];
    for (DWORD size = 0; ReadFile(pipe, piece, sizeof piece, &size, NULL) && size > 0;)
        mq_buffer_add(out, (mq_str){piece, size});
    CloseHandle(pipe);
}

/* The complaint is read last, so its pipe has room for all of it. */
int mq_system_run(const char *const *words, mq_buffer *output, mq_buffer *complaint)
{
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    HANDLE out = NULL, err = NULL;
    PROCESS_INFORMATION child;
    bool started = CreatePipe(&out, &startup.hStdOutput, &inherited, 0) &&
                   CreatePipe(&err, &startup.hStdError, &inherited, 1 << 20) &&
                   CreateProcessW(NULL, command_line(output->arena, words), NULL, NULL, TRUE,
                                  CREATE_NO_WINDOW, NULL, NULL, &startup, &child);
    CloseHandle(startup.hStdOutput);
    CloseHandle(startup.hStdError);
    take_text(out, output);
    take_text(err, complaint);
    if (!started)
        return MQ_NOT_STARTED;
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return status != 0;
}
