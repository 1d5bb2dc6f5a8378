#include "invocation.h"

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

void mq_print_warnings(const Invocation *call, const mq_errors *warnings)
{
    mq_errors marked = {.arena = call->arena};
    MQ_EACH (const mq_error, warning, *warnings)
        mq_fail_at(&marked, warning->place, "warning: %s", warning->message);
    (void)fflush(stdout);
    (void)fputs(mq_errors_text(call->arena, &marked), stderr);
}

const char *const *mq_texture_names(Invocation *call, const mq_game *game)
{
    return mq_assets_textures(mq_library_assets(call->library, game->rules->id), call->arena).words;
}

const mq_bundle *mq_load_opened(Invocation *call, const mq_opened *opened, const mq_game **game,
                                mq_errors *warnings)
{
    mq_games games = call->program->games;
    mq_file first = opened->files.items[0];
    *game = opened->challenge ? mq_games_need(games, opened->challenge->game,
                                              (mq_place){.file = first.name}, call->errors)
                              : mq_level_game(games, first, call->errors);
    if (!*game)
        return NULL;
    if (opened->challenge)
        return mq_challenge_bundle(call->arena, opened->challenge, (*game)->rules, &call->data,
                                   call->errors);
    mq_bundle_options options = {.custom = opened->files.items,
                                 .custom_count = opened->files.count,
                                 .textures = mq_texture_names(call, *game),
                                 .warnings = warnings};
    return mq_bundle_load(call->arena, (*game)->rules, &call->data, options, call->errors);
}

static int load_challenge(Invocation *call, const mq_game *game, const mq_opened *opened,
                          const mq_bundle **bundle)
{
    const mq_game *own = NULL;
    if (call->arguments.overrides.count)
        return mq_usage_error(call, "--set cannot go with a challenge, which has its own settings");
    if (!(*bundle = mq_load_opened(call, opened, &own, NULL)))
        return MQ_EXIT_FAILED;
    if (own != game) {
        mq_fail(call->errors, opened->files.items[0].name,
                "this challenge is for the game '%s', not '%s'", own->rules->id, game->rules->id);
        return MQ_EXIT_FAILED;
    }
    if (!call->arguments.flags[FLAG_SEED])
        call->arguments.seed = opened->challenge->label.seed;
    return MQ_EXIT_DONE;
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
        mq_opened opened;
        if (!mq_open_path(call->disk, call->arena, arguments->flags[FLAG_LEVEL], &opened,
                          call->errors))
            return MQ_EXIT_FAILED;
        if (opened.challenge)
            return load_challenge(call, game, &opened, bundle);
        if (opened.run_kind != MQ_NOT_A_RUN) {
            mq_fail(call->errors, opened.files.items[0].name, "this is a %s, not a level",
                    opened.run_kind == MQ_SAVE ? "saved game" : "replay");
            return MQ_EXIT_FAILED;
        }
        mq_print_warnings(call, &opened.warnings);
        options.custom = opened.files.items;
        options.custom_count = opened.files.count;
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
