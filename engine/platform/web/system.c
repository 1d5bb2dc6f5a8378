/* Files in the page's storage. Folders are only the beginnings of names there. */
#include "system.h"

#include "host.h"

#include <string.h>

static mq_io web_info(void *self, const char *path, mq_path_info *info)
{
    (void)self;
    double size = host_file_size(path);
    if (size == HOST_MISSING)
        return MQ_IO_MISSING;
    *info = (mq_path_info){MQ_PATH_FOLDER, .stamp = 1};
    if (size != HOST_FOLDER) {
        uint64_t milliseconds = (uint64_t)host_file_modified(path);
        *info = (mq_path_info){MQ_PATH_FILE, .size = (uint64_t)size,
                               .modified = (int64_t)(milliseconds / 1000), .stamp = milliseconds};
    }
    return MQ_IO_OK;
}

static mq_io web_read(void *self, const char *path, size_t limit, mq_buffer *out)
{
    (void)self;
    double size = host_file_size(path);
    if (size < 0)
        return size == HOST_MISSING ? MQ_IO_MISSING : MQ_IO_IS_FOLDER;
    if (size > (double)limit)
        return MQ_IO_TOO_LARGE;
    host_take_answer(mq_buffer_extend(out, host_read_file(path)));
    return MQ_IO_OK;
}

static mq_io web_write(void *self, const char *path, mq_str bytes)
{
    (void)self;
    return host_write_file(path, bytes.data, bytes.size);
}

static mq_io web_rename(void *self, const char *from, const char *to)
{
    (void)self;
    return host_rename_file(from, to);
}

static mq_io web_remove(void *self, const char *path)
{
    (void)self;
    return host_file_size(path) == HOST_FOLDER ? MQ_IO_IS_FOLDER : host_remove_file(path);
}

static mq_io nothing_to_do(void *self, const char *path)
{
    (void)self;
    (void)path;
    return MQ_IO_OK;
}

static mq_io web_list(void *self, const char *folder, mq_name_visitor *visit, void *context)
{
    (void)self;
    mq_arena scratch = {0};
    size_t size = host_list_folder(folder);
    char *names = mq_arena_alloc(&scratch, size + 1);
    host_take_answer(names);
    for (const char *name = names; *name; name += strlen(name) + 1)
        visit(context, name);
    mq_arena_free(&scratch);
    return MQ_IO_OK;
}

/* A page has no lock that it can wait for. Reads go to the storage that tabs share, and a read, a
 * merge and a write take place within one frame of the one tab that has the player's attention. */
static mq_io web_lock(void *self, const char *path, intptr_t *held)
{
    (void)self;
    (void)path;
    *held = 0;
    return host_can_write_files() ? MQ_IO_OK : MQ_IO_DENIED;
}

static void web_unlock(void *self, intptr_t held)
{
    (void)self;
    (void)held;
}

static const char *web_resolve(void *self, mq_arena *arena, const char *path)
{
    (void)self;
    (void)arena;
    return path;
}

const mq_file_ops *mq_system_files(void)
{
    static const mq_file_ops files = {.info = web_info,
                                      .read = web_read,
                                      .write = web_write,
                                      .flush = nothing_to_do,
                                      .rename = web_rename,
                                      .remove = web_remove,
                                      .make_folder = nothing_to_do,
                                      .list = web_list,
                                      .lock = web_lock,
                                      .unlock = web_unlock,
                                      .resolve = web_resolve};
    return &files;
}

const char *mq_system_variable(mq_arena *arena, const char *name)
{
    (void)arena;
    (void)name;
    return NULL;
}

const char *mq_system_data_folder(mq_arena *arena)
{
    (void)arena;
    return "storage";
}

int mq_system_run(const char *const *words, mq_buffer *output, mq_buffer *complaint)
{
    (void)words;
    (void)output;
    (void)complaint;
    return MQ_NOT_STARTED;
}
