/* Reading what a path names: a level, a folder of levels, a replay or a save. */
#include "marquee/store/files.h"

#include "marquee/content/document.h"
#include "marquee/platform/disk.h"

static bool add_file(const mq_file_ops *files, mq_arena *arena, const char *path,
                     mq_level_files *levels, mq_errors *errors)
{
    mq_file *file = &levels->items[levels->count++];
    file->name = path;
    return mq_path_read(files, arena, path, MQ_MAX_PINFO_BYTES, &file->bytes, errors);
}

bool mq_level_files_read(const mq_file_ops *files, mq_arena *arena, const char *path,
                         mq_level_files *levels, mq_errors *errors)
{
    bool campaign = mq_path_inspect(files, path).kind == MQ_PATH_FOLDER;
    *levels = (mq_level_files){MQ_NEW_ARRAY(arena, mq_file, campaign ? MQ_MAX_LEVELS : 1)};
    if (!campaign)
        return add_file(files, arena, path, levels, errors);

    const char *slash = mq_str_ends_with(mq_str_from(path), "/") ? "" : "/";
    for (int number = 0;; number++) {
        const char *name = mq_format(arena, "%s%slevel%d.pinfo", path, slash, number);
        bool missing = mq_path_inspect(files, name).kind == MQ_PATH_MISSING;
        if (missing && number > 0)
            break;
        if (levels->count == MQ_MAX_LEVELS)
            return mq_fail(errors, path, "the folder is over the limit of %d levels in a campaign",
                           MQ_MAX_LEVELS);
        if (!missing && !add_file(files, arena, name, levels, errors))
            return false;
    }
    return levels->count > 0 || mq_fail(errors, path, "the folder has no level1.pinfo");
}

bool mq_open_path(const mq_file_ops *files, mq_arena *arena, const char *path, mq_opened *opened,
                  mq_errors *errors)
{
    mq_str name = mq_str_from(path);
    *opened = (mq_opened){MQ_NOT_A_RUN};
    if (mq_str_ends_with(name, ".pinfo") || mq_path_inspect(files, path).kind == MQ_PATH_FOLDER)
        return mq_level_files_read(files, arena, path, &opened->files, errors);

    mq_file *file = MQ_NEW(arena, mq_file);
    file->name = path;
    opened->files = (mq_level_files){file, 1};
    if (!mq_path_read(files, arena, path, MQ_MAX_RUN_FILE_BYTES, &file->bytes, errors))
        return false;
    /* By its name too, so that a damaged replay is not explained as a bad level. */
    opened->run_kind = mq_run_kind_of(file->bytes);
    if (opened->run_kind == MQ_NOT_A_RUN && mq_str_ends_with(name, ".mqreplay"))
        opened->run_kind = MQ_REPLAY;
    if (opened->run_kind == MQ_NOT_A_RUN && mq_str_ends_with(name, ".mqsave"))
        opened->run_kind = MQ_SAVE;
    return opened->run_kind != MQ_NOT_A_RUN || file->bytes.size <= MQ_MAX_PINFO_BYTES ||
           mq_fail(errors, path, "the file is over the limit of 4 MiB for a level");
}
