/* With no command: the launcher, a game or a file, in a window. What was asked for is checked
 * first, so that a mistake gets its message and exit code in the terminal. */
#include "commands.h"

#include "marquee/base/names.h"
#include "marquee/platform/window.h"

#include <string.h>

static bool check_file(Invocation *call, const char *path)
{
    mq_opened opened;
    if (!mq_open_path(call->disk, call->arena, path, &opened, call->errors))
        return false;
    mq_file file = opened.files.items[0];
    if (opened.run_kind != MQ_NOT_A_RUN) {
        mq_run *run = mq_open_run_file(call->program->games, call->disk, file, call->errors);
        bool sound = run != NULL;
        mq_run_free(run);
        return sound;
    }
    const mq_game *game = NULL;
    mq_print_warnings(call, &opened.warnings);
    return mq_load_opened(call, &opened, &game, NULL) != NULL;
}

static int refuse_word(Invocation *call, const char *word)
{
    mq_games games = call->program->games;
    int commands = mq_names_count(mq_command_names);
    const char **words = MQ_NEW_ARRAY(call->arena, const char *, games.count + commands + 1);
    memcpy(words, mq_game_ids(call->arena, games), sizeof *words * (size_t)games.count);
    memcpy(words + games.count, mq_command_names, sizeof *words * (size_t)commands);
    return mq_usage_error(
        call, "%s", mq_names_complaint(call->arena, "game or command", mq_str_from(word), words));
}

static int choose(Invocation *call, mq_cabinet_options *options)
{
    const Arguments *arguments = &call->arguments;
    const char *level = arguments->flags[FLAG_LEVEL];
    const char *word = arguments->operands.count ? arguments->operands.items[0] : NULL;
    options->game = mq_games_find(call->program->games, mq_str_from(word));
    if (word && !options->game && !strpbrk(word, "./\\") && !mq_is_link(mq_str_from(word)) &&
        mq_path_inspect(call->disk, word).kind == MQ_PATH_MISSING)
        return refuse_word(call, word);
    if (arguments->operands.count > 1)
        return mq_usage_error(call, "one game or file opens at a time, and '%s' is one too many",
                              arguments->operands.items[1]);
    if (!options->game && (level || (!word && options->has_seed)))
        return mq_usage_error(call, "%s needs a game before it", level ? "--level" : "--seed");

    if (!options->game) {
        options->file = word;
        return !word || check_file(call, word) ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
    }
    options->file = arguments->level_is_number ? NULL : level;
    /* A browser has not fetched the game yet; the cabinet reports what it then finds. */
    if (!mq_assets_ready(mq_library_assets(call->library, options->game->rules->id)))
        return MQ_EXIT_DONE;
    const mq_bundle *bundle = NULL;
    return level || arguments->flags[FLAG_DATA] ? mq_load_chosen(call, options->game, &bundle)
                                                : MQ_EXIT_DONE;
}

int mq_command_play(Invocation *call)
{
    const Arguments *arguments = &call->arguments;
    const char *const *flags = arguments->flags;
    mq_cabinet_options options = {.home = flags[FLAG_HOME],
                                  .overlay = flags[FLAG_DATA],
                                  .profile = flags[FLAG_PROFILE],
                                  .mute = flags[FLAG_MUTE] != NULL,
                                  .fullscreen = flags[FLAG_FULLSCREEN] != NULL,
                                  .has_level = arguments->level_is_number,
                                  .has_seed = flags[FLAG_SEED] != NULL,
                                  .level = arguments->level,
                                  .seed = arguments->seed};
    int status = choose(call, &options);
    if (status != MQ_EXIT_DONE)
        return status;

    mq_app app = mq_cabinet_app(mq_cabinet_new(call->arena, call->program, options));
    mq_window_options window = {
        .title = options.game ? options.game->view->title : call->program->title,
        .program = call->program->name,
        .width = arguments->width,
        .height = arguments->height,
        .fullscreen = options.fullscreen,
        .no_audio = options.mute,
        .home = mq_home_folder(call->arena, options.home, call->program->name)};
    return mq_window_run(&app, window, call->errors) ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}
