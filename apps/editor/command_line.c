/* The editor's command line. */
#include "marquee/editor.h"

#include "reference.h"
#include "shell/editor.h"

#include "command/options.h"
#include "marquee/cabinet/game_files.h"
#include "marquee/platform/disk.h"
#include "marquee/platform/window.h"
#include "marquee/present/overlay.h"

#include <stdio.h>

enum { COPY, DATA, HOME, SIZE, FULLSCREEN, MUTE, KEYS, HELP, VERSION, OPTION_COUNT };

static const CommandOption options[OPTION_COUNT] = {
    [COPY] = {"--copy", NULL, "Open a copy of FILE, or of a built-in one: wave/level3.pinfo"},
    [DATA] = {"--data", "DIR", "Lay a game's folder, or DIR/GAME, over the built-in files"},
    [HOME] = {"--home", "DIR", "Keep the player's files there (also MARQUEE_HOME)"},
    [SIZE] = {"--size", "WxH", "The size of the window"},
    [FULLSCREEN] = {"--fullscreen", NULL, "Fill the screen"},
    [MUTE] = {"--mute", NULL, "Make no sound in a play-test"},
    [KEYS] = {"--keys", NULL, "Print the reference of every key, as Markdown"},
    [HELP] = {"--help", NULL, "Print this"},
    [VERSION] = {"--version", NULL, "Print the version"},
};

static int print(const mq_program *program, const char *const *values, mq_arena *arena)
{
    mq_buffer text = {.arena = arena};
    if (values[HELP]) {
        mq_buffer_printf(&text,
                         "Usage: %s-editor [OPTION...] [FILE | FOLDER | LINK]\n"
                         "Edits the levels of %s.\n\n",
                         program->name, program->title);
        for (int i = 0; i < OPTION_COUNT; i++)
            mq_option_explain(&options[i], &text);
    } else if (values[VERSION]) {
        mq_buffer_printf(&text, "%s-editor %s\n", program->name, program->version);
    } else {
        write_reference(&text, program->games);
    }
    return fputs(text.data, stdout) >= 0 && fflush(stdout) == 0 ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}

static bool check_overlay(const mq_program *program, const char *overlay, mq_errors *errors)
{
    mq_library *library =
        mq_library_open((mq_library_options){.packs = program->packs, .overlay = overlay});
    bool useful =
        mq_library_check_overlay(library, mq_game_ids(errors->arena, program->games), errors);
    mq_library_close(library);
    return useful;
}

static int run(const mq_program *program, int argc, char **argv, mq_errors *errors)
{
    const char *values[OPTION_COUNT] = {0}, *path = NULL;
    mq_window_options window = {.title = mq_format(errors->arena, "%s Editor", program->title),
                                .program = mq_format(errors->arena, "%s-editor", program->name),
                                .usual_width = EDITOR_WIDTH,
                                .usual_height = EDITOR_HEIGHT};
    OptionReader reader = {options, OPTION_COUNT, argv + 1, argv + argc, errors};
    for (Argument next; mq_option_next(&reader, &next);) {
        if (next.option < 0 && path)
            mq_fail(errors, NULL, "it opens one file at a time");
        if (next.option == SIZE && !mq_option_size(next.value, &window.width, &window.height))
            mq_option_refuse(&reader, next, MQ_OPTION_SIZE_FORM);
        *(next.option < 0 ? &path : &values[next.option]) = next.value;
    }
    if (errors->total)
        return MQ_EXIT_USAGE;
    if (values[HELP] || values[VERSION] || values[KEYS])
        return print(program, values, errors->arena);
    if (!check_overlay(program, values[DATA], errors))
        return MQ_EXIT_FAILED;
    window.fullscreen = values[FULLSCREEN] != NULL;
    window.no_audio = values[MUTE] != NULL;
    window.home = mq_home_folder(errors->arena, values[HOME], program->name);
    Editor *editor = editor_new((EditorOptions){.title = window.title,
                                                .games = program->games,
                                                .packs = program->packs,
                                                .home = window.home,
                                                .data = values[DATA],
                                                .path = path,
                                                .mute = window.no_audio,
                                                .copies = values[COPY] != NULL});
    mq_app app = editor_app(editor);
    bool has_run = mq_window_run(&app, window, errors);
    editor_free(editor);
    return has_run ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}

int mq_editor_main(const mq_program *program, int argc, char **argv)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    int status = run(program, argc, argv, &errors);
    if (errors.total)
        (void)fprintf(stderr, "%s-editor: %s", program->name, mq_errors_text(&arena, &errors));
    mq_arena_free(&arena);
    return status;
}
