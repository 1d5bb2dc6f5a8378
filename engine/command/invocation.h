/* What every command is given, and how it turns arguments into content and failures into words. */
#ifndef MARQUEE_COMMAND_INVOCATION_H
#define MARQUEE_COMMAND_INVOCATION_H

#include "marquee/cabinet/command.h"
#include "marquee/cabinet/game_files.h"
#include "marquee/platform/disk.h"
#include "marquee/store/links.h"

#include "arguments.h"

enum { BOT_TICK_LIMIT = 60 * 60 * MQ_TICKS_PER_SECOND };

typedef struct Invocation {
    const mq_program *program;
    Arguments arguments;
    mq_arena *arena;
    mq_errors *errors;
    const mq_file_ops *disk;
    mq_library *library;
    mq_files data;
} Invocation;

int mq_usage_error(Invocation *call, const char *format, ...) MQ_PRINTF(2, 3);
/* Prints the errors so far, and forgets them. */
void mq_print_errors(Invocation *call);
void mq_print_warnings(const Invocation *call, const mq_errors *warnings);

const char *const *mq_texture_names(Invocation *call, const mq_game *game);
/* Loads the levels or the challenge that a path held, as the game that it names would. NULL on any
 * error. `warnings` may be NULL. */
const mq_bundle *mq_load_opened(Invocation *call, const mq_opened *opened, const mq_game **game,
                                mq_errors *warnings);
/* Loads what --level and --set ask for, and returns an exit code. A challenge brings its own seed,
 * unless --seed is given. */
int mq_load_chosen(Invocation *call, const mq_game *game, const mq_bundle **bundle);

#endif
