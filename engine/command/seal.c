/* `seal`: prints what makes today's data known to later releases. */
#include "commands.h"

#include "marquee/run/releases.h"

#include <stdio.h>

int mq_command_seal(Invocation *call)
{
    if (call->arguments.operands.count != 1)
        return mq_usage_error(call, "seal needs one game");
    const mq_game *game = mq_games_need(call->program->games, call->arguments.operands.items[0],
                                        (mq_place){0}, call->errors);
    if (!game)
        return MQ_EXIT_USAGE;
    mq_buffer text = {.arena = call->arena};
    mq_campaigns campaigns = mq_campaigns_of(call->arena, game->rules);
    MQ_EACH (const mq_campaign, campaign, campaigns) {
        mq_bundle_options options = {.overrides = &campaign->choice,
                                     .override_count = campaign->choice.key != NULL};
        const mq_bundle *bundle =
            mq_bundle_load(call->arena, game->rules, &call->data, options, call->errors);
        if (!bundle)
            return MQ_EXIT_FAILED;
        mq_release_write(&text, bundle, call->program->version);
    }
    (void)fputs(mq_buffer_str(&text).data, stdout);
    return MQ_EXIT_DONE;
}
