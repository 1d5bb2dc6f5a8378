#include "support/test.h"
#include "support/toy.h"

static const mq_override uphill = {"mode", "uphill", "test"};

static const mq_bundle *load(const mq_rules *rules, mq_bundle_options options, mq_errors *errors)
{
    mq_files files = toy_files(rules);
    return mq_bundle_load(errors->arena, rules, &files, options, errors);
}

static uint64_t course_of(const mq_rules *rules, const char *level, mq_override set, uint64_t seed)
{
    mq_arena arena = {0};
    mq_bundle_options options = {.custom = &(mq_file){"level", mq_str_from(level)},
                                 .custom_count = 1,
                                 .overrides = &set,
                                 .override_count = 1};
    const mq_bundle *bundle = load(rules, options, &(mq_errors){&arena});
    require(bundle);
    uint64_t course = mq_bundle_course(bundle, seed);
    mq_arena_free(&arena);
    return course;
}

TEST(a_course_is_what_is_played_and_not_how_it_is_written)
{
    const char *level = "[level]\ngame = toy";
    const char *respelt = "# mine\n[LEVEL]\nprize=Cup\nname = Other\ngame=TOY";
    mq_override usual = {"worth", "1", "test"}, other = {"worth", "2", "test"};
    uint64_t course = course_of(&toy_rules_2, level, usual, 1);
    assert_int_equal(course, course_of(&toy_rules_2, respelt, usual, 1));
    assert_true(course != course_of(&toy_rules_2, level, usual, 2));
    assert_true(course != course_of(&toy_rules_2, level, other, 1));
    assert_true(course != course_of(&toy_rules_2, level, uphill, 1));
    mq_rules later = toy_rules_2;
    later.version = 3;
    assert_true(course != course_of(&later, level, usual, 1));
}

TEST(a_setting_chooses_another_campaign)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_campaigns campaigns = mq_campaigns_of(&arena, &toy_rules_2);
    require(campaigns.count == 2);
    assert_string_equal(campaigns.items[0].name, "");
    assert_string_equal(campaigns.items[1].choice.value, "uphill");

    mq_bundle_options options = {.skip_levels = 1, .overrides = &uphill, .override_count = 1};
    const mq_bundle *bundle = load(&toy_rules_2, options, &errors);
    require(bundle && (bundle = mq_bundle_thaw(&arena, bundle, "save", &errors)));
    assert_string_equal(mq_bundle_campaign(bundle), "uphill");
    assert_string_equal(mq_bundle_level_name(bundle, 2), "Peak");
    assert_true(mq_bundle_file(bundle, &arena, "toy/uphill/level2.pinfo", &(mq_file){0}));
    mq_arena_free(&arena);
}

TEST(one_level_over_the_limit_is_refused_by_name)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_file *levels = MQ_NEW_ARRAY(&arena, mq_file, MQ_MAX_LEVELS + 1);
    for (int i = 0; i <= MQ_MAX_LEVELS; i++)
        levels[i] = (mq_file){mq_format(&arena, "level%d", i + 1), MQ_STR("[level]\ngame = toy")};
    mq_bundle_options options = {.custom = levels, .custom_count = MQ_MAX_LEVELS};
    assert_non_null(load(&toy_rules, options, &errors));
    options.custom_count++;
    assert_null(load(&toy_rules, options, &errors));
    assert_contains(mq_errors_text(&arena, &errors), "level1001: this level is over the limit");
    mq_arena_free(&arena);
}

TEST(an_older_run_cannot_hold_what_came_later)
{
    static const char *const ways[] = {"old", "new", NULL};
    static const int way_since[] = {0, 2};
    static const mq_key keys[] = {
        {"way", MQ_TYPE_CHOICE, .choices = ways, .fallback = "old", .choice_since = way_since},
        {"more", MQ_TYPE_INT, sizeof(int), .since = 2},
        {0}};
    static const mq_section sections[] = {{"a", keys}, {"b", keys + 2, .since = 2}, {0}};
    const char *const cases[][2] = {
        {"[a]\nway = new", "'new' is not a choice of 'way' in version 1"},
        {"[a]\nmore = 1", "'more' is not a key in version 1"},
        {"[b]", "[b] is not a section in version 1"}};
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        mq_errors errors = {.arena = &arena};
        assert_null(mq_pinfo_load(&arena, (mq_file){"f", mq_str_from(cases[i][0])},
                                  &(mq_schema){sections, 2 * sizeof(int)},
                                  (mq_load_options){.version = 1}, &errors));
        assert_int_equal(errors.total, 1);
        assert_string_equal(errors.items[0].message, cases[i][1]);
    }
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_course_is_what_is_played_and_not_how_it_is_written),
              cmocka_unit_test(a_setting_chooses_another_campaign),
              cmocka_unit_test(one_level_over_the_limit_is_refused_by_name),
              cmocka_unit_test(an_older_run_cannot_hold_what_came_later));
}
