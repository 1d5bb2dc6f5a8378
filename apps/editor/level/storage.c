#include "level/storage.h"

#include "marquee/base/hash.h"
#include "marquee/base/number.h"
#include "marquee/base/record.h"

#include <inttypes.h>
#include <string.h>

#define AUTOSAVE_FOLDER "editor/autosaves"
#define AUTOSAVE_LIMIT (5 * MQ_MAX_PINFO_BYTES)
#define RECENT_BLOB "editor/recent.pinfo"
enum { FORMAT_VERSION = 1 };

void file_adopt(LevelFile *file, const char *path, mq_str bytes)
{
    mq_arena_clear(&file->arena);
    mq_str_store(file->path, sizeof file->path, mq_str_from(path));
    if (*path)
        mq_str_store(file->name, sizeof file->name, mq_path_name(mq_str_from(path)));
    file->bytes = (mq_str){mq_str_copy(&file->arena, bytes), bytes.size};
    file->text = mq_text_decode(&file->arena, bytes);
    file->stamp = 0;
    file->is_stale = false;
}

bool read_level(const mq_file_ops *files, mq_arena *arena, const char *path, mq_str *bytes,
                mq_errors *errors)
{
    if (strlen(path) >= LONGEST_PATH)
        return mq_fail(errors, NULL, "the path is over the limit of %d bytes", LONGEST_PATH - 1);
    if (mq_path_inspect(files, path).kind == MQ_PATH_DEVICE)
        return mq_fail(errors, path, "this is not an ordinary file");
    if (!mq_path_read(files, arena, path, MQ_MAX_PINFO_BYTES, bytes, errors))
        return false;
    mq_str text = mq_text_decode(arena, *bytes);
    return !memchr(text.data, '\0', text.size) || mq_fail(errors, path, "this is not a text file");
}

bool file_save(LevelFile *file, const mq_file_ops *files, const char *path, mq_str text,
               mq_errors *errors)
{
    mq_arena *arena = errors->arena;
    if (strlen(path) >= LONGEST_PATH)
        return mq_fail(errors, NULL, "the path is over the limit of %d bytes", LONGEST_PATH - 1);
    mq_str bytes = mq_str_equal(text, file->text)
                       ? (mq_str){mq_str_copy(arena, file->bytes), file->bytes.size}
                       : mq_text_encode(arena, text, mq_text_encoding(file->bytes));
    if (bytes.size > MQ_MAX_PINFO_BYTES)
        bytes = mq_text_encode(arena, text, (mq_encoding){MQ_UTF8});
    if (!mq_path_write(files, path, bytes, errors))
        return false;
    file_adopt(file, mq_str_copy(arena, mq_str_from(path)), bytes);
    return true;
}

bool file_has_changed(LevelFile *file, const mq_file_ops *files, mq_arena *arena, mq_str *bytes)
{
    if (!file->path[0])
        return false;
    uint64_t stamp = mq_path_inspect(files, file->path).stamp;
    if (stamp && stamp == file->stamp)
        return false;
    file->stamp = stamp;
    mq_errors ignored = {.arena = arena};
    bool is_readable = stamp && read_level(files, arena, file->path, bytes, &ignored);
    file->is_stale = !is_readable || !mq_str_equal(*bytes, file->bytes);
    return is_readable && file->is_stale;
}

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

bool autosave_find(mq_disk *disk, mq_arena *arena, const char *own, Autosave *found,
                   mq_errors *errors)
{
    int64_t newest = INT64_MIN;
    mq_entries entries = mq_disk_list(disk, arena, AUTOSAVE_FOLDER);
    MQ_EACH (const mq_entry, entry, entries) {
        Parsing parsing = {arena, {mq_format(arena, AUTOSAVE_FOLDER "/%s", entry->name)}};
        if (entry->info.modified < newest ||
            !mq_str_ends_with(mq_str_from(entry->name), ".mqdraft") ||
            strcmp(parsing.autosave.blob, own) == 0)
            continue;
        mq_disk_outcome outcome =
            mq_disk_load(disk, arena, parsing.autosave.blob,
                         (mq_blob_reader){AUTOSAVE_LIMIT, parse_autosave, &parsing}, errors);
        if (outcome == MQ_DISK_REFUSED)
            mq_fail(errors, mq_disk_path(disk, arena, parsing.autosave.blob),
                    "this autosave is from a newer release, and is left as it is");
        if (outcome == MQ_DISK_LOADED || outcome == MQ_DISK_RECOVERED) {
            *found = parsing.autosave;
            newest = entry->info.modified;
        }
    }
    return newest != INT64_MIN;
}

static const mq_key recent_keys[] = {
    {"version", MQ_KEY_INT(Recent, version), .min = 1, .max = FORMAT_VERSION},
    {"paths", MQ_KEY_LIST(Recent, paths, MQ_TYPE_TEXT), .optional = true, .max_count = MOST_RECENT},
    {0}};
static const mq_section recent_sections[] = {{"recent", recent_keys}, {0}};
static const mq_schema recent_schema = {recent_sections, sizeof(Recent)};

/* The list is a convenience: one that cannot be read or written is let go without a word. */
Recent recent_read(mq_disk *disk, mq_arena *arena)
{
    mq_errors ignored = {.arena = arena};
    mq_file file = {RECENT_BLOB};
    const Recent *recent =
        mq_disk_read(disk, arena, RECENT_BLOB, MQ_MAX_PINFO_BYTES, &file.bytes, &ignored)
            ? mq_pinfo_load(arena, file, &recent_schema, (mq_load_options){0}, &ignored)
            : NULL;
    if (recent)
        return *recent;
    double version = 0;
    mq_parse_real(mq_str_from(mq_pinfo_peek(arena, file, "recent", "version")), &version);
    return (Recent){version > FORMAT_VERSION ? FORMAT_VERSION + 1 : FORMAT_VERSION};
}

void recent_add(mq_disk *disk, mq_arena *scratch, const char *path)
{
    Recent old = recent_read(disk, scratch);
    if (old.version > FORMAT_VERSION)
        return;
    const char *paths[MOST_RECENT] = {path};
    Recent recent = {FORMAT_VERSION, {paths, 1}};
    for (int i = 0; i < old.paths.count && recent.paths.count < MOST_RECENT; i++)
        if (strcmp(old.paths.items[i], path) != 0)
            paths[recent.paths.count++] = old.paths.items[i];
    mq_buffer text = {.arena = scratch};
    mq_pinfo_write(&text, &recent_schema, &recent);
    (void)mq_disk_write(disk, RECENT_BLOB, mq_buffer_str(&text), &(mq_errors){.arena = scratch});
}
