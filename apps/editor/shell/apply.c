#include "shell/apply.h"

#include "shell/editing.h"
#include "shell/playing.h"

#include "marquee/store/links.h"

static void drop_drags(Shell *shell, bool keep)
{
    draft_end_drag(&shell->bench.document.draft, "Move", keep);
    shell->panels.board.drag.kind = DRAG_NONE;
    shell->panels.timeline.is_dragging = false;
}

void put_everything_down(Shell *shell)
{
    playtest_stop(&shell->bench.playtest);
    drop_drags(shell, true);
    show_dialog(&shell->notices, DIALOG_NONE);
    shell->notices.alert_title[0] = '\0';
    shell->panels.menu = (OpenMenu){0};
    shell->panels.words = (WordList){0};
}

static void cancel(Shell *shell, bool is_typing)
{
    Workbench *bench = &shell->bench;
    if (bench->document.draft.is_dragging || shell->panels.board.drag.kind)
        drop_drags(shell, false);
    else if (bench->tools.tool.section || bench->tools.tool.path)
        bench->tools.tool = (Tool){0};
    else if (is_typing)
        shell->panels.board.wants_focus = true;
    else if (bench->preview.solver.is_open)
        bench->preview.solver.is_open = false;
    else
        draft_select(&bench->document.draft, -1);
}

static void show_problem(Shell *shell, int index)
{
    const BoundLevel *level = &shell->bench.preview.latest->level;
    Draft *draft = &shell->bench.document.draft;
    BoardView *view = &shell->panels.board.view;
    if (index >= level->problems.count)
        return;
    const Item *item = &draft->now.items.items[level->problems.items[index].item];
    draft_select(draft, level->problems.items[index].item);
    if (item->is_placed &&
        mq_rect_contains((mq_rect){0, 0, view->field.x, view->field.y}, item->at) &&
        !mq_rect_contains(view->area, view_to_screen(view, item->at)))
        view->centre = item->at;
    shell->bench.tools.tool = (Tool){0};
    shell->panels.board.wants_focus = true;
    shell->panels.tab = TAB_INSPECTOR;
}

static void apply_to_panels(Shell *shell, const Command *command)
{
    BoardView *view = &shell->panels.board.view;
    switch (command->kind) {
    case DO_CANCEL:
        cancel(shell, command->number);
        break;
    case DO_ZOOM:
        if (command->amount > 0)
            view_zoom(view, command->amount, mq_rect_centre(view->area));
        else
            view_fit(view, view->field);
        break;
    case DO_SHOW_PROBLEM:
        show_problem(shell, command->number);
        break;
    case DO_SHOW_MENU:
        shell->panels.menu = (OpenMenu){MENU_EDIT, {command->point.x, command->point.y}};
        break;
    case DO_SHOW_DIALOG:
        show_dialog(&shell->notices, (Dialog)command->number);
        if (!shell->filing.is_cleared)
            shell->filing.waiting.kind = DO_NOTHING;
        break;
    default:
        shell->panels.board.wants_focus = true;
    }
}

static void share(Shell *shell, bool is_whole)
{
    const Services *services = &shell->services;
    const mq_platform *platform = services->platform;
    const Document *document = &shell->bench.document;
    const Campaign *campaign = is_whole ? &shell->bench.campaign : &(Campaign){0};
    mq_arena *scratch = services->scratch;
    mq_errors errors = no_errors(services);
    const char *site = platform->site ? platform->site : mq_site_option(services->disk, scratch);
    const char *link =
        campaign->errors.total
            ? NULL
            : mq_link_to_levels(scratch, site, campaign_levels(campaign, document, scratch),
                                campaign->title, &errors);
    const char *title = is_whole ? campaign->title : document_title(document, scratch);
    if (!link) {
        MQ_EACH (const mq_error, error, campaign->errors)
            mq_fail_at(&errors, error->place, "%s", error->message);
        show_errors(&shell->notices, "It cannot be shared", &errors);
    } else if (platform->share) {
        platform->share(platform->self,
                        mq_format(scratch, "Play \"%s\" in %s", *title ? title : "Untitled",
                                  document->data->game->view->title),
                        link);
    } else {
        platform->set_clipboard(platform->self, link);
        share_dialog_open(&shell->panels.share, link);
        show_dialog(&shell->notices, DIALOG_SHARE);
    }
}

static void apply_if_sound(Shell *shell, const Command *command)
{
    if (shell->bench.preview.latest->level.error_total) {
        show_dialog(&shell->notices, DIALOG_NONE);
        show_problem(shell, 0);
        say(&shell->notices, "The game would refuse this level: mend its problems first");
    } else if (command->kind == DO_SHARE) {
        share(shell, command->number);
    } else {
        start_playing(&shell->bench, &shell->services, command);
    }
}

/* Pasting a link opens it. */
static Command with_pasted_link(const Shell *shell, Command command)
{
    const mq_platform *platform = shell->services.platform;
    const char *text = command.kind == DO_PASTE
                           ? platform->clipboard(platform->self, shell->services.scratch)
                           : "";
    bool is_link =
        mq_is_link(mq_str_from(text)) && !mq_str_starts_with(mq_str_trim(mq_str_from(text)), "[");
    return is_link ? (Command){DO_OPEN, .text = text} : command;
}

void apply(Shell *shell, Command command)
{
    Workbench *bench = &shell->bench;
    command = with_pasted_link(shell, command);
    bench->waits_to_play &= command.kind == DO_FOCUS_BOARD;
    if (command.kind >= FIRST_FILE_COMMAND)
        apply_to_files(&shell->filing, bench, &shell->services, &command);
    else if (command.kind >= FIRST_PANEL_COMMAND)
        apply_to_panels(shell, &command);
    else if (!bench->game)
        return;
    else if (command.kind >= FIRST_PLAYING_COMMAND)
        apply_if_sound(shell, &command);
    else if (command.kind >= FIRST_PREVIEW_COMMAND)
        apply_to_preview(bench, &command);
    else if (command.kind >= FIRST_TOOL_COMMAND)
        apply_to_tools(bench, &shell->services, &command);
    else if (command.kind != DO_NOTHING)
        apply_to_draft(bench, &shell->services, &command);
    shell->panels.board.wants_focus |= command.kind == DO_STOP_PLAYING;
    (void)settle_shell(shell);
}

bool settle_shell(Shell *shell)
{
    bool is_new = shell->openings != shell->bench.openings;
    if (is_new) {
        shell->openings = shell->bench.openings;
        board_reset(&shell->panels.board, shell->bench.document.draft.field);
        shell->panels.timeline = (Timeline){0};
        shell->panels.words = (WordList){0};
    }
    return follow_draft(&shell->bench, &shell->services) || is_new;
}
