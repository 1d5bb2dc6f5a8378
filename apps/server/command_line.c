/* The server's options, and the operator's commands. */
#include "marquee/server.h"

#include "operator.h"
#include "serving.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/cabinet/command.h"

#include "command/options.h"
#include "referee/worker.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    PORT,
    BIND,
    DATABASE,
    SITE,
    PROXY,
    RATE,
    WORKERS,
    QUEUE,
    SECONDS,
    PATIENCE,
    UNDO,
    HELP,
    VERSION,
    OPTIONS
};

static const CommandOption options[OPTIONS] = {
    [PORT] = {"--port", "N", "The port to listen on, or 0 for any that is free (8070)"},
    [BIND] = {"--bind", "ADDRESS", "The address to listen on (127.0.0.1)"},
    [DATABASE] = {"--db", "FILE", "The database (arcade.db)"},
    [SITE] = {"--site", "DIR", "Also serve the browser's build from this folder"},
    [PROXY] = {"--proxy", NULL, "Take each client's address from X-Forwarded-For"},
    [RATE] = {"--rate", "N", "Writes a minute for each player, or 0 to lift all rates (30)"},
    [WORKERS] = {"--workers", "N", "Replays played at once (one for each processor)"},
    [QUEUE] = {"--queue", "N", "Replays that may wait for a worker (64)"},
    [SECONDS] = {"--seconds", "N", "Processor time for one replay (10)"},
    [PATIENCE] = {"--patience", "N", "Seconds for a client's headers, and again for its body (30)"},
    [UNDO] = {"--undo", NULL, "With hide or ban: put it back"},
    [HELP] = {"--help", NULL, "Print this"},
    [VERSION] = {"--version", NULL, "Print the version"},
};

enum { BACKUP, REPORTS, DISMISS, FIND, HIDE, BAN, PRUNE, COMMANDS, MOST_WORDS = 3 };

static const struct {
    const char *name, *operands, *meaning;
    int words;
} commands[COMMANDS] = {
    [BACKUP] = {"backup", "FILE", "Copy the database, even while it is in use", 2},
    [REPORTS] = {"reports", "", "List what players have flagged", 1},
    [DISMISS] = {"dismiss", "REPORT", "Close a report", 2},
    [FIND] = {"find", "NAME", "List the players whose names have that in them", 2},
    [HIDE] = {"hide", "name|level|run ID",
              "Take one thing from view; a name goes by its player's id", 3},
    [BAN] = {"ban", "PLAYER", "Hide all that a player sent, and take no more", 2},
    [PRUNE] = {"prune", "DAYS", "Drop older daily boards, and older runs that are on no board", 2},
};

typedef struct Request {
    const char *name; /* of the program */
    Settings settings;
    bool given[OPTIONS];
    const char *words[MOST_WORDS];
    int word_count, command;
    Subject subject;
    int number; /* a command's id or days */
} Request;

static const char *read_count(const char *text, int least, int most, int *count, mq_arena *arena)
{
    return mq_option_count(mq_str_from(text), least, most, count)
               ? NULL
               : mq_format(arena, "a whole number from %d to %d", least, most);
}

/* What the option takes, if its value is not that. */
static const char *read_option(Argument argument, Settings *settings, mq_arena *arena)
{
    const char *text = argument.value;
    double *seconds = &settings->pool.seconds;
    switch (argument.option) {
    case PORT:
        return read_count(text, 0, UINT16_MAX, &settings->listener.port, arena);
    case RATE:
        return read_count(text, 0, 1000000, &settings->rate, arena);
    case WORKERS:
        return read_count(text, 1, 256, &settings->pool.workers, arena);
    case QUEUE:
        return read_count(text, 0, 256, &settings->pool.queue, arena);
    case PATIENCE:
        return read_count(text, 1, 3600, &settings->listener.patience, arena);
    case SECONDS:
        return mq_parse_real(mq_str_from(text), seconds) && *seconds >= 0.001 && *seconds <= 3600
                   ? NULL
                   : "a number from 0.001 to 3600";
    case BIND:
        settings->listener.bind = text;
        return listener_can_bind(text) ? NULL : "a numeric address, such as 127.0.0.1 or ::1";
    case DATABASE:
        settings->database = text;
        break;
    case SITE:
        settings->site = text;
        break;
    case PROXY:
        settings->listener.behind_proxy = true;
        break;
    default:
        break;
    }
    return NULL;
}

static bool read_command(Request *request, mq_errors *errors)
{
    static const char *const subjects[] = {
        [SUBJECT_NAME] = "name", [SUBJECT_LEVEL] = "level", [SUBJECT_RUN] = "run", NULL};
    const char *names[COMMANDS + 1] = {0};
    for (int i = 0; i < COMMANDS; i++)
        names[i] = commands[i].name;
    mq_str name = mq_str_from(request->words[0]);
    int command = request->command = mq_names_find(names, name);
    if (command < 0)
        return mq_fail(errors, NULL, "%s",
                       mq_names_complaint(errors->arena, "command", name, names));
    int subject =
        command == HIDE ? mq_names_find(subjects, mq_str_from(request->words[1])) : SUBJECT_PLAYER;
    request->subject = (Subject)subject;
    bool takes_number = command != BACKUP && command != REPORTS && command != FIND;
    if (request->word_count != commands[command].words || subject < 0 ||
        (takes_number && !mq_option_count(mq_str_from(request->words[request->word_count - 1]), 0,
                                          INT32_MAX, &request->number)))
        return mq_fail(errors, NULL, "the command is: %s %s", commands[command].name,
                       commands[command].operands);
    return true;
}

static bool read_request(Request *request, int argc, char **argv, mq_errors *errors)
{
    OptionReader reader = {.options = options,
                           .option_count = OPTIONS,
                           .words = argv + 1,
                           .end = argv + argc,
                           .errors = errors};
    for (Argument next; mq_option_next(&reader, &next);) {
        const char *wanted = read_option(next, &request->settings, errors->arena);
        if (wanted)
            return mq_option_refuse(&reader, next, wanted);
        if (next.option >= 0)
            request->given[next.option] = true;
        else if (request->word_count++ < MOST_WORDS)
            request->words[request->word_count - 1] = next.value;
    }
    if (reader.failed ||
        (request->word_count && !request->given[HELP] && !read_command(request, errors)))
        return false;
    return !request->given[UNDO] || request->command == HIDE || request->command == BAN ||
           mq_fail(errors, NULL, "--undo goes only with hide and ban");
}

static void print_help(const Request *request, mq_arena *arena)
{
    mq_buffer text = {.arena = arena};
    mq_buffer_printf(&text,
                     "Usage: %s [OPTION...] [COMMAND]\n\n"
                     "With no command, it serves score tables and a level gallery.\n",
                     request->name);
    for (int i = 0; i < COMMANDS; i++)
        mq_option_explain(
            &(CommandOption){commands[i].name, commands[i].operands, commands[i].meaning}, &text);
    mq_buffer_add_text(&text, "\nOptions:\n");
    for (int i = 0; i < OPTIONS; i++)
        mq_option_explain(&options[i], &text);
    (void)fputs(text.data, stdout);
}

static bool run_command(const Request *request, Database *database, mq_errors *errors)
{
    switch (request->command) {
    case BACKUP:
        return operator_back_up(database, request->words[1], errors);
    case REPORTS:
        return operator_list_reports(database, errors);
    case DISMISS:
        return operator_dismiss(database, request->number, errors);
    case FIND:
        return operator_find_players(database, request->words[1], errors);
    case PRUNE:
        return operator_prune(database, request->number, errors);
    default:
        return operator_hide(database, request->subject, request->number, !request->given[UNDO],
                             errors);
    }
}

static bool carry_out(const mq_program *program, const Request *request, mq_errors *errors)
{
    if (request->given[HELP]) {
        print_help(request, errors->arena);
        return true;
    }
    if (request->given[VERSION])
        return printf("%s %s\n", request->name, program->version) > 0;
    if (!request->word_count)
        return serve(program, &request->settings, errors);
    Database *database = database_open(errors->arena, request->settings.database, false, errors);
    bool done = database && run_command(request, database, errors);
    if (database)
        database_close(database);
    return done;
}

int mq_server_main(const mq_program *program, int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], WORKER_COMMAND) == 0) {
        worker_serve(program);
        return MQ_EXIT_DONE;
    }
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    Request request = {.name = mq_format(&arena, "%s-server", program->name),
                       .settings = {.database = "arcade.db",
                                    .rate = 30,
                                    .listener = {.bind = "127.0.0.1", .port = 8070, .patience = 30},
                                    .pool = {.workers = (int)sysconf(_SC_NPROCESSORS_ONLN),
                                             .queue = 64,
                                             .seconds = 10}},
                       .command = -1};
    int status = !read_request(&request, argc, argv, &errors) ? MQ_EXIT_USAGE
                 : carry_out(program, &request, &errors)      ? MQ_EXIT_DONE
                                                              : MQ_EXIT_FAILED;
    MQ_EACH (mq_error, error, errors)
        error->place.file = error->place.file ? error->place.file : request.name;
    (void)fputs(mq_errors_text(&arena, &errors), stderr);
    if (status == MQ_EXIT_USAGE)
        (void)fprintf(stderr, "'%s --help' shows the usage.\n", request.name);
    mq_arena_free(&arena);
    return status;
}
