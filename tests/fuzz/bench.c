#include "fuzz.h"

#include "marquee/base/hash.h"
#include "marquee/platform/disk.h"

#include <stdio.h>
#include <stdlib.h>

const Target *const fuzz_targets[] = {
    &level_target,     &data_target,   &state_target, &run_target,     &script_target,
    &store_target,     &export_target, &atlas_target, &effects_target, &track_target,
    &recording_target, &link_target,   NULL};

Bench *bench_open(void)
{
    Bench *bench = calloc(1, sizeof *bench);
    if (!bench)
        abort();
    bench->games = mq_listed_games();
    bench->headless = mq_headless_new(&bench->lasting, (mq_headless_options){0});
    bench->audio = mq_audio_new(&bench->lasting);
    bench->library = mq_library_open(
        (mq_library_options){mq_embedded_packs(), mq_headless_platform(bench->headless), OVERLAY});
    bench->canvas = mq_canvas_open(bench->library);
    bench->files = mq_library_files(bench->library);
    bench_reset(bench, 0);
    return bench;
}

void bench_close(Bench *bench)
{
    mq_canvas_close(bench->canvas);
    mq_library_close(bench->library);
    mq_arena_free(&bench->arena);
    mq_arena_free(&bench->scratch);
    mq_arena_free(&bench->lasting);
    free(bench);
}

void bench_reset(Bench *bench, uint64_t seed)
{
    mq_arena_clear(&bench->arena);
    mq_arena_clear(&bench->scratch);
    bench->errors = (mq_errors){.arena = &bench->arena};
    bench->random = (mq_random){seed};
}

int bench_roll(Bench *bench, int count)
{
    return mq_random_int(&bench->random, 0, count - 1);
}

mq_str bench_read(Bench *bench, const char *path)
{
    mq_str bytes = {0};
    fuzz_require(bench,
                 mq_path_read(mq_system_files(), &bench->arena, path, MQ_MAX_PINFO_BYTES, &bytes,
                              &bench->errors),
                 "the fuzzer is run from the root of the checkout");
    return bytes;
}

const char *overlay_put(Bench *bench, const char *name, mq_str bytes)
{
    const mq_file_ops *files = mq_headless_platform(bench->headless)->files;
    const char *path = mq_format(&bench->arena, OVERLAY "/%s", name);
    const char *folder = mq_str_copy(&bench->arena, mq_path_folder(mq_str_from(path)));
    fuzz_require(bench,
                 mq_path_make_folders(files, folder, &bench->errors) &&
                     files->write(files->self, path, bytes) == MQ_IO_OK,
                 "the overlay can be written");
    return path;
}

void overlay_remove(Bench *bench, const char *path)
{
    const mq_file_ops *files = mq_headless_platform(bench->headless)->files;
    files->remove(files->self, path);
}

mq_str bench_shipped(Bench *bench, const char *name)
{
    mq_file file = {0};
    bench->files.read(bench->files.self, &bench->arena, name, &file, &bench->errors);
    return file.bytes;
}

void fuzz_require(Bench *bench, bool holds, const char *promise)
{
    if (holds)
        return;
    fprintf(stderr, "BROKEN PROMISE: %s\n%s", promise,
            mq_errors_text(&bench->arena, &bench->errors));
    abort();
}

bool fuzz_take(Bench *bench, const Target *target, mq_str input)
{
    bench_reset(bench, mq_hash(input, 0));
    /* Files are read with a NUL after them, and no more. */
    bool accepted = target->take(bench, (mq_str){mq_str_copy(&bench->arena, input), input.size});
    fuzz_require(bench, accepted || bench->errors.total > 0, "a refusal says why");
    return accepted;
}
