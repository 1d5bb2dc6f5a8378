#include "options.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"

#include <string.h>

enum { LEAST_SIDE = 16, MOST_SIDE = 8192 };

static int find_option(const OptionReader *reader, mq_str name)
{
    mq_arena *arena = reader->errors->arena;
    const char **names = MQ_NEW_ARRAY(arena, const char *, reader->option_count + 1);
    for (int i = 0; i < reader->option_count; i++) {
        names[i] = reader->options[i].name;
        if (mq_str_is(mq_str_is(name, "-h") ? MQ_STR("--help") : name, names[i]))
            return i;
    }
    mq_fail(reader->errors, NULL, "%s", mq_names_complaint(arena, "option", name, names));
    return -1;
}

static bool read_option(OptionReader *reader, const char *word, Argument *argument)
{
    bool is_joined = strchr(word, '=') != NULL;
    mq_str value = mq_str_from(word);
    *argument = (Argument){find_option(reader, mq_str_cut(&value, '=')), ""};
    if (argument->option < 0)
        return false;
    const CommandOption *option = &reader->options[argument->option];
    if (!option->value)
        return !is_joined || mq_fail(reader->errors, NULL, "%s takes no value", option->name);
    if (!is_joined &&
        (reader->words >= reader->end || mq_str_starts_with(mq_str_from(*reader->words), "--")))
        return mq_fail(reader->errors, NULL, "%s needs a value: %s", option->name, option->value);
    argument->value = is_joined ? value.data : *reader->words++;
    return argument->value[0] || mq_option_refuse(reader, *argument, option->value);
}

bool mq_option_next(OptionReader *reader, Argument *argument)
{
    if (!reader->only_operands && reader->words < reader->end &&
        strcmp(*reader->words, "--") == 0) {
        reader->only_operands = true;
        reader->words++;
    }
    if (reader->failed || reader->words >= reader->end)
        return false;
    const char *word = *reader->words++;
    *argument = (Argument){-1, word};
    if (!reader->only_operands && word[0] == '-' && word[1])
        reader->failed = !read_option(reader, word, argument);
    return !reader->failed;
}

bool mq_option_refuse(OptionReader *reader, Argument argument, const char *wanted)
{
    reader->failed = true;
    return mq_fail(reader->errors, NULL, "%s takes %s, not '%s'",
                   reader->options[argument.option].name, wanted, argument.value);
}

void mq_option_explain(const CommandOption *option, mq_buffer *out)
{
    mq_buffer_printf(out, "  %s %-*s %s\n", option->name, 21 - (int)strlen(option->name),
                     option->value ? option->value : "", option->meaning);
}

bool mq_option_count(mq_str text, int least, int most, int *count)
{
    uint64_t value = 0;
    if (!mq_parse_u64(text, &value) || value < (uint64_t)least || value > (uint64_t)most)
        return false;
    *count = (int)value;
    return true;
}

bool mq_option_size(const char *text, int *width, int *height)
{
    mq_str rest = mq_str_from(text);
    return mq_option_count(mq_str_cut(&rest, strchr(text, 'X') ? 'X' : 'x'), LEAST_SIDE, MOST_SIDE,
                           width) &&
           mq_option_count(rest, LEAST_SIDE, MOST_SIDE, height);
}
