/* The JSON lines of `sim` and `verify`, in memory that does not grow with the number of events. */
#ifndef MARQUEE_COMMAND_REPORT_H
#define MARQUEE_COMMAND_REPORT_H

#include "marquee/run/run.h"

#include <stdio.h>

enum { MOST_NOTED_EVENTS = 1 << 20 };

typedef struct Report {
    mq_run *run;
    FILE *out;
    mq_arena arena;
    mq_buffer line;
    uint8_t *types; /* of the events since the last line, as far as there is room */
    int type_count, room;
    int unnoted_tick;                               /* the first whose events found no room, or 0 */
    void (*add_more)(void *context, mq_json *json); /* optional: writes a line's last members */
    void *context;
} Report;

/* With no `room` for events, they are left out. */
void mq_report_open(Report *report, mq_run *run, FILE *out, int room);
/* Of the tick that the run has just played. */
void mq_report_note(Report *report, const mq_events *events);
void mq_report_print(Report *report);
void mq_report_close(Report *report);

#endif
