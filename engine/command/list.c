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

/* A campaign's levels, under the setting that chooses it. False if they have errors. */
static bool print_campaign(Invocation *call, const mq_game *game, const mq_campaign *campaign)
{
    mq_bundle_options options = {.overrides = &campaign->choice,
                                 .override_count = campaign->choice.key != NULL,
                                 .textures = mq_texture_names(call, game)};
    const mq_bundle *bundle =
        mq_bundle_load(call->arena, game->rules, &call->data, options, call->errors);
    if (campaign->choice.key)
        (void)printf("  campaign %s=%s\n", campaign->choice.key, campaign->choice.value);
    for (int i = 0; bundle && i < bundle->content.level_count; i++) {
        int number = bundle->content.first_level + i;
        (void)printf("  level %-2d %s\n", number, mq_bundle_level_name(bundle, number));
    }
    return bundle != NULL;
}

int mq_command_list(Invocation *call)
{
    if (call->arguments.operands.count > 0)
        return mq_usage_error(call, "list takes no '%s'", call->arguments.operands.items[0]);
    int status = MQ_EXIT_DONE;
    MQ_EACH (const mq_game, game, call->program->games) {
        (void)printf("%s%s: %s\n  buttons  ", game == call->program->games.items ? "" : "\n",
                     game->rules->id, game->view->title);
        print_names(game->rules->buttons, " ");
        (void)printf("\n");
        print_settings(game->rules->settings);
        mq_campaigns campaigns = mq_campaigns_of(call->arena, game->rules);
        MQ_EACH (const mq_campaign, campaign, campaigns)
            if (!print_campaign(call, game, campaign))
                status = MQ_EXIT_FAILED;
    }
    return status;
}
