/* The commands. Each returns its exit code, and leaves its errors to print. */
#ifndef MARQUEE_COMMAND_COMMANDS_H
#define MARQUEE_COMMAND_COMMANDS_H

#include "invocation.h"

int mq_command_list(Invocation *call);
int mq_command_check(Invocation *call);
int mq_command_sim(Invocation *call);
int mq_command_verify(Invocation *call);
int mq_command_share(Invocation *call);
int mq_command_export(Invocation *call);
int mq_command_import(Invocation *call);
int mq_command_seal(Invocation *call);
int mq_command_diff(Invocation *call);
int mq_command_new(Invocation *call);
int mq_command_play(Invocation *call);

/* Whether it carries the game that `new` copies. */
bool mq_has_template(const mq_program *program);

#endif
