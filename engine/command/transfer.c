/* `export` and `import`: the players' progress, as one file. */
#include "commands.h"

#include "store/export.h"
#include "store/import.h"

#include <stdio.h>

static int with_store(Invocation *call,
                      bool (*work)(Invocation *call, Store *store, const char *path))
{
    const Arguments *arguments = &call->arguments;
    if (arguments->operands.count != 1)
        return mq_usage_error(call, "%s takes one file", mq_command_names[arguments->command]);
    mq_arena scratch = {0};
    Store store;
    mq_store_open(&store, call->arena, &scratch, call->disk,
                  mq_home_folder(call->arena, arguments->flags[FLAG_HOME], call->program->name));
    bool done = work(call, &store, arguments->operands.items[0]);
    mq_store_close(&store);
    mq_arena_free(&scratch);
    return done ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}

static bool export(Invocation *call, Store *store, const char *path)
{
    mq_str bytes = mq_store_export(store, call->errors);
    return bytes.size && mq_path_write(call->disk, path, bytes, call->errors);
}

static bool import(Invocation *call, Store *store, const char *path)
{
    Imported imported;
    return mq_store_import(store, path, mq_games_rules(call->arena, call->program->games),
                           &imported, call->errors) &&
           puts(mq_imported_text(call->arena, &imported)) >= 0;
}

int mq_command_export(Invocation *call)
{
    return with_store(call, export);
}

int mq_command_import(Invocation *call)
{
    return with_store(call, import);
}
