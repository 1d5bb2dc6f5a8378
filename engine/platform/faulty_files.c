#include "marquee/platform/faulty_files.h"

enum { LOOKS, CHANGES };

/* Counts an operation, and says how it fails, if it does. */
static mq_io fault(mq_faulty_files *faulty, int effect)
{
    faulty->operations++;
    if (faulty->fail_at > 0 && (faulty->operations == faulty->fail_at ||
                                (faulty->crash && faulty->operations > faulty->fail_at)))
        return faulty->error;
    return faulty->read_only && effect == CHANGES ? MQ_IO_DENIED : MQ_IO_OK;
}

static mq_io faulty_info(void *self, const char *path, mq_path_info *info)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    mq_io failure = fault(self, LOOKS);
    return failure ? failure : real->info(real->self, path, info);
}

static mq_io faulty_read(void *self, const char *path, size_t limit, mq_buffer *out)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    mq_io failure = fault(self, LOOKS);
    return failure ? failure : real->read(real->self, path, limit, out);
}

static mq_io faulty_write(void *self, const char *path, mq_str bytes)
{
    mq_faulty_files *faulty = self;
    const mq_file_ops *real = faulty->real;
    mq_io failure = fault(faulty, CHANGES);
    if (failure && faulty->operations == faulty->fail_at && !faulty->read_only)
        real->write(real->self, path, mq_str_slice(bytes, 0, bytes.size / 2));
    return failure ? failure : real->write(real->self, path, bytes);
}

static mq_io faulty_flush(void *self, const char *path)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    mq_io failure = fault(self, CHANGES);
    return failure ? failure : real->flush(real->self, path);
}

static mq_io faulty_rename(void *self, const char *from, const char *to)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    mq_io failure = fault(self, CHANGES);
    return failure ? failure : real->rename(real->self, from, to);
}

static mq_io faulty_remove(void *self, const char *path)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    mq_io failure = fault(self, CHANGES);
    return failure ? failure : real->remove(real->self, path);
}

static mq_io faulty_make_folder(void *self, const char *path)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    mq_io failure = fault(self, CHANGES);
    return failure ? failure : real->make_folder(real->self, path);
}

static mq_io faulty_list(void *self, const char *folder, mq_name_visitor *visit, void *context)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    mq_io failure = fault(self, LOOKS);
    return failure ? failure : real->list(real->self, folder, visit, context);
}

static mq_io faulty_lock(void *self, const char *path, intptr_t *held)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    mq_io failure = fault(self, CHANGES);
    return failure ? failure : real->lock(real->self, path, held);
}

/* Even after a crash, since the system releases a dead program's locks. */
static void faulty_unlock(void *self, intptr_t held)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    real->unlock(real->self, held);
}

static const char *faulty_resolve(void *self, mq_arena *arena, const char *path)
{
    const mq_file_ops *real = ((mq_faulty_files *)self)->real;
    return real->resolve(real->self, arena, path);
}

mq_faulty_files *mq_faulty_files_new(mq_arena *arena, const mq_file_ops *real)
{
    mq_faulty_files *faulty = MQ_NEW(arena, mq_faulty_files);
    faulty->real = real;
    faulty->error = MQ_IO_FULL;
    faulty->ops = (mq_file_ops){.self = faulty,
                                .info = faulty_info,
                                .read = faulty_read,
                                .write = faulty_write,
                                .flush = faulty_flush,
                                .rename = faulty_rename,
                                .remove = faulty_remove,
                                .make_folder = faulty_make_folder,
                                .list = faulty_list,
                                .lock = faulty_lock,
                                .unlock = faulty_unlock,
                                .resolve = faulty_resolve};
    return faulty;
}
