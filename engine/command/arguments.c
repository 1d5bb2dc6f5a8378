#include "arguments.h"

#include "options.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/base/utf8.h"
#include "marquee/run/run.h"
#include "marquee/store/links.h"

enum { MAX_NAME_CHARACTERS = 24 };

enum {
    IN_CHECK = 1 << COMMAND_CHECK,
    IN_SIM = 1 << COMMAND_SIM,
    IN_VERIFY = 1 << COMMAND_VERIFY,
    IN_SHARE = 1 << COMMAND_SHARE,
    IN_NEW = 1 << COMMAND_NEW,
    IN_PLAY = 1 << COMMAND_PLAY,
    IN_ALL = (1 << (COMMAND_PLAY + 1)) - 1,
};

const char *const mq_command_names[] = {"list",   "check", "sim",  "verify", "share", "export",
                                        "import", "seal",  "diff", "new",    NULL};

static const CommandOption flags[FLAG_COUNT] = {
    [FLAG_HELP] = {"--help", NULL, "Print this", IN_ALL},
    [FLAG_VERSION] = {"--version", NULL, "Print the version", IN_ALL},
    [FLAG_DATA] = {"--data", "DIR", "Lay a game's folder, or DIR/GAME, over the built-in files",
                   IN_ALL},
    [FLAG_HOME] = {"--home", "DIR", "Keep the player's files there (also MARQUEE_HOME)", IN_ALL},
    [FLAG_FULLSCREEN] = {"--fullscreen", NULL, "Fill the screen", IN_PLAY},
    [FLAG_SIZE] = {"--size", "WxH", "The size of the window or the screenshot", IN_PLAY | IN_SIM},
    [FLAG_PROFILE] = {"--profile", "NAME", "Play under this name", IN_PLAY},
    [FLAG_MUTE] = {"--mute", NULL, "Make no sound", IN_PLAY},
    [FLAG_LEVEL] = {"--level", "N|FILE", "Start at a built-in level, or play a file",
                    IN_PLAY | IN_SIM},
    [FLAG_SEED] = {"--seed", "N", "The seed of everything random", IN_PLAY | IN_SIM},
    [FLAG_SOLVE] = {"--solve", NULL, "Also have the bot try each level", IN_CHECK},
    [FLAG_SET] = {"--set", "KEY=VALUE", "A setting, or a figure of rules.pinfo; repeatable",
                  IN_SIM},
    [FLAG_INPUT] = {"--input", "FILE|-", "Play lines of TICKS [BUTTON...] [@X,Y]", IN_SIM},
    [FLAG_BOT] = {"--bot", NULL, "Let the bot play to the end, or for an hour", IN_SIM},
    [FLAG_SKILL] = {"--skill", "1..5", "Have the bot play like a person of that skill", IN_SIM},
    [FLAG_CAUTIOUS] = {"--cautious", NULL, "Have that person take no risks", IN_SIM},
    [FLAG_TICKS] = {"--ticks", "N", "Stop after N more ticks", IN_SIM},
    [FLAG_TRACE] = {"--trace", NULL, "Print a line after every tick", IN_SIM},
    [FLAG_NO_EVENTS] = {"--no-events", NULL, "Leave `events` out of each line", IN_SIM | IN_VERIFY},
    [FLAG_FAIR] = {"--fair", NULL, "Fail unless the run is finished and fair", IN_VERIFY},
    [FLAG_SITE] = {"--site", "URL", "The address that the link starts with", IN_SHARE},
    [FLAG_QR] = {"--qr", "FILE.png", "Also draw the link as a QR code", IN_SHARE},
    [FLAG_CHALLENGE] = {"--challenge", NULL, "Dare a friend to beat a replay", IN_SHARE},
    [FLAG_GIT] = {"--git", "URL", "Fetch the engine from there, in place of an installed one",
                  IN_NEW},
    [FLAG_LOAD] = {"--load", "FILE", "Start from a saved game", IN_SIM},
    [FLAG_SAVE] = {"--save", "FILE", "Write a saved game at the end", IN_SIM},
    [FLAG_RECORD] = {"--record", "FILE", "Write the replay", IN_SIM},
    [FLAG_SCREENSHOT] = {"--screenshot", "FILE.png", "Draw the last tick", IN_SIM},
};

void mq_arguments_explain(Command command, mq_buffer *out)
{
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (flags[flag].commands & 1 << command)
            mq_option_explain(&flags[flag], out);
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
        return mq_option_count(mq_str_from(text), 0, MQ_MAX_RUN_TICKS, &arguments->ticks)
                   ? NULL
                   : "a whole number from 0 to 5184000 (24 hours)";
    case FLAG_SKILL:
        return mq_option_count(mq_str_from(text), 1, MQ_TOP_SKILL, &arguments->skill)
                   ? NULL
                   : "1, 2, 3, 4 or 5";
    case FLAG_SIZE:
        return mq_option_size(text, &arguments->width, &arguments->height) ? NULL
                                                                           : MQ_OPTION_SIZE_FORM;
    case FLAG_SITE:
        return mq_is_site(text) ? NULL : "an address that starts with https:// or http://";
    case FLAG_SET:
        return read_override(arena, text, arguments) ? NULL : "KEY=VALUE";
    case FLAG_PROFILE:
        return name.size && mq_utf8_valid(name) && mq_utf8_length(name) <= MAX_NAME_CHARACTERS
                   ? NULL
                   : "a name of 1 to 24 characters";
    case FLAG_LEVEL:
        arguments->level_is_number = mq_parse_real(name, &number);
        arguments->level = mq_floor(number);
        return arguments->level == number ? NULL : "a level's number or a file";
    default:
        return NULL;
    }
}

bool mq_arguments_read(mq_arena *arena, int argc, char **argv, Arguments *arguments,
                       mq_errors *errors)
{
    *arguments = (Arguments){COMMAND_PLAY, .seed = 1};
    arguments->operands.items = MQ_NEW_ARRAY(arena, const char *, argc);
    arguments->overrides.items = MQ_NEW_ARRAY(arena, mq_override, argc);
    OptionReader reader = {.options = flags,
                           .option_count = FLAG_COUNT,
                           .words = argv + 1,
                           .end = argv + argc,
                           .errors = errors};
    for (Argument next; mq_option_next(&reader, &next);) {
        bool is_first = arguments->command == COMMAND_PLAY && !arguments->operands.count;
        int command = mq_names_find(mq_command_names, mq_str_from(next.value));
        if (next.option >= 0) {
            arguments->flags[next.option] = next.value;
            const char *wanted = read_value(arena, (Flag)next.option, next.value, arguments);
            if (wanted)
                return mq_option_refuse(&reader, next, wanted);
        } else if (is_first && !reader.only_operands && command >= 0) {
            arguments->command = (Command)command;
        } else {
            arguments->operands.items[arguments->operands.count++] = next.value;
        }
    }
    if (reader.failed)
        return false;
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (arguments->flags[flag] && !(flags[flag].commands & 1 << arguments->command))
            return mq_fail(errors, NULL, "%s is not an option of %s", flags[flag].name,
                           arguments->command == COMMAND_PLAY
                               ? "a window"
                               : mq_command_names[arguments->command]);
    return true;
}
