#include "arguments.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/base/utf8.h"
#include "marquee/run/run.h"

#include <string.h>

enum { LEAST_SIDE = 16, MOST_SIDE = 8192, MAX_NAME_CHARACTERS = 24 };

enum {
    IN_CHECK = 1 << COMMAND_CHECK,
    IN_SIM = 1 << COMMAND_SIM,
    IN_PLAY = 1 << COMMAND_PLAY,
    IN_ALL = (1 << (COMMAND_PLAY + 1)) - 1,
};

const char *const mq_command_names[] = {"list", "check", "sim", "verify", NULL};

static const struct {
    const char *name, *value;
    int commands;
    const char *meaning;
} flags[FLAG_COUNT] = {
    [FLAG_HELP] = {"--help", NULL, IN_ALL, "Print this"},
    [FLAG_VERSION] = {"--version", NULL, IN_ALL, "Print the version"},
    [FLAG_DATA] = {"--data", "DIR", IN_ALL, "Lay DIR/GAME/... over the built-in data and art"},
    [FLAG_HOME] = {"--home", "DIR", IN_ALL, "Keep the player's files there (also MARQUEE_HOME)"},
    [FLAG_FULLSCREEN] = {"--fullscreen", NULL, IN_PLAY, "Fill the screen"},
    [FLAG_SIZE] = {"--size", "WxH", IN_PLAY | IN_SIM, "The size of the window or the screenshot"},
    [FLAG_PROFILE] = {"--profile", "NAME", IN_PLAY, "Play under this name"},
    [FLAG_MUTE] = {"--mute", NULL, IN_PLAY, "Make no sound"},
    [FLAG_LEVEL] = {"--level", "N|FILE", IN_PLAY | IN_SIM,
                    "Start at a built-in level, or play a file"},
    [FLAG_SEED] = {"--seed", "N", IN_PLAY | IN_SIM, "The seed of everything random"},
    [FLAG_SOLVE] = {"--solve", NULL, IN_CHECK, "Also have the bot try each level"},
    [FLAG_SET] = {"--set", "KEY=VALUE", IN_SIM,
                  "A setting, or a figure of rules.pinfo; repeatable"},
    [FLAG_INPUT] = {"--input", "FILE|-", IN_SIM, "Play lines of TICKS [BUTTON...] [@X,Y]"},
    [FLAG_BOT] = {"--bot", NULL, IN_SIM, "Let the bot play to the end, or for an hour"},
    [FLAG_SKILL] = {"--skill", "1..5", IN_SIM, "Have the bot play like a person of that skill"},
    [FLAG_CAUTIOUS] = {"--cautious", NULL, IN_SIM, "Have that person take no risks"},
    [FLAG_TICKS] = {"--ticks", "N", IN_SIM, "Stop after N more ticks"},
    [FLAG_TRACE] = {"--trace", NULL, IN_SIM, "Print a line after every tick"},
    [FLAG_LOAD] = {"--load", "FILE", IN_SIM, "Start from a saved game"},
    [FLAG_SAVE] = {"--save", "FILE", IN_SIM, "Write a saved game at the end"},
    [FLAG_RECORD] = {"--record", "FILE", IN_SIM, "Write the replay"},
    [FLAG_SCREENSHOT] = {"--screenshot", "FILE.png", IN_SIM, "Draw the last tick"},
};

void mq_arguments_explain(Command command, mq_buffer *out)
{
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        if (flags[flag].commands & 1 << command)
            mq_buffer_printf(out, "  %s %-*s %s\n", flags[flag].name,
                             21 - (int)strlen(flags[flag].name),
                             flags[flag].value ? flags[flag].value : "", flags[flag].meaning);
    }
}

static bool read_count(const char *text, uint64_t least, uint64_t most, int *count)
{
    uint64_t value = 0;
    if (!mq_parse_u64(mq_str_from(text), &value) || value < least || value > most)
        return false;
    *count = (int)value;
    return true;
}

static bool read_size(mq_arena *arena, const char *text, Arguments *arguments)
{
    mq_str height = mq_str_from(text);
    mq_str width = mq_str_cut(&height, strchr(text, 'X') ? 'X' : 'x');
    return read_count(mq_str_copy(arena, width), LEAST_SIDE, MOST_SIDE, &arguments->width) &&
           read_count(height.data, LEAST_SIDE, MOST_SIDE, &arguments->height);
}

static bool read_override(mq_arena *arena, const char *text, Arguments *arguments)
{
    mq_str value = mq_str_from(text);
    mq_str key = mq_str_trim(mq_str_cut(&value, '='));
    mq_override override = {mq_str_copy(arena, key), value.data,
                            mq_format(arena, "--set %s", text)};
    int index = 0;
    while (index < arguments->overrides.count &&
           !mq_name_equal(key, mq_str_from(arguments->overrides.items[index].key)))
        index++;
    arguments->overrides.items[index] = override;
    arguments->overrides.count = MQ_MAX(arguments->overrides.count, index + 1);
    return key.size && value.size;
}

/* What the flag takes, if its value is not that. */
static const char *read_value(mq_arena *arena, Flag flag, const char *text, Arguments *arguments)
{
    double number = 0;
    mq_str name = mq_str_trim(mq_str_from(text));
    switch (flag) {
    case FLAG_SEED:
        return mq_parse_u64(name, &arguments->seed) ? NULL : "a whole number from 0 to 2^64 - 1";
    case FLAG_TICKS:
        return read_count(text, 0, MQ_MAX_RUN_TICKS, &arguments->ticks)
                   ? NULL
                   : "a whole number from 0 to 5184000 (24 hours)";
    case FLAG_SKILL:
        return read_count(text, 1, MQ_TOP_SKILL, &arguments->skill) ? NULL : "1, 2, 3, 4 or 5";
    case FLAG_SIZE:
        return read_size(arena, text, arguments) ? NULL
                                                 : "WxH, each from 16 to 8192, such as 1280x720";
    case FLAG_SET:
        return read_override(arena, text, arguments) ? NULL : "KEY=VALUE";
    case FLAG_PROFILE:
        return name.size && mq_utf8_valid(name) && mq_utf8_length(name) <= MAX_NAME_CHARACTERS
                   ? NULL
                   : "a name of 1 to 24 characters";
    case FLAG_LEVEL:
        arguments->level_is_number = mq_parse_real(name, &number);
        arguments->level = mq_floor(number);
        return text[0] && arguments->level == number ? NULL : "a level's number or a file";
    default:
        return text[0] ? NULL : flags[flag].value;
    }
}

static int find_flag(mq_arena *arena, mq_str name, mq_errors *errors)
{
    const char *names[FLAG_COUNT + 1] = {0};
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        names[flag] = flags[flag].name;
        if (mq_str_is(name, names[flag]) || (flag == FLAG_HELP && mq_str_is(name, "-h")))
            return flag;
    }
    mq_fail(errors, NULL, "%s", mq_names_complaint(arena, "option", name, names));
    return -1;
}

/* Reads the flag at `argv[0]`, and returns how many words it took: 0 on an error. */
static int read_flag(mq_arena *arena, char **argv, int left, Arguments *arguments,
                     mq_errors *errors)
{
    bool joined = strchr(argv[0], '=') != NULL;
    mq_str value = mq_str_from(argv[0]);
    int flag = find_flag(arena, mq_str_cut(&value, '='), errors);
    if (flag < 0)
        return 0;
    const char *name = flags[flag].name;
    if (!flags[flag].value) {
        arguments->flags[flag] = "";
        return joined ? mq_fail(errors, NULL, "%s takes no value", name) : 1;
    }
    if (!joined && (left < 2 || mq_str_starts_with(mq_str_from(argv[1]), "--")))
        return mq_fail(errors, NULL, "%s needs a value: %s", name, flags[flag].value);
    const char *text = arguments->flags[flag] = joined ? value.data : argv[1];
    const char *wanted = read_value(arena, (Flag)flag, text, arguments);
    if (wanted)
        return mq_fail(errors, NULL, "%s takes %s, not '%s'", name, wanted, text);
    return joined ? 1 : 2;
}

bool mq_arguments_read(mq_arena *arena, int argc, char **argv, Arguments *arguments,
                       mq_errors *errors)
{
    *arguments = (Arguments){COMMAND_PLAY, .seed = 1};
    arguments->operands.items = MQ_NEW_ARRAY(arena, const char *, argc);
    arguments->overrides.items = MQ_NEW_ARRAY(arena, mq_override, argc);
    bool only_operands = false;
    for (int i = 1, taken = 0; i < argc; i += taken) {
        taken = 1;
        bool first = arguments->command == COMMAND_PLAY && !arguments->operands.count;
        int command =
            first && !only_operands ? mq_names_find(mq_command_names, mq_str_from(argv[i])) : -1;
        if (!only_operands && strcmp(argv[i], "--") == 0)
            only_operands = true;
        else if (!only_operands && argv[i][0] == '-' && argv[i][1])
            taken = read_flag(arena, argv + i, argc - i, arguments, errors);
        else if (command >= 0)
            arguments->command = (Command)command;
        else
            arguments->operands.items[arguments->operands.count++] = argv[i];
        if (!taken)
            return false;
    }
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (arguments->flags[flag] && !(flags[flag].commands & 1 << arguments->command))
            return mq_fail(errors, NULL, "%s is not an option of %s", flags[flag].name,
                           arguments->command == COMMAND_PLAY
                               ? "a window"
                               : mq_command_names[arguments->command]);
    return true;
}
