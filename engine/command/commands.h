/* The commands, and what they share. Each returns its exit code, and leaves its errors to print. */
#ifndef MARQUEE_COMMAND_COMMANDS_H
#define MARQUEE_COMMAND_COMMANDS_H

#include "marquee/cabinet/command.h"
#include "marquee/cabinet/game_files.h"
#include "marquee/platform/disk.h"
#include "marquee/run/run_file.h"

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

int mq_command_list(Invocation *call);
int mq_command_check(Invocation *call);
int mq_command_sim(Invocation *call);
int mq_command_verify(Invocation *call);
int mq_command_play(Invocation *call);

/* inputs.c */

int mq_usage_error(Invocation *call, const char *format, ...) MQ_PRINTF(2, 3);
/* Prints the errors so far, and forgets them. */
void mq_print_errors(Invocation *call);
const char *const *mq_texture_names(Invocation *call, const mq_game *game);
/* Loads what --level and --set ask for. Returns an exit code. */
int mq_load_chosen(Invocation *call, const mq_game *game, const mq_bundle **bundle);

/* report.c: the JSON lines of `sim` and `verify`. */

typedef struct Report {
    const mq_run *run;
    mq_arena arena;
    mq_buffer event_types; /* a byte for each since the last line */
    mq_buffer line;
} Report;

void mq_report_open(Report *report, const mq_run *run);
void mq_report_note(Report *report, const mq_events *events);
void mq_report_print(Report *report);
void mq_report_close(Report *report);

#endif
