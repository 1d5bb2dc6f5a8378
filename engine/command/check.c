/* `check`: works out what each file is, and loads it as the game would. */
#include "check_data.h"
#include "commands.h"
#include "terminal.h"

#include "marquee/content/document.h"

#include <stdio.h>
#include <string.h>

enum { SOLVE_SEEDS = 5, PROGRESS_TICKS = 10 * MQ_TICKS_PER_SECOND };

/* Lets the bot play to the end, or until one level has taken it over an hour. */
static const mq_head *attempt(Invocation *call, const mq_game *game, const mq_content *content,
                              int seed)
{
    mq_head *head = mq_state_new(call->arena, game->rules, content, (uint64_t)seed);
    mq_pilot pilot = mq_pilot_new(call->arena, game->bot);
    mq_events events;
    while (!mq_is_over(head) && head->tick - head->phase_tick <= BOT_TICK_LIMIT &&
           head->tick < MQ_MAX_RUN_TICKS) {
        char news[64];
        int seconds = head->tick / MQ_TICKS_PER_SECOND;
        if (head->tick % PROGRESS_TICKS == 0 &&
            snprintf(news, sizeof news, "The bot is playing: seed %d of %d, %d:%02d", seed,
                     SOLVE_SEEDS, seconds / 60, seconds % 60) > 0)
            mq_terminal_progress(news);
        mq_state_step(game->rules, head, content,
                      mq_pilot_decide(pilot, head, content, call->arena), call->arena, &events);
    }
    mq_terminal_progress("");
    return head;
}

/* Says how the bot won, or returns NULL with an error that says how it did not. */
static const char *solve(Invocation *call, const char *name, const mq_game *game,
                         const mq_content *content)
{
    int lost = 0;
    for (int seed = 1; seed <= SOLVE_SEEDS; seed++) {
        const mq_head *head = attempt(call, game, content, seed);
        if (head->phase == MQ_WON)
            return mq_format(call->arena, "ok; solved by the bot in %d s with seed %d",
                             head->tick / MQ_TICKS_PER_SECOND, seed);
        lost += head->phase == MQ_LOST;
    }
    if (lost == SOLVE_SEEDS)
        mq_fail(call->errors, name,
                "not solved: the bot won on none of %d seeds, though a player still might",
                SOLVE_SEEDS);
    else
        mq_fail(call->errors, name,
                "not solved: the bot was stopped after an hour on %d of %d seeds, and lost on %d; "
                "a player still might win",
                SOLVE_SEEDS - lost, SOLVE_SEEDS, lost);
    return NULL;
}

static const char *check_levels(Invocation *call, const char *name, mq_opened *opened)
{
    const mq_game *game = NULL;
    const mq_bundle *bundle = mq_load_opened(call, opened, &game, &opened->warnings);
    const mq_challenge *challenge = opened->challenge;
    if (bundle && challenge && mq_bundle_course(bundle, challenge->label.seed) != challenge->course)
        mq_fail(&opened->warnings, name, "the game has changed since this challenge was made");
    mq_print_warnings(call, &opened->warnings);
    if (bundle && call->arguments.flags[FLAG_SOLVE] && game->bot)
        return solve(call, name, game, &bundle->content);
    int count = opened->warnings.total;
    if (!bundle || !count)
        return bundle ? "ok" : NULL;
    return mq_format(call->arena, "ok, with %d warning%s", count, count > 1 ? "s" : "");
}

static bool check_run(Invocation *call, mq_file file)
{
    mq_run *run = mq_open_run_file(call->program->games, call->disk, file, call->errors);
    bool sound = run && mq_run_index(run, INT32_MAX) && mq_run_check(run, file.name, call->errors);
    if (sound)
        mq_run_seek(run, mq_run_length(run));
    sound = sound && mq_run_check_claims(run, file, call->errors);
    mq_run_free(run);
    return sound;
}

static bool check_recording(Invocation *call, const char *path)
{
    mq_file file = {.name = path};
    return mq_path_read(call->disk, call->arena, path, MQ_MAX_RECORDING_BYTES, &file.bytes,
                        call->errors) &&
           mq_recording_read(call->arena, file, &(mq_sound){0}, call->errors);
}

/* Neither named as a .pinfo file, nor text with a line that could start a section. */
static bool is_foreign(mq_arena *arena, mq_file file)
{
    mq_str text = mq_text_decode(arena, file.bytes);
    return !mq_path_ends_with(mq_str_from(file.name), ".pinfo") &&
           (memchr(text.data, '\0', text.size) || !mq_document_parse(arena, text).blocks.count);
}

/* What to print for a sound file, or NULL. */
static const char *check_path(Invocation *call, const char *path, const char **name)
{
    mq_opened opened;
    if (mq_path_ends_with(mq_str_from(path), ".wav") ||
        mq_path_ends_with(mq_str_from(path), ".ogg"))
        return check_recording(call, path) ? "ok" : NULL;
    if (!mq_open_path(call->disk, call->arena, path, &opened, call->errors))
        return NULL;
    *name = opened.is_link ? "link" : path;
    mq_file file = opened.files.items[0];
    bool is_one_file = !opened.is_link && strcmp(file.name, path) == 0;
    if (opened.run_kind != MQ_NOT_A_RUN)
        return check_run(call, file) ? "ok" : NULL;
    if (is_one_file && is_foreign(call->arena, file)) {
        mq_fail(call->errors, path,
                "check takes levels and data (.pinfo), folders of levels, sounds (.wav, .ogg), "
                "replays, saves and links, and this is none of those; --data DIR checks art");
        return NULL;
    }
    if (is_one_file && mq_is_data_file(call, file))
        return mq_check_data_file(call, file) ? "ok" : NULL;
    return check_levels(call, *name, &opened);
}

int mq_command_check(Invocation *call)
{
    if (call->arguments.operands.count == 0)
        return mq_usage_error(call, "check needs at least one file");
    int status = MQ_EXIT_DONE;
    MQ_EACH (const char *const, path, call->arguments.operands) {
        mq_arena_mark mark = mq_arena_here(call->arena);
        const char *name = *path;
        const char *verdict = check_path(call, *path, &name);
        if (verdict)
            (void)printf("%s: %s\n", name, verdict);
        else
            status = MQ_EXIT_FAILED;
        mq_print_errors(call);
        mq_arena_rewind(call->arena, mark);
    }
    MQ_EACH (const mq_game, game, call->program->games)
        if (call->arguments.flags[FLAG_DATA] &&
            !mq_assets_check(mq_library_assets(call->library, game->rules->id), call->errors))
            status = MQ_EXIT_FAILED;
    return status;
}
