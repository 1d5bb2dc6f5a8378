#include "panels/file_dialog.h"

#include "panels/style.h"

#include "marquee/store/links.h"

#include <string.h>

/* Each game's built-in levels are a place too, from PLACE_GAMES on. */
enum { PLACE_LEVELS, PLACE_HERE, PLACE_RECENT, PLACE_GAMES };
enum { PLACES_WIDTH = 200 };

static const mq_game *game_at(const Frame *frame, int place)
{
    return place >= PLACE_GAMES ? &frame->games.items[place - PLACE_GAMES] : NULL;
}

static void go_to(FileDialog *dialog, const Frame *frame, int place)
{
    dialog->place = place;
    if (place == PLACE_RECENT)
        list_recent(&dialog->list, frame, dialog->files);
    else if (game_at(frame, place))
        list_built_in(&dialog->list, frame, game_at(frame, place)->rules);
    else
        list_folder(&dialog->list, frame, dialog->files,
                    place == PLACE_HERE ? "." : dialog->levels_folder);
}

static void go_up_from(FileDialog *dialog, const Frame *frame, const char *path)
{
    list_folder(&dialog->list, frame, dialog->files,
                mq_str_copy(frame->arena, mq_path_folder(mq_str_from(path))));
}

void file_dialog_open(FileDialog *dialog, const Frame *frame, Dialog purpose,
                      const mq_file_ops *files, const char *levels_folder)
{
    const Document *document = frame->document;
    *dialog = (FileDialog){purpose, files, levels_folder, .list = dialog->list};
    go_to(dialog, frame, PLACE_LEVELS);
    bool has_file = document->data && document->file.path[0];
    if (has_file && purpose != DIALOG_ADD_LEVEL)
        go_up_from(dialog, frame, document->file.path);
    if (purpose == DIALOG_SAVE_AS)
        mq_str_store(dialog->name, sizeof dialog->name,
                     mq_str_from(has_file
                                     ? document->file.name
                                     : mq_file_name_for(frame->arena,
                                                        document_title(document, frame->arena))));
}

void file_dialog_free(FileDialog *dialog)
{
    mq_arena_free(&dialog->list.arena);
}

static void take(const FileDialog *dialog, Frame *frame, const char *path, bool is_copy)
{
    CommandKind kind = dialog->purpose == DIALOG_SAVE_AS     ? DO_SAVE_AS
                       : dialog->purpose == DIALOG_ADD_LEVEL ? DO_ADD_LEVEL
                       : is_copy                             ? DO_OPEN_COPY
                                                             : DO_OPEN;
    emit(frame, (Command){kind, .text = mq_str_copy(frame->arena, mq_str_from(path))});
}

static void choose_path(FileDialog *dialog, Frame *frame, const char *path)
{
    mq_path_info info = mq_path_inspect(dialog->files, path);
    bool is_saving = dialog->purpose == DIALOG_SAVE_AS;
    frame->is_busy = true;
    if (info.kind == MQ_PATH_FOLDER) {
        dialog->place = MQ_MIN(dialog->place, PLACE_HERE);
        list_folder(&dialog->list, frame, dialog->files, path);
        return;
    }
    if (!mq_path_ends_with(mq_str_from(path), ".pinfo") && (is_saving || info.kind != MQ_PATH_FILE))
        path = mq_format(frame->arena, "%s.pinfo", path);
    if (is_saving && strlen(path) < LONGEST_PATH &&
        mq_path_inspect(dialog->files, path).kind != MQ_PATH_MISSING)
        mq_str_store(dialog->target, sizeof dialog->target, mq_str_from(path));
    else
        take(dialog, frame, path, false);
}

static void choose_row(FileDialog *dialog, Frame *frame, int row)
{
    const char *path = dialog->list.paths[row];
    if (dialog->list.is_built_in) {
        take(dialog, frame, path, true);
    } else if (dialog->purpose == DIALOG_SAVE_AS &&
               mq_path_inspect(dialog->files, path).kind == MQ_PATH_FILE) {
        mq_str_store(dialog->name, sizeof dialog->name, mq_str_from(dialog->list.labels[row]));
        dialog->wants_focus = true;
    } else {
        choose_path(dialog, frame, path);
    }
}

static void choose_name(FileDialog *dialog, Frame *frame)
{
    if (dialog->purpose != DIALOG_SAVE_AS && mq_is_link(mq_str_from(dialog->name))) {
        take(dialog, frame, dialog->name, true);
        return;
    }
    const char *path =
        path_in(frame->arena, *dialog->list.folder ? dialog->list.folder : dialog->levels_folder,
                dialog->name);
    if (mq_path_inspect(dialog->files, path).kind == MQ_PATH_FOLDER)
        dialog->name[0] = '\0';
    choose_path(dialog, frame, path);
}

static const char *place_name(const Frame *frame, int place)
{
    static const char *const names[] = {"My levels", "Current folder", "Recent"};
    return game_at(frame, place) ? game_at(frame, place)->view->title : names[place];
}

/* A list at the side, or on a phone one choice that steps through them. */
static void places(FileDialog *dialog, const Frame *frame, mq_rect area)
{
    static const mq_ui_icon icons[] = {MQ_ICON_HOME, MQ_ICON_FOLDER, MQ_ICON_RETRY};
    int end = dialog->purpose == DIALOG_SAVE_AS ? PLACE_RECENT : PLACE_GAMES + frame->games.count;
    const char **names = MQ_NEW_ARRAY(frame->arena, const char *, end + 1);
    int *offered = MQ_NEW_ARRAY(frame->arena, int, end), count = 0, chosen = 0;
    for (int place = 0; place < end; place++) {
        if (place == PLACE_HERE && frame->in_browser)
            continue;
        chosen = place == dialog->place ? count : chosen;
        names[count] = place_name(frame, place);
        offered[count++] = place;
    }
    if (frame->is_compact && mq_ui_choice(frame->ui, area, "", &chosen, names,
                                          (mq_ui_item){.id = "place", .name = "Where"}))
        go_to(dialog, frame, offered[chosen]);
    mq_ui_stack column = mq_ui_column(area, 2);
    for (int i = 0; i < count && !frame->is_compact; i++) {
        const mq_game *game = game_at(frame, offered[i]);
        mq_ui_item item = {.quiet = true,
                           .left = true,
                           .selected = i == chosen,
                           .sprite = game ? game_icon(frame, game) : NULL,
                           .icon = game ? MQ_ICON_NONE : icons[offered[i]]};
        if (offered[i] == PLACE_GAMES)
            mq_draw_label(frame->canvas, mq_ui_inset(mq_ui_take(&column, 40), 12, 0),
                          heading_style(DIM_COLOR), "Built in, as a copy");
        if (mq_ui_button(frame->ui, mq_ui_take(&column, MQ_MAX(row_height(frame), 36)), names[i],
                         item))
            go_to(dialog, frame, offered[i]);
    }
}

/* A long path shows its end. A browser has only the player's own levels, and no paths. */
static void folder_row(FileDialog *dialog, const Frame *frame, mq_rect area)
{
    mq_ui_stack row = mq_ui_row(area, GAP);
    if (mq_ui_icon_button(frame->ui, mq_ui_take(&row, area.h), MQ_ICON_UP,
                          (mq_ui_item){.id = "up", .tip = "The folder above"}))
        go_up_from(dialog, frame, dialog->list.folder);
    const char *folder = dialog->list.folder;
    const char *shown = frame->in_browser ? mq_path_name(mq_str_from(folder)).data : folder;
    mq_text_style style = text_style(DIM_COLOR);
    while (mq_text_measure(frame->canvas, style, mq_str_from(shown)).x > row.rest.w - 16 &&
           *shown && strchr(shown + 1, '/'))
        shown = strchr(shown + 1, '/');
    mq_draw_label(
        frame->canvas, row.rest, style,
        mq_format(frame->arena, "%s%s", shown == folder || frame->in_browser ? "" : "...", shown));
}

static int file_rows(FileDialog *dialog, const Frame *frame, mq_rect area)
{
    FileList *list = &dialog->list;
    mq_ui_stack column = mq_ui_column(area, GAP);
    const mq_file_ops *files = dialog->files;
    bool is_top =
        frame->in_browser &&
        strcmp(list->folder, files->resolve(files->self, frame->arena, dialog->levels_folder)) == 0;
    if (*list->folder && !is_top)
        folder_row(dialog, frame, mq_ui_take(&column, row_height(frame)));
    /* In a browser, a game's levels come some time after they are first asked for. */
    if (list->is_built_in && !list->count)
        go_to(dialog, frame, dialog->place);
    mq_draw_box(frame->canvas, column.rest, 6, (mq_paint){.color = BACKDROP_COLOR});
    mq_ui_rows rows = {.count = list->count,
                       .labels = list->labels,
                       .details = list->details,
                       .height = row_height(frame),
                       .empty = "There are no levels here yet"};
    return mq_ui_list(frame->ui, column.rest,
                      mq_format(frame->arena, "%d %s", dialog->place, list->folder), rows);
}

static void ask_to_replace(FileDialog *dialog, Frame *frame)
{
    const char *shown =
        frame->in_browser ? mq_path_name(mq_str_from(dialog->target)).data : dialog->target;
    int answer = mq_ui_alert(
        frame->ui, (mq_ui_message){.title = "Replace the file?",
                                   .text = mq_format(frame->arena, "%s is there already.", shown),
                                   .buttons = {"Replace", "Cancel"},
                                   .danger = true,
                                   .within = frame->window});
    if (answer == 0)
        take(dialog, frame, dialog->target, false);
    if (answer >= 0)
        dialog->target[0] = '\0';
    frame->is_busy |= answer >= 0;
}

void file_dialog(FileDialog *dialog, Frame *frame)
{
    if (dialog->target[0]) {
        ask_to_replace(dialog, frame);
        return;
    }
    bool is_saving = dialog->purpose == DIALOG_SAVE_AS,
         is_adding = dialog->purpose == DIALOG_ADD_LEVEL;
    mq_ui_stack column = begin_dialog(frame,
                                      is_saving   ? "Save as"
                                      : is_adding ? "Add a copy"
                                                  : "Open",
                                      820, 580);
    /* A phone's keyboard covers the bottom of the screen. */
    double height = MQ_MAX(row_height(frame), 36);
    mq_ui_stack entry = mq_ui_row(
        frame->is_touch ? mq_ui_take(&column, height) : mq_ui_take_last(&column, height), GAP);
    mq_ui_stack rest = frame->is_compact ? column : mq_ui_row(column.rest, 2 * GAP);
    if (!is_saving || !frame->in_browser)
        places(dialog, frame, mq_ui_take(&rest, frame->is_compact ? height : PLACES_WIDTH));
    int pressed = file_rows(dialog, frame, rest.rest);

    mq_rect button = mq_ui_take_last(&entry, frame->is_compact ? 80 : 112);
    if (dialog->wants_focus)
        mq_ui_focus_next(frame->ui);
    dialog->wants_focus = false;
    mq_ui_field_options options = {.hint = is_saving ? "A file's name" : "A name, a path or a link",
                                   .item = {.first = !frame->is_touch, .name = "File name"}};
    bool submits =
        mq_ui_field(frame->ui, entry.rest, "file name", dialog->name, sizeof dialog->name, options)
            .submitted;
    submits |= mq_ui_button(frame->ui, button,
                            is_saving   ? "Save"
                            : is_adding ? "Add"
                                        : "Open",
                            (mq_ui_item){.primary = true, .disabled = !dialog->name[0]});
    mq_ui_end_modal(frame->ui);
    if (pressed >= 0)
        choose_row(dialog, frame, pressed);
    else if (submits && dialog->name[0])
        choose_name(dialog, frame);
}
