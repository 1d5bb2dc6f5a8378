#include "sample.h"

#include "marquee/base/hash.h"

#include <inttypes.h>

static uint64_t draw(uint64_t *seed, uint64_t limit)
{
    *seed = mq_hash(MQ_STR("next"), *seed);
    return *seed % limit;
}

static const char *hostile_text(mq_arena *arena, uint64_t *seed)
{
    static const char *const pieces[] = {"../x",
                                         "CON",
                                         "%s",
                                         "a=b # c",
                                         "<b>",
                                         " ",
                                         "#",
                                         ";",
                                         ",",
                                         "\"",
                                         "'",
                                         "\\",
                                         "\\n",
                                         "\\u0041",
                                         "\n",
                                         "\r",
                                         "\t",
                                         "(",
                                         ")",
                                         "[level]",
                                         ":",
                                         "\x01",
                                         "\x7F",
                                         "\xC2\xA0",
                                         "\xE2\x80\x9C",
                                         "\xE2\x80\x99",
                                         "\xEF\xBB\xBF",
                                         "\xE2\x88\x92",
                                         "\xF0\x9F\x98\x80",
                                         "1",
                                         "\nlives = 2\n"};
    mq_buffer text = {.arena = arena};
    for (uint64_t left = draw(seed, 6); left > 0; left--)
        mq_buffer_add_text(&text, pieces[draw(seed, MQ_COUNT(pieces))]);
    return mq_buffer_str(&text).data;
}

TEST(any_text_is_stored_as_typed)
{
    mq_arena arena = {0};
    for (uint64_t seed = 1, round = 0; round < 3000; round++) {
        mq_arena_clear(&arena);
        Sample sample = *load_sample(&arena, "[level]\nlives = 1\nfacts = a, b");
        sample.name = hostile_text(&arena, &seed);
        sample.facts.items[0] = hostile_text(&arena, &seed);
        sample.facts.items[1] = hostile_text(&arena, &seed);
        mq_buffer file = {.arena = &arena};
        mq_pinfo_write(&file, &sample_schema, &sample);
        const Sample *read = load_sample(&arena, file.data);
        assert_string_equal(read->name, sample.name);
        require(read->facts.count == 2);
        assert_string_equal(read->facts.items[0], sample.facts.items[0]);
        assert_string_equal(read->facts.items[1], sample.facts.items[1]);
    }
    mq_arena_free(&arena);
}

TEST(resolved_text_gives_back_every_number_exactly)
{
    mq_arena arena = {0};
    for (uint64_t seed = 2, round = 0; round < 4000; round++) {
        mq_arena_clear(&arena);
        uint64_t digits = draw(&seed, UINT64_MAX);
        digits >>= draw(&seed, 64);
        const char *text = mq_format(&arena, "[level]\nlives=1\ngravity=-0.%" PRIu64 "e%d", digits,
                                     (int)draw(&seed, 22) - 12);
        const char *resolved = resolved_text(&arena, mq_str_from(text));
        if (load_sample(&arena, text)->gravity != load_sample(&arena, resolved)->gravity)
            fail_msg("%s\nbecame\n%s", text, resolved);
    }
    mq_arena_free(&arena);
}

TEST(resolved_text_has_the_defaults_and_no_comments)
{
    mq_arena arena = {0};
    mq_str file = MQ_STR("# hi\n[THING]\nheading:0\nid:a\nfollows:A\n[level]\nlives: +3.0 # few");
    assert_string_equal(resolved_text(&arena, file),
                        "[level]\nname = Untitled\nlives = 3\ngravity = 1\nwraps = no\n"
                        "theme = dusk\ncolor = #FFFFFFFF\nfiles = (1, 100)\n\n"
                        "[thing]\nid = a\nat = (0, 0)\nheading = 0\nfollows = a\n");
    mq_arena_free(&arena);
}

/* Whatever a damaged file turns into, it is refused with a place, or it resolves to a fixed point.
 */
TEST(damaged_files_are_refused_or_stable)
{
    static const char start[] = "[level]\nlives = 2\nname = \"a\"\nfiles = (1, 50),\n (2, 50)\n"
                                "facts = x, 'y'\ngaps = 1, 2\n[thing]\nid = a\nat = 1, 2\n";
    static const char marks[] = "()[],\"'#;=:\\ \n\r-.0e\xE2\x80";
    mq_arena arena = {0};
    int accepted = 0;
    for (uint64_t seed = 3, round = 0; round < 6000; round++) {
        mq_arena_clear(&arena);
        char *text = mq_str_copy(&arena, MQ_STR(start));
        for (int i = 0; i < 2; i++) {
            uint64_t at = draw(&seed, sizeof start - 1);
            text[at] = marks[draw(&seed, sizeof marks - 1)];
        }
        mq_errors errors = {.arena = &arena};
        mq_str resolved = {0};
        if (mq_pinfo_load(&arena, (mq_file){"a", mq_str_from(text)}, &sample_schema,
                          (mq_load_options){.resolved = &resolved}, &errors)) {
            assert_string_equal(resolved_text(&arena, resolved), resolved.data);
            accepted++;
        } else {
            assert_true(errors.count > 0 && errors.items[0].place.column > 0);
        }
    }
    assert_true(accepted > 50);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(any_text_is_stored_as_typed),
              cmocka_unit_test(resolved_text_gives_back_every_number_exactly),
              cmocka_unit_test(resolved_text_has_the_defaults_and_no_comments),
              cmocka_unit_test(damaged_files_are_refused_or_stable));
}
