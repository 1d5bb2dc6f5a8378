#include "marquee/base/errors.h"
#include "marquee/base/json.h"
#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/base/utf8.h"

#include "support/test.h"

TEST(a_number_reads_as_the_compiler_reads_it)
{
    const struct {
        const char *text;
        double value;
    } cases[] = {{"0.4", 0.4},
                 {"+5", 5},
                 {"5.", 5},
                 {"-.25", -0.25},
                 {"338.4", 338.4},
                 {"1e3", 1000},
                 {"2.5E-3", 2.5e-3},
                 {"0.10000000000000000000000", 0.1},
                 {"123456.789012345", 123456.789012345},
                 {"000000000000000000000007", 7}};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        double value = 0;
        assert_true(mq_parse_real(mq_str_from(cases[i].text), &value));
        assert_near(value, cases[i].value, 0);
    }
}

TEST(what_is_no_finite_number_is_refused)
{
    const char *const cases[] = {"",    "-",    ".",  "1e",  "1e999", "nan",
                                 "inf", "0x10", "1 ", "1,5", "--1",   "1e99999999999"};
    double value = 0;
    uint64_t whole = 0;
    for (int i = 0; i < MQ_COUNT(cases); i++)
        assert_false(mq_parse_real(mq_str_from(cases[i]), &value));
    assert_true(mq_parse_u64(MQ_STR("18446744073709551615"), &whole) && whole == UINT64_MAX);
    assert_false(mq_parse_u64(MQ_STR("18446744073709551616"), &whole));
}

TEST(a_number_is_written_without_noise)
{
    const struct {
        double value;
        const char *text;
    } cases[] = {{344 - 5.6, "338.4"}, {-6, "-6"},     {-1e-16, "0"},
                 {0.9999999, "1"},     {0.05, "0.05"}, {1e15, "1000000000000000"}};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        mq_number_text written = mq_real_text(cases[i].value, 6);
        assert_string_equal(written.text, cases[i].text);
    }
}

TEST(names_ignore_case_and_separators_and_slips_find_the_nearest)
{
    const char *const names[] = {"moving_action", "dashline", "at", NULL};
    assert_int_equal(mq_names_find(names, MQ_STR("Moving Action")), 0);
    assert_int_equal(mq_names_find(names, MQ_STR("DASH-LINE")), 1);
    assert_int_equal(mq_names_find(names, MQ_STR("dashlin")), -1);
    assert_int_equal(mq_name_hash(MQ_STR("movingAction")), mq_name_hash(MQ_STR("moving_action")));
    assert_string_equal(mq_names_nearest(names, MQ_STR("dahsline")), "dashline");
    assert_string_equal(mq_names_nearest(names, MQ_STR("ta")), "at");
}

TEST(utf8_round_trips_and_bad_forms_are_invalid)
{
    const uint32_t characters[] = {'a', 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF};
    for (int i = 0; i < MQ_COUNT(characters); i++) {
        char bytes[4];
        mq_str text = {bytes, mq_utf8_encode(characters[i], bytes)};
        assert_int_equal(mq_utf8_next(&text), characters[i]);
        assert_int_equal(text.size, 0);
    }
    const char *const bad[] = {"\x80", "\xC0\x80", "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80"};
    for (int i = 0; i < MQ_COUNT(bad); i++)
        assert_false(mq_utf8_valid(mq_str_from(bad[i])));
}

TEST(a_stored_string_is_cut_between_characters)
{
    char array[4];
    mq_str_store(array, sizeof array, MQ_STR("ééé"));
    assert_string_equal(array, "é");
}

TEST(json_is_escaped_and_has_its_commas)
{
    mq_arena arena = {0};
    mq_buffer out = {.arena = &arena};
    mq_json json = {&out};
    mq_json_begin_object(&json, NULL);
    mq_json_text(&json, "name", "\"é\\\n\xFF");
    mq_json_begin_array(&json, "list");
    mq_json_text(&json, NULL, NULL);
    mq_json_real(&json, NULL, 0.5);
    mq_json_end_array(&json);
    mq_json_hex(&json, "hash", 255);
    mq_json_end_object(&json);
    assert_string_equal(out.data, "{\"name\":\"\\\"é\\\\\\u000a\xEF\xBF\xBD\",\"list\":[null,0.5],"
                                  "\"hash\":\"00000000000000ff\"}");
    mq_arena_free(&arena);
}

TEST(errors_name_their_place_and_stop_at_a_hundred)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    for (int line = 1; line <= 150; line++)
        mq_fail_at(&errors, (mq_place){"a.pinfo", line, 7}, "bad %s", "%s");
    assert_int_equal(errors.count, 100);
    assert_contains(mq_errors_text(&arena, &errors), "a.pinfo:100:7: bad %s\nand more");
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_number_reads_as_the_compiler_reads_it),
              cmocka_unit_test(what_is_no_finite_number_is_refused),
              cmocka_unit_test(a_number_is_written_without_noise),
              cmocka_unit_test(names_ignore_case_and_separators_and_slips_find_the_nearest),
              cmocka_unit_test(utf8_round_trips_and_bad_forms_are_invalid),
              cmocka_unit_test(a_stored_string_is_cut_between_characters),
              cmocka_unit_test(json_is_escaped_and_has_its_commas),
              cmocka_unit_test(errors_name_their_place_and_stop_at_a_hundred));
}
