#include "commands.h"

#include "marquee/present/overlay.h"

#include <stdio.h>

static const struct {
    int (*run)(Invocation *call);
    const char *usage, *meaning;
} commands[] = {
    [COMMAND_LIST] = {mq_command_list, "list",
                      "List the games, with their levels, buttons and settings"},
    [COMMAND_CHECK] = {mq_command_check, "check FILE...", "Validate levels and data files"},
    [COMMAND_SIM] = {mq_command_sim, "sim GAME",
                     "Run a game with no window, and print its state as JSON"},
    [COMMAND_VERIFY] = {mq_command_verify, "verify REPLAY...",
                        "Play replays again, against their hashes"},
    [COMMAND_SHARE] = {mq_command_share, "share FILE|FOLDER",
                       "Print a link that holds a level, a campaign or a replay"},
    [COMMAND_EXPORT] = {mq_command_export, "export FILE",
                        "Write every player's progress as one file"},
    [COMMAND_IMPORT] = {mq_command_import, "import FILE", "Add such a file to the progress here"},
    [COMMAND_SEAL] = {mq_command_seal, "seal GAME",
                      "Print the digests of its data, for its releases.pinfo"},
    [COMMAND_DIFF] = {mq_command_diff, "diff A B",
                      "Name the first tick and field where two replays part"},
    [COMMAND_NEW] = {mq_command_new, "new ID [FOLDER]",
                     "Write a small game to start your own from"},
    [COMMAND_PLAY] = {mq_command_play, "[GAME | FILE]",
                      "Open the launcher, a game, a level or a replay"},
};

static void print_help(const Invocation *call)
{
    Command asked = call->arguments.command;
    const char *name = call->program->name;
    mq_buffer text = {.arena = call->arena};
    mq_buffer_add_text(&text, "Usage:\n");
    for (int i = 0; i <= COMMAND_PLAY; i++) {
        Command command = (Command)((i + COMMAND_PLAY) % (COMMAND_PLAY + 1));
        bool offered = command != COMMAND_NEW || mq_has_template(call->program);
        if (asked == command || (asked == COMMAND_PLAY && offered))
            mq_buffer_printf(&text, "  %s %-17s %s\n", name, commands[command].usage,
                             commands[command].meaning);
    }
    mq_buffer_add_text(&text, "\nA link will do wherever a level or a replay is taken.\nGames:");
    MQ_EACH (const mq_game, game, call->program->games)
        mq_buffer_printf(&text, " %s", game->rules->id);
    mq_buffer_add_text(&text, "\n\nOptions:\n");
    mq_arguments_explain(asked, &text);
    if (asked == COMMAND_PLAY)
        mq_buffer_printf(&text, "\n'%s sim --help' and the like list a command's own options.",
                         name);
    mq_buffer_add_text(&text,
                       "\nExit codes: 0 done, 1 a file is bad or a check failed, 2 wrong usage.\n");
    (void)fputs(text.data, stdout);
}

static int dispatch(Invocation *call)
{
    const char *const *flags = call->arguments.flags;
    if (flags[FLAG_HELP]) {
        print_help(call);
        return MQ_EXIT_DONE;
    }
    if (flags[FLAG_VERSION]) {
        (void)printf("%s %s\n", call->program->name, call->program->version);
        return MQ_EXIT_DONE;
    }
    const char *overlay = flags[FLAG_DATA];
    call->library = mq_library_open(
        (mq_library_options){call->program->packs, .overlay = overlay, .files = call->disk});
    call->data = mq_library_files(call->library);
    const char *const *ids = mq_game_ids(call->arena, call->program->games);
    int status = mq_library_check_overlay(call->library, ids, call->errors)
                     ? commands[call->arguments.command].run(call)
                     : MQ_EXIT_FAILED;
    mq_library_close(call->library);
    return status;
}

int mq_main(const mq_program *program, int argc, char **argv)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    Invocation call = {program, .arena = &arena, .errors = &errors, .disk = mq_system_files()};
    int status = mq_arguments_read(&arena, argc, argv, &call.arguments, &errors) ? dispatch(&call)
                                                                                 : MQ_EXIT_USAGE;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        mq_fail(&errors, NULL, "the output could not be written");
        status = MQ_EXIT_FAILED;
    }
    mq_print_errors(&call);
    if (status == MQ_EXIT_USAGE)
        (void)fprintf(stderr, "'%s --help' shows the usage.\n", program->name);
    mq_arena_free(&arena);
    return status;
}
