/* Runs the fuzz targets without libFuzzer: on their seeds, and on each input that ever broke one,
 * which is kept as findings/TARGET/what-it-shows. */
#include "fuzz.h"
#include "support/test.h"

#include "marquee/platform/disk.h"

/* Of each target's seeds, this many are tried: the fuzzer itself starts with all of them. */
#define SEEDS_TRIED 5

typedef struct {
    mq_arena arena;
    mq_buffer inputs;
    int count;
} Harvest;

static void keep(void *self, mq_str input)
{
    Harvest *harvest = self;
    mq_str copy = {mq_str_copy(&harvest->arena, input), input.size};
    *(mq_str *)mq_buffer_extend(&harvest->inputs, sizeof copy) = copy;
    harvest->count++;
}

/* A target that refused its own seeds would never get past the reader's first check. */
static void every_target_accepts_its_seeds(void **fixture)
{
    Bench *bench = *fixture;
    for (const Target *const *target = fuzz_targets; *target; target++) {
        Harvest harvest = {.inputs.arena = &harvest.arena};
        bench_reset(bench, 0);
        (*target)->sow(bench, (Seeds){&harvest, keep});
        require(harvest.count > 0);
        const mq_str *inputs = (const void *)harvest.inputs.data;
        for (int i = 0; i < harvest.count; i += 1 + harvest.count / SEEDS_TRIED)
            if (!fuzz_take(bench, *target, inputs[i]))
                fail_msg("%s, seed %d: %s", (*target)->name, i,
                         mq_errors_text(&bench->arena, &bench->errors));
        mq_arena_free(&harvest.arena);
    }
}

static void every_finding_stays_fixed(void **fixture)
{
    Bench *bench = *fixture;
    mq_arena arena = {0};
    int count = 0;
    for (const Target *const *target = fuzz_targets; *target; target++) {
        const char *folder = mq_format(&arena, "tests/fuzz/findings/%s", (*target)->name);
        mq_entries entries = mq_path_list(mq_system_files(), &arena, folder);
        MQ_EACH (const mq_entry, entry, entries) {
            const char *path = mq_format(&arena, "%s/%s", folder, entry->name);
            mq_str input = bench_read(bench, path);
            print_message("%s\n", path);
            fuzz_take(bench, *target, (mq_str){mq_str_copy(&arena, input), input.size});
            count++;
        }
    }
    assert_true(count > 0);
    mq_arena_free(&arena);
}

int main(void)
{
    Bench *bench = bench_open();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_target_accepts_its_seeds, bench),
        cmocka_unit_test_prestate(every_finding_stays_fixed, bench),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    bench_close(bench);
    return failed;
}
