#include "report.h"

enum { PIECE_BYTES = 1 << 14 };

void mq_report_open(Report *report, mq_run *run, FILE *out, int room)
{
    *report = (Report){.run = run, .out = out, .room = room, .line.arena = &report->arena};
    report->types = mq_arena_alloc_raw(&report->arena, (size_t)room);
}

void mq_report_note(Report *report, const mq_events *events)
{
    if (!report->room || report->unnoted_tick)
        return;
    if (report->type_count + events->count > report->room) {
        report->unnoted_tick = mq_run_head(report->run)->tick;
        return;
    }
    MQ_EACH (const mq_event, event, *events)
        report->types[report->type_count++] = (uint8_t)event->type;
}

static void send_line(Report *report)
{
    (void)fwrite(report->line.data, 1, report->line.size, report->out);
    report->line.size = 0;
}

static void add_event(Report *report, mq_json *json, int type)
{
    mq_json_text(json, NULL, mq_run_bundle(report->run)->rules->events[type]);
    if (report->line.size >= PIECE_BYTES)
        send_line(report);
}

/* The state comes first in a line, so events that found no room are had by playing them again. */
static void add_events(Report *report, mq_json *json)
{
    mq_json_begin_array(json, "events");
    for (int i = 0; i < report->type_count; i++)
        add_event(report, json, report->types[i]);
    if (report->unnoted_tick) {
        mq_run_seek(report->run, report->unnoted_tick - 1);
        for (const mq_events *events; (events = mq_run_replay_tick(report->run));)
            MQ_EACH (const mq_event, event, *events)
                add_event(report, json, event->type);
    }
    mq_json_end_array(json);
    report->type_count = report->unnoted_tick = 0;
}

void mq_report_print(Report *report)
{
    const mq_bundle *bundle = mq_run_bundle(report->run);
    mq_json json = {.out = &report->line};
    mq_json_begin_object(&json, NULL);
    mq_state_describe(bundle->rules, mq_run_state(report->run), &bundle->content, &json);
    if (report->room)
        add_events(report, &json);
    if (report->add_more)
        report->add_more(report->context, &json);
    mq_json_end_object(&json);
    mq_buffer_add_char(&report->line, '\n');
    send_line(report);
}

void mq_report_close(Report *report)
{
    mq_arena_free(&report->arena);
}
