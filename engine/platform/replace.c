#include "replace.h"

static mq_io write_checked(const mq_file_ops *files, mq_arena *scratch, const char *path,
                           mq_str bytes)
{
    mq_buffer written = {.arena = scratch};
    mq_io result = files->write(files->self, path, bytes);
    if (result == MQ_IO_OK)
        result = files->flush(files->self, path);
    if (result == MQ_IO_OK)
        result = files->read(files->self, path, bytes.size, &written);
    if (result == MQ_IO_OK && !mq_str_equal(mq_buffer_str(&written), bytes))
        result = MQ_IO_FAILED;
    return result;
}

/* A copy and not a rename, so that there is no instant without the file. The copy is not flushed:
 * it matters only if the flushed file is damaged as well. */
static mq_io keep_backup(const mq_file_ops *files, mq_arena *scratch, const char *path,
                         const char *backup)
{
    mq_buffer old = {.arena = scratch};
    mq_io result = files->read(files->self, path, SIZE_MAX, &old);
    if (result != MQ_IO_OK)
        return result == MQ_IO_MISSING ? MQ_IO_OK : result;
    const char *temporary = mq_format(scratch, "%s" MQ_TEMPORARY_SUFFIX, backup);
    result = files->write(files->self, temporary, mq_buffer_str(&old));
    if (result == MQ_IO_OK)
        result = files->rename(files->self, temporary, backup);
    if (result != MQ_IO_OK)
        files->remove(files->self, temporary);
    return result;
}

mq_io mq_replace_file(const mq_file_ops *files, mq_arena *scratch, const char *path, mq_str bytes,
                      const char *backup)
{
    const char *temporary = mq_format(scratch, "%s" MQ_TEMPORARY_SUFFIX, path);
    mq_io result = write_checked(files, scratch, temporary, bytes);
    if (result == MQ_IO_OK && backup)
        result = keep_backup(files, scratch, path, backup);
    if (result == MQ_IO_OK)
        result = files->rename(files->self, temporary, path);
    if (result != MQ_IO_OK) {
        files->remove(files->self, temporary);
        return result;
    }
    /* The new file is in place, so a file system that cannot flush a folder is no failure. */
    files->flush(files->self, mq_str_copy(scratch, mq_path_folder(mq_str_from(path))));
    return MQ_IO_OK;
}

mq_io mq_make_folders(const mq_file_ops *files, mq_arena *scratch, const char *folder)
{
    mq_path_info info;
    mq_io result = files->info(files->self, folder, &info);
    if (result == MQ_IO_OK)
        return info.kind == MQ_PATH_FOLDER ? MQ_IO_OK : MQ_IO_NOT_FOLDER;
    if (result != MQ_IO_MISSING)
        return result;
    mq_str parent = mq_path_folder(mq_str_from(folder));
    if (parent.size > 0 && !mq_str_is(parent, folder)) {
        result = mq_make_folders(files, scratch, mq_str_copy(scratch, parent));
        if (result != MQ_IO_OK)
            return result;
    }
    return files->make_folder(files->self, folder);
}
