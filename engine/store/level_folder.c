/* A folder of levels: which of its files are played, and in what order; and making one. */
#include "marquee/store/files.h"

#include "marquee/base/number.h"
#include "marquee/platform/disk.h"

#include <stdlib.h>
#include <string.h>

enum { HIGHEST_NUMBER = 999999, LONGEST_NAME = 96, MOST_NAMESAKES = 1000 };

static char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static bool is_in_any_case(mq_str text, const char *word)
{
    for (size_t i = 0; i < text.size; i++)
        if (!word[i] || lower(text.data[i]) != word[i])
            return false;
    return !word[text.size];
}

bool mq_path_ends_with(mq_str name, const char *extension)
{
    size_t size = strlen(extension);
    return name.size >= size &&
           is_in_any_case(mq_str_slice(name, name.size - size, name.size), extension);
}

int mq_level_number(mq_str name)
{
    mq_str stem = mq_str_cut(&name, '.');
    mq_str digits = mq_str_slice(stem, strlen("level"), stem.size);
    if (digits.size && strchr(" _-", digits.data[0]))
        digits = mq_str_slice(digits, 1, digits.size);
    /* Editors that hide extensions add one of their own. */
    bool is_pinfo = is_in_any_case(name, "pinfo") || is_in_any_case(name, "pinfo.txt") ||
                    is_in_any_case(name, "pinfo.pinfo");
    uint64_t number = 0;
    return is_pinfo && is_in_any_case(mq_str_slice(stem, 0, strlen("level")), "level") &&
                   mq_parse_u64(digits, &number) && number <= HIGHEST_NUMBER
               ? (int)number
               : -1;
}

static const char *path_in(mq_arena *arena, const char *folder, const char *name)
{
    return mq_format(arena, "%s%s%s", folder, mq_str_ends_with(mq_str_from(folder), "/") ? "" : "/",
                     name);
}

typedef struct Numbered {
    const char *name;
    int number;
    bool is_misspelt;
} Numbered;

static int compare_numbered(const void *left, const void *right)
{
    const Numbered *a = left, *b = right;
    if (a->number != b->number)
        return a->number - b->number;
    return a->is_misspelt != b->is_misspelt ? a->is_misspelt - b->is_misspelt
                                            : strcmp(a->name, b->name);
}

/* Not a backup, nor what a system leaves in every folder, nor a game's other data. */
static bool looks_like_level(const mq_file_ops *files, mq_arena *arena, const char *path)
{
    mq_str name = mq_path_name(mq_str_from(path));
    if (name.data[0] == '.' || mq_str_ends_with(name, "~") || mq_path_ends_with(name, ".bak") ||
        mq_path_ends_with(name, ".png") || mq_path_ends_with(name, ".mqreplay"))
        return false;
    if (is_in_any_case(mq_str_slice(name, 0, strlen("level")), "level"))
        return true;
    mq_arena_mark mark = mq_arena_here(arena);
    mq_file file = {.name = path};
    bool names_game = (mq_path_ends_with(name, ".pinfo") || mq_path_ends_with(name, ".txt")) &&
                      mq_path_read(files, arena, path, MQ_MAX_PINFO_BYTES, &file.bytes,
                                   &(mq_errors){.arena = arena}) &&
                      mq_pinfo_peek(arena, file, "level", "game");
    mq_arena_rewind(arena, mark);
    return names_game;
}

/* Warns of the others, and returns how many there are. */
static int list_numbered(const mq_file_ops *files, mq_arena *arena, const char *folder,
                         mq_entries entries, Numbered *found, mq_errors *warnings)
{
    int count = 0;
    MQ_EACH (const mq_entry, entry, entries) {
        mq_str name = mq_str_from(entry->name);
        int number = mq_level_number(name);
        if (number >= 0)
            found[count++] = (Numbered){
                entry->name, number, !mq_str_is(name, mq_format(arena, "level%d.pinfo", number))};
        else if (entry->info.kind == MQ_PATH_FILE &&
                 looks_like_level(files, arena, path_in(arena, folder, entry->name)))
            mq_fail(warnings, path_in(arena, folder, entry->name),
                    "it is not played: a campaign's files are named level1.pinfo, level2.pinfo and "
                    "so on");
    }
    qsort(found, (size_t)count, sizeof *found, compare_numbered);
    return count;
}

bool mq_level_folder_read(const mq_file_ops *files, mq_arena *arena, const char *folder,
                          mq_level_files *levels, mq_errors *warnings, mq_errors *errors)
{
    mq_entries entries = mq_path_list(files, arena, folder);
    Numbered *found = MQ_NEW_ARRAY(arena, Numbered, entries.count + 1);
    int count = list_numbered(files, arena, folder, entries, found, warnings);
    *levels = (mq_level_files){.items = MQ_NEW_ARRAY(arena, mq_file, count + 1)};
    const Numbered *last = NULL;
    for (const Numbered *next = found; next < found + count; next++) {
        const char *path = path_in(arena, folder, next->name);
        int expected = last ? last->number + 1 : 1;
        if (last && next->number == last->number) {
            mq_fail(warnings, path, "it is not played: %s has the same number", last->name);
            continue;
        }
        if (next->number > expected)
            mq_fail(warnings, path, "there is no level%d.pinfo, so this is played in its place",
                    expected);
        levels->items[levels->count++].name = path;
        last = next;
    }
    if (levels->count > MQ_MAX_LEVELS)
        return mq_fail(errors, folder, "the folder is over the limit of %d levels in a campaign",
                       MQ_MAX_LEVELS);
    MQ_EACH (mq_file, level, *levels)
        if (!mq_path_read(files, arena, level->name, MQ_MAX_PINFO_BYTES, &level->bytes, errors))
            return false;
    return levels->count > 0 || mq_fail(errors, folder, "the folder has no level1.pinfo");
}

/* Windows keeps these for its devices, whatever follows the dot. */
static bool is_reserved(mq_str name)
{
    bool is_port = name.size == 4 && name.data[3] >= '0' && name.data[3] <= '9' &&
                   (mq_str_starts_with(name, "com") || mq_str_starts_with(name, "lpt"));
    return is_port || mq_str_is(name, "con") || mq_str_is(name, "prn") || mq_str_is(name, "aux") ||
           mq_str_is(name, "nul");
}

const char *mq_file_name_for(mq_arena *arena, const char *title)
{
    char start[LONGEST_NAME];
    mq_str_store(start, sizeof start, mq_str_from(title));
    mq_buffer name = {.arena = arena};
    bool is_apart = false;
    for (const char *byte = start; *byte; byte++) {
        char letter = lower(*byte);
        bool is_kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                       (unsigned char)letter >= 0x80;
        if (is_kept)
            mq_buffer_printf(&name, "%s%c", is_apart && name.size ? "-" : "", letter);
        is_apart = !is_kept;
    }
    if (is_reserved(mq_buffer_str(&name)))
        mq_buffer_add_text(&name, "-level");
    return name.size ? name.data : "untitled";
}

static bool holds(const mq_file_ops *files, mq_arena *arena, const char *path,
                  mq_level_files levels)
{
    mq_errors ignored = {.arena = arena};
    mq_level_files kept = {&(mq_file){0}, 1};
    bool same =
        levels.count > 1
            ? mq_level_folder_read(files, arena, path, &kept, &ignored, &ignored)
            : mq_path_read(files, arena, path, MQ_MAX_PINFO_BYTES, &kept.items[0].bytes, &ignored);
    for (int i = 0; same && i < levels.count; i++)
        same =
            kept.count == levels.count && mq_str_equal(kept.items[i].bytes, levels.items[i].bytes);
    return same;
}

static bool write_levels(const mq_file_ops *files, mq_arena *arena, const char *path,
                         mq_level_files levels, mq_errors *errors)
{
    if (levels.count == 1)
        return mq_path_write(files, path, levels.items[0].bytes, errors);
    bool whole = mq_path_make_folders(files, path, errors);
    for (int i = 0; whole && i < levels.count; i++)
        whole = mq_path_write(files, mq_format(arena, "%s/level%d.pinfo", path, i + 1),
                              levels.items[i].bytes, errors);
    return whole;
}

const char *mq_level_files_keep(const mq_file_ops *files, mq_arena *arena, const char *folder,
                                const char *title, mq_level_files levels, mq_errors *errors)
{
    const char *stem =
        path_in(arena, folder,
                mq_file_name_for(
                    arena, title ? title : mq_pinfo_peek(arena, levels.items[0], "level", "name")));
    if (!mq_path_make_folders(files, folder, errors))
        return NULL;
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        const char *path =
            mq_format(arena, "%s%s%s", stem, number > 1 ? mq_format(arena, "-%d", number) : "",
                      levels.count > 1 ? "" : ".pinfo");
        if (mq_path_inspect(files, path).kind == MQ_PATH_MISSING)
            return write_levels(files, arena, path, levels, errors) ? path : NULL;
        if (holds(files, arena, path, levels))
            return path;
    }
    mq_fail(errors, stem, "there are %d levels of that name already", MOST_NAMESAKES);
    return NULL;
}
