/* `verify`: plays recorded runs again, against their hashes, and says whether they are fair. */
#include "commands.h"
#include "report.h"

#include "marquee/run/fairness.h"

#include <string.h>

typedef struct Judged {
    mq_run *run;
    unsigned reasons;
    mq_arena *arena;
} Judged;

/* A game that has a field of that name keeps it. */
static bool is_free(const Judged *judged, const char *name)
{
    for (const mq_field *field = mq_run_bundle(judged->run)->rules->fields; field->name; field++)
        if (strcmp(field->name, name) == 0 && !field->hidden)
            return false;
    return true;
}

static void add_settings(const Judged *judged, mq_json *json)
{
    const mq_bundle *bundle = mq_run_bundle(judged->run);
    const mq_schema *schema = bundle->rules->settings;
    mq_json_begin_object(json, "settings");
    for (const mq_key *key = schema ? schema->sections->keys : NULL; key && key->name; key++)
        if (key->since <= bundle->content.version)
            mq_json_text(json, key->name, mq_bundle_setting(judged->arena, bundle, key->name));
    mq_json_end_object(json);
}

static void add_reasons(const Judged *judged, mq_json *json, const char *key, unsigned bits)
{
    mq_reasons reasons = mq_reasons_of(judged->arena, bits);
    mq_json_begin_array(json, key);
    MQ_EACH (const mq_reason, reason, reasons)
        mq_json_text(json, NULL, reason->name);
    mq_json_end_array(json);
}

static void add_judgement(void *context, mq_json *json)
{
    const Judged *judged = context;
    const mq_run_label *label = mq_run_label_of(judged->run);
    if (is_free(judged, "player"))
        mq_json_text(json, "player", label->player);
    if (is_free(judged, "seed"))
        mq_json_unsigned(json, "seed", label->seed);
    mq_json_int(json, "rules_version", mq_run_bundle(judged->run)->content.version);
    if (is_free(judged, "settings"))
        add_settings(judged, json);
    if (is_free(judged, "aids"))
        add_reasons(judged, json, "aids", label->aids);
    mq_json_bool(json, "fair", !judged->reasons);
    add_reasons(judged, json, "unfair_because", judged->reasons);
}

/* Prints the line of a run that is at its end. False if it had to be fair, and is not. */
static bool judge(Invocation *call, Report *report, const char *file)
{
    const char *id = mq_run_bundle(report->run)->rules->id;
    const mq_bot *bot = mq_games_find(call->program->games, mq_str_from(id))->bot;
    mq_files shipped = mq_library_shipped_files(call->library);
    Judged judged = {.run = report->run,
                     .reasons = mq_run_judge(report->run, bot, &shipped, call->arena),
                     .arena = call->arena};
    report->add_more = add_judgement;
    report->context = &judged;
    mq_report_print(report);
    report->context = NULL;
    return !judged.reasons || !call->arguments.flags[FLAG_FAIR] ||
           mq_fail(call->errors, file, "the run is not fair: %s",
                   mq_reasons_text(call->arena, judged.reasons));
}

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
    if (call->arguments.flags[FLAG_FAIR] && !opened.challenge &&
        !mq_run_could_be_fair(file, call->errors))
        return false;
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
    bool passed = mq_run_check(run, file.name, call->errors) && check_claims(call, run, &opened) &&
                  judge(call, &report, file.name);
    mq_report_close(&report);
    mq_run_free(run);
    return passed;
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
