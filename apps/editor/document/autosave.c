#include "document/autosave.h"

#include "marquee/base/hash.h"
#include "marquee/base/record.h"
#include "marquee/content/load.h"

#include <inttypes.h>
#include <string.h>

#define AUTOSAVE_FOLDER "editor/autosaves"
#define AUTOSAVE_LIMIT (5 * MQ_MAX_PINFO_BYTES)
enum { FORMAT_VERSION = 1 };

const char *autosave_blob(mq_arena *arena, uint64_t id)
{
    return mq_format(arena, AUTOSAVE_FOLDER "/%016" PRIx64 ".mqdraft", id);
}

bool autosave_write(mq_disk *disk, const Autosave *autosave, mq_errors *errors)
{
    mq_buffer body = {.arena = errors->arena};
    mq_record_put(&body, "game", mq_str_from(autosave->game));
    mq_record_put(&body, "path", mq_str_from(autosave->path));
    mq_record_put(&body, "name", mq_str_from(autosave->name));
    mq_record_put(&body, "saved", autosave->saved);
    mq_record_put(&body, "text", autosave->text);
    mq_buffer whole = {.arena = errors->arena};
    mq_record_put_u64(&whole, "version", FORMAT_VERSION);
    mq_record_put(&whole, "draft", mq_buffer_str(&body));
    mq_record_put_u64(&whole, "checksum", mq_hash(mq_buffer_str(&body), 0));
    return mq_disk_write(disk, autosave->blob, mq_buffer_str(&whole), errors);
}

typedef struct Parsing {
    mq_arena *arena;
    Autosave autosave;
} Parsing;

static mq_blob_verdict parse_autosave(void *context, const char *path, mq_str bytes)
{
    (void)path;
    Parsing *parsing = context;
    Autosave *autosave = &parsing->autosave;
    uint64_t version = 0, checksum = 0;
    mq_str body, game, file, name, text;
    if (mq_record_find_u64(bytes, "version", &version) && version > FORMAT_VERSION)
        return MQ_BLOB_REFUSED;
    if (!mq_record_find(bytes, "draft", &body) ||
        !mq_record_find_u64(bytes, "checksum", &checksum) || checksum != mq_hash(body, 0) ||
        !mq_record_find(body, "game", &game) || !mq_record_find(body, "path", &file) ||
        !mq_record_find(body, "name", &name) || !mq_record_find(body, "saved", &autosave->saved) ||
        !mq_record_find(body, "text", &text))
        return MQ_BLOB_DAMAGED;
    autosave->game = mq_str_copy(parsing->arena, game);
    autosave->path = mq_str_copy(parsing->arena, file);
    autosave->name = mq_str_copy(parsing->arena, name);
    autosave->text = mq_text_decode(parsing->arena, text);
    return MQ_BLOB_GOOD;
}

bool autosave_read(mq_disk *disk, mq_arena *arena, const char *blob, Autosave *found,
                   mq_errors *errors)
{
    Parsing parsing = {arena, {blob}};
    mq_disk_outcome outcome = mq_disk_load(
        disk, arena, blob, (mq_blob_reader){AUTOSAVE_LIMIT, parse_autosave, &parsing}, errors);
    if (outcome == MQ_DISK_REFUSED)
        mq_fail(errors, mq_disk_path(disk, arena, blob),
                "this autosave is from a newer release, and is left as it is");
    if (outcome != MQ_DISK_LOADED && outcome != MQ_DISK_RECOVERED)
        return false;
    *found = parsing.autosave;
    return true;
}

bool autosave_find(mq_disk *disk, mq_arena *arena, const char *own, Autosave *found,
                   mq_errors *errors)
{
    int64_t newest = INT64_MIN;
    mq_entries entries = mq_disk_list(disk, arena, AUTOSAVE_FOLDER);
    MQ_EACH (const mq_entry, entry, entries) {
        const char *blob = mq_format(arena, AUTOSAVE_FOLDER "/%s", entry->name);
        if (entry->info.modified >= newest && mq_str_ends_with(mq_str_from(blob), ".mqdraft") &&
            strcmp(blob, own) != 0 && autosave_read(disk, arena, blob, found, errors))
            newest = entry->info.modified;
    }
    return newest != INT64_MIN;
}
