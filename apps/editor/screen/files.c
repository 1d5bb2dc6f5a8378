/* Opening, saving and recovering levels, so that work is never lost. */
#include "screen/screen.h"

#include <string.h>

#define AUTOSAVE_DELAY 1.0
#define POLL_INTERVAL 1.0

Desk *desk_of(Editor *editor, const mq_game *game)
{
    Desk *desk = &editor->desks[game - editor->options.games.items];
    if (desk->theatre)
        return desk;
    mq_errors errors = {.arena = &editor->frame};
    mq_files files = mq_library_files(editor->library);
    if (kit_load(&desk->kit, &editor->arena, game, &files, &errors))
        desk->theatre =
            mq_theatre_open(&editor->arena, game, editor->library, editor->canvas, &errors);
    if (!desk->theatre) {
        show_errors(editor, "The game's data has errors", &errors);
        return NULL;
    }
    desk->latch =
        mq_latch_new(&editor->arena, game->view->controls, game->view->touch, editor->platform);
    mq_theatre_cut(desk->theatre, &desk->kit.content,
                   mq_state_new(&editor->arena, game->rules, &desk->kit.content, 1));
    return desk;
}

bool has_unsaved_work(const Editor *editor)
{
    return editor->desk &&
           (editor->file.is_stale || !mq_str_equal(draft_text(&editor->draft), editor->file.text));
}

static void drop_autosave(Editor *editor)
{
    if (editor->has_autosave)
        (void)mq_disk_remove(editor->disk, editor->autosave_blob,
                             &(mq_errors){.arena = &editor->frame});
    editor->has_autosave = false;
}

void autosave(Editor *editor)
{
    editor->autosave_time = 0;
    if (!has_unsaved_work(editor)) {
        drop_autosave(editor);
    } else if (!editor->has_autosave || editor->autosaved_version != editor->draft.version) {
        const LevelFile *file = &editor->file;
        mq_errors errors = {.arena = &editor->frame};
        Autosave draft = {editor->autosave_blob,
                          editor->desk->kit.game->rules->id,
                          file->path,
                          file->name,
                          draft_text(&editor->draft),
                          file->bytes};
        bool is_written = autosave_write(editor->disk, &draft, &errors);
        if (!is_written && !editor->autosave_failed)
            show_errors(editor, "Autosave is not working", &errors);
        editor->autosave_failed = !is_written;
        editor->has_autosave |= is_written;
    }
    editor->autosaved_version = editor->draft.version;
}

/* `bytes` are the file's, and the text to edit unless `text` has some. */
static bool begin_level(Editor *editor, const mq_game *game, const char *path, mq_str bytes,
                        const mq_str *text)
{
    Desk *desk = desk_of(editor, game);
    if (!desk)
        return false;
    drop_autosave(editor);
    editor->desk = desk;
    file_adopt(&editor->file, path, bytes);
    draft_start(&editor->draft, desk->kit.schema, text ? *text : editor->file.text);
    editor->latest = editor->shown = NULL;
    editor->timeline = (Timeline){0};
    const Board *old = &editor->board;
    editor->board = (Board){old->area,
                            1,
                            mq_rect_centre(MQ_FIELD),
                            old->grid,
                            old->snaps,
                            .wants_focus = true,
                            .hovered_item = -1,
                            .hovered_handle = -1};
    refresh_preview(editor);
    return true;
}

static void remember(Editor *editor, const char *path)
{
    recent_add(editor->disk, &editor->frame, path);
    mq_arena_clear(&editor->recent_arena);
    editor->recent = recent_read(editor->disk, &editor->recent_arena);
}

static const char *full_path(Editor *editor, const char *path)
{
    const mq_file_ops *files = editor->platform->files;
    return files->resolve(files->self, &editor->frame, path);
}

static void open_file(Editor *editor, const char *path)
{
    mq_errors errors = {.arena = &editor->frame};
    mq_str bytes;
    const mq_game *game = NULL;
    if (read_level(editor->platform->files, &editor->frame, path, &bytes, &errors)) {
        game = game_of_level(editor->options.games, &editor->frame,
                             mq_text_decode(&editor->frame, bytes));
        if (!game)
            mq_fail(&errors, path,
                    "this is not a level: it has no [level] section that names a game");
    }
    if (!game)
        show_errors(editor, "The level cannot be opened", &errors);
    else if (begin_level(editor, game, full_path(editor, path), bytes, NULL))
        remember(editor, editor->file.path);
}

static void name_file(Editor *editor, const char *name)
{
    mq_str_store(editor->file.name, sizeof editor->file.name, mq_str_from(name));
}

static void open_built_in(Editor *editor, const mq_game *game, int level)
{
    mq_errors errors = {.arena = &editor->frame};
    mq_files files = mq_library_files(editor->library);
    mq_file file = {mq_level_file_name(&editor->frame, game->rules, level)};
    if (!files.read(files.self, &editor->frame, file.name, &file, &errors)) {
        show_errors(editor, "The level cannot be opened", &errors);
    } else if (begin_level(editor, game, "", file.bytes, NULL)) {
        name_file(editor, mq_format(&editor->frame, "Copy of level %d", level));
        say(editor, "This is a copy: the built-in level stays as it is");
    }
}

void carry_out_intent(Editor *editor)
{
    Intent intent = editor->intent;
    editor->intent.kind = INTENT_NONE;
    editor->dialog = DIALOG_NONE;
    editor->is_busy = true;
    if (intent.kind == INTENT_NEW) {
        Desk *desk = desk_of(editor, intent.game);
        if (desk &&
            begin_level(editor, intent.game, "", kit_new_level(&desk->kit, &editor->frame), NULL))
            name_file(editor, "New level");
    } else if (intent.kind == INTENT_BUILT_IN) {
        open_built_in(editor, intent.game, intent.level);
    } else if (intent.kind == INTENT_OPEN) {
        open_file(editor, intent.path);
    } else if (intent.kind == INTENT_QUIT) {
        editor->desk = NULL;
        editor->is_done = true;
    }
}

void request(Editor *editor, Intent intent)
{
    editor->intent = intent;
    if (has_unsaved_work(editor))
        editor->dialog = DIALOG_UNSAVED;
    else
        carry_out_intent(editor);
}

void request_open(Editor *editor, const char *path)
{
    Intent intent = {INTENT_OPEN};
    mq_str_store(intent.path, sizeof intent.path, mq_str_from(path));
    request(editor, intent);
}

void save_to(Editor *editor, const char *path)
{
    /* If the program dies during the write, the old file is whole and the new text is here. */
    autosave(editor);
    mq_errors errors = {.arena = &editor->frame};
    const mq_file_ops *files = editor->platform->files;
    const char *folder = mq_str_copy(&editor->frame, mq_path_folder(mq_str_from(path)));
    if (!mq_path_make_folders(files, folder, &errors) ||
        !file_save(&editor->file, files, path, draft_text(&editor->draft), &errors)) {
        show_errors(editor, "The level was not saved", &errors);
        editor->intent.kind = INTENT_NONE;
        return;
    }
    drop_autosave(editor);
    remember(editor, full_path(editor, editor->file.path));
    say(editor, "Saved as %s", editor->file.path);
    carry_out_intent(editor);
}

/* What another program wrote becomes a step of its own, so that it can be undone. */
static void adopt_change(Editor *editor, mq_str bytes)
{
    file_adopt(&editor->file, mq_str_copy(&editor->frame, mq_str_from(editor->file.path)), bytes);
    Edits edits = draft_edits(&editor->draft, &editor->frame);
    edit_splice(&edits, (Span){0, draft_text(&editor->draft).size}, editor->file.text);
    edits.reorders = true;
    (void)draft_apply(&editor->draft, &edits, "Reload");
    editor->board.tool.path = NULL;
    say(editor, "%s was changed by another program, and has been read again", editor->file.name);
}

void reload_file(Editor *editor)
{
    mq_errors errors = {.arena = &editor->frame};
    mq_str bytes;
    if (read_level(editor->platform->files, &editor->frame, editor->file.path, &bytes, &errors))
        adopt_change(editor, bytes);
    else
        show_errors(editor, "The level cannot be read again", &errors);
}

/* True if it has to ask what to do. */
static bool notice_change(Editor *editor)
{
    bool had_work = has_unsaved_work(editor);
    mq_str bytes;
    if (!file_has_changed(&editor->file, editor->platform->files, &editor->frame, &bytes))
        return false;
    if (had_work)
        editor->dialog = DIALOG_CHANGED;
    else
        adopt_change(editor, bytes);
    editor->is_busy = true;
    return had_work;
}

void save(Editor *editor)
{
    if (!editor->file.path[0])
        open_browser(editor, DIALOG_SAVE_AS);
    else if (notice_change(editor))
        editor->intent.kind = INTENT_NONE;
    else
        save_to(editor, editor->file.path);
}

static const mq_game *recovered_game(const Editor *editor)
{
    return mq_games_find(editor->options.games, mq_str_from(editor->recovery.game));
}

void look_for_recovery(Editor *editor)
{
    mq_arena_clear(&editor->recovery_arena);
    mq_errors errors = {.arena = &editor->frame};
    if (autosave_find(editor->disk, &editor->recovery_arena, editor->autosave_blob,
                      &editor->recovery, &errors) &&
        recovered_game(editor))
        editor->dialog = DIALOG_RECOVER;
    else if (errors.count)
        show_errors(editor, "An autosave cannot be recovered", &errors);
}

void recover(Editor *editor)
{
    const Autosave *found = &editor->recovery;
    if (!begin_level(editor, recovered_game(editor), found->path, found->saved, &found->text))
        return;
    name_file(editor, found->name);
    autosave(editor);
    if (!editor->autosave_failed)
        (void)mq_disk_remove(editor->disk, found->blob, &(mq_errors){.arena = &editor->frame});
    say(editor, "Recovered. It is not saved yet");
}

/* The library takes in changed art by itself. Broken data is reported, and the old data is kept. */
static void follow_overlay(Editor *editor)
{
    mq_errors errors = {.arena = &editor->frame};
    mq_reload reload = mq_library_poll(editor->library, &errors);
    const mq_game *game =
        reload.data ? mq_games_find(editor->options.games, mq_str_from(reload.id)) : NULL;
    Desk *desk = game ? &editor->desks[game - editor->options.games.items] : NULL;
    mq_files files = mq_library_files(editor->library);
    if (desk && desk->theatre && kit_load(&desk->kit, &editor->arena, game, &files, &errors)) {
        (void)mq_theatre_reload(desk->theatre, &editor->arena, &errors);
        editor->latest->version = 0;
    }
    if (errors.total)
        show_errors(editor, "The game's data has errors", &errors);
    editor->is_busy |= reload.id != NULL;
}

void tend_files(Editor *editor)
{
    if (!editor->desk)
        return;
    if (editor->now >= editor->poll_time) {
        editor->poll_time = editor->now + POLL_INTERVAL;
        bool is_at_rest = !editor->dialog && !editor->draft.is_dragging &&
                          !editor->playtest.is_on && !editor->popup.cell.key &&
                          editor->board.drag.kind == DRAG_NONE;
        if (is_at_rest)
            (void)notice_change(editor);
        if (is_at_rest && editor->options.data)
            follow_overlay(editor);
        /* A second editor may have taken this one's autosave for a dead one's. */
        editor->has_autosave &= mq_disk_stamp(editor->disk, editor->autosave_blob) != 0;
    }
    bool is_behind =
        editor->autosaved_version != editor->draft.version ||
        (!editor->has_autosave && !editor->autosave_failed && has_unsaved_work(editor));
    if (is_behind && editor->autosave_time == 0)
        editor->autosave_time = editor->now + AUTOSAVE_DELAY;
    if (editor->autosave_time > 0 && editor->now >= editor->autosave_time)
        autosave(editor);
}
