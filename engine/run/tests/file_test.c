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
        {MQ_STR("MQSAVE\r\n"), MQ_STR("\2"), "newer release: its format is version 2"},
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

TEST(an_older_run_keeps_its_version_under_newer_rules)
{
    mq_arena arena = {0};
    mq_rules newer = toy_rules;
    newer.version = 2;
    mq_run *run = mq_run_decode(&newer, (mq_file){"a", sample(&arena, MQ_SAVE, 200)}, NULL,
                                &(mq_errors){&arena});
    require(run);
    assert_int_equal(mq_run_bundle(run)->content.version, 1);
    toy_play(run, 200, 2);
    assert_string_equal(complaint(&arena, mq_run_encode(&arena, run, MQ_REPLAY, NULL)), "");
    mq_run_free(run);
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
              cmocka_unit_test(an_older_run_keeps_its_version_under_newer_rules),
              cmocka_unit_test(saving_a_long_run_writes_each_finished_reel_once));
}
