/* The command line, taken apart. */
#ifndef MARQUEE_COMMAND_ARGUMENTS_H
#define MARQUEE_COMMAND_ARGUMENTS_H

#include "marquee/content/load.h"

typedef enum Command {
    COMMAND_LIST,
    COMMAND_CHECK,
    COMMAND_SIM,
    COMMAND_VERIFY,
    COMMAND_SHARE,
    COMMAND_EXPORT,
    COMMAND_IMPORT,
    COMMAND_SEAL,
    COMMAND_DIFF,
    COMMAND_NEW,
    COMMAND_PLAY
} Command;

typedef enum Flag {
    FLAG_LEVEL,
    FLAG_SEED,
    FLAG_SET,
    FLAG_INPUT,
    FLAG_BOT,
    FLAG_SKILL,
    FLAG_CAUTIOUS,
    FLAG_TICKS,
    FLAG_TRACE,
    FLAG_NO_EVENTS,
    FLAG_FAIR,
    FLAG_LOAD,
    FLAG_SAVE,
    FLAG_RECORD,
    FLAG_SCREENSHOT,
    FLAG_SOLVE,
    FLAG_SITE,
    FLAG_QR,
    FLAG_CHALLENGE,
    FLAG_GIT,
    FLAG_SIZE,
    FLAG_FULLSCREEN,
    FLAG_PROFILE,
    FLAG_MUTE,
    FLAG_DATA,
    FLAG_HOME,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

typedef struct Arguments {
    Command command;
    MQ_LIST(const char *) operands;
    const char *flags[FLAG_COUNT]; /* each one's value, "" for a switch, or NULL */

    /* The values that are more than text. */
    MQ_LIST(mq_override) overrides;
    uint64_t seed;
    int skill, ticks, width, height;
    bool level_is_number;
    int level;
} Arguments;

extern const char *const mq_command_names[];

/* False on wrong usage. */
bool mq_arguments_read(mq_arena *arena, int argc, char **argv, Arguments *arguments,
                       mq_errors *errors);
/* The flags that a command takes, one on a line, each with its meaning. */
void mq_arguments_explain(Command command, mq_buffer *out);

#endif
