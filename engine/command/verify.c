/* `verify`: plays recorded runs again, against their hashes. */
#include "commands.h"

static bool verify(Invocation *call, const char *path)
{
    mq_file file = {path};
    if (!mq_path_read(call->disk, call->arena, path, MQ_MAX_RUN_FILE_BYTES, &file.bytes,
                      call->errors))
        return false;
    mq_run *run = mq_open_run_file(call->program->games, call->disk, file, call->errors);
    if (!run)
        return false;

    Report report;
    mq_report_open(&report, run);
    mq_run_seek(run, 0);
    for (const mq_events *events; (events = mq_run_replay_tick(run));)
        mq_report_note(&report, events);
    bool same = mq_run_check(run, path, call->errors);
    if (same)
        mq_report_print(&report);
    mq_report_close(&report);
    mq_run_free(run);
    return same;
}

int mq_command_verify(Invocation *call)
{
    if (call->arguments.operands.count == 0)
        return mq_usage_error(call, "verify needs at least one replay");
    int status = MQ_EXIT_DONE;
    MQ_EACH (const char *const, path, call->arguments.operands) {
        mq_arena_mark mark = mq_arena_here(call->arena);
        if (!verify(call, *path))
            status = MQ_EXIT_FAILED;
        mq_print_errors(call);
        mq_arena_rewind(call->arena, mark);
    }
    return status;
}
