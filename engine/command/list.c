/* `list`: the games, with their levels, buttons and settings. */
#include "commands.h"

#include <stdio.h>

static void print_names(const char *const *names, const char *separator)
{
    for (int i = 0; names[i]; i++)
        (void)printf("%s%s", i ? separator : "", names[i]);
}

static void print_settings(const mq_schema *settings)
{
    for (const mq_key *key = settings ? settings->sections[0].keys : NULL; key && key->name;
         key++) {
        (void)printf("  setting  %s=", key->name);
        if (key->choices)
            print_names(key->choices, "|");
        else
            (void)printf("%s", key->type == MQ_TYPE_BOOL ? "yes|no" : "VALUE");
        (void)printf(" (default %s)\n", key->fallback);
    }
}

int mq_command_list(Invocation *call)
{
    if (call->arguments.operands.count > 0)
        return mq_usage_error(call, "list takes no '%s'", call->arguments.operands.items[0]);
    int status = MQ_EXIT_DONE;
    MQ_EACH (const mq_game, game, call->program->games) {
        const mq_bundle *bundle = NULL;
        if (mq_load_chosen(call, game, &bundle) != MQ_EXIT_DONE)
            status = MQ_EXIT_FAILED;
        (void)printf("%s%s: %s\n  buttons  ", game == call->program->games.items ? "" : "\n",
                     game->rules->id, game->view->title);
        print_names(game->rules->buttons, " ");
        (void)printf("\n");
        print_settings(game->rules->settings);
        for (int i = 0; bundle && i < bundle->content.level_count; i++) {
            int number = bundle->content.first_level + i;
            (void)printf("  level %-2d %s\n", number, mq_bundle_level_name(bundle, number));
        }
    }
    return status;
}
