/* Files by the user's own path. */
#include "marquee/platform/disk.h"

#include "replace.h"
#include "system.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *mq_io_text(mq_io result)
{
    static const char *const texts[] = {
        [MQ_IO_OK] = "done",
        [MQ_IO_MISSING] = "there is no such file or folder",
        [MQ_IO_DENIED] = "permission is denied, or it is read-only",
        [MQ_IO_FULL] = "the disk is full",
        [MQ_IO_TOO_LARGE] = "it is too large",
        [MQ_IO_IS_FOLDER] = "it is a folder",
        [MQ_IO_NOT_FOLDER] = "a file stands where a folder should be",
        [MQ_IO_BUSY] = "another program is using it",
        [MQ_IO_BAD_NAME] = "its name is too long or not allowed",
        [MQ_IO_FAILED] = "the disk reported an error",
    };
    return texts[result];
}

static const char *size_text(mq_arena *arena, uint64_t size)
{
    if (size > 0 && size % (1 << 20) == 0)
        return mq_format(arena, "%" PRIu64 " MiB", size >> 20);
    if (size > 0 && size % (1 << 10) == 0)
        return mq_format(arena, "%" PRIu64 " KiB", size >> 10);
    return mq_format(arena, "%" PRIu64 " bytes", size);
}

bool mq_fail_to_read(mq_errors *errors, const char *path, mq_io result, size_t limit)
{
    if (result == MQ_IO_TOO_LARGE)
        return mq_fail(errors, path, "the file is larger than the limit of %s",
                       size_text(errors->arena, limit));
    return mq_fail(errors, path, "cannot be read: %s", mq_io_text(result));
}

bool mq_path_read(const mq_file_ops *files, mq_arena *arena, const char *path, size_t limit,
                  mq_str *bytes, mq_errors *errors)
{
    mq_buffer read = {.arena = arena};
    mq_io result = files->read(files->self, path, limit, &read);
    if (result != MQ_IO_OK)
        return mq_fail_to_read(errors, path, result, limit);
    *bytes = mq_buffer_str(&read);
    return true;
}

static mq_io write_by_kind(const mq_file_ops *files, mq_arena *scratch, const char *path,
                           mq_str bytes)
{
    mq_path_info info = {0};
    mq_io result = files->info(files->self, path, &info);
    if (result != MQ_IO_OK && result != MQ_IO_MISSING)
        return result;
    if (info.kind == MQ_PATH_FOLDER)
        return MQ_IO_IS_FOLDER;
    if (info.kind == MQ_PATH_DEVICE)
        return files->write(files->self, path, bytes);
    if (info.read_only)
        return MQ_IO_DENIED;
    return mq_replace_file(files, scratch, files->resolve(files->self, scratch, path), bytes, NULL);
}

bool mq_path_write(const mq_file_ops *files, const char *path, mq_str bytes, mq_errors *errors)
{
    mq_arena scratch = {0};
    mq_io result = write_by_kind(files, &scratch, path, bytes);
    mq_arena_free(&scratch);
    return result == MQ_IO_OK || mq_fail(errors, path, "cannot be written: %s", mq_io_text(result));
}

mq_path_info mq_path_inspect(const mq_file_ops *files, const char *path)
{
    mq_path_info info;
    return files->info(files->self, path, &info) == MQ_IO_OK ? info : (mq_path_info){0};
}

static void collect_entry(void *context, const char *name)
{
    mq_buffer *entries = context;
    mq_entry entry = {.name = mq_str_copy(entries->arena, mq_str_from(name))};
    memcpy(mq_buffer_extend(entries, sizeof entry), &entry, sizeof entry);
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const mq_entry *)a)->name, ((const mq_entry *)b)->name);
}

mq_entries mq_path_list(const mq_file_ops *files, mq_arena *arena, const char *folder)
{
    mq_buffer found = {.arena = arena};
    files->list(files->self, folder, collect_entry, &found);
    mq_entries entries = {(mq_entry *)(void *)found.data, (int)(found.size / sizeof(mq_entry))};
    if (entries.count > 1)
        qsort(entries.items, (size_t)entries.count, sizeof(mq_entry), compare_entries);
    MQ_EACH (mq_entry, entry, entries) {
        mq_arena_mark mark = mq_arena_here(arena);
        entry->info = mq_path_inspect(files, mq_format(arena, "%s/%s", folder, entry->name));
        mq_arena_rewind(arena, mark);
    }
    return entries;
}

bool mq_path_make_folders(const mq_file_ops *files, const char *folder, mq_errors *errors)
{
    mq_arena scratch = {0};
    mq_io result = mq_make_folders(files, &scratch, folder);
    mq_arena_free(&scratch);
    return result == MQ_IO_OK || mq_fail(errors, folder, "cannot be made: %s", mq_io_text(result));
}

const char *mq_home_folder(mq_arena *arena, const char *chosen, const char *program)
{
    if (!chosen)
        chosen = mq_system_variable(arena, "MARQUEE_HOME");
    return chosen ? chosen : mq_format(arena, "%s/%s", mq_system_data_folder(arena), program);
}
