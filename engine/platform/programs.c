#include "marquee/platform/programs.h"

#include "system.h"

bool mq_program_output(mq_arena *arena, const char *const *words, mq_str *output, mq_errors *errors)
{
    mq_buffer printed = {.arena = arena}, complaint = {.arena = arena};
    int status = mq_system_run(words, &printed, &complaint);
    *output = mq_buffer_str(&printed);
    if (status == MQ_NOT_STARTED)
        return mq_fail(errors, NULL, "%s cannot be run: is it installed, and on the PATH?",
                       words[0]);
    return status == 0 || mq_fail(errors, NULL, "%s failed: %.*s", words[0],
                                  MQ_STR_ARGS(mq_str_trim(mq_buffer_str(&complaint))));
}
