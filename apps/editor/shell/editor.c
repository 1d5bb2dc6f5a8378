/* The editor's life and its frame: events in, panels drawn, commands applied, and when to sleep. */
#include "shell/editor.h"

#include "panels/style.h"
#include "shell/address.h"
#include "shell/playing.h"

#define POLL_INTERVAL 1.0
#define OVERLAY_POLL_INTERVAL 0.25

struct Editor {
    EditorOptions options;
    mq_arena arena, scratch;
    mq_audio *audio;
    mq_ui *ui;
    Shell shell;

    double now, poll_time;
    mq_vec pointer; /* in pixels */
    bool wants_quit, is_done;
};

static void take_event(Editor *editor, const mq_frame *window, const mq_device_event *event)
{
    Shell *shell = &editor->shell;
    const mq_platform *platform = shell->services.platform;
    editor->pointer = (mq_vec){event->x, event->y};
    /* A key that is held as a play-test ends is released here, and must not stay held in the next.
     */
    if (shell->bench.game && !shell->bench.playtest.is_on)
        mq_latch_feed(shell->bench.game->latch, event, shell->services.canvas, false);
    bool is_alt_enter = event->key == MQ_SCAN_ENTER && (event->modifiers & MQ_MOD_ALT);
    if (event->type == MQ_ON_QUIT || event->type == MQ_ON_DROP || event->type == MQ_ON_ADDRESS)
        put_everything_down(shell);
    if (event->type == MQ_ON_QUIT) {
        editor->wants_quit = true;
        editor->is_done = event->forced;
    } else if (event->type == MQ_ON_DROP) {
        apply(shell, (Command){platform->site ? DO_OPEN_COPY : DO_OPEN, .text = event->text});
    } else if (event->type == MQ_ON_ADDRESS) {
        open_address(shell, event->text);
    } else if (event->type == MQ_ON_MINIMISED) {
        autosave_now(&shell->filing.saver, &shell->services, &shell->bench.document);
    } else if (event->type == MQ_ON_STORAGE_FAILED) {
        mq_errors errors = no_errors(&shell->services);
        mq_fail(&errors, NULL, "%s. Download the level, or share it, to keep it.", event->text);
        show_errors(&shell->notices, "This browser is not keeping your work", &errors);
    } else if (event->type == MQ_ON_RENDER_RESET) {
        mq_library_reset_textures(shell->services.library);
    } else if (event->type == MQ_ON_KEY_DOWN && !event->repeat &&
               (event->key == MQ_SCAN_F11 || is_alt_enter)) {
        platform->set_fullscreen(platform->self, !window->fullscreen);
    }
}

/* Back goes through the widgets as Esc. So does the window's close button as Ctrl+Q, a frame later,
 * so that it waits its turn behind earlier input, and what is half typed in a field counts as work.
 */
static mq_device_events take_events(Editor *editor, const mq_frame *window)
{
    mq_device_event *all =
        MQ_NEW_ARRAY(&editor->scratch, mq_device_event, window->events.count + 1);
    bool quits = editor->wants_quit;
    int count = 0;
    editor->wants_quit = false;
    MQ_EACH (const mq_device_event, event, window->events) {
        take_event(editor, window, event);
        all[count++] = event->type == MQ_ON_BACK
                           ? (mq_device_event){.type = MQ_ON_KEY_DOWN, .key = MQ_SCAN_ESCAPE}
                           : *event;
    }
    if (quits)
        all[count++] = (mq_device_event){
            .type = MQ_ON_KEY_DOWN, .modifiers = MQ_MOD_CTRL, .key = MQ_SCAN_Q, .letter = 'q'};
    return (mq_device_events){all, count};
}

static bool is_covered(const Shell *shell)
{
    return shell->notices.dialog || shell->bench.playtest.is_on || shell->panels.words.cell.key ||
           shell->panels.menu.menu;
}

/* Looks for changes from outside, and autosaves, when each is due. True if anything changed. */
static bool tend_files(Editor *editor)
{
    Shell *shell = &editor->shell;
    Workbench *bench = &shell->bench;
    bool has_changed = filing_resume(&shell->filing, bench, &shell->services);
    if (!bench->game || shell->filing.has_quit)
        return has_changed;
    if (editor->now >= editor->poll_time) {
        editor->poll_time =
            editor->now + (editor->options.data ? OVERLAY_POLL_INTERVAL : POLL_INTERVAL);
        if (!is_covered(shell) && !bench->document.draft.is_dragging &&
            !shell->panels.board.drag.kind) {
            has_changed |= notice_change(bench, &shell->services);
            has_changed |= follow_campaign(bench, &shell->services);
            has_changed |= editor->options.data && follow_overlay(bench, &shell->services);
        }
        autosave_check(&shell->filing.saver, &shell->services);
    }
    bool had_failed = shell->filing.saver.has_failed;
    autosave_when_due(&shell->filing.saver, &shell->services, &bench->document, editor->now);
    return has_changed || shell->filing.saver.has_failed != had_failed;
}

static mq_cursor cursor_of(const Editor *editor)
{
    const Playtest *test = &editor->shell.bench.playtest;
    const Board *board = &editor->shell.panels.board;
    if (test->is_on) {
        bool hides = test->attempt.game->view->hides_pointer && !test->plan.bot_plays &&
                     !mq_is_over(test->attempt.state) && !mq_ui_covers(editor->ui, editor->pointer);
        return hides ? MQ_CURSOR_HIDDEN : MQ_CURSOR_ARROW;
    }
    if (board->is_hovered && board->hovered_handle >= 0)
        return MQ_CURSOR_HAND;
    if (board->is_hovered && (board->hovered_item >= 0 || board->drag.kind == DRAG_VIEW))
        return MQ_CURSOR_MOVE;
    return mq_ui_cursor(editor->ui);
}

static void dress_window(Editor *editor)
{
    const Shell *shell = &editor->shell;
    const mq_platform *platform = shell->services.platform;
    const Document *document = &shell->bench.document;
    bool is_playing = shell->bench.playtest.is_on;
    const char *title = editor->options.title;
    if (document->data)
        title = mq_format(&editor->scratch, "%s%s%s - %s", document->file.name,
                          document_is_unsaved(document) ? "*" : "",
                          is_playing ? " (play-test)" : "", title);
    platform->set_title(platform->self, title);
    platform->set_cursor(platform->self, cursor_of(editor));
    /* While a game is being fetched, the address that asked for it stays. */
    bool is_fetching = shell->filing.waiting.kind && shell->filing.is_cleared;
    if (platform->set_address && !is_fetching && !shell->filing.has_quit)
        platform->set_address(platform->self, current_address(shell), is_covered(shell));
    if (platform->set_activity)
        platform->set_activity(platform->self, is_playing ? MQ_ACTIVITY_PLAYING : MQ_ACTIVITY_BUSY);
}

static mq_next next_frame(const Editor *editor, bool is_busy)
{
    const Shell *shell = &editor->shell;
    if (editor->is_done || shell->filing.has_quit)
        return (mq_next){.kind = MQ_NEXT_DONE};
    if (is_busy || editor->wants_quit || mq_ui_is_animating(editor->ui))
        return (mq_next){.kind = MQ_NEXT_ANIMATE};
    bool polls = shell->bench.document.file.path[0] || editor->options.data;
    const double times[] = {shell->notices.news_until, shell->filing.saver.due,
                            polls ? editor->poll_time : 0};
    double wake = 0;
    for (int i = 0; i < MQ_COUNT(times); i++)
        if (times[i] > editor->now && (wake == 0 || times[i] < wake))
            wake = times[i];
    return (mq_next){.kind = MQ_NEXT_IDLE, .wake_time = wake};
}

static Frame frame_for(Editor *editor, mq_device_events events)
{
    const Shell *shell = &editor->shell;
    const Workbench *bench = &shell->bench;
    return (Frame){.arena = &editor->scratch,
                   .canvas = shell->services.canvas,
                   .ui = editor->ui,
                   .library = shell->services.library,
                   .events = events,
                   .now = editor->now,
                   .games = shell->services.games,
                   .recent = &shell->filing.recent,
                   .document = &bench->document,
                   .preview = &bench->preview,
                   .campaign = &bench->campaign,
                   .tools = &bench->tools,
                   .theatre = bench->game ? bench->game->theatre : NULL};
}

static mq_next run_frame(void *self, const mq_frame *window)
{
    Editor *editor = self;
    Shell *shell = &editor->shell;
    Workbench *bench = &shell->bench;
    mq_canvas *canvas = shell->services.canvas;
    mq_arena_clear(&editor->scratch);
    double elapsed = mq_frame_seconds(editor->now, window->time);
    editor->now = window->time;

    mq_canvas_begin(canvas, window->width, window->height, BACKDROP_COLOR);
    Frame frame = frame_for(editor, take_events(editor, window));
    if (bench->game && !bench->playtest.is_on) {
        frame.is_busy = follow_timeline(bench, &shell->services, elapsed);
        play_when_ready(bench, &shell->services);
    }
    mq_ui_begin(editor->ui, window->time, frame.events);
    begin_layout(&frame, window, shell->services.platform);
    frame.pointer = mq_canvas_to_units(canvas, editor->pointer);
    if (bench->playtest.is_on)
        playtest_screen(&bench->playtest, &frame, elapsed);
    else
        editing_screen(&shell->panels, &frame, &shell->services);
    mq_canvas_pop(canvas);
    mq_ui_end(editor->ui);
    mq_canvas_present(canvas);

    /* Only now, since reloading art takes away textures that were drawn. */
    Commands commands = emitted(&frame);
    MQ_EACH (const Command, command, commands)
        apply(shell, *command);
    frame.is_busy |= tend_files(editor);
    frame.is_busy |= settle_shell(shell);
    mq_audio_end_frame(editor->audio, window->time);
    dress_window(editor);
    return next_frame(editor, frame.is_busy || commands.count > 0);
}

static bool start(void *self, const mq_platform *platform)
{
    Editor *editor = self;
    Shell *shell = &editor->shell;
    const EditorOptions *options = &editor->options;
    mq_library *library = mq_library_open((mq_library_options){.packs = options->packs,
                                                               .platform = platform,
                                                               .overlay = options->data,
                                                               .audio = editor->audio});
    mq_disk *disk = mq_disk_open(&editor->arena, platform->files, options->home);
    shell->services = (Services){.games = options->games,
                                 .platform = platform,
                                 .library = library,
                                 .canvas = mq_canvas_open(library),
                                 .audio = options->mute ? NULL : editor->audio,
                                 .disk = disk,
                                 .home = options->home,
                                 .levels_folder = mq_disk_path(disk, &editor->arena, "levels"),
                                 .lasting = &editor->arena,
                                 .scratch = &editor->scratch,
                                 .notices = &shell->notices};
    editor->ui = mq_ui_new(
        &editor->arena,
        (mq_ui_options){.canvas = shell->services.canvas, .platform = platform, .desktop = true});
    mq_ui_set_theme(editor->ui, &editor_theme);

    mq_image icon;
    if (mq_sprite_image(mq_assets_sprite(mq_library_assets(library, "cabinet"), "icon"),
                        &editor->scratch, &icon))
        platform->set_icon(platform->self, (mq_pixels){icon.pixels, icon.width, icon.height});
    filing_start(&shell->filing, &shell->services);
    if (options->path && *options->path)
        apply(shell, (Command){options->copies ? DO_OPEN_COPY : DO_OPEN, .text = options->path});
    offer_recovery(&shell->filing.saver, &shell->services);
    return true;
}

static void render_audio(void *self, float *samples, int frames)
{
    mq_audio_render(((Editor *)self)->audio, samples, frames);
}

static void close_library(Editor *editor)
{
    Services *services = &editor->shell.services;
    if (!services->library)
        return;
    mq_audio_forget(editor->audio);
    mq_canvas_close(services->canvas);
    mq_library_close(services->library);
    services->library = NULL;
}

static void stop(void *self)
{
    Shell *shell = &((Editor *)self)->shell;
    if (!shell->filing.has_quit)
        autosave_now(&shell->filing.saver, &shell->services, &shell->bench.document);
    close_library(self);
}

Editor *editor_new(EditorOptions options)
{
    mq_arena arena = {0};
    Editor *editor = MQ_NEW(&arena, Editor);
    editor->options = options;
    editor->audio = mq_audio_new(&arena);
    workbench_init(&editor->shell.bench, &arena, options.games.count);
    editor->arena = arena;
    return editor;
}

mq_app editor_app(Editor *editor)
{
    return (mq_app){
        .self = editor, .start = start, .frame = run_frame, .audio = render_audio, .stop = stop};
}

void editor_free(Editor *editor)
{
    close_library(editor);
    workbench_free(&editor->shell.bench);
    filing_free(&editor->shell.filing);
    panels_free(&editor->shell.panels);
    mq_arena_free(&editor->scratch);
    mq_arena arena = editor->arena;
    mq_arena_free(&arena);
}

Shell *editor_shell(Editor *editor)
{
    return &editor->shell;
}

mq_ui *editor_ui(const Editor *editor)
{
    return editor->ui;
}
