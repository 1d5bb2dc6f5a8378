#include "shell/filing.h"

#include "document/starters.h"
#include "shell/sources.h"

void filing_start(Filing *filing, const Services *services)
{
    filing->saver.id = services->platform->entropy(services->platform->self);
    filing->recent = recent_read(services->disk, &filing->recent_arena);
}

void filing_free(Filing *filing)
{
    mq_arena_free(&filing->waiting_arena);
    mq_arena_free(&filing->recent_arena);
    mq_arena_free(&filing->saver.arena);
}

static void remember(Filing *filing, const Services *services, const char *path)
{
    const mq_file_ops *files = services->platform->files;
    recent_add(services->disk, services->scratch,
               files->resolve(files->self, services->scratch, path));
    mq_arena_clear(&filing->recent_arena);
    filing->recent = recent_read(services->disk, &filing->recent_arena);
}

static void keep_waiting(Filing *filing, const Services *services, Command command)
{
    bool has_text = command.kind < DO_RECOVER || command.kind == DO_ADD_LEVEL;
    const char *text =
        has_text && command.text ? mq_str_copy(services->scratch, mq_str_from(command.text)) : NULL;
    mq_arena_clear(&filing->waiting_arena);
    filing->waiting = command;
    if (text)
        filing->waiting.text = mq_str_copy(&filing->waiting_arena, mq_str_from(text));
}

/* ---- What leaves the open level. Each is false while it has to wait for its game. ---- */

static bool begin_level(Filing *filing, Workbench *bench, const Services *services, Source source,
                        const mq_str *text)
{
    LoadedGame *game = workbench_game(bench, services, source.game);
    if (!game)
        return false;
    autosave_drop(&filing->saver, services);
    workbench_open(bench, services, game, source.path, source.bytes, text);
    if (!*source.path)
        document_name(&bench->document, source.name);
    return true;
}

static bool open_level(Filing *filing, Workbench *bench, const Services *services, Command command)
{
    Source source;
    Finding finding = find_source(services, command.text, command.kind == DO_OPEN_COPY, &source);
    if (finding != FOUND || !begin_level(filing, bench, services, source, NULL))
        return finding != NOT_FETCHED;
    if (*source.path)
        remember(filing, services, source.path);
    else if (source.is_link)
        bench->document.file.is_stale = true;
    else
        say(services->notices, "This is a copy: the level that it came from stays as it is");
    return true;
}

static bool new_level(Filing *filing, Workbench *bench, const Services *services, const char *id)
{
    Source source = {
        .game = mq_games_find(services->games, mq_str_from(id)), .path = "", .name = "New level"};
    if (!is_fetched(services, source.game))
        return false;
    const LoadedGame *game = workbench_game(bench, services, source.game);
    if (game) {
        source.bytes = starter_level(&game->data, services->scratch);
        (void)begin_level(filing, bench, services, source, NULL);
    }
    return true;
}

static bool recover(Filing *filing, Workbench *bench, const Services *services)
{
    const Autosave *found = &filing->saver.found;
    Source source = {mq_games_find(services->games, mq_str_from(found->game)), found->saved,
                     found->path, found->name};
    if (!is_fetched(services, source.game))
        return false;
    if (!begin_level(filing, bench, services, source, &found->text))
        return true;
    bench->document.file.is_stale |= !*found->path;
    autosave_now(&filing->saver, services, &bench->document);
    if (!filing->saver.has_failed)
        (void)drop_recovery(&filing->saver, services);
    say(services->notices, "Recovered. It is not saved yet");
    return true;
}

/* Once the files are changed, what waits is the opening of the level to show next. */
static bool change_campaign(Filing *filing, Workbench *bench, const Services *services,
                            Command command)
{
    const mq_file_ops *files = services->platform->files;
    const Campaign *campaign = &bench->campaign;
    LevelFile *file = &bench->document.file;
    mq_errors errors = no_errors(services);
    const char *next = NULL;
    Source source = {.bytes = starter_level(bench->document.data, services->scratch)};
    Finding finding = command.kind == DO_ADD_LEVEL && command.text
                          ? find_source(services, command.text, true, &source)
                          : FOUND;
    int target = command.number + (command.kind == DO_MOVE_LEVEL ? campaign->current : 0);
    bool is_within = target >= 0 && target < campaign->levels.count;
    if (finding != FOUND || !campaign->levels.count)
        return finding != NOT_FETCHED;
    if (command.kind == DO_ADD_LEVEL)
        next = campaign_add(campaign, files, source.bytes, &errors);
    else if (command.kind == DO_GO_TO_LEVEL && is_within)
        next = campaign->levels.items[target].name;
    else if (command.kind == DO_MOVE_LEVEL && is_within && campaign->current >= 0)
        next = campaign_move(campaign, files, command.number, &errors);
    else if (command.kind == DO_REMOVE_LEVEL && campaign->current >= 0)
        next = campaign_remove(campaign, files, services->levels_folder, &errors);
    if (errors.total)
        show_errors(services->notices, "The campaign was not changed", &errors);
    if (next && command.kind == DO_MOVE_LEVEL)
        file_adopt(file, next,
                   (mq_str){mq_str_copy(services->scratch, file->bytes), file->bytes.size});
    else if (next)
        keep_waiting(filing, services, (Command){DO_OPEN, .text = next});
    return filing->waiting.kind != DO_OPEN || open_level(filing, bench, services, filing->waiting);
}

bool filing_resume(Filing *filing, Workbench *bench, const Services *services)
{
    Command command = filing->waiting;
    if (filing->is_cleared && filing->cleared_version != bench->document.draft.version)
        filing->waiting.kind = DO_NOTHING;
    if (!filing->waiting.kind || !filing->is_cleared)
        return false;
    bool is_done = true;
    if (command.kind >= FIRST_CAMPAIGN_COMMAND) {
        (void)follow_campaign(bench, services);
        is_done = change_campaign(filing, bench, services, command);
        (void)follow_campaign(bench, services);
        show_dialog(services->notices, bench->campaign.folder ? DIALOG_CAMPAIGN : DIALOG_NONE);
    } else if (command.kind == DO_NEW ||
               (command.kind == DO_OPEN_COPY &&
                mq_games_find(services->games, mq_str_from(command.text)))) {
        is_done = new_level(filing, bench, services, command.text);
    } else if (command.kind == DO_RECOVER) {
        is_done = recover(filing, bench, services);
    } else if (command.kind == DO_QUIT) {
        autosave_drop(&filing->saver, services);
        filing->has_quit = true;
    } else {
        is_done = open_level(filing, bench, services, command);
    }
    if (is_done)
        filing->waiting.kind = DO_NOTHING;
    return is_done;
}

static void go_ahead(Filing *filing, Workbench *bench, const Services *services)
{
    show_dialog(services->notices, DIALOG_NONE);
    filing->is_cleared = true;
    filing->cleared_version = bench->document.draft.version;
    (void)filing_resume(filing, bench, services);
}

/* ---- Saving ---- */

static bool save_to(Filing *filing, Workbench *bench, const Services *services, const char *path)
{
    Document *document = &bench->document;
    /* If the program dies during the write, the old file is whole and the new text is here. */
    autosave_now(&filing->saver, services, document);
    mq_errors errors = no_errors(services);
    const mq_file_ops *files = services->platform->files;
    const char *folder = mq_str_copy(services->scratch, mq_path_folder(mq_str_from(path)));
    if (!mq_path_make_folders(files, folder, &errors) ||
        !file_save(&document->file, files, path, draft_text(&document->draft), &errors)) {
        show_errors(services->notices, "The level was not saved", &errors);
        filing->waiting.kind = DO_NOTHING;
        return false;
    }
    autosave_drop(&filing->saver, services);
    remember(filing, services, document->file.path);
    (void)follow_campaign(bench, services);
    if (services->platform->site)
        say(services->notices, "Saved in this browser: it is in %s's custom levels",
            document->data->game->view->title);
    else
        say(services->notices, "Saved as %s", document->file.path);
    go_ahead(filing, bench, services);
    return true;
}

static void adopt_change(Workbench *bench, const Services *services, mq_str bytes)
{
    document_adopt(&bench->document, services->scratch, bytes);
    bench->tools.tool.path = NULL;
    say(services->notices, "%s was changed by another program, and has been read again",
        bench->document.file.name);
}

bool notice_change(Workbench *bench, const Services *services)
{
    bool had_work = document_is_unsaved(&bench->document);
    mq_str bytes;
    if (!file_has_changed(&bench->document.file, services->platform->files, services->scratch,
                          &bytes))
        return false;
    if (had_work)
        show_dialog(services->notices, DIALOG_CHANGED);
    else
        adopt_change(bench, services, bytes);
    return true;
}

static void reload(Workbench *bench, const Services *services)
{
    mq_errors errors = no_errors(services);
    mq_str bytes;
    if (read_level(services->platform->files, services->scratch, bench->document.file.path, &bytes,
                   &errors))
        adopt_change(bench, services, bytes);
    else
        show_errors(services->notices, "The level cannot be read again", &errors);
}

static void save(Filing *filing, Workbench *bench, const Services *services)
{
    show_dialog(services->notices, bench->document.file.path[0] ? DIALOG_NONE : DIALOG_SAVE_AS);
    if (notice_change(bench, services) && services->notices->dialog == DIALOG_CHANGED)
        filing->waiting.kind = DO_NOTHING;
    else if (bench->document.file.path[0])
        (void)save_to(filing, bench, services, bench->document.file.path);
}

static void download(const Workbench *bench, const Services *services)
{
    const Document *document = &bench->document;
    const char *name =
        mq_file_name_for(services->scratch, document_title(document, services->scratch));
    services->platform->offer_file(services->platform->self,
                                   mq_format(services->scratch, "%s.pinfo", name),
                                   draft_text(&document->draft));
}

static void ask_to_leave(Filing *filing, Workbench *bench, const Services *services,
                         Command command)
{
    keep_waiting(filing, services, command);
    filing->is_cleared = false;
    if (!document_is_unsaved(&bench->document))
        go_ahead(filing, bench, services);
    else if (command.kind >= FIRST_CAMPAIGN_COMMAND)
        save(filing, bench, services);
    else
        show_dialog(services->notices, DIALOG_UNSAVED);
}

void apply_to_files(Filing *filing, Workbench *bench, const Services *services,
                    const Command *command)
{
    const mq_platform *platform = services->platform;
    switch (command->kind) {
    case DO_SAVE:
        save(filing, bench, services);
        break;
    case DO_SAVE_AS:
        (void)save_to(filing, bench, services, command->text);
        break;
    case DO_MAKE_CAMPAIGN:
        if (save_to(filing, bench, services,
                    campaign_first_path(platform->files, services->scratch, services->levels_folder,
                                        command->text)))
            show_dialog(services->notices, DIALOG_CAMPAIGN);
        break;
    case DO_RELOAD:
        show_dialog(services->notices, DIALOG_NONE);
        reload(bench, services);
        break;
    case DO_DISCARD:
        go_ahead(filing, bench, services);
        break;
    case DO_DROP_RECOVERY:
        show_dialog(services->notices, DIALOG_NONE);
        if (drop_recovery(&filing->saver, services))
            offer_recovery(&filing->saver, services);
        break;
    case DO_IMPORT:
        platform->pick_file(platform->self);
        break;
    case DO_DOWNLOAD:
        download(bench, services);
        break;
    default:
        ask_to_leave(filing, bench, services, *command);
    }
}
