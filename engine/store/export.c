#include "export.h"

#include "marquee/base/hash.h"
#include "marquee/base/record.h"
#include "marquee/base/utf8.h"

#include <string.h>

#define MAGIC "MQEXPORT"
enum { EXPORT_VERSION = 1, MAGIC_BYTES = 8, VERSION_BYTES = 4, CHECKSUM_BYTES = 8 };
enum { MOST_FILES = 20000, MOST_PARTS = 4, MOST_PART_BYTES = 240, MOST_GAME_BYTES = 40 };

static const char *const exported[] = {"options.pinfo", "profiles", "scores",
                                       "saves",         "replays",  "levels"};

/* Whether every system can have that in a file's name. */
static bool is_portable(char letter)
{
    return (unsigned char)letter >= ' ' && !strchr("\\:*?\"<>|", letter);
}

static bool is_stored_name(mq_str name)
{
    for (size_t i = 0; i < name.size; i++)
        if (!is_portable(name.data[i]))
            return false;
    if (!mq_utf8_valid(name) || mq_str_ends_with(name, "/"))
        return false;
    mq_str top = mq_str_cut(&name, '/');
    bool known = false;
    for (int i = 0; i < MQ_COUNT(exported); i++)
        known |= mq_str_is(top, exported[i]) && (i > 0) == (name.size > 0);
    for (int parts = 1; known && name.size; parts++) {
        mq_str part = mq_str_cut(&name, '/');
        size_t most = parts == 1 && !mq_str_is(top, "levels") ? MOST_GAME_BYTES : MOST_PART_BYTES;
        known = parts < MOST_PARTS && part.size && part.size <= most && part.data[0] != '.';
    }
    return known;
}

/* ---- Writing ---- */

typedef struct Packing {
    Store *store;
    mq_buffer out;
    int files;
    mq_errors *errors;
} Packing;

static mq_str portable_name(mq_arena *arena, const char *name)
{
    mq_str own = mq_str_from(name);
    char *letters = mq_arena_copy(arena, name, own.size);
    bool is_text = mq_utf8_valid(own);
    for (size_t i = 0; i < own.size; i++)
        if (!is_portable(letters[i]) || (!is_text && letters[i] & 0x80))
            letters[i] = '_';
    return (mq_str){letters, own.size};
}

static bool pack_file(Packing *packing, const char *name)
{
    Store *store = packing->store;
    mq_str portable = portable_name(store->scratch, name);
    /* Outside the levels, such a name is not Marquee's: a sync tool's conflicted copy, perhaps. */
    if (!is_stored_name(portable))
        return !mq_str_starts_with(portable, "levels/") ||
               mq_fail(packing->errors, name, "an export holds no name of over %d bytes",
                       MOST_PART_BYTES);
    mq_str bytes;
    if (!mq_disk_read(store->disk, store->scratch, name, MAX_EXPORT_BYTES, &bytes, packing->errors))
        return !packing->errors->count;
    if (++packing->files > MOST_FILES || packing->out.size + bytes.size > MAX_EXPORT_BYTES)
        return mq_fail(packing->errors, name, "an export holds at most %d files and 256 MiB",
                       MOST_FILES);
    size_t begun = mq_record_begin(&packing->out, "file");
    mq_record_put(&packing->out, "name", portable);
    mq_record_put(&packing->out, "bytes", bytes);
    mq_record_end(&packing->out, begun);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_PARTS
static bool pack_folder(Packing *packing, const char *folder, int parts)
{
    Store *store = packing->store;
    mq_entries entries = mq_disk_list(store->disk, store->scratch, folder);
    MQ_EACH (const mq_entry, entry, entries) {
        const char *name = mq_format(store->scratch, "%s/%s", folder, entry->name);
        if (entry->name[0] == '.' || strchr(entry->name, '\\'))
            continue;
        if (entry->info.kind == MQ_PATH_FILE && !pack_file(packing, name))
            return false;
        if (entry->info.kind == MQ_PATH_FOLDER && parts + 1 < MOST_PARTS &&
            !pack_folder(packing, name, parts + 1))
            return false;
    }
    return true;
}

mq_str mq_store_export(Store *store, mq_errors *errors)
{
    mq_arena arena = {0};
    Packing packing = {.store = store, .out.arena = &arena, .errors = errors};
    mq_buffer_add_text(&packing.out, MAGIC);
    mq_put_le(&packing.out, EXPORT_VERSION, VERSION_BYTES);
    /* A disk that cannot be locked can still be read, and that is when an export is most wanted. */
    bool locked = mq_disk_lock(store->disk, &(mq_errors){.arena = store->scratch});
    bool whole = pack_file(&packing, exported[0]);
    for (int i = 1; whole && i < MQ_COUNT(exported); i++)
        whole = pack_folder(&packing, exported[i], 1);
    if (locked)
        mq_disk_unlock(store->disk);
    mq_put_le(&packing.out, mq_hash(mq_buffer_str(&packing.out), 0), CHECKSUM_BYTES);
    mq_str bytes = {mq_str_copy(store->scratch, mq_buffer_str(&packing.out)),
                    whole ? packing.out.size : 0};
    mq_arena_free(&arena);
    return bytes;
}

/* ---- Reading ---- */

static bool open_records(mq_file export, mq_reader *reader, mq_errors *errors)
{
    if (!mq_str_starts_with(export.bytes, MAGIC))
        return mq_fail(errors, export.name, "this is not an export of a player's progress");
    size_t covered = export.bytes.size - CHECKSUM_BYTES;
    mq_reader tail = {mq_str_slice(export.bytes, covered, export.bytes.size)};
    if (covered < MAGIC_BYTES + VERSION_BYTES ||
        mq_take_le(&tail, CHECKSUM_BYTES) != mq_hash(mq_str_slice(export.bytes, 0, covered), 0))
        return mq_fail(errors, export.name,
                       "the file is damaged or cut short: its checksum does not match");
    *reader = (mq_reader){mq_str_slice(export.bytes, MAGIC_BYTES, covered)};
    return mq_take_le(reader, VERSION_BYTES) <= EXPORT_VERSION ||
           mq_fail(errors, export.name, "the file is from a newer release");
}

static bool unpack_file(mq_str record, const mq_file_ops *files, const char *home, mq_arena *arena)
{
    mq_str name, bytes;
    if (!mq_record_find(record, "name", &name) || !mq_record_find(record, "bytes", &bytes) ||
        !is_stored_name(name))
        return false;
    const char *path = mq_format(arena, "%s/%s", home, mq_str_copy(arena, name));
    const char *folder = mq_str_copy(arena, (mq_str){path, (size_t)(strrchr(path, '/') - path)});
    return mq_path_make_folders(files, folder, &(mq_errors){.arena = arena}) &&
           files->write(files->self, path, bytes) == MQ_IO_OK;
}

bool mq_export_unpack(mq_file export, const mq_file_ops *files, const char *home, mq_errors *errors)
{
    mq_reader reader = {0};
    if (!open_records(export, &reader, errors))
        return false;
    int count = 0;
    for (mq_record record; mq_record_next(&reader, &record);) {
        if (!mq_str_is(record.name, "file"))
            continue;
        if (++count > MOST_FILES)
            return mq_fail(errors, export.name, "it is over the limit of %d files", MOST_FILES);
        if (!unpack_file(record.body, files, home, errors->arena))
            return mq_fail(errors, export.name, "file %d in it has a name that no export has",
                           count);
    }
    return !reader.failed || mq_fail(errors, export.name, "the file is damaged: a record is cut");
}
