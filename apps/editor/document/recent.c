#include "document/recent.h"

#include "marquee/base/number.h"

#include <string.h>

#define RECENT_BLOB "editor/recent.pinfo"
enum { FORMAT_VERSION = 1, MOST_RECENT = 10 };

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
