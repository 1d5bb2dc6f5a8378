#include "command/report.h"

#include "marquee/base/str.h"
#include "support/test.h"
#include "support/toy.h"

enum { TICKS = 6000, TICKS_A_LINE = 4000, LONGEST_OUTPUT = 1 << 20 };

/* Two lines, for a run that drops a bead in every other tick. */
static const char *lines_with_room(mq_arena *arena, int room)
{
    char *text = mq_arena_alloc(arena, LONGEST_OUTPUT);
    FILE *out = tmpfile();
    require(out);
    mq_run *run = toy_start(&toy_rules, (mq_run_label){.seed = 1});
    Report report;
    mq_report_open(&report, run, out, room);
    for (int tick = 1; tick <= TICKS; tick++) {
        mq_controls controls = {.buttons = tick % 2 ? MQ_BUTTON(TOY_DROP) : 0};
        mq_report_note(&report, mq_run_step(run, controls));
        if (tick == TICKS_A_LINE || tick == TICKS)
            mq_report_print(&report);
    }
    mq_report_close(&report);
    mq_run_free(run);
    require(fseek(out, 0, SEEK_SET) == 0 && fread(text, 1, LONGEST_OUTPUT - 1, out) > 0);
    (void)fclose(out);
    return text;
}

TEST(events_that_find_no_room_are_listed_all_the_same)
{
    mq_arena arena = {0};
    const char *whole = lines_with_room(&arena, MOST_NOTED_EVENTS);
    int count = 0;
    for (const char *found = whole; (found = strstr(found, "\"dropped\"")); found++)
        count++;
    assert_int_equal(count, TICKS / 2);
    assert_string_equal(lines_with_room(&arena, 1), whole);
    assert_string_equal(lines_with_room(&arena, 1500), whole);
    assert_null(strstr(lines_with_room(&arena, 0), "events"));
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(events_that_find_no_room_are_listed_all_the_same));
}
