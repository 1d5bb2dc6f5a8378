#include "commands.h"

#include <stdio.h>

void mq_report_open(Report *report, const mq_run *run)
{
    *report = (Report){run};
    report->event_types.arena = report->line.arena = &report->arena;
}

void mq_report_note(Report *report, const mq_events *events)
{
    MQ_EACH (const mq_event, event, *events)
        mq_buffer_add_char(&report->event_types, (char)event->type);
}

void mq_report_print(Report *report)
{
    const mq_bundle *bundle = mq_run_bundle(report->run);
    mq_json json = {.out = &report->line};
    mq_json_begin_object(&json, NULL);
    mq_state_describe(bundle->rules, mq_run_state(report->run), &bundle->content, &json);
    mq_json_begin_array(&json, "events");
    for (size_t i = 0; i < report->event_types.size; i++)
        mq_json_text(&json, NULL, bundle->rules->events[(int)report->event_types.data[i]]);
    mq_json_end_array(&json);
    mq_json_end_object(&json);
    (void)puts(report->line.data);
    report->line.size = report->event_types.size = 0;
}

void mq_report_close(Report *report)
{
    mq_arena_free(&report->arena);
}
