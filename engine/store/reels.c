/* The finished parts of a long save, which are files beside it. */
#include "marquee/store/files.h"

#include "marquee/platform/disk.h"

#include <inttypes.h>

const char *mq_reel_file_name(mq_arena *arena, uint64_t hash)
{
    return mq_format(arena, "%016" PRIx64 ".reel", hash);
}

typedef struct Beside {
    const mq_file_ops *files;
    mq_str folder;
    mq_arena arena;
} Beside;

static bool get_reel(void *self, uint64_t hash, mq_str *reel)
{
    Beside *beside = self;
    mq_arena *arena = &beside->arena;
    mq_arena_clear(arena);
    const char *path =
        mq_format(arena, "%.*s/%s", MQ_STR_ARGS(beside->folder), mq_reel_file_name(arena, hash));
    return mq_path_read(beside->files, arena, path, MQ_MAX_RUN_FILE_BYTES, reel,
                        &(mq_errors){.arena = arena});
}

mq_run *mq_decode_run_beside_or_fault(const mq_rules *rules, const mq_file_ops *files, mq_file file,
                                      mq_run_fault *fault, mq_errors *errors)
{
    Beside beside = {files, mq_path_folder(mq_str_from(file.name))};
    mq_run *run =
        mq_run_decode_or_fault(rules, file, &(mq_shelf){&beside, .get = get_reel}, fault, errors);
    mq_arena_free(&beside.arena);
    return run;
}

mq_run *mq_decode_run_beside(const mq_rules *rules, const mq_file_ops *files, mq_file file,
                             mq_errors *errors)
{
    mq_run_fault ignored;
    return mq_decode_run_beside_or_fault(rules, files, file, &ignored, errors);
}
