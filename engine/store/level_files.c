/* Reading what a path names: a level, a folder of levels, a replay, a save or a link. */
#include "marquee/store/files.h"

#include "marquee/store/links.h"

/* A file comes first, however it is named. */
static bool names_link(const mq_file_ops *files, const char *path)
{
    return mq_is_link(mq_str_from(path)) && mq_path_inspect(files, path).kind == MQ_PATH_MISSING;
}

/* Anything but a run. */
static bool open_levels(const mq_file_ops *files, mq_arena *arena, const char *path,
                        mq_opened *opened, mq_errors *errors)
{
    *opened = (mq_opened){.warnings.arena = arena};
    if (names_link(files, path))
        return mq_link_read(arena, mq_str_from(path), opened, errors);
    if (mq_path_inspect(files, path).kind == MQ_PATH_FOLDER)
        return mq_level_folder_read(files, arena, path, &opened->files, &opened->warnings, errors);
    mq_file *file = MQ_NEW(arena, mq_file);
    file->name = path;
    opened->files = (mq_level_files){file, 1};
    return mq_path_read(files, arena, path, MQ_MAX_PINFO_BYTES, &file->bytes, errors);
}

bool mq_level_files_read(const mq_file_ops *files, mq_arena *arena, const char *path,
                         mq_level_files *levels, mq_errors *errors)
{
    mq_opened opened;
    bool whole = open_levels(files, arena, path, &opened, errors);
    *levels = opened.files;
    if (whole && (opened.run_kind != MQ_NOT_A_RUN || !levels->count))
        return mq_fail(errors, levels->items[0].name, "it holds a %s, and no level",
                       opened.challenge ? "challenge" : "replay");
    return whole;
}

bool mq_open_path(const mq_file_ops *files, mq_arena *arena, const char *path, mq_opened *opened,
                  mq_errors *errors)
{
    mq_str name = mq_str_from(path);
    if (mq_path_ends_with(name, ".pinfo") || mq_path_inspect(files, path).kind == MQ_PATH_FOLDER ||
        names_link(files, path))
        return open_levels(files, arena, path, opened, errors);

    mq_file *file = MQ_NEW(arena, mq_file);
    file->name = path;
    *opened = (mq_opened){.files = {file, 1}, .warnings.arena = arena};
    if (!mq_path_read(files, arena, path, MQ_MAX_RUN_FILE_BYTES, &file->bytes, errors))
        return false;
    /* By its name too, so that a damaged replay is not explained as a bad level. */
    opened->run_kind = mq_run_kind_of(file->bytes);
    if (opened->run_kind == MQ_NOT_A_RUN && mq_path_ends_with(name, ".mqreplay"))
        opened->run_kind = MQ_REPLAY;
    if (opened->run_kind == MQ_NOT_A_RUN && mq_path_ends_with(name, ".mqsave"))
        opened->run_kind = MQ_SAVE;
    return opened->run_kind != MQ_NOT_A_RUN || file->bytes.size <= MQ_MAX_PINFO_BYTES ||
           mq_fail(errors, path, "the file is over the limit of 4 MiB for a level");
}
