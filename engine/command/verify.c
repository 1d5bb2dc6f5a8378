/* `verify`: plays recorded runs again, against their hashes. */
#include "commands.h"
#include "report.h"

static mq_run *open_ghost(Invocation *call, const mq_opened *opened)
{
    const mq_game *game = NULL;
    const mq_bundle *bundle = mq_load_opened(call, opened, &game, NULL);
    mq_run *run = bundle ? mq_challenge_ghost(opened->challenge, bundle, call->errors) : NULL;
    if (!run && !call->errors->total)
        mq_fail(call->errors, opened->files.items[0].name,
                "the challenge has no ghost that this release can play");
    return run;
}

static bool check_claims(Invocation *call, const mq_run *run, const mq_opened *opened)
{
    const mq_bundle *bundle = mq_run_bundle(run);
    if (!opened->challenge)
        return mq_run_check_claims(run, opened->files.items[0], call->errors);
    int score = mq_state_result(bundle->rules, mq_run_state(run), &bundle->content).score;
    return score == opened->challenge->result.score ||
           mq_fail(call->errors, opened->files.items[0].name,
                   "it claims a score of %d, but its ghost scores %d",
                   opened->challenge->result.score, score);
}

static bool verify(Invocation *call, const char *path)
{
    mq_opened opened;
    if (!mq_open_path(call->disk, call->arena, path, &opened, call->errors))
        return false;
    mq_file file = opened.files.items[0];
    if (opened.is_link && opened.run_kind == MQ_NOT_A_RUN && !opened.challenge)
        return mq_fail(call->errors, file.name, "it holds a level, and no replay");
    mq_run *run = opened.challenge
                      ? open_ghost(call, &opened)
                      : mq_open_run_file(call->program->games, call->disk, file, call->errors);
    if (!run)
        return false;

    Report report;
    mq_report_open(&report, run, stdout,
                   call->arguments.flags[FLAG_NO_EVENTS] ? 0 : MOST_NOTED_EVENTS);
    mq_run_seek(run, 0);
    for (const mq_events *events; (events = mq_run_replay_tick(run));)
        mq_report_note(&report, events);
    bool same = mq_run_check(run, file.name, call->errors) && check_claims(call, run, &opened);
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
