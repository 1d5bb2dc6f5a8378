/* The Open and Save as dialogs. */
#include "screen/screen.h"

#include <string.h>

/* Each game's built-in levels are a place too, from PLACE_GAMES on. */
enum { PLACE_LEVELS, PLACE_HERE, PLACE_RECENT, PLACE_GAMES };
enum { PLACES_WIDTH = 200, MOST_PEEKS = 200, LARGEST_PEEK = 256 * 1024 };

static void make_rows(Browser *browser, int most)
{
    browser->count = 0;
    browser->labels = MQ_NEW_ARRAY(&browser->arena, const char *, most);
    browser->details = MQ_NEW_ARRAY(&browser->arena, const char *, most);
    browser->paths = MQ_NEW_ARRAY(&browser->arena, const char *, most);
}

static void add_row(Browser *browser, const char *label, const char *detail, const char *path)
{
    browser->labels[browser->count] = label;
    browser->details[browser->count] = detail;
    browser->paths[browser->count++] = path;
}

static const char *game_named_in(Editor *editor, const char *path)
{
    mq_file file = {path};
    mq_errors ignored = {.arena = &editor->frame};
    if (editor->browser.count > MOST_PEEKS ||
        !mq_path_read(editor->platform->files, &editor->frame, path, LARGEST_PEEK, &file.bytes,
                      &ignored))
        return "";
    const mq_game *game = mq_games_find(
        editor->options.games, mq_str_from(mq_pinfo_peek(&editor->frame, file, "level", "game")));
    return game ? game->view->title : "";
}

static const char *path_in(mq_arena *arena, const char *folder, const char *name)
{
    bool is_absolute = name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
    if (is_absolute)
        return mq_str_copy(arena, mq_str_from(name));
    return mq_format(arena, "%s%s%s", folder, mq_str_ends_with(mq_str_from(folder), "/") ? "" : "/",
                     name);
}

static void list_folder(Editor *editor, const char *path)
{
    Browser *browser = &editor->browser;
    const mq_file_ops *files = editor->platform->files;
    mq_str_store(browser->folder, sizeof browser->folder,
                 mq_str_from(files->resolve(files->self, &editor->frame, path)));
    mq_arena_clear(&browser->arena);
    mq_entries entries = mq_path_list(files, &browser->arena, browser->folder);
    make_rows(browser, entries.count);
    for (int folders = 1; folders >= 0; folders--) {
        MQ_EACH (const mq_entry, entry, entries) {
            const char *full = path_in(&browser->arena, browser->folder, entry->name);
            bool is_level =
                entry->info.kind == MQ_PATH_FILE && mq_str_ends_with(mq_str_from(full), ".pinfo");
            if (entry->name[0] != '.' && (folders ? entry->info.kind == MQ_PATH_FOLDER : is_level))
                add_row(browser, entry->name, folders ? "Folder" : game_named_in(editor, full),
                        full);
        }
    }
}

static void list_built_in(Editor *editor, const mq_rules *rules)
{
    Browser *browser = &editor->browser;
    mq_files files = mq_library_files(editor->library);
    int count = mq_count_levels(&editor->frame, rules, &files);
    make_rows(browser, count);
    for (int level = rules->first_level; browser->count < count; level++) {
        mq_file file = {mq_level_file_name(&editor->frame, rules, level), MQ_STR("")};
        (void)files.read(files.self, &editor->frame, file.name, &file,
                         &(mq_errors){.arena = &editor->frame});
        const char *name = mq_pinfo_peek(&browser->arena, file, "level", "name");
        add_row(browser, name ? name : "Untitled", mq_format(&browser->arena, "Level %d", level),
                NULL);
    }
}

static void go_to(Editor *editor, int place)
{
    Browser *browser = &editor->browser;
    browser->place = place;
    mq_arena_clear(&browser->arena);
    if (place == PLACE_LEVELS || place == PLACE_HERE) {
        list_folder(editor, place == PLACE_HERE
                                ? "."
                                : mq_disk_path(editor->disk, &editor->frame, "levels"));
    } else if (place == PLACE_RECENT) {
        Recent recent = recent_read(editor->disk, &browser->arena);
        make_rows(browser, recent.paths.count);
        MQ_EACH (const char *, path, recent.paths)
            add_row(browser, mq_path_name(mq_str_from(*path)).data, game_named_in(editor, *path),
                    *path);
    } else {
        list_built_in(editor, editor->options.games.items[place - PLACE_GAMES].rules);
    }
}

/* The level's title in lower case, with a dash for each run of anything but letters and digits. */
static const char *suggested_name(Editor *editor)
{
    const mq_assignment *entry = mq_block_find(editor->draft.now.items.items[0].block, "name");
    mq_buffer name = {.arena = &editor->frame};
    bool is_apart = false;
    for (const char *letter = entry ? mq_value_text(&editor->frame, entry->value) : ""; *letter;
         letter++) {
        char lower = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
        bool is_kept = (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') ||
                       (unsigned char)lower >= 0x80;
        if (is_kept)
            mq_buffer_printf(&name, "%s%c", is_apart && name.size ? "-" : "", lower);
        is_apart = !is_kept;
    }
    return name.size ? name.data : "untitled";
}

void open_browser(Editor *editor, DialogKind kind)
{
    Browser *browser = &editor->browser;
    editor->dialog = kind;
    go_to(editor, PLACE_LEVELS);
    bool has_file = editor->desk && editor->file.path[0];
    if (has_file)
        list_folder(editor,
                    mq_str_copy(&editor->frame, mq_path_folder(mq_str_from(editor->file.path))));
    const char *name = kind == DIALOG_OPEN ? ""
                       : has_file          ? editor->file.name
                                           : suggested_name(editor);
    mq_str_store(browser->name, sizeof browser->name, mq_str_from(name));
}

static void choose_path(Editor *editor, const char *path)
{
    Browser *browser = &editor->browser;
    const mq_file_ops *files = editor->platform->files;
    mq_path_info info = mq_path_inspect(files, path);
    if (info.kind == MQ_PATH_FOLDER) {
        browser->place = MQ_MIN(browser->place, PLACE_HERE);
        list_folder(editor, path);
        return;
    }
    bool is_opening = editor->dialog == DIALOG_OPEN;
    if (!mq_str_ends_with(mq_str_from(path), ".pinfo") &&
        !(is_opening && info.kind == MQ_PATH_FILE))
        path = mq_format(&editor->frame, "%s.pinfo", path);
    mq_str_store(browser->target, sizeof browser->target, mq_str_from(path));
    if (is_opening)
        request_open(editor, path);
    else if (mq_path_inspect(files, path).kind != MQ_PATH_MISSING)
        editor->dialog = DIALOG_OVERWRITE;
    else
        save_to(editor, path);
}

static void choose_row(Editor *editor, int row)
{
    Browser *browser = &editor->browser;
    const char *path = browser->paths[row];
    if (!path) {
        const mq_game *game = &editor->options.games.items[browser->place - PLACE_GAMES];
        request(editor, (Intent){INTENT_BUILT_IN, game, game->rules->first_level + row});
    } else if (editor->dialog == DIALOG_SAVE_AS &&
               mq_path_inspect(editor->platform->files, path).kind == MQ_PATH_FILE) {
        mq_str_store(browser->name, sizeof browser->name, mq_str_from(browser->labels[row]));
        browser->wants_focus = true;
    } else {
        choose_path(editor, mq_str_copy(&editor->frame, mq_str_from(path)));
    }
}

static void places(Editor *editor, mq_rect area, bool is_saving)
{
    static const char *const names[] = {"My levels", "Current folder", "Recent"};
    static const mq_ui_icon icons[] = {MQ_ICON_HOME, MQ_ICON_FOLDER, MQ_ICON_RETRY};
    mq_ui_stack column = mq_ui_column(area, 2);
    int count = is_saving ? PLACE_RECENT : PLACE_GAMES + editor->options.games.count;
    for (int place = 0; place < count; place++) {
        const mq_game *game =
            place >= PLACE_GAMES ? &editor->options.games.items[place - PLACE_GAMES] : NULL;
        mq_ui_item item = {.quiet = true, .left = true, .selected = place == editor->browser.place};
        if (game)
            item.sprite =
                mq_assets_sprite(mq_library_assets(editor->library, game->rules->id), "icon");
        else
            item.icon = icons[place];
        if (place == PLACE_GAMES)
            mq_draw_label(editor->canvas, mq_ui_inset(mq_ui_take(&column, 40), 12, 0),
                          heading_style(DIM_COLOR), "Built in, as a copy");
        if (mq_ui_button(editor->ui, mq_ui_take(&column, 36),
                         game ? game->view->title : names[place], item))
            go_to(editor, place);
    }
}

/* A long path shows its end. */
static void folder_row(Editor *editor, mq_rect area)
{
    Browser *browser = &editor->browser;
    mq_ui_stack row = mq_ui_row(area, GAP);
    mq_ui_item item = {"up", .tip = "The folder above"};
    if (mq_ui_icon_button(editor->ui, mq_ui_take(&row, area.h), MQ_ICON_UP, item))
        list_folder(editor,
                    mq_str_copy(&editor->frame, mq_path_folder(mq_str_from(browser->folder))));
    const char *shown = browser->folder;
    mq_text_style style = text_style(DIM_COLOR);
    while (mq_text_measure(editor->canvas, style, mq_str_from(shown)).x > row.rest.w - 16 &&
           strchr(shown + 1, '/'))
        shown = strchr(shown + 1, '/');
    mq_draw_label(editor->canvas, row.rest, style,
                  mq_format(&editor->frame, "%s%s", shown == browser->folder ? "" : "...", shown));
}

void browser_dialog(Editor *editor)
{
    Browser *browser = &editor->browser;
    bool is_saving = editor->dialog == DIALOG_SAVE_AS;
    mq_ui_stack column = begin_dialog(editor, is_saving ? "Save as" : "Open", 820, 580);
    mq_ui_stack bottom = mq_ui_row(mq_ui_take_last(&column, 36), GAP);
    mq_ui_stack row = mq_ui_row(column.rest, 2 * GAP);
    places(editor, mq_ui_take(&row, PLACES_WIDTH), is_saving);

    mq_ui_stack files = mq_ui_column(row.rest, GAP);
    if (browser->place <= PLACE_HERE)
        folder_row(editor, mq_ui_take(&files, ROW_HEIGHT));
    mq_draw_box(editor->canvas, files.rest, 6, (mq_paint){BACKDROP_COLOR});
    mq_ui_rows rows = {browser->count, browser->labels, browser->details, ROW_HEIGHT,
                       .empty = "There are no levels here yet"};
    int pressed =
        mq_ui_list(editor->ui, files.rest,
                   mq_format(&editor->frame, "%d %s", browser->place, browser->folder), rows);

    mq_rect button = mq_ui_take_last(&bottom, 112);
    if (browser->wants_focus)
        mq_ui_focus_next(editor->ui);
    browser->wants_focus = false;
    mq_ui_field_options options = {"A file's name, or any path", .item.first = true};
    bool submits = mq_ui_field(editor->ui, bottom.rest, "file name", browser->name,
                               sizeof browser->name, options)
                       .submitted;
    submits |= mq_ui_button(editor->ui, button, is_saving ? "Save" : "Open",
                            (mq_ui_item){.primary = true, .disabled = !browser->name[0]});
    mq_ui_end_modal(editor->ui);

    if (pressed >= 0) {
        choose_row(editor, pressed);
    } else if (submits && browser->name[0]) {
        const char *path = path_in(&editor->frame, browser->folder, browser->name);
        if (mq_path_inspect(editor->platform->files, path).kind == MQ_PATH_FOLDER)
            browser->name[0] = '\0';
        choose_path(editor, path);
    }
}
