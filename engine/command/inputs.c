/* Turning arguments into content and runs, and failures into messages. */
#include "commands.h"

#include <stdio.h>

int mq_usage_error(Invocation *call, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    mq_vfail_at(call->errors, (mq_place){0}, format, args);
    va_end(args);
    return MQ_EXIT_USAGE;
}

void mq_print_errors(Invocation *call)
{
    MQ_EACH (mq_error, error, *call->errors)
        if (!error->place.file)
            error->place.file = call->program->name;
    (void)fflush(stdout);
    (void)fputs(mq_errors_text(call->arena, call->errors), stderr);
    *call->errors = (mq_errors){.arena = call->arena};
}

const char *const *mq_texture_names(Invocation *call, const mq_game *game)
{
    return mq_assets_textures(mq_library_assets(call->library, game->rules->id), call->arena).words;
}

int mq_load_chosen(Invocation *call, const mq_game *game, const mq_bundle **bundle)
{
    const Arguments *arguments = &call->arguments;
    const mq_rules *rules = game->rules;
    mq_bundle_options options = {.overrides = arguments->overrides.items,
                                 .override_count = arguments->overrides.count,
                                 .textures = mq_texture_names(call, game)};
    if (arguments->level_is_number) {
        const char *campaign = mq_campaign_chosen(rules, options.overrides, options.override_count);
        int last = rules->first_level - 1 +
                   mq_campaign_count_levels(call->arena, rules, campaign, &call->data);
        if (arguments->level < rules->first_level || arguments->level > last)
            return mq_usage_error(call, "--level: %s has no level %d; its levels are %d to %d",
                                  rules->id, arguments->level, rules->first_level, last);
        options.skip_levels = arguments->level - rules->first_level;
    } else if (arguments->flags[FLAG_LEVEL]) {
        mq_level_files levels;
        if (!mq_level_files_read(call->disk, call->arena, arguments->flags[FLAG_LEVEL], &levels,
                                 call->errors))
            return MQ_EXIT_FAILED;
        options.custom = levels.items;
        options.custom_count = levels.count;
    }
    if ((*bundle = mq_bundle_load(call->arena, rules, &call->data, options, call->errors)))
        return MQ_EXIT_DONE;

    /* The fault is the command line's if the files are sound without it. */
    mq_errors ignored = {.arena = call->arena};
    options.override_count = options.skip_levels = 0;
    return arguments->overrides.count &&
                   mq_bundle_load(call->arena, rules, &call->data, options, &ignored)
               ? MQ_EXIT_USAGE
               : MQ_EXIT_FAILED;
}
