#include "marquee/run/script.h"

#include "support/test.h"
#include "support/toy.h"

TEST(a_line_reads_the_same_however_it_is_typed)
{
    const char *pasted = "\uFEFF30\u00A0drop win @\u22125,200";
    const char *const forms[] = {"30 drop win @-5,200",     "  30\tDrop\tWIN\t@-5,200  # go",
                                 "+30 @ -5 , 200 win drop", "30.0 drop win@-5.0, 200",
                                 "30 drop win @-4.6,200.4", pasted};
    for (int i = 0; i < MQ_COUNT(forms); i++) {
        mq_script_line line = {0};
        assert_true(
            mq_script_read_line(&toy_rules, mq_str_from(forms[i]), (mq_place){0}, &line, NULL));
        assert_true(line.ticks == 30 && line.controls.buttons == 3 && !line.blank);
        assert_true(line.controls.x == -5 && line.controls.y == 200);
    }
}

TEST(the_pointer_stays_and_the_buttons_do_not)
{
    mq_script_line line = {.controls = {3, 10, 20}};
    assert_true(mq_script_read_line(&toy_rules, MQ_STR("0"), (mq_place){0}, &line, NULL));
    assert_true(line.controls.buttons == 0 && line.controls.x == 10 && line.controls.y == 20);
    assert_true(mq_script_read_line(&toy_rules, MQ_STR("  # a note"), (mq_place){0}, &line, NULL) &&
                line.blank);
}

TEST(a_bad_line_names_its_column_and_cause)
{
    mq_arena arena = {0};
    const char *const cases[][2] = {
        {"drop", "s:4:1: a line starts with a whole number"},
        {" -1", "s:4:2: a line starts"},
        {"1.5 drop", "not '1.5'"},
        {"1,000", "not '1,000'"},
        {"9999999", "24 hours"},
        {"1 dorp", "s:4:3: unknown button 'dorp'; did you mean 'drop'?"},
        {"1 @5", "s:4:3: the pointer is written @X,Y"},
        {"1 @5,6,7", "not '@5,6,7'"},
        {"1 @1e9,6", "in units from"},
        {"1 @1,2 @3,4", "s:4:8: the line has a second pointer"},
        {mq_format(&arena, "1%4096s", ""), "limit of 4 KiB"},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        mq_errors errors = {.arena = &arena};
        assert_false(mq_script_read_line(&toy_rules, mq_str_from(cases[i][0]), (mq_place){"s", 4},
                                         &(mq_script_line){0}, &errors));
        assert_contains(mq_errors_text(&arena, &errors), cases[i][1]);
    }
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_line_reads_the_same_however_it_is_typed),
              cmocka_unit_test(the_pointer_stays_and_the_buttons_do_not),
              cmocka_unit_test(a_bad_line_names_its_column_and_cause));
}
