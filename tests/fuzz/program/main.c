/* marquee-fuzz: libFuzzer's entry points, for the target that $FUZZ_TARGET names. If $FUZZ_SEEDS
 * names a folder, that target's seeds are written there first. tests/fuzz/run sets both. */
#include "../fuzz.h"

#include "marquee/platform/disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

enum { RECENT_INPUTS = 64 };

/* libFuzzer passes no context. */
static struct {
    Bench *bench;
    const Target *target;
    int sown, accepted;
    mq_buffer recent[RECENT_INPUTS]; /* that were accepted */
} session;

static void write_seed(void *folder, mq_str input)
{
    Bench *bench = session.bench;
    const char *path = mq_format(&bench->arena, "%s/seed%d", (char *)folder, session.sown++);
    const mq_file_ops *files = mq_system_files();
    fuzz_require(bench, files->write(files->self, path, input) == MQ_IO_OK,
                 "$FUZZ_SEEDS is a folder that can be written");
}

static void report(void)
{
    fprintf(stderr, "stat::inputs_accepted: %d\n", session.accepted);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc, (void)argv;
    const char *name = getenv("FUZZ_TARGET");
    for (const Target *const *target = fuzz_targets; *target; target++) {
        if (!name)
            puts((*target)->name);
        else if (strcmp(name, (*target)->name) == 0)
            session.target = *target;
    }
    if (!session.target) {
        fputs("Set FUZZ_TARGET to a target's name. Without it, they are listed.\n", stderr);
        exit(name ? 2 : 0);
    }
    session.bench = bench_open();
    if (getenv("FUZZ_SEEDS"))
        session.target->sow(session.bench, (Seeds){getenv("FUZZ_SEEDS"), write_seed});
    atexit(report);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mq_str input = {(const char *)data, size};
    if (fuzz_take(session.bench, session.target, input)) {
        mq_buffer *recent = &session.recent[session.accepted++ % RECENT_INPUTS];
        recent->arena = &session.bench->lasting;
        recent->size = 0;
        mq_buffer_add(recent, input);
    }
    return 0;
}

/* Two changes in three know the format, where the target does. Most of libFuzzer's corpus is inputs
 * that are refused, so half of those changes start from a recent one that was not. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    bench_reset(session.bench, seed);
    mq_str changed = {0};
    if (session.target->mutate && bench_roll(session.bench, 3) > 0) {
        mq_str input = {mq_str_copy(&session.bench->arena, (mq_str){(char *)data, size}), size};
        if (session.accepted >= RECENT_INPUTS && bench_roll(session.bench, 2) == 0)
            input = mq_buffer_str(&session.recent[bench_roll(session.bench, RECENT_INPUTS)]);
        changed = session.target->mutate(session.bench, input);
    }
    if (changed.size == 0 || changed.size > room)
        return LLVMFuzzerMutate(data, size, room);
    memcpy(data, changed.data, changed.size);
    return changed.size;
}
