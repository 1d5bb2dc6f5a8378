#include "sample.h"

#include "marquee/content/document.h"

static void expect_errors(const char *start, const char *const (*cases)[2], int count)
{
    mq_arena arena = {0};
    for (int i = 0; i < count; i++) {
        const char *errors = errors_in(&arena, mq_format(&arena, "%s%s", start, cases[i][0]));
        assert_contains(errors, cases[i][1]);
        if (strchr(errors, '\n')[1])
            fail_msg("one mistake gave several errors:\n%s", errors);
    }
    mq_arena_free(&arena);
}

TEST(a_bad_value_is_named_with_its_line_column_and_cause)
{
    static const char *const cases[][2] = {
        {"gravity = 1,000", "a.pinfo:3:11: '1,000' is ambiguous"},
        {"gravity = -12,500.5", "ambiguous"},
        {"gravity = 1,000,000", "ambiguous"},
        {"gaps = 1,000", "3:8: '1,000' is ambiguous"},
        {"gaps = 0,4, 0,5", "ambiguous"},
        {"gravity = 1e999", "3:11: 'gravity' must be finite"},
        {"gravity = -inf", "must be finite"},
        {"gravity = NaN", "must be finite"},
        {"gravity = 2e9", "out of range"},
        {"gravity = 1, 2", "must be a number, not '1, 2'"},
        {"gravity = 1.2.3", "must be a number"},
        {"gravity =", "'gravity' has no value"},
        {"gravity = 1 ;heavy", "a comment after a value starts with ' # '"},
        {"wraps = maybe", "must be yes or no"},
        {"theme = dsuk", "3:9: unknown theme 'dsuk'; did you mean 'dusk'?"},
        {"color = #12345", "must be a colour"},
        {"name = \"Storm", "3:8: this quote is never closed"},
        {"files = (1, 50), (2, 30)", "3:9: the percentages in 'files' sum to 80, not 100"},
        {"files =", "sum to 0"},
        {"files = (1, 50),\n  (2, 101)",
         "4:7: 'percent' is out of range: 101 is not from 0 to 100"},
        {"files = (1, 99.5)", "must be a whole number from 0 to 100"},
        {"files = (1, 50, 3)", "takes 2 values, (size, percent), but '(1, 50, 3)' has 3"},
        {"files = (1, 50) (2, 50)", "a comma is missing"},
        {"files = (1, 100", "a bracket is never closed"},
        {"gaps = 1,, 2", "3:10: 'gaps' has nothing before this comma"},
        {"gaps = 1,2,3,4,5,6,7,8,9", "has 9 items; the limit is 8"},
        {"facts = \xC3\xA9\xC3\xA9, \"x", "3:13: this quote"},
    };
    expect_errors("[level]\r\nlives = 1\r", cases, MQ_COUNT(cases));
}

TEST(a_bad_layout_is_named_with_the_nearest_valid_name)
{
    static const char *const cases[][2] = {
        {"", "a.pinfo:1:1: the section [level] is missing, with its key 'lives'"},
        {"\n[level]", "2:1: [level] is missing its key 'lives'"},
        {"[level]\nlives=0", "2:7: 'lives' is out of range: 0 is not from 1 to 99"},
        {"[level]\nlives=1\n LIVES=2", "3:2: 'lives' is repeated"},
        {"[level]\nlives=1\ngravty=2", "3:1: unknown key 'gravty'; did you mean 'gravity'?"},
        {"[level]\nlives=1\n[thnig]\nid=a", "3:1: unknown section 'thnig'; did you mean 'thing'?"},
        {"[level]\nlives=1\n[level]", "3:1: [level] is repeated"},
        {"lives=1\n[level]\nlives=1", "1:1: a key must come after a '[section]'"},
        {"[level\nlives=1", "1:1: a section's name needs a closing ']'"},
        {"[level] wraps=no\nlives=1", "1:9: only a comment may follow"},
        {"[level]\nlives=1\ngaps=1\n2", "4:1: expected 'key = value'"},
        {"[level]\nlives=1\n=2", "3:1: a key's name is missing"},
        {"[level]\nlives=1\n[thing]\nid=a_b\n[thing]\nid=AB", "6:4: another [thing] already has"},
        {"[level]\nlives=1\n[thing]\nid=", "'id' has no value"},
        {"[level]\nlives=1\n[thing]\nid=rock\nfollows=rok", "5:9: unknown thing 'rok'; did you"},
        {"[level]\nlives=1\n[thing]\nid=a\nat=1,000", "ambiguous"},
        {"[level]\nlives=1\n[thing]\nid=a\nat=(1, 2000)", "5:8: 'at' is out of range"},
    };
    expect_errors("", cases, MQ_COUNT(cases));
}

TEST(a_schemas_check_reports_where_the_value_stood)
{
    static const char *const cases[][2] = {
        {"lives = 13", "2:9: unlucky lives"},
        {"lives = 1\ngaps = 1, 13", "3:11: unlucky gap"},
        {"lives = 1\n[thing]\nid=a\nat = (1, 13)", "5:10: unlucky place"},
        {"lives = 1\n[thing]\nid=a\nmovingAction=(1,1),(2,2),(3,3),(4,4)", "3:1: a long path"},
    };
    expect_errors("[level]\n", cases, MQ_COUNT(cases));
}

TEST(all_errors_come_at_once_in_the_order_of_the_file)
{
    mq_arena arena = {0};
    assert_string_equal(errors_in(&arena, "[level]\nwraps = 2\n[oops\n[thing]\nid=a\nat=1\n"),
                        "a.pinfo:1:1: [level] is missing its key 'lives'\n"
                        "a.pinfo:2:9: 'wraps' must be yes or no, not '2'\n"
                        "a.pinfo:3:1: a section's name needs a closing ']'\n"
                        "a.pinfo:3:1: unknown section 'oops'; did you mean 'level'?\n"
                        "a.pinfo:6:4: 'at' takes 2 values, (x, y), but '1' has 1\n");
    mq_arena_free(&arena);
}

TEST(only_the_first_hundred_errors_are_kept)
{
    mq_arena arena = {0};
    mq_buffer text = {.arena = &arena};
    mq_buffer_add_text(&text, "[level]\nlives = 1\n");
    for (int i = 0; i < 300; i++)
        mq_buffer_add_text(&text, i % 2 ? "junk\n" : "junk = 1\n");
    const char *errors = errors_in(&arena, text.data);
    assert_contains(errors, "a.pinfo:102:1: expected");
    assert_null(strstr(errors, "a.pinfo:103:"));
    assert_contains(errors, "only the first 100 errors");
    mq_arena_free(&arena);
}

TEST(a_flood_of_sections_and_keys_is_read_only_to_the_limit)
{
    mq_arena arena = {0};
    mq_buffer text = {.arena = &arena};
    for (int i = 0; i < 200000; i++)
        mq_buffer_add_text(&text, "[a]\nb=1\n");
    mq_document document = mq_document_parse(&arena, mq_buffer_str(&text));
    assert_int_equal(document.blocks.count, 150001);
    require(document.flaws.count == 1);
    assert_contains(document.flaws.items[0].message, "limit of 300,000 sections and keys");
    mq_arena_free(&arena);
}

TEST(limits_are_named_and_exact)
{
    mq_arena arena = {0};
    mq_buffer text = {.arena = &arena};
    mq_buffer_add_text(&text, "[level]\nlives = 1\n");
    for (int i = 0; i < MOST_THINGS; i++)
        mq_buffer_printf(&text, "[thing]\nid = t%d\nfollows = t%d\n", i, MOST_THINGS - 1 - i);
    size_t full = text.size;
    memset(mq_buffer_extend(&text, MQ_MAX_PINFO_BYTES - full), '#', MQ_MAX_PINFO_BYTES - full);
    assert_int_equal(load_sample(&arena, text.data)->things.items[0].follows, MOST_THINGS - 1);
    mq_buffer_add_char(&text, '#');
    assert_string_equal(errors_in(&arena, text.data),
                        "a.pinfo: the file is over the limit of 4 MiB for a .pinfo file\n");
    text.size = full;
    mq_buffer_add_text(&text, "[thing]\nid = extra\n");
    assert_contains(errors_in(&arena, text.data), "2001 [thing] sections; the limit is 2000");
    mq_arena_free(&arena);
}

TEST(a_binary_file_gets_one_error)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_file file = {"a.png", MQ_STR("\x89PNG\r\n\x1A\n\0\0\0\rIHDR")};
    assert_null(mq_pinfo_load(&arena, file, &sample_schema, (mq_load_options){0}, &errors));
    assert_int_equal(errors.total, 1);
    assert_contains(errors.items[0].message, "not a text file");
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_bad_value_is_named_with_its_line_column_and_cause),
              cmocka_unit_test(a_bad_layout_is_named_with_the_nearest_valid_name),
              cmocka_unit_test(a_schemas_check_reports_where_the_value_stood),
              cmocka_unit_test(all_errors_come_at_once_in_the_order_of_the_file),
              cmocka_unit_test(only_the_first_hundred_errors_are_kept),
              cmocka_unit_test(a_flood_of_sections_and_keys_is_read_only_to_the_limit),
              cmocka_unit_test(limits_are_named_and_exact),
              cmocka_unit_test(a_binary_file_gets_one_error));
}
