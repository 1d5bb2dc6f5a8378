/* Reading a program's options and operands, one at a time: `--name`, `--name VALUE`,
 * `--name=VALUE`,
 * `-h` for `--help`, and `--` before operands that look like options. */
#ifndef MARQUEE_COMMAND_OPTIONS_H
#define MARQUEE_COMMAND_OPTIONS_H

#include "marquee/base/errors.h"

typedef struct CommandOption {
    const char *name;  /* "--size" */
    const char *value; /* "WxH"; NULL for a switch */
    const char *meaning;
    int commands; /* for a program with subcommands: a bit for each that takes it */
} CommandOption;

/* Fill in all but the last two. */
typedef struct OptionReader {
    const CommandOption *options;
    int option_count;
    char **words, **end; /* those after the program's name */
    mq_errors *errors;
    bool only_operands, failed;
} OptionReader;

typedef struct Argument {
    int option;        /* its index, or -1 for an operand */
    const char *value; /* "" for a switch */
} Argument;

/* False at the end; and on wrong usage, which also sets `failed`. */
bool mq_option_next(OptionReader *reader, Argument *argument);
/* Adds the error for a value that is not `wanted`, and returns false. */
bool mq_option_refuse(OptionReader *reader, Argument argument, const char *wanted);
/* One line of the help. */
void mq_option_explain(const CommandOption *option, mq_buffer *out);

/* Each reads the whole of a value. */
bool mq_option_count(mq_str text, int least, int most, int *count);
#define MQ_OPTION_SIZE_FORM "WxH, each from 16 to 8192, such as 1280x720"
bool mq_option_size(const char *text, int *width, int *height);

#endif
