#include "marquee/base/hash.h"
#include "marquee/base/record.h"

#include "support/test.h"
#include "support/toy.h"

enum { REEL_TICKS = 36000 };

static mq_str sample(mq_arena *arena, mq_run_kind kind, int ticks)
{
    mq_run *run = toy_start(&toy_rules, (mq_run_label){11, 22, MQ_AID_SLOWED, 33, "Zoë"});
    toy_play(run, ticks, 1);
    mq_str bytes = mq_run_encode(arena, run, kind, NULL);
    mq_run_free(run);
    return bytes;
}

/* The file with bytes overwritten just after `marker`, and a checksum to match. */
static mq_str forge(mq_arena *arena, mq_str file, mq_str marker, mq_str bytes)
{
    mq_buffer copy = {.arena = arena};
    mq_buffer_add(&copy, mq_str_slice(file, 0, file.size - 8));
    size_t at = 0;
    while (!mq_str_equal(mq_str_slice(file, at, at + marker.size), marker))
        require(++at < file.size);
    memcpy(copy.data + at + marker.size, bytes.data, bytes.size);
    mq_put_le(&copy, mq_hash(mq_buffer_str(&copy), 0), 8);
    return mq_buffer_str(&copy);
}

static const char *complaint(mq_arena *arena, mq_str bytes)
{
    mq_errors errors = {.arena = arena};
    mq_run *run = mq_run_decode(&toy_rules, (mq_file){"a.run", bytes}, NULL, &errors);
    if (run && mq_run_index(run, INT32_MAX))
        mq_run_check(run, "a.run", &errors);
    mq_run_free(run);
    return mq_errors_text(arena, &errors);
}

TEST(a_file_keeps_the_runs_label)
{
    mq_arena arena = {0};
    mq_run_summary summary;
    assert_true(
        mq_run_peek((mq_file){"a", sample(&arena, MQ_REPLAY, 70)}, &summary, &(mq_errors){&arena}));
    assert_true(summary.label.id == 11 && summary.label.seed == 22 && summary.label.date == 33);
    assert_int_equal(summary.label.aids, MQ_AID_SLOWED);
    assert_string_equal(summary.label.player, "Zoë");
    assert_int_equal(summary.length, 70);
    mq_arena_free(&arena);
}

TEST(every_cut_and_every_flipped_byte_is_noticed)
{
    mq_arena arena = {0};
    mq_str file = sample(&arena, MQ_SAVE, 70);
    char *copy = mq_arena_copy(&arena, file.data, file.size);
    assert_string_equal(complaint(&arena, file), "");
    for (size_t i = 0; i < file.size; i++) {
        assert_contains(complaint(&arena, (mq_str){copy, i}), "a.run: the file is ");
        copy[i] ^= 0x10;
        assert_contains(complaint(&arena, (mq_str){copy, file.size}), "a.run: the file is ");
        copy[i] ^= 0x10;
    }
    mq_arena_free(&arena);
}

TEST(a_fault_behind_the_checksum_is_named)
{
    mq_arena arena = {0};
    mq_str save = sample(&arena, MQ_SAVE, 200);
    const struct {
        mq_str marker, bytes;
        const char *expected;
    } cases[] = {
        {MQ_STR("MQSAVE\r\n"), MQ_STR("\3"), "newer release: its format is version 3"},
        {MQ_STR("rules_version\10\0\0\0"), MQ_STR("\7"), "newer release: its rules are version 7"},
        {MQ_STR("game\3\0\0\0"), MQ_STR("b"), "a run of the game 'boy'"},
        {MQ_STR("length\10\0\0\0"), MQ_STR("\0\0\0\1"), "limit of 24 hours"},
        {MQ_STR("length\10\0\0\0"), MQ_STR("\5"), "recorded input is malformed"},
        {MQ_STR("color\4\0\0\0"), MQ_STR("\5"), "'beads.color' is 5, outside 0 to 1"},
        {MQ_STR("\1x\10\0\0\0"), MQ_STR("\0\0\0\0\0\0\xF8\x7F"),
         "'beads.x' is not a finite number"},
        {MQ_STR("level\4\0\0\0"), MQ_STR("\2"), "its level is not one of the run's"},
        {MQ_STR("score\4\0\0\0"), MQ_STR("\177"), "not the one that was saved"},
        {MQ_STR("\3od"), MQ_STR("x"), "'odd' is missing"},
        {MQ_STR("worth = "), MQ_STR("x"), "a.run (its data file 2):"},
        {MQ_STR("worth = "), MQ_STR("2"), "plays differently from the recording in second 1"},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++)
        assert_contains(complaint(&arena, forge(&arena, save, cases[i].marker, cases[i].bytes)),
                        cases[i].expected);
    mq_arena_free(&arena);
}

TEST(a_replay_shorter_than_a_second_is_checked_too)
{
    mq_arena arena = {0};
    mq_str forged =
        forge(&arena, sample(&arena, MQ_REPLAY, 50), MQ_STR("seed\10\0\0\0"), MQ_STR("\1"));
    assert_contains(complaint(&arena, forged), "in second 1 (tick 50)");
    mq_arena_free(&arena);
}

static mq_run *open_under(const mq_rules *rules, mq_arena *arena, mq_str bytes)
{
    mq_errors errors = {.arena = arena};
    mq_run *run = mq_run_decode(rules, (mq_file){"a", bytes}, NULL, &errors);
    assert_string_equal(mq_errors_text(arena, &errors), "");
    require(run);
    return run;
}

/* The same run as format 1 had it: no course, no profile, and texts without names. */
static mq_str in_format_1(mq_arena *arena, mq_str file)
{
    mq_buffer out = {.arena = arena};
    mq_buffer_add(&out, mq_str_slice(file, 0, 8));
    mq_put_le(&out, 1, 4);
    mq_reader reader = {.rest = mq_str_slice(file, 12, file.size - 8)};
    for (mq_record record, text; mq_record_next(&reader, &record);) {
        if (mq_str_is(record.name, "content"))
            for (mq_reader texts = {.rest = record.body}; mq_record_next(&texts, &text);)
                mq_record_put(&out, "data", text.body);
        else if (!mq_str_is(record.name, "course") && !mq_str_is(record.name, "profile"))
            mq_record_put(&out, mq_str_copy(arena, record.name), record.body);
    }
    mq_put_le(&out, mq_hash(mq_buffer_str(&out), 0), 8);
    return mq_buffer_str(&out);
}

TEST(an_older_run_plays_as_it_was_under_newer_rules)
{
    mq_arena arena = {0};
    mq_run *old = toy_start(&toy_rules, (mq_run_label){.seed = 22});
    mq_run *new = toy_start(&toy_rules_2, (mq_run_label){.seed = 22});
    toy_play(old, 200, 1), toy_play(new, 200, 1);
    toy_play(old, 200, 2), toy_play(new, 200, 2);
    require(mq_run_head(old)->score > 0);
    assert_int_equal(mq_run_head(new)->score, TOY_WORTH_2 * mq_run_head(old)->score);

    for (int i = 0; i < 4; i++) {
        mq_str file = sample(&arena, i % 2 ? MQ_SAVE : MQ_REPLAY, 200);
        mq_run *run = open_under(&toy_rules_2, &arena, i < 2 ? in_format_1(&arena, file) : file);
        mq_run_seek(run, 200);
        toy_play(run, 200, 2);
        assert_int_equal(mq_run_hash(run), mq_run_hash(old));
        assert_int_equal(mq_bundle_course(mq_run_bundle(run), 1),
                         mq_bundle_course(mq_run_bundle(old), 1));
        /* Written again, it has gained nothing that the older rules would refuse. */
        assert_string_equal(complaint(&arena, mq_run_encode(&arena, run, MQ_REPLAY, NULL)), "");
        mq_run_free(run);
    }
    mq_run_free(old);
    mq_run_free(new);
    mq_arena_free(&arena);
}

TEST(a_summary_has_the_course_the_mode_and_the_owner)
{
    mq_arena arena = {0};
    mq_run *run = toy_start(&toy_rules_2, (mq_run_label){.seed = 5, .profile = "5a17c0de00000001"});
    mq_str file = mq_run_encode(&arena, run, MQ_SAVE, NULL);
    mq_run_summary summary;
    require(mq_run_peek((mq_file){"a", file}, &summary, &(mq_errors){&arena}));
    assert_int_equal(summary.course, mq_bundle_course(mq_run_bundle(run), 5));
    assert_string_equal(summary.label.profile, "5a17c0de00000001");
    assert_string_equal(summary.mode, "plain");
    require(mq_run_peek((mq_file){"a", in_format_1(&arena, file)}, &summary, &(mq_errors){&arena}));
    assert_true(!summary.course && !*summary.label.profile && summary.first_level == 1);
    assert_string_equal(summary.mode, "plain");
    mq_run_free(run);
    mq_arena_free(&arena);
}

TEST(a_whole_file_that_no_longer_binds_is_not_damaged)
{
    mq_arena arena = {0};
    mq_str save = sample(&arena, MQ_SAVE, 70);
    mq_rules careless = toy_rules_2; /* it gained a catalogue without saying since when */
    careless.catalogues[0].since = 0;
    const struct {
        const mq_rules *rules;
        mq_str file;
        mq_run_fault expected;
    } cases[] = {
        {&careless, save, MQ_RUN_UNBOUND},
        {&careless, in_format_1(&arena, save), MQ_RUN_UNBOUND},
        {&toy_rules, mq_str_slice(save, 0, save.size - 1), MQ_RUN_DAMAGED},
        {&toy_rules, forge(&arena, save, MQ_STR("MQSAVE\r\n"), MQ_STR("\7")), MQ_RUN_NEWER},
        {&toy_rules, forge(&arena, save, MQ_STR("game\3\0\0\0"), MQ_STR("b")), MQ_RUN_OTHER_GAME},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        mq_run_fault fault = MQ_RUN_SOUND;
        assert_null(mq_run_decode_or_fault(cases[i].rules, (mq_file){"a", cases[i].file}, NULL,
                                           &fault, &(mq_errors){&arena}));
        assert_int_equal(fault, cases[i].expected);
    }
    mq_arena_free(&arena);
}

typedef struct Shelf {
    mq_arena arena;
    MQ_POOL(mq_str, 16) reels;
} Shelf;

static bool put(void *self, uint64_t hash, mq_str reel)
{
    (void)hash;
    Shelf *shelf = self;
    shelf->reels.items[shelf->reels.count++] =
        (mq_str){mq_str_copy(&shelf->arena, reel), reel.size};
    return true;
}

static bool get(void *self, uint64_t hash, mq_str *reel)
{
    MQ_EACH (const mq_str, kept, ((Shelf *)self)->reels) {
        *reel = *kept;
        if (mq_hash(*kept, 0) == hash)
            return true;
    }
    return false;
}

TEST(saving_a_long_run_writes_each_finished_reel_once)
{
    Shelf shelf = {0};
    mq_shelf using = {&shelf, put, get};
    mq_run *run = toy_start(&toy_rules, (mq_run_label){0});
    size_t first_size = 0;
    mq_str save = {0};
    for (int reels = 1; reels <= 4; reels++) {
        toy_play(run, REEL_TICKS + 1, (uint64_t)reels);
        save = mq_run_encode(&shelf.arena, run, MQ_SAVE, &using);
        first_size = first_size ? first_size : save.size;
        assert_int_equal(shelf.reels.count, reels);
        assert_true(save.size < first_size + 200);
    }
    mq_run_seek(run, 3 * REEL_TICKS - 5);
    toy_play(run, 10, 9);
    save = mq_run_encode(&shelf.arena, run, MQ_SAVE, &using);
    assert_int_equal(shelf.reels.count, 5);

    mq_run *loaded =
        mq_run_decode(&toy_rules, (mq_file){"a", save}, &using, &(mq_errors){&shelf.arena});
    require(loaded);
    assert_true(mq_run_index(loaded, INT32_MAX) && !mq_run_divergence(loaded));
    assert_int_equal(mq_run_hash(loaded), mq_run_hash(run));
    assert_contains(complaint(&shelf.arena, save), "kept in a file beside it, is missing");
    mq_run_free(loaded);
    mq_run_free(run);
    mq_arena_free(&shelf.arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_file_keeps_the_runs_label),
              cmocka_unit_test(every_cut_and_every_flipped_byte_is_noticed),
              cmocka_unit_test(a_fault_behind_the_checksum_is_named),
              cmocka_unit_test(a_replay_shorter_than_a_second_is_checked_too),
              cmocka_unit_test(an_older_run_plays_as_it_was_under_newer_rules),
              cmocka_unit_test(a_summary_has_the_course_the_mode_and_the_owner),
              cmocka_unit_test(a_whole_file_that_no_longer_binds_is_not_damaged),
              cmocka_unit_test(saving_a_long_run_writes_each_finished_reel_once));
}
