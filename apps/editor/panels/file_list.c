#include "panels/file_list.h"

#include "document/key_text.h"

#include "marquee/base/names.h"

#include <stdlib.h>

enum { MOST_PEEKS = 200, LARGEST_PEEK = 256 * 1024 };

static void make_rows(FileList *list, int most)
{
    mq_arena *arena = &list->arena;
    mq_arena_clear(arena);
    *list = (FileList){.arena = *arena, .folder = ""};
    list->labels = MQ_NEW_ARRAY(arena, const char *, most);
    list->details = MQ_NEW_ARRAY(arena, const char *, most);
    list->paths = MQ_NEW_ARRAY(arena, const char *, most);
}

static void add_row(FileList *list, const char *label, const char *detail, const char *path)
{
    list->labels[list->count] = mq_str_copy(&list->arena, mq_str_from(label));
    list->details[list->count] = mq_str_copy(&list->arena, mq_str_from(detail));
    list->paths[list->count++] = mq_str_copy(&list->arena, mq_str_from(path));
}

static void add_level(FileList *list, const Frame *frame, const mq_file_ops *files,
                      const char *path)
{
    mq_file file = {.name = path};
    const char *id = NULL;
    if (list->count <= MOST_PEEKS && mq_path_read(files, frame->arena, path, LARGEST_PEEK,
                                                  &file.bytes, &(mq_errors){.arena = frame->arena}))
        id = mq_pinfo_peek(frame->arena, file, "level", "game");
    const mq_game *game = mq_games_find(frame->games, mq_str_from(id));
    add_row(list, mq_path_name(mq_str_from(path)).data, game ? game->view->title : "", path);
}

const char *path_in(mq_arena *arena, const char *folder, const char *name)
{
    bool is_absolute = name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
    if (is_absolute)
        return mq_str_copy(arena, mq_str_from(name));
    return mq_format(arena, "%s%s%s", folder, mq_str_ends_with(mq_str_from(folder), "/") ? "" : "/",
                     name);
}

static int compare_entries(const void *left, const void *right)
{
    const mq_entry *a = left, *b = right;
    if (a->info.kind != b->info.kind)
        return (b->info.kind == MQ_PATH_FOLDER) - (a->info.kind == MQ_PATH_FOLDER);
    int by_number = mq_level_number(mq_str_from(a->name)) - mq_level_number(mq_str_from(b->name));
    return by_number ? by_number : mq_names_order(a->name, b->name);
}

void list_folder(FileList *list, const Frame *frame, const mq_file_ops *files, const char *path)
{
    const char *folder =
        mq_str_copy(frame->arena, mq_str_from(files->resolve(files->self, frame->arena, path)));
    mq_entries entries = mq_path_list(files, frame->arena, folder);
    make_rows(list, entries.count);
    list->folder = mq_str_copy(&list->arena, mq_str_from(folder));
    if (entries.count)
        qsort(entries.items, (size_t)entries.count, sizeof(mq_entry), compare_entries);
    MQ_EACH (const mq_entry, entry, entries) {
        const char *full = path_in(frame->arena, folder, entry->name);
        mq_str name = mq_str_from(entry->name);
        if (entry->name[0] == '.')
            continue;
        if (entry->info.kind == MQ_PATH_FOLDER)
            add_row(list, entry->name, "Folder", full);
        else if (entry->info.kind == MQ_PATH_FILE &&
                 (mq_path_ends_with(name, ".pinfo") || mq_level_number(name) >= 0))
            add_level(list, frame, files, full);
    }
}

void list_recent(FileList *list, const Frame *frame, const mq_file_ops *files)
{
    make_rows(list, frame->recent->paths.count);
    MQ_EACH (const char *const, path, frame->recent->paths)
        add_level(list, frame, files, *path);
}

void list_built_in(FileList *list, const Frame *frame, const mq_rules *rules)
{
    mq_arena *scratch = frame->arena;
    mq_files files = mq_library_files(frame->library);
    mq_campaigns campaigns = mq_campaigns_of(scratch, rules);
    make_rows(list, campaigns.count * (MQ_MAX_LEVELS + 1));
    list->is_built_in = true;
    MQ_EACH (const mq_campaign, campaign, campaigns) {
        int count = mq_campaign_count_levels(scratch, rules, campaign->name, &files);
        for (int level = rules->first_level; count-- > 0; level++) {
            const char *path = mq_campaign_level_file(scratch, rules, campaign->name, level);
            mq_file file = {path, MQ_STR("")};
            (void)files.read(files.self, scratch, path, &file, &(mq_errors){.arena = scratch});
            const char *name = mq_pinfo_peek(scratch, file, "level", "name");
            const char *series = *campaign->name ? title_of(scratch, campaign->name) : "Level";
            add_row(list, name ? name : "Untitled", mq_format(scratch, "%s %d", series, level),
                    path);
        }
    }
}
