/* `sim`: a game with no window, played by a script or the bot. */
#include "commands.h"
#include "report.h"
#include "terminal.h"

#include "marquee/run/releases.h"
#include "marquee/run/script.h"

#include <stdio.h>
#include <string.h>

#define MAX_SCRIPT_BYTES ((size_t)256 << 20)

typedef struct Sim {
    Invocation *call;
    mq_run *run;
    Report report;
    bool trace;
    int64_t ticks_left;
} Sim;

/* Where a script's lines come from: a pipe is read no further than the line in hand. */
typedef struct Script {
    const char *name;
    FILE *stream;
    mq_str rest;
    bool after_return;
    char line[MQ_MAX_SCRIPT_LINE_BYTES + 1];
} Script;

static int next_byte(Script *script)
{
    if (script->stream)
        return getc(script->stream);
    if (!script->rest.size)
        return EOF;
    script->rest.size--;
    return (unsigned char)*script->rest.data++;
}

/* A line that is too long is cut one byte past the limit, which the parser then reports. */
static bool next_line(Script *script, mq_str *line)
{
    int byte = next_byte(script);
    if (byte == '\n' && script->after_return)
        byte = next_byte(script);
    if (byte == EOF)
        return false;
    size_t size = 0;
    while (byte != EOF && byte != '\n' && byte != '\r') {
        script->line[size++] = (char)byte;
        if (size == sizeof script->line)
            break;
        byte = next_byte(script);
    }
    script->after_return = byte == '\r';
    *line = (mq_str){script->line, size};
    return true;
}

static bool open_script(const Invocation *call, const char *path, Script *script)
{
    *script = (Script){path};
    if (strcmp(path, "-") == 0)
        *script = (Script){"stdin", stdin};
    else if (mq_path_inspect(call->disk, path).kind == MQ_PATH_DEVICE)
        script->stream = fopen(path, "rb");
    if (script->stream)
        return true;
    if (!mq_path_read(call->disk, call->arena, path, MAX_SCRIPT_BYTES, &script->rest, call->errors))
        return false;
    script->rest = mq_text_decode(call->arena, script->rest);
    return true;
}

static bool play_tick(Sim *sim, mq_controls controls)
{
    const mq_head *head = mq_run_head(sim->run);
    if (head->tick == MQ_MAX_RUN_TICKS && !mq_is_over(head))
        return mq_fail(sim->call->errors, NULL, "the run has reached the limit of 24 hours");
    mq_report_note(&sim->report, mq_run_step(sim->run, controls));
    sim->ticks_left--;
    if (sim->trace)
        mq_report_print(&sim->report);
    return !sim->trace || !ferror(stdout);
}

/* Prints one line for each tick when tracing, and at least one. */
static bool hold(Sim *sim, int64_t ticks, mq_controls controls)
{
    ticks = MQ_MIN(ticks, sim->ticks_left);
    for (int64_t i = 0; i < ticks; i++)
        if (!play_tick(sim, controls))
            return false;
    if (!sim->trace || ticks == 0)
        mq_report_print(&sim->report);
    return fflush(stdout) == 0;
}

static mq_controls resting_controls(const Sim *sim)
{
    mq_controls controls = mq_run_controls(sim->run, mq_run_length(sim->run));
    controls.buttons = 0;
    return controls;
}

static bool play_script(Sim *sim, const char *path)
{
    Script script;
    if (!open_script(sim->call, path, &script))
        return false;
    mq_script_line line = {.controls = resting_controls(sim)};
    bool going = true;
    mq_str text;
    for (int number = 1; going && next_line(&script, &text); number++) {
        going = mq_script_read_line(mq_run_bundle(sim->run)->rules, text,
                                    (mq_place){script.name, number}, &line, sim->call->errors) &&
                (line.blank || hold(sim, line.ticks, line.controls));
        if (sim->ticks_left == 0 && !line.blank)
            break;
    }
    if (script.stream && script.stream != stdin)
        (void)fclose(script.stream);
    return going;
}

static bool play_bot(Sim *sim, const mq_bot *bot)
{
    const mq_content *content = &mq_run_bundle(sim->run)->content;
    const mq_head *head = mq_run_head(sim->run);
    int first_tick = head->tick;
    const Arguments *arguments = &sim->call->arguments;
    mq_pilot pilot = mq_pilot_graded(
        sim->call->arena, bot, arguments->skill ? bot->play : NULL,
        mq_player_new(arguments->skill, arguments->flags[FLAG_CAUTIOUS] != NULL, head->seed));
    mq_run_label_of(sim->run)->aids |= MQ_AID_BOT;
    while (sim->ticks_left > 0 && !mq_is_over(head))
        if (!play_tick(sim, mq_pilot_decide(pilot, head, content, sim->call->arena)))
            return false;
    if (!sim->trace || head->tick == first_tick)
        mq_report_print(&sim->report);
    return true;
}

static bool play(Sim *sim, const mq_game *game)
{
    const Arguments *arguments = &sim->call->arguments;
    const char *script = arguments->flags[FLAG_INPUT];
    bool bot = arguments->flags[FLAG_BOT] != NULL;
    sim->trace = arguments->flags[FLAG_TRACE] != NULL;
    sim->ticks_left = arguments->ticks;
    if (!arguments->flags[FLAG_TICKS])
        sim->ticks_left = script ? INT64_MAX : bot ? BOT_TICK_LIMIT : 0;
    if (script)
        return play_script(sim, script);
    return bot ? play_bot(sim, game->bot) : hold(sim, sim->ticks_left, resting_controls(sim));
}

static bool write_run(const Sim *sim, const char *path, mq_run_kind kind)
{
    const Invocation *call = sim->call;
    return !path || mq_path_write(call->disk, path,
                                  mq_run_encode(call->arena, sim->run, kind, NULL), call->errors);
}

static bool write_screenshot(const Sim *sim, const char *path)
{
    const Invocation *call = sim->call;
    const Arguments *arguments = &call->arguments;
    if (!path)
        return true;
    mq_image image =
        mq_cabinet_picture(call->arena, call->program, arguments->flags[FLAG_DATA], sim->run,
                           arguments->width ? arguments->width : MQ_FIELD_WIDTH,
                           arguments->height ? arguments->height : MQ_FIELD_HEIGHT, call->errors);
    return image.pixels &&
           mq_path_write(call->disk, path, mq_image_encode(call->arena, image), call->errors);
}

/* What was played before an error is still recorded, but a save is not replaced by half a run. */
static bool play_and_write(Sim *sim, const mq_game *game)
{
    const char *const *flags = sim->call->arguments.flags;
    int first_tick = mq_run_head(sim->run)->tick;
    if (flags[FLAG_RECORD])
        mq_terminal_outlive_reader();
    if (!play(sim, game)) {
        if (mq_run_head(sim->run)->tick > first_tick)
            (void)write_run(sim, flags[FLAG_RECORD], MQ_REPLAY);
        return false;
    }
    bool saved = write_run(sim, flags[FLAG_SAVE], MQ_SAVE);
    bool recorded = write_run(sim, flags[FLAG_RECORD], MQ_REPLAY);
    return write_screenshot(sim, flags[FLAG_SCREENSHOT]) && saved && recorded;
}

static int load_run(Invocation *call, const mq_game *game, mq_run **run)
{
    const char *const *flags = call->arguments.flags;
    if (flags[FLAG_LEVEL] || flags[FLAG_SEED] || flags[FLAG_SET])
        return mq_usage_error(
            call, "--load cannot go with --level, --seed or --set: a saved game has its own");
    mq_file file = {flags[FLAG_LOAD]};
    if (!mq_path_read(call->disk, call->arena, file.name, MQ_MAX_RUN_FILE_BYTES, &file.bytes,
                      call->errors))
        return MQ_EXIT_FAILED;
    if (mq_run_kind_of(file.bytes) == MQ_REPLAY)
        mq_fail(call->errors, file.name, "the file is a replay, not a saved game");
    else
        *run = mq_decode_run_beside(game->rules, call->disk, file, call->errors);
    return *run ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}

static int new_run(Invocation *call, const mq_game *game, mq_run **run)
{
    const Arguments *arguments = &call->arguments;
    const mq_bundle *bundle = NULL;
    int status = mq_load_chosen(call, game, &bundle);
    if (status != MQ_EXIT_DONE)
        return status;
    mq_run_label label = {.id = mq_random_for(arguments->seed, 0, 0).state,
                          .seed = arguments->seed};
    mq_files shipped = mq_library_shipped_files(call->library);
    if ((arguments->overrides.count || arguments->flags[FLAG_DATA]) &&
        !mq_bundle_is_released(bundle, &shipped, call->arena))
        label.aids = MQ_AID_CHANGED_DATA;
    *run = mq_run_new(bundle, label, call->errors);
    return *run ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}

int mq_command_sim(Invocation *call)
{
    const Arguments *arguments = &call->arguments;
    const char *const *flags = arguments->flags;
    if (arguments->operands.count == 0)
        return mq_usage_error(call, "sim needs a game, such as '%s'",
                              call->program->games.items[0].rules->id);
    if (arguments->operands.count > 1)
        return mq_usage_error(call, "sim takes one game, and '%s' is one word too many",
                              arguments->operands.items[1]);
    const mq_game *game = mq_games_need(call->program->games, arguments->operands.items[0],
                                        (mq_place){0}, call->errors);
    if (!game)
        return MQ_EXIT_USAGE;
    if (flags[FLAG_BOT] && flags[FLAG_INPUT])
        return mq_usage_error(call, "--bot and --input cannot both play");
    if (flags[FLAG_BOT] && !game->bot)
        return mq_usage_error(call, "%s has no bot", game->rules->id);
    if ((flags[FLAG_SKILL] && !flags[FLAG_BOT]) || (flags[FLAG_CAUTIOUS] && !flags[FLAG_SKILL]))
        return mq_usage_error(call, "--skill needs --bot, and --cautious needs --skill");
    if (flags[FLAG_SKILL] && !game->bot->play)
        return mq_usage_error(call, "%s's bot has no levels of skill", game->rules->id);

    Sim sim = {call};
    int status = (flags[FLAG_LOAD] ? load_run : new_run)(call, game, &sim.run);
    if (status != MQ_EXIT_DONE)
        return status;
    mq_report_open(&sim.report, sim.run, stdout, flags[FLAG_NO_EVENTS] ? 0 : MOST_NOTED_EVENTS);
    bool done = play_and_write(&sim, game);
    mq_report_close(&sim.report);
    mq_run_free(sim.run);
    return done ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}
