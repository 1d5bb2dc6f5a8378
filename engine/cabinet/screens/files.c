/* The lists of a game's files: its replays, and the player's own levels. */
#include "page.h"

enum { WIDTH = 720, LIST_HEIGHT = 416 };

static void show_file_picker(Cabinet *cabinet, mq_rect box, const char *hint)
{
    const mq_platform *platform = cabinet->platform;
    if (!platform->pick_file)
        mq_ui_label(cabinet->ui, box, hint, mq_dim_style(cabinet, MQ_ALIGN_CENTER));
    else if (mq_ui_button(cabinet->ui, box, "Open a file", (mq_ui_item){.icon = MQ_ICON_FOLDER}))
        platform->pick_file(platform->self);
}

void mq_show_replays(Cabinet *cabinet)
{
    static const char *const endings[] = {[MQ_READY] = "left",
                                          [MQ_PLAYING] = "left",
                                          [MQ_CLEARED] = "left",
                                          [MQ_WON] = "won",
                                          [MQ_LOST] = "lost"};
    Page *page = &cabinet->page;
    mq_arena *arena = &cabinet->frame_arena;
    if (page->fresh)
        page->replays = mq_store_replays(&cabinet->store, cabinet->session.game->rules->id,
                                         &cabinet->page_arena);
    const char **labels = MQ_NEW_ARRAY(arena, const char *, page->replays.count);
    const char **details = MQ_NEW_ARRAY(arena, const char *, page->replays.count);
    for (int i = 0; i < page->replays.count; i++) {
        const mq_run_summary *summary = &page->replays.items[i].summary;
        labels[i] = mq_player_text(summary->label.player);
        details[i] = mq_format(arena, "score %d  ·  %s at level %d  ·  %s", summary->score,
                               endings[summary->phase], summary->level,
                               mq_duration_text(cabinet, summary->length));
    }
    mq_ui_stack column =
        mq_ui_column(mq_begin_page(cabinet, "Replays", WIDTH, LIST_HEIGHT + GAP + ROW), GAP);
    int chosen = mq_ui_list(cabinet->ui, mq_ui_take(&column, LIST_HEIGHT), "replays",
                            (mq_ui_rows){page->replays.count, labels, details,
                                         .empty = "Every run that you play is kept here."});
    if (chosen >= 0)
        mq_do_with_text(cabinet, DO_WATCH_STORED, page->replays.items[chosen].name);
    show_file_picker(cabinet, column.rest,
                     "Newest first. Drop a replay on the window to watch it.");
    mq_end_page(cabinet);
}

static const char *level_path(Cabinet *cabinet, const char *name, const char *extension)
{
    mq_arena *arena = &cabinet->frame_arena;
    return mq_format(arena, "%s/%s%s", mq_disk_path(cabinet->store.disk, arena, "levels"), name,
                     extension);
}

/* A file that names no known game is listed everywhere, so that its error can be seen. */
static bool may_be_for_open_game(Cabinet *cabinet, const mq_entry *entry)
{
    mq_arena *arena = &cabinet->frame_arena;
    bool folder = entry->info.kind == MQ_PATH_FOLDER;
    if (!folder && !mq_str_ends_with(mq_str_from(entry->name), ".pinfo"))
        return false;
    mq_arena_mark mark = mq_arena_here(arena);
    mq_errors ignored = {.arena = arena};
    mq_level_files levels;
    bool read = mq_level_files_read(cabinet->platform->files, arena,
                                    level_path(cabinet, entry->name, ""), &levels, &ignored);
    const mq_game *game =
        read ? mq_level_game(cabinet->program->games, levels.items[0], &ignored) : NULL;
    mq_arena_rewind(arena, mark);
    return game ? game == cabinet->session.game : read || !folder;
}

static void list_levels(Cabinet *cabinet)
{
    Page *page = &cabinet->page;
    mq_entries entries = mq_disk_list(cabinet->store.disk, &cabinet->page_arena, "levels");
    page->levels.items = MQ_NEW_ARRAY(&cabinet->page_arena, const char *, entries.count);
    MQ_EACH (const mq_entry, entry, entries)
        if (may_be_for_open_game(cabinet, entry))
            page->levels.items[page->levels.count++] = entry->name;
}

/* A name in the levels folder, with or without its extension, or else a path. */
static void start_by_name(Cabinet *cabinet, const char *typed)
{
    const char *name = mq_str_copy(&cabinet->frame_arena, mq_str_trim(mq_str_from(typed)));
    const char *paths[] = {level_path(cabinet, name, ""), level_path(cabinet, name, ".pinfo"),
                           name};
    for (int i = 0; name[0] && i < MQ_COUNT(paths); i++) {
        if (mq_path_inspect(cabinet->platform->files, paths[i]).kind != MQ_PATH_MISSING) {
            mq_do_with_text(cabinet, DO_START_PATH, paths[i]);
            return;
        }
    }
    mq_alert(cabinet, "Level not found",
             mq_format(&cabinet->frame_arena, "There is no level called '%s' in %s", name,
                       level_path(cabinet, "", "")));
}

void mq_show_levels(Cabinet *cabinet)
{
    Page *page = &cabinet->page;
    if (page->fresh)
        list_levels(cabinet);
    mq_ui_stack column =
        mq_ui_column(mq_begin_page(cabinet, "Custom levels", WIDTH, LIST_HEIGHT + GAP + ROW), GAP);
    mq_ui_stack row = mq_ui_row(mq_ui_take(&column, ROW), GAP);
    mq_rect button = mq_ui_take_last(&row, 152);
    bool given = mq_ui_field(cabinet->ui, row.rest, "level", page->text, sizeof page->text,
                             (mq_ui_field_options){"A level's file name, or a path"})
                     .submitted;
    given |= mq_ui_button(
        cabinet->ui, button, "Play",
        (mq_ui_item){.primary = true, .icon = MQ_ICON_PLAY, .disabled = !page->text[0]});
    if (given && page->text[0])
        start_by_name(cabinet, page->text);

    mq_rect footer = mq_ui_take_last(&column, ROW);
    int chosen =
        mq_ui_list(cabinet->ui, column.rest, "levels",
                   (mq_ui_rows){page->levels.count, page->levels.items,
                                .empty = "Levels that you save in the editor are listed here."});
    if (chosen >= 0)
        mq_do_with_text(cabinet, DO_START_PATH,
                        level_path(cabinet, page->levels.items[chosen], ""));
    show_file_picker(cabinet, footer, "Or drop a level, or a folder of them, on the window.");
    mq_end_page(cabinet);
}
