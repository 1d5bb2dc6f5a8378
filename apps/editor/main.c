/* marquee-editor's command line. */
#include "editor.h"
#include "reference.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/cabinet/command.h"
#include "marquee/platform/disk.h"
#include "marquee/platform/window.h"

#include <stdio.h>
#include <string.h>

enum { LEAST_SIDE = 16, MOST_SIDE = 8192 };
enum {
    DATA,
    HOME,
    SIZE,
    FIRST_SWITCH,
    FULLSCREEN = FIRST_SWITCH,
    MUTE,
    KEYS,
    HELP,
    VERSION,
    FILE_NAME
};

static const char *const flags[] = {
    "--data", "--home", "--size", "--fullscreen", "--mute", "--keys", "--help", "--version", NULL};

static const char usage[] = "Usage: marquee-editor [OPTION...] [FILE]\n"
                            "Edits the levels of every Marquee game.\n\n"
                            "  --data DIR     Lay DIR/GAME/... over the built-in data and art\n"
                            "  --home DIR     Keep the player's files there (also MARQUEE_HOME)\n"
                            "  --size WxH     The size of the window\n"
                            "  --fullscreen   Fill the screen\n"
                            "  --mute         Make no sound in a play-test\n"
                            "  --keys         Print the reference of every key, as Markdown\n"
                            "  --help         Print this\n"
                            "  --version      Print the version\n";

/* Fills `values` with each flag's value, or "" for a switch, and with the file's name. */
static bool read_arguments(int argc, char **argv, const char **values, mq_errors *errors)
{
    bool only_files = false;
    for (int i = 1; i < argc; i++) {
        mq_str value = mq_str_from(strcmp(argv[i], "-h") == 0 ? "--help" : argv[i]);
        mq_str name = mq_str_cut(&value, '=');
        int flag = mq_names_find(flags, name);
        if (!only_files && strcmp(argv[i], "--") == 0)
            only_files = true;
        else if ((only_files || argv[i][0] != '-') && values[FILE_NAME])
            return mq_fail(errors, NULL, "it opens one file at a time");
        else if (only_files || argv[i][0] != '-')
            values[FILE_NAME] = argv[i];
        else if (flag < 0)
            return mq_fail(errors, NULL, "%s",
                           mq_names_complaint(errors->arena, "option", name, flags));
        else if (flag >= FIRST_SWITCH && value.size)
            return mq_fail(errors, NULL, "%s takes no value", flags[flag]);
        else if (flag < FIRST_SWITCH && !value.size && i + 1 == argc)
            return mq_fail(errors, NULL, "%s needs a value", flags[flag]);
        else
            values[flag] = flag >= FIRST_SWITCH || value.size ? value.data : argv[++i];
    }
    return true;
}

static bool read_size(const char *text, mq_window_options *window, mq_errors *errors)
{
    mq_str rest = mq_str_from(text);
    uint64_t width = 0, height = 0;
    if (!mq_parse_u64(mq_str_cut(&rest, 'x'), &width) || !mq_parse_u64(rest, &height) ||
        MQ_MIN(width, height) < LEAST_SIDE || MQ_MAX(width, height) > MOST_SIDE)
        return mq_fail(errors, NULL, "--size takes WxH, each from %d to %d, not '%s'", LEAST_SIDE,
                       MOST_SIDE, text);
    window->width = (int)width;
    window->height = (int)height;
    return true;
}

static int print(mq_str text)
{
    return fwrite(text.data, 1, text.size, stdout) == text.size && fflush(stdout) == 0
               ? MQ_EXIT_DONE
               : MQ_EXIT_FAILED;
}

static int run(int argc, char **argv, mq_errors *errors)
{
    const char *values[FILE_NAME + 1] = {0};
    mq_window_options window = {"Marquee Editor", "marquee-editor", EDITOR_WIDTH, EDITOR_HEIGHT};
    if (!read_arguments(argc, argv, values, errors) ||
        (values[SIZE] && !read_size(values[SIZE], &window, errors)))
        return MQ_EXIT_USAGE;
    if (values[HELP] || values[VERSION])
        return print(values[HELP] ? MQ_STR(usage) : MQ_STR("marquee-editor " MARQUEE_VERSION "\n"));
    if (values[KEYS]) {
        mq_buffer text = {.arena = errors->arena};
        write_reference(&text, mq_listed_games());
        return print(mq_buffer_str(&text));
    }
    if (values[DATA] && mq_path_inspect(mq_system_files(), values[DATA]).kind != MQ_PATH_FOLDER) {
        mq_fail(errors, values[DATA], "there is no such folder");
        return MQ_EXIT_FAILED;
    }
    window.fullscreen = values[FULLSCREEN] != NULL;
    window.no_audio = values[MUTE] != NULL;
    Editor *editor =
        editor_new((EditorOptions){mq_listed_games(), mq_embedded_packs(),
                                   mq_home_folder(errors->arena, values[HOME], "marquee"),
                                   values[DATA], values[FILE_NAME], window.no_audio});
    mq_app app = editor_app(editor);
    bool has_run = mq_window_run(&app, window, errors);
    editor_free(editor);
    return has_run ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}

int main(int argc, char **argv)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    int status = run(argc, argv, &errors);
    if (errors.total)
        (void)fprintf(stderr, "marquee-editor: %s", mq_errors_text(&arena, &errors));
    mq_arena_free(&arena);
    return status;
}
