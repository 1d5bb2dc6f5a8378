/* The player's blobs. */
#include "marquee/platform/disk.h"

#include "replace.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BACKUP_SUFFIX ".bak"
#define DAMAGED_SUFFIX ".damaged"
#define LOCK_NAME ".lock"
#define MAX_PATH_BYTES 4096

struct mq_disk {
    const mq_file_ops *files;
    const char *root;
    mq_arena *scratch;    /* for paths and copies */
    mq_arena own_scratch; /* unless one is lent; it is given back with the lock */
    int lock_depth;
    intptr_t lock;
};

mq_disk *mq_disk_open(mq_arena *arena, const mq_file_ops *files, const char *root)
{
    mq_str trimmed = mq_str_from(root);
    while (trimmed.size > 1 && mq_str_ends_with(trimmed, "/"))
        trimmed.size--;
    mq_disk *disk = MQ_NEW(arena, mq_disk);
    *disk = (mq_disk){.files = files, .root = trimmed.size ? mq_str_copy(arena, trimmed) : "."};
    disk->scratch = &disk->own_scratch;
    return disk;
}

void mq_disk_lend_scratch(mq_disk *disk, mq_arena *scratch)
{
    disk->scratch = scratch;
}

const char *mq_disk_path(const mq_disk *disk, mq_arena *arena, const char *name)
{
    assert(name[0] != '/' && strncmp(name, "../", 3) != 0 && !strstr(name, "/../") &&
           !strchr(name, '\\'));
    return name[0] ? mq_format(arena, "%s/%s", disk->root, name) : disk->root;
}

static mq_io take_lock(mq_disk *disk)
{
    mq_io result = MQ_IO_OK;
    if (disk->lock_depth == 0) {
        result = mq_make_folders(disk->files, disk->scratch, disk->root);
        if (result == MQ_IO_OK)
            result = disk->files->lock(disk->files->self,
                                       mq_disk_path(disk, disk->scratch, LOCK_NAME), &disk->lock);
        if (result != MQ_IO_OK)
            mq_arena_free(&disk->own_scratch);
    }
    disk->lock_depth += result == MQ_IO_OK;
    return result;
}

bool mq_disk_lock(mq_disk *disk, mq_errors *errors)
{
    mq_io result = take_lock(disk);
    return result == MQ_IO_OK ||
           mq_fail(errors, disk->root, "cannot be written: %s", mq_io_text(result));
}

void mq_disk_unlock(mq_disk *disk)
{
    assert(disk->lock_depth > 0);
    if (--disk->lock_depth > 0)
        return;
    disk->files->unlock(disk->files->self, disk->lock);
    mq_arena_free(&disk->own_scratch);
}

typedef mq_io Change(mq_disk *disk, const char *path, mq_str bytes);

/* Makes one change under the lock. `verb` completes "cannot be ...". */
static bool change(mq_disk *disk, Change *make, const char *name, mq_str bytes, const char *verb,
                   mq_errors *errors)
{
    assert(name[0]);
    mq_io result = take_lock(disk);
    if (result == MQ_IO_OK) {
        mq_arena_mark mark = mq_arena_here(disk->scratch);
        result = make(disk, mq_disk_path(disk, disk->scratch, name), bytes);
        mq_arena_rewind(disk->scratch, mark);
        mq_disk_unlock(disk);
    }
    return result == MQ_IO_OK || mq_fail(errors, mq_disk_path(disk, errors->arena, name),
                                         "cannot be %s: %s", verb, mq_io_text(result));
}

static const char *backup_path(mq_arena *arena, const char *path)
{
    return mq_format(arena, "%s" BACKUP_SUFFIX, path);
}

static mq_io make_parent(mq_disk *disk, const char *path)
{
    const char *parent = mq_str_copy(disk->scratch, mq_path_folder(mq_str_from(path)));
    return mq_make_folders(disk->files, disk->scratch, parent);
}

static mq_io write_blob(mq_disk *disk, const char *path, mq_str bytes)
{
    mq_io result = make_parent(disk, path);
    if (result != MQ_IO_OK)
        return result;
    return mq_replace_file(disk->files, disk->scratch, path, bytes,
                           backup_path(disk->scratch, path));
}

static mq_io remove_tree(mq_disk *disk, const char *path)
{
    const mq_file_ops *files = disk->files;
    /* Tried first, so that a link is removed and never followed. */
    mq_io result = files->remove(files->self, path);
    if (result != MQ_IO_IS_FOLDER)
        return result == MQ_IO_MISSING ? MQ_IO_OK : result;
    mq_entries entries = mq_path_list(files, disk->scratch, path);
    MQ_EACH (const mq_entry, entry, entries) {
        result = remove_tree(disk, mq_format(disk->scratch, "%s/%s", path, entry->name));
        if (result != MQ_IO_OK)
            return result;
    }
    return files->remove(files->self, path);
}

static mq_io remove_blob(mq_disk *disk, const char *path, mq_str unused)
{
    (void)unused;
    /* The backup first: left behind by a crash, it would stand in for the blob. */
    mq_io result = remove_tree(disk, backup_path(disk->scratch, path));
    return result == MQ_IO_OK ? remove_tree(disk, path) : result;
}

static mq_io find_place_aside(mq_disk *disk, const char *path, const char **aside)
{
    *aside = mq_format(disk->scratch, "%s" DAMAGED_SUFFIX, path);
    for (int number = 2;; number++) {
        mq_path_info info;
        mq_io result = disk->files->info(disk->files->self, *aside, &info);
        if (result != MQ_IO_OK)
            return result == MQ_IO_MISSING ? MQ_IO_OK : result;
        *aside = mq_format(disk->scratch, "%s" DAMAGED_SUFFIX "%d", path, number);
    }
}

static mq_io move_aside(mq_disk *disk, const char *path)
{
    const char *aside;
    mq_io result = find_place_aside(disk, path, &aside);
    return result == MQ_IO_OK ? disk->files->rename(disk->files->self, path, aside) : result;
}

/* The backup goes first, or it would stand in for the blob. */
static mq_io set_blob_aside(mq_disk *disk, const char *path, mq_str unused)
{
    (void)unused;
    mq_io backup = move_aside(disk, backup_path(disk->scratch, path));
    if (backup != MQ_IO_OK && backup != MQ_IO_MISSING)
        return backup;
    mq_io blob = move_aside(disk, path);
    return blob == MQ_IO_MISSING ? backup : blob;
}

/* The damaged blob stays until the good bytes replace it, so a crash only repeats the repair. */
static mq_io repair_blob(mq_disk *disk, const char *path, mq_str good)
{
    const char *aside;
    mq_io result = find_place_aside(disk, path, &aside);
    return result == MQ_IO_OK ? mq_replace_file(disk->files, disk->scratch, path, good, aside)
                              : result;
}

bool mq_disk_write(mq_disk *disk, const char *name, mq_str bytes, mq_errors *errors)
{
    return change(disk, write_blob, name, bytes, "written", errors);
}

bool mq_disk_remove(mq_disk *disk, const char *name, mq_errors *errors)
{
    return change(disk, remove_blob, name, MQ_STR(""), "removed", errors);
}

bool mq_disk_set_aside(mq_disk *disk, const char *name, mq_errors *errors)
{
    return change(disk, set_blob_aside, name, MQ_STR(""), "set aside", errors);
}

static mq_io read_blob(mq_disk *disk, mq_arena *arena, const char *path, size_t limit,
                       mq_str *bytes)
{
    mq_buffer read = {.arena = arena};
    mq_io result = disk->files->read(disk->files->self, path, limit, &read);
    if (result == MQ_IO_OK)
        *bytes = mq_buffer_str(&read);
    return result == MQ_IO_NOT_FOLDER ? MQ_IO_MISSING : result;
}

static mq_io read_blob_or_backup(mq_disk *disk, mq_arena *arena, const char *path, size_t limit,
                                 mq_str *bytes)
{
    mq_io result = read_blob(disk, arena, path, limit, bytes);
    return result == MQ_IO_MISSING ? read_blob(disk, arena, backup_path(arena, path), limit, bytes)
                                   : result;
}

bool mq_disk_read(mq_disk *disk, mq_arena *arena, const char *name, size_t limit, mq_str *bytes,
                  mq_errors *errors)
{
    const char *path = mq_disk_path(disk, arena, name);
    mq_io result = read_blob_or_backup(disk, arena, path, limit, bytes);
    if (result == MQ_IO_MISSING)
        return false;
    return result == MQ_IO_OK || mq_fail_to_read(errors, path, result, limit);
}

static mq_disk_outcome recover(mq_disk *disk, mq_arena *arena, const char *name,
                               mq_blob_reader reader, mq_errors *errors)
{
    const char *path = mq_disk_path(disk, arena, name);
    const char *backup = backup_path(arena, path);
    mq_str bytes;
    mq_io result = read_blob(disk, arena, backup, reader.limit, &bytes);
    if (result != MQ_IO_OK && result != MQ_IO_MISSING) {
        mq_fail_to_read(errors, backup, result, reader.limit);
        return MQ_DISK_UNREADABLE;
    }
    mq_blob_verdict verdict =
        result == MQ_IO_OK ? reader.parse(reader.context, backup, bytes) : MQ_BLOB_DAMAGED;
    if (verdict == MQ_BLOB_REFUSED)
        return MQ_DISK_REFUSED;
    if (verdict == MQ_BLOB_GOOD) {
        if (!change(disk, repair_blob, name, bytes, "repaired", errors))
            return MQ_DISK_UNREADABLE;
        mq_fail(errors, path, "was damaged; it is set aside, and its backup is used");
        return MQ_DISK_RECOVERED;
    }
    if (!mq_disk_set_aside(disk, name, errors))
        return MQ_DISK_UNREADABLE;
    mq_fail(errors, path, "was damaged and has no good backup; it is set aside");
    return MQ_DISK_LOST;
}

mq_disk_outcome mq_disk_load(mq_disk *disk, mq_arena *arena, const char *name,
                             mq_blob_reader reader, mq_errors *errors)
{
    int errors_before = errors->total;
    mq_str bytes = {0};
    if (!mq_disk_read(disk, arena, name, reader.limit, &bytes, errors))
        return errors->total == errors_before ? MQ_DISK_ABSENT : MQ_DISK_UNREADABLE;
    const char *path = mq_disk_path(disk, arena, name);
    mq_blob_verdict verdict = reader.parse(reader.context, path, bytes);
    if (verdict != MQ_BLOB_DAMAGED)
        return verdict == MQ_BLOB_GOOD ? MQ_DISK_LOADED : MQ_DISK_REFUSED;

    mq_io locked = take_lock(disk);
    if (locked != MQ_IO_OK) {
        mq_fail(errors, path, "is damaged and cannot be repaired: %s", mq_io_text(locked));
        return MQ_DISK_UNREADABLE;
    }
    /* Another copy may have repaired or replaced it before the lock was ours. */
    mq_str now;
    mq_io result = read_blob_or_backup(disk, arena, path, reader.limit, &now);
    mq_disk_outcome outcome = result == MQ_IO_OK && mq_str_equal(now, bytes)
                                  ? recover(disk, arena, name, reader, errors)
                                  : mq_disk_load(disk, arena, name, reader, errors);
    mq_disk_unlock(disk);
    return outcome;
}

static bool is_housekeeping(const char *name)
{
    mq_str text = mq_str_from(name);
    const char *extension = strrchr(name, '.');
    return mq_str_is(text, LOCK_NAME) || mq_str_ends_with(text, BACKUP_SUFFIX) ||
           mq_str_ends_with(text, MQ_TEMPORARY_SUFFIX) ||
           mq_str_starts_with(mq_str_from(extension), DAMAGED_SUFFIX);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const mq_entry *)a)->name, ((const mq_entry *)b)->name);
}

mq_entries mq_disk_list(mq_disk *disk, mq_arena *arena, const char *folder)
{
    mq_entries all = mq_path_list(disk->files, arena, mq_disk_path(disk, arena, folder));
    mq_entries blobs = {MQ_NEW_ARRAY(arena, mq_entry, all.count), 0};
    MQ_EACH (const mq_entry, entry, all) {
        mq_entry blob = *entry;
        mq_str name = mq_str_from(blob.name);
        if (mq_str_ends_with(name, BACKUP_SUFFIX) && name.size > strlen(BACKUP_SUFFIX)) {
            blob.name =
                mq_str_copy(arena, mq_str_slice(name, 0, name.size - strlen(BACKUP_SUFFIX)));
            if (bsearch(&blob, all.items, (size_t)all.count, sizeof blob, by_name))
                continue;
        }
        if (!is_housekeeping(blob.name))
            blobs.items[blobs.count++] = blob;
    }
    if (blobs.count > 1)
        qsort(blobs.items, (size_t)blobs.count, sizeof *blobs.items, by_name);
    return blobs;
}

uint64_t mq_disk_stamp(mq_disk *disk, const char *name)
{
    /* On the stack, since a caller may ask every frame. */
    char path[MAX_PATH_BYTES];
    static const char *const suffixes[] = {"", BACKUP_SUFFIX};
    uint64_t stamp = 0;
    for (int i = 0; i < MQ_COUNT(suffixes) && !stamp; i++)
        if (snprintf(path, sizeof path, "%s/%s%s", disk->root, name, suffixes[i]) < MAX_PATH_BYTES)
            stamp = mq_path_inspect(disk->files, path).stamp;
    return stamp;
}
