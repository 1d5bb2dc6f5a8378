/* Files and the environment on Linux and other POSIX systems. */
#include "system.h"

#include "marquee/base/hash.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define STREAM_CHUNK_BYTES ((size_t)64 << 10)

static mq_io last_error(void)
{
    switch (errno) {
    case ENOENT:
        return MQ_IO_MISSING;
    case EACCES:
    case EPERM:
    case EROFS:
        return MQ_IO_DENIED;
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return MQ_IO_FULL;
    case EISDIR:
    case ENOTEMPTY:
        return MQ_IO_IS_FOLDER;
    case ENOTDIR:
        return MQ_IO_NOT_FOLDER;
    case EBUSY:
    case EWOULDBLOCK:
        return MQ_IO_BUSY;
    case ENAMETOOLONG:
    case ELOOP:
        return MQ_IO_BAD_NAME;
    default:
        return MQ_IO_FAILED;
    }
}

static mq_io outcome(int returned)
{
    return returned == 0 ? MQ_IO_OK : last_error();
}

static mq_io posix_info(void *self, const char *path, mq_path_info *info)
{
    (void)self;
    struct stat status;
    if (stat(path, &status) != 0)
        return last_error();
    uint64_t marks[] = {(uint64_t)status.st_ino, (uint64_t)status.st_size,
                        (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec};
    *info = (mq_path_info){.kind = S_ISDIR(status.st_mode)   ? MQ_PATH_FOLDER
                                   : S_ISREG(status.st_mode) ? MQ_PATH_FILE
                                                             : MQ_PATH_DEVICE,
                           .read_only = access(path, W_OK) != 0,
                           .size = (uint64_t)status.st_size,
                           .modified = status.st_mtim.tv_sec,
                           .stamp = mq_hash((mq_str){(const char *)marks, sizeof marks}, 0) | 1};
    return MQ_IO_OK;
}

/* Reads to the end and not to the stated size, which a pipe lacks and a growing file outruns. */
static mq_io read_open_file(int file, size_t limit, mq_buffer *out)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return last_error();
    if (S_ISDIR(status.st_mode))
        return MQ_IO_IS_FOLDER;
    if ((uint64_t)status.st_size > limit)
        return MQ_IO_TOO_LARGE;
    size_t room = (size_t)status.st_size + 1;
    for (size_t total = 0; total <= limit;) {
        if (room == 0)
            room = STREAM_CHUNK_BYTES;
        ssize_t got = read(file, mq_buffer_extend(out, room), room);
        size_t added = got > 0 ? (size_t)got : 0;
        room -= added;
        total += added;
        out->size -= room;
        out->data[out->size] = '\0';
        if (got == 0)
            return MQ_IO_OK;
        if (got < 0 && errno != EINTR)
            return last_error();
    }
    return MQ_IO_TOO_LARGE;
}

static mq_io posix_read(void *self, const char *path, size_t limit, mq_buffer *out)
{
    (void)self;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return last_error();
    mq_io result = read_open_file(file, limit, out);
    close(file);
    return result;
}

static mq_io posix_write(void *self, const char *path, mq_str bytes)
{
    (void)self;
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_TRUNC, 0666);
    if (file < 0)
        return last_error();
    mq_io result = MQ_IO_OK;
    while (bytes.size > 0 && result == MQ_IO_OK) {
        ssize_t put = write(file, bytes.data, bytes.size);
        if (put >= 0)
            bytes = mq_str_slice(bytes, (size_t)put, bytes.size);
        else if (errno != EINTR)
            result = last_error();
    }
    mq_io closed = outcome(close(file));
    return result == MQ_IO_OK ? closed : result;
}

static mq_io posix_flush(void *self, const char *path)
{
    (void)self;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return last_error();
    /* EINVAL: this file system has no way to flush. */
    mq_io result = fsync(file) == 0 || errno == EINVAL ? MQ_IO_OK : last_error();
    close(file);
    return result;
}

static mq_io posix_rename(void *self, const char *from, const char *to)
{
    (void)self;
    struct stat replaced;
    if (stat(to, &replaced) == 0 && S_ISREG(replaced.st_mode))
        chmod(from, replaced.st_mode & 0777);
    return outcome(rename(from, to));
}

static mq_io posix_remove(void *self, const char *path)
{
    (void)self;
    return outcome(remove(path));
}

static mq_io posix_make_folder(void *self, const char *path)
{
    (void)self;
    return mkdir(path, 0777) == 0 || errno == EEXIST ? MQ_IO_OK : last_error();
}

static mq_io posix_list(void *self, const char *folder, mq_name_visitor *visit, void *context)
{
    (void)self;
    DIR *listing = opendir(folder);
    if (!listing)
        return last_error();
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(context, entry->d_name);
    closedir(listing);
    return MQ_IO_OK;
}

static mq_io posix_lock(void *self, const char *path, intptr_t *held)
{
    (void)self;
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0)
        return last_error();
    for (int waited_ms = 0; waited_ms < MQ_LOCK_WAIT_MS; waited_ms += MQ_LOCK_RETRY_MS) {
        /* Where locks do not exist (some network mounts), saving without one beats not saving. */
        if (flock(file, LOCK_EX | LOCK_NB) == 0 || (errno != EWOULDBLOCK && errno != EINTR)) {
            *held = file;
            return MQ_IO_OK;
        }
        nanosleep(&(struct timespec){.tv_nsec = MQ_LOCK_RETRY_MS * 1000000L}, NULL);
    }
    close(file);
    return MQ_IO_BUSY;
}

static void posix_unlock(void *self, intptr_t held)
{
    (void)self;
    close((int)held);
}

static const char *posix_resolve(void *self, mq_arena *arena, const char *path)
{
    (void)self;
    char *real = realpath(path, NULL);
    if (real)
        path = mq_str_copy(arena, mq_str_from(real));
    free(real);
    return path;
}

const mq_file_ops *mq_system_files(void)
{
    static const mq_file_ops files = {.info = posix_info,
                                      .read = posix_read,
                                      .write = posix_write,
                                      .flush = posix_flush,
                                      .rename = posix_rename,
                                      .remove = posix_remove,
                                      .make_folder = posix_make_folder,
                                      .list = posix_list,
                                      .lock = posix_lock,
                                      .unlock = posix_unlock,
                                      .resolve = posix_resolve};
    return &files;
}

const char *mq_system_variable(mq_arena *arena, const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? mq_str_copy(arena, mq_str_from(value)) : NULL;
}

const char *mq_system_data_folder(mq_arena *arena)
{
    /* The XDG specification says to ignore a relative path. */
    const char *data = mq_system_variable(arena, "XDG_DATA_HOME");
    if (data && data[0] == '/')
        return data;
    const char *home = mq_system_variable(arena, "HOME");
    if (!home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : ".";
    }
    return mq_format(arena, "%s/.local/share", home);
}
