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

bool mq_system_start(mq_arena *arena, const char *const *words)
{
    mq_buffer line = {.arena = arena};
    for (; *words; words++)
        add_quoted(&line, *words);
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(NULL, mq_widen(arena, line.data), NULL, NULL, FALSE, 0, NULL, NULL,
                        &startup, &child))
        return false;
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return true;
}
