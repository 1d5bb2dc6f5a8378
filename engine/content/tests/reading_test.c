#include "sample.h"

static const char clean[] = "[level]\n"
                            "name = Caf\xC3\xA9 front\n"
                            "lives = 5\n"
                            "gravity = -0.4\n"
                            "wraps = yes\n"
                            "theme = night_sky\n"
                            "color = #FF8000\n"
                            "files = (1, 50), (2.5, 50)\n"
                            "[thing]\n"
                            "id = magnet\n"
                            "at = (300, 400)\n"
                            "follows = 1H1\n"
                            "moving_action = (1, 2, 3), (4, 5)\n"
                            "[thing]\n"
                            "id = 1H1\n";

static mq_str replaced(mq_arena *arena, const char *old, const char *new)
{
    mq_buffer out = {.arena = arena};
    const char *rest = clean;
    require(strstr(rest, old));
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old))
        mq_buffer_printf(&out, "%.*s%s", (int)(found - rest), rest, new);
    mq_buffer_add_text(&out, rest);
    return mq_buffer_str(&out);
}

TEST(every_type_is_bound)
{
    mq_arena arena = {0};
    const Sample *sample = load_sample(&arena, clean);
    assert_string_equal(sample->name, "Caf\xC3\xA9 front");
    assert_int_equal(sample->lives, 5);
    assert_true(sample->gravity == -0.4 && sample->wraps && sample->theme == 1);
    assert_int_equal(sample->color, 0xFF8000FF);
    assert_string_equal(sample->texture, "");
    assert_true(sample->files.count == 2 && sample->files.items[1].size == 2.5);
    require(sample->things.count == 2);
    const Thing *things = sample->things.items;
    assert_true(things[0].at.x == 300 && things[0].at.y == 400 && !things[0].has_heading);
    assert_true(things[0].follows == 1 && things[1].follows == -1);
    assert_true(things[0].path.items[0].speed == 3 && things[0].path.items[1].speed == 80);
    mq_arena_free(&arena);
}

TEST(untidy_files_read_as_the_clean_one)
{
    static const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\n\n \t\n"},
        {"\n", " \t\n\t "},
        {"\n", " # note, (with \"things\n"},
        {"\n", "\n# note\n  ; note\n"},
        {"id = 1H1\n", "id = 1H1"},
        {"id = 1H1\n", "id = 1H1\n\x1A"},
        {" = ", ":"},
        {" = ", "\t=\t"},
        {" ", "\xC2\xA0"},
        {", ", ","},
        {"[level]", "[ LEVEL ]"},
        {"moving_action", "movingAction"},
        {"moving_action", "Moving-Action"},
        {"night_sky", "Night Sky"},
        {"night_sky", "'night_sky'"},
        {"follows = 1H1", "follows = 1h1"},
        {"Caf\xC3\xA9 front", "\"Caf\xC3\xA9 front\""},
        {"Caf\xC3\xA9 front", "\xE2\x80\x9C"
                              "Caf\xC3\xA9 front\xE2\x80\x9D"},
        {"Caf\xC3\xA9 front", "\xE2\x80\x98"
                              "Caf\xC3\xA9 front\xE2\x80\x99"},
        {"-0.4", "\xE2\x88\x92"
                 "0.4"},
        {"-0.4", "-0,4"},
        {"-0.4", "-0,400"},
        {"-0.4", "-.4"},
        {"-0.4", "-4e-1"},
        {"lives = 5", "lives = +5"},
        {"lives = 5", "lives = 5.0"},
        {"lives = 5", "lives = 5,0"},
        {"lives = 5", "lives = \"5\""},
        {"yes", "TRUE"},
        {"#FF8000", "#ff8000ff # orange"},
        {"(300, 400)", "300, 400"},
        {"(300, 400)", "300,400"},
        {"(300, 400)", "[300, 400]"},
        {"(300, 400)", "\"(300, 400)\""},
        {"), (", "),\n("},
        {"), (", "), # first\r\n\n   # between\n   ("},
        {"(2.5, 50)", "(2.5, 50),"},
        {"(4, 5)", "(4, 5, 80),"},
        {"(1, 50), (2.5, 50)", "[(1, 50), (2.5, 50)]"},
        {"lives = 5\ngravity = -0.4", "gravity = -0.4\nlives = 5"},
    };
    mq_arena arena = {0};
    const char *expected = resolved_text(&arena, MQ_STR(clean));
    for (int i = 0; i < MQ_COUNT(changes); i++)
        assert_string_equal(resolved_text(&arena, replaced(&arena, changes[i][0], changes[i][1])),
                            expected);
    mq_arena_free(&arena);
}

TEST(every_encoding_reads_the_same_and_is_written_back_the_same)
{
    static const mq_encoding encodings[] = {{MQ_UTF8, true},      {MQ_UTF16_LE, true},
                                            {MQ_UTF16_BE, true},  {MQ_UTF16_LE, false},
                                            {MQ_UTF16_BE, false}, {MQ_WINDOWS_1252, false}};
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(encodings); i++) {
        mq_str bytes = mq_text_encode(&arena, MQ_STR(clean), encodings[i]);
        assert_int_equal(mq_text_encoding(bytes).charset, encodings[i].charset);
        assert_int_equal(mq_text_encoding(bytes).has_mark, encodings[i].has_mark);
        assert_string_equal(mq_text_decode(&arena, bytes).data, clean);
        assert_string_equal(resolved_text(&arena, bytes), resolved_text(&arena, MQ_STR(clean)));
    }
    assert_string_equal(mq_text_decode(&arena, MQ_STR("\x93\xE9\x80")).data,
                        "\xE2\x80\x9C\xC3\xA9\xE2\x82\xAC");
    assert_string_equal(mq_text_decode(&arena, MQ_STR("\xFF\xFE\x3D\xD8\x00\xDE")).data,
                        "\xF0\x9F\x98\x80");
    mq_str greek = MQ_STR("\xCE\xA9");
    assert_true(mq_str_equal(mq_text_encode(&arena, greek, (mq_encoding){MQ_WINDOWS_1252}), greek));
    mq_arena_free(&arena);
}

TEST(sections_come_in_any_order)
{
    mq_arena arena = {0};
    assert_string_equal(resolved_text(&arena, MQ_STR("[thing]\nid=a\n[level]\nlives=1")),
                        resolved_text(&arena, MQ_STR("[level]\nlives=1\n[thing]\nid=a")));
    mq_arena_free(&arena);
}

TEST(a_hash_is_a_comment_only_between_spaces_and_outside_quotes)
{
    static const char *const names[][2] = {
        {"Level #1", "Level #1"},
        {"Level # 1", "Level"},
        {"\"a # b\" # c", "a # b"},
        {"# only a comment", ""},
        {"a=b: c; d", "a=b: c; d"},
        {"'Tis Bob's # note", "'Tis Bob's"},
        {"\"Go\" and \"Stop\"", "\"Go\" and \"Stop\""},
        {"\"C:\\games \\\"x\\\"\"", "C:\\games \"x\""},
        {"Ready,\n  steady", "Ready, steady"},
        {"Ready,", "Ready,"},
    };
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(names); i++) {
        const char *text = mq_format(&arena, "[level]\nname = %s\nlives = 1\n", names[i][0]);
        assert_string_equal(load_sample(&arena, text)->name, names[i][1]);
    }
    mq_arena_free(&arena);
}

TEST(lists_know_their_commas)
{
    mq_arena arena = {0};
    const Sample *sample = load_sample(&arena, "[level]\nlives = 1\n"
                                               "gaps = 100,300,500\n"
                                               "files = 4, 100\n"
                                               "palette = #010203,\n#040506\n"
                                               "facts = \"a, b\", c (d, e),\n  Note: f\n");
    assert_true(sample->gaps.count == 3 && sample->gaps.items[1] == 300);
    assert_true(sample->files.count == 1 && sample->files.items[0].size == 4);
    assert_true(sample->palette.count == 2 && sample->palette.items[1] == 0x040506FF);
    require(sample->facts.count == 3);
    assert_string_equal(sample->facts.items[0], "a, b");
    assert_string_equal(sample->facts.items[1], "c (d, e)");
    assert_string_equal(sample->facts.items[2], "Note: f");
    mq_arena_free(&arena);
}

TEST(overrides_replace_values_and_own_their_errors)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_file file = {"a.pinfo", MQ_STR(clean)};
    const mq_override sets[] = {{"Level.Lives", "7", "--set"},
                                {"gravity", "0,5", "--set"},
                                {"gravty", "1", "--set"},
                                {"wraps", "maybe", "--set"}};
    mq_load_options options = {.overrides = sets, .override_count = 2};
    const Sample *sample = mq_pinfo_load(&arena, file, &sample_schema, options, &errors);
    require(sample);
    assert_true(sample->lives == 7 && sample->gravity == 0.5);
    options.override_count = 4;
    assert_null(mq_pinfo_load(&arena, file, &sample_schema, options, &errors));
    assert_string_equal(mq_errors_text(&arena, &errors),
                        "--set: unknown key 'gravty'; did you mean 'gravity'?\n"
                        "--set: 'wraps' must be yes or no, not 'maybe'\n");
    mq_arena_free(&arena);
}

TEST(names_are_checked_only_against_a_given_vocabulary)
{
    static const char *const textures[] = {"rock_0", NULL};
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_file file = {"a.pinfo", MQ_STR("[level]\nlives=1\ntexture=Rock0\n[thing]\nid=a")};
    assert_string_equal(load_sample(&arena, file.bytes.data)->texture, "Rock0");
    mq_vocabularies words = {{{"texture", textures, 1}}, 1};
    mq_load_options options = {.vocabularies = &words};
    const Sample *sample = mq_pinfo_load(&arena, file, &sample_schema, options, &errors);
    require(sample);
    assert_string_equal(sample->texture, "rock_0");
    assert_string_equal(mq_vocabulary_find(&words, "thing")->words[0], "a");
    file.bytes = MQ_STR("[level]\nlives=1\ntexture=sock");
    assert_null(mq_pinfo_load(&arena, file, &sample_schema, options, &errors));
    assert_contains(mq_errors_text(&arena, &errors), "unknown texture 'sock'");
    mq_arena_free(&arena);
}

TEST(peek_needs_no_schema)
{
    mq_arena arena = {0};
    mq_file file = {"a.pinfo", MQ_STR("junk\n[Level]\nGAME: \"wave\" # yes\n")};
    assert_string_equal(mq_pinfo_peek(&arena, file, "level", "game"), "wave");
    mq_place place = {0};
    assert_non_null(mq_pinfo_peek_at(&arena, file, "level", "game", &place));
    assert_true(place.line == 3 && place.column == 7);
    assert_null(mq_pinfo_peek(&arena, file, "level", "name"));
    assert_null(mq_pinfo_peek(&arena, file, "thing", "game"));
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_type_is_bound),
              cmocka_unit_test(untidy_files_read_as_the_clean_one),
              cmocka_unit_test(every_encoding_reads_the_same_and_is_written_back_the_same),
              cmocka_unit_test(sections_come_in_any_order),
              cmocka_unit_test(a_hash_is_a_comment_only_between_spaces_and_outside_quotes),
              cmocka_unit_test(lists_know_their_commas),
              cmocka_unit_test(overrides_replace_values_and_own_their_errors),
              cmocka_unit_test(names_are_checked_only_against_a_given_vocabulary),
              cmocka_unit_test(peek_needs_no_schema));
}
