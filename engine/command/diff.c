/* `diff`: plays two runs side by side, and names the first tick and fields where they part. */
#include "commands.h"

#include "marquee/sim/difference.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_FIELDS = 8 };

typedef struct Pair {
    mq_run *runs[2];
    const char *names[2];
    mq_arena *arena;
} Pair;

static mq_run *open_run(Invocation *call, const char *path, const char **name)
{
    mq_opened opened;
    if (!mq_open_path(call->disk, call->arena, path, &opened, call->errors))
        return NULL;
    *name = opened.files.items[0].name;
    if (opened.run_kind == MQ_NOT_A_RUN) {
        mq_fail(call->errors, *name, "this is not a replay or a saved game");
        return NULL;
    }
    mq_run *run =
        mq_open_run_file(call->program->games, call->disk, opened.files.items[0], call->errors);
    if (run)
        mq_run_seek(run, 0);
    return run;
}

/* As a line of a script would have them. */
static const char *controls_text(mq_arena *arena, const mq_run *run, int tick)
{
    const char *const *buttons = mq_run_bundle(run)->rules->buttons;
    mq_controls controls = mq_run_controls(run, tick);
    mq_buffer text = {.arena = arena};
    for (int i = 0; buttons[i]; i++)
        if (controls.buttons & MQ_BUTTON(i))
            mq_buffer_printf(&text, "%s ", buttons[i]);
    mq_buffer_printf(&text, "@%d,%d", controls.x, controls.y);
    return text.data;
}

static void explain_content(const mq_bundle *one, const mq_bundle *other)
{
    if (one->content.version != other->content.version) {
        (void)printf("Their rules versions are %d and %d.\n", one->content.version,
                     other->content.version);
        return;
    }
    int first_level = one->texts.count - one->content.level_count;
    for (int i = 0; i < MQ_MIN(one->texts.count, other->texts.count); i++) {
        mq_str texts[2] = {one->texts.items[i], other->texts.items[i]}, lines[2] = {{0}};
        if (mq_str_equal(texts[0], texts[1]))
            continue;
        while ((texts[0].size || texts[1].size) && mq_str_equal(lines[0], lines[1]))
            for (int side = 0; side < 2; side++)
                lines[side] = mq_str_cut(&texts[side], '\n');
        (void)printf("Their data first differs in %s", mq_bundle_text_name(one, i));
        if (i >= first_level)
            (void)printf(" %d", one->content.first_level + i - first_level);
        (void)printf(": '%.*s' and '%.*s'.\n", MQ_STR_ARGS(lines[0]), MQ_STR_ARGS(lines[1]));
        return;
    }
}

/* What the runs were given, up to that tick, that was not the same. */
static void explain(const Pair *pair, int tick)
{
    mq_run *one = pair->runs[0], *other = pair->runs[1];
    uint64_t seeds[2] = {mq_run_label_of(one)->seed, mq_run_label_of(other)->seed};
    if (seeds[0] != seeds[1])
        (void)printf("Their seeds are %" PRIu64 " and %" PRIu64 ".\n", seeds[0], seeds[1]);
    explain_content(mq_run_bundle(one), mq_run_bundle(other));
    for (int at = 1; at <= tick; at++) {
        mq_controls a = mq_run_controls(one, at), b = mq_run_controls(other, at);
        if (a.buttons != b.buttons || a.x != b.x || a.y != b.y) {
            (void)printf("Their controls first differ at tick %d: '%s' and '%s'.\n", at,
                         controls_text(pair->arena, one, at),
                         controls_text(pair->arena, other, at));
            return;
        }
    }
}

static mq_compared compared(const mq_run *run)
{
    return (mq_compared){mq_run_state(run), &mq_run_bundle(run)->content};
}

static bool part_here(const Pair *pair)
{
    mq_arena_mark mark = mq_arena_here(pair->arena);
    int tick = mq_run_head(pair->runs[0])->tick;
    mq_differences differences =
        mq_state_differences(pair->arena, mq_run_bundle(pair->runs[0])->rules,
                             compared(pair->runs[0]), compared(pair->runs[1]), MOST_FIELDS + 1);
    if (differences.count) {
        (void)printf("They part at tick %d:\n", tick);
        for (int i = 0; i < MQ_MIN(differences.count, MOST_FIELDS); i++)
            (void)printf("  %s: %s and %s\n", differences.items[i].field,
                         differences.items[i].values[0], differences.items[i].values[1]);
        if (differences.count > MOST_FIELDS)
            (void)puts("  and more");
        explain(pair, tick);
    }
    mq_arena_rewind(pair->arena, mark);
    return differences.count > 0;
}

static bool are_same(const Pair *pair, mq_errors *errors)
{
    int lengths[2] = {mq_run_length(pair->runs[0]), mq_run_length(pair->runs[1])};
    int shared = MQ_MIN(lengths[0], lengths[1]);
    for (int tick = 0; tick < shared; tick++) {
        if (part_here(pair))
            return false;
        mq_run_replay_tick(pair->runs[0]);
        mq_run_replay_tick(pair->runs[1]);
        /* A file holds hashes and not states, so what its own program computed is not known. */
        bool first_holds = mq_run_check(pair->runs[0], pair->names[0], errors);
        if (!mq_run_check(pair->runs[1], pair->names[1], errors) || !first_holds)
            return false;
    }
    if (part_here(pair))
        return false;
    if (lengths[0] == lengths[1])
        (void)printf("They are the same for all %d ticks.\n", shared);
    else
        (void)printf("They are the same until %s ends, at tick %d. The other goes on to %d.\n",
                     pair->names[lengths[1] == shared], shared, MQ_MAX(lengths[0], lengths[1]));
    explain(pair, shared);
    return lengths[0] == lengths[1];
}

int mq_command_diff(Invocation *call)
{
    if (call->arguments.operands.count != 2)
        return mq_usage_error(call, "diff needs two replays");
    Pair pair = {.arena = call->arena};
    for (int i = 0; i < 2; i++)
        pair.runs[i] = open_run(call, call->arguments.operands.items[i], &pair.names[i]);
    bool same = false;
    if (pair.runs[0] && pair.runs[1]) {
        const mq_rules *one = mq_run_bundle(pair.runs[0])->rules;
        const mq_rules *other = mq_run_bundle(pair.runs[1])->rules;
        same = one == other ? are_same(&pair, call->errors)
                            : mq_fail(call->errors, pair.names[1], "this is a run of %s, not of %s",
                                      other->id, one->id);
    }
    mq_run_free(pair.runs[0]);
    mq_run_free(pair.runs[1]);
    return same ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}
