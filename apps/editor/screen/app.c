/* The editor's life and its frame: events, layout, and when to sleep. */
#include "screen/screen.h"

enum { PALETTE_WIDTH = 208, INSPECTOR_WIDTH = 336, STATUS_HEIGHT = 32, DEFAULT_GRID = 8 };
/* In a smaller window than this, everything is drawn smaller. */
#define LEAST_WIDTH 960.0
#define LEAST_HEIGHT 560.0
#define STATUS_SECONDS 5
#define TRIAL_SLICE 0.006
#define SLOW_BIND 0.005
#define DRAG_REST 0.15

static const mq_ui_theme theme = {
    .panel = 0x1E1834FF,
    .surface = 0x2B2348FF,
    .well = BACKDROP_COLOR,
    .line = 0x41375FFF,
    .text = TEXT_COLOR,
    .dim_text = DIM_COLOR,
    .accent = ACCENT_COLOR,
    .text_size = TEXT_SIZE,
    .radius = 6,
    .outline = 1,
    .flat = true,
};

mq_text_style text_style(uint32_t color)
{
    return (mq_text_style){.size = TEXT_SIZE, .color = color};
}

mq_text_style heading_style(uint32_t color)
{
    return (mq_text_style){MQ_FONT_PLAY_BOLD, TEXT_SIZE, color};
}

void fill(Editor *editor, mq_rect area, uint32_t color)
{
    mq_draw_box(editor->canvas, area, 0, (mq_paint){color});
}

void say(Editor *editor, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    mq_str_store(editor->status, sizeof editor->status,
                 mq_str_from(mq_vformat(&editor->frame, format, args)));
    va_end(args);
    editor->status_until = editor->now + STATUS_SECONDS;
    editor->is_busy = true;
}

void show_errors(Editor *editor, const char *title, const mq_errors *errors)
{
    mq_str_store(editor->alert_title, sizeof editor->alert_title, mq_str_from(title));
    mq_str_store(editor->alert_text, sizeof editor->alert_text,
                 mq_str_trim(mq_str_from(mq_errors_text(&editor->frame, errors))));
    editor->is_busy = true;
}

/* A level that is slow to check is checked when the pointer rests, not at each step of a drag. */
static bool waits_for_rest(Editor *editor)
{
    if (editor->dragged_version != editor->draft.version)
        editor->dragged_time = editor->now;
    editor->dragged_version = editor->draft.version;
    return editor->draft.is_dragging && editor->latest && editor->latest->cost > SLOW_BIND &&
           editor->now < editor->dragged_time + DRAG_REST;
}

void refresh_preview(Editor *editor)
{
    if (!editor->desk || (editor->latest && editor->latest->version == editor->draft.version))
        return;
    editor->trial.is_open = false;
    editor->is_busy = true;
    if (waits_for_rest(editor))
        return;
    const mq_platform *platform = editor->platform;
    double start = platform->now(platform->self);
    Take *take = editor->latest = &editor->takes[editor->shown == &editor->takes[0]];
    take->version = editor->draft.version;
    preview_bind(&take->preview, &editor->desk->kit, &editor->draft.now);
    if (take->preview.has_content)
        rehearsal_start(&take->rehearsal, editor->desk->kit.game, &take->preview.content,
                        editor->timeline.bot_plays, mq_seconds_to_ticks(timeline_span(editor)));
    take->cost = platform->now(platform->self) - start;
}

static const char *hint_of(Editor *editor)
{
    const Board *board = &editor->board;
    if (board->tool.path)
        return "Click to add points. Enter, Esc or a right click finishes.";
    if (board->tool.section)
        return "Click the field to place it. Esc or a right click goes back to selecting.";
    if (board->hovered_handle >= 0)
        return "Drag the handle; Alt does not snap. A right click takes it away.";
    if (draft_selected_count(&editor->draft))
        return "Drag to move, or nudge with the arrows. Shift adds to the selection.";
    return "Pick something at the left to place it. The wheel zooms, and a right drag pans.";
}

static void status_bar(Editor *editor, mq_rect area)
{
    fill(editor, area, PANEL_COLOR);
    fill(editor, (mq_rect){area.x, area.y, area.w, 1}, RULE_COLOR);
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, 12, 0), GAP);
    mq_text_style figures = text_style(DIM_COLOR);
    figures.align = MQ_ALIGN_RIGHT;
    figures.tabular = true;
    mq_draw_label(editor->canvas, mq_ui_take_last(&row, 64), figures,
                  mq_format(&editor->frame, "%d%%", mq_round(board_scale(&editor->board) * 100)));
    mq_vec at = board_target(editor);
    mq_rect place = mq_ui_take_last(&row, 112);
    if (editor->board.is_hovered)
        mq_draw_label(editor->canvas, place, figures,
                      mq_format(&editor->frame, "%d, %d", mq_round(at.x), mq_round(at.y)));
    bool is_news = editor->now < editor->status_until;
    mq_draw_label(editor->canvas, row.rest, text_style(is_news ? ACCENT_COLOR : DIM_COLOR),
                  is_news ? editor->status : hint_of(editor));
}

static void run_keys(Editor *editor)
{
    const mq_device_event *press = mq_ui_spare_press(editor->ui);
    if (press && press->type == MQ_ON_KEY_DOWN)
        run_shortcut(editor, press);
    if (editor->desk && mq_ui_back(editor->ui))
        board_cancel(editor);
}

/* Any panel may change the draft, so the preview is brought up to date after each. */
static void workbench(Editor *editor, mq_rect area)
{
    mq_ui_stack column = mq_ui_column(area, 0);
    mq_rect status = mq_ui_take_last(&column, STATUS_HEIGHT);
    mq_ui_stack row = mq_ui_row(column.rest, 0);
    mq_rect palette = mq_ui_take(&row, PALETTE_WIDTH);
    mq_ui_stack side = mq_ui_column(mq_ui_take_last(&row, INSPECTOR_WIDTH), 0);
    mq_ui_stack middle = mq_ui_column(row.rest, 0);
    mq_rect timeline = mq_ui_take_last(&middle, timeline_height(editor));

    refresh_preview(editor);
    board_panel(editor, middle.rest);
    trial_card(editor);
    timeline_panel(editor, timeline);
    refresh_preview(editor);
    mq_rect problems =
        mq_ui_take_last(&side, MQ_MIN(problems_height(editor, INSPECTOR_WIDTH), side.rest.h / 4));
    inspector_panel(editor, side.rest);
    refresh_preview(editor);
    problems_panel(editor, problems);
    palette_panel(editor, palette);
    refresh_preview(editor);
    status_bar(editor, status);

    Slice slice = slice_start(editor->platform, TRIAL_SLICE);
    editor->is_busy |= trial_work(&editor->trial, &slice);
}

static void editing_screen(Editor *editor)
{
    mq_ui_layer(editor->ui, editor->desk ? "workbench" : "welcome");
    mq_ui_stack column = mq_ui_column(editor->window, 0);
    mq_rect bar = mq_ui_take(&column, BAR_HEIGHT);
    if (editor->desk)
        workbench(editor, column.rest);
    else
        welcome_screen(editor, column.rest);
    menu_bar(editor, bar);
    run_keys(editor);
    refresh_preview(editor);
    if (editor->popup.menu)
        menu_popup(editor);
    else if (editor->popup.cell.key)
        words_popup(editor);
    dialogs(editor);
}

static void put_everything_down(Editor *editor)
{
    stop_playtest(editor);
    draft_end_drag(&editor->draft, "Move", true);
    editor->board.drag.kind = DRAG_NONE;
    editor->timeline.is_dragging = false;
    editor->dialog = DIALOG_NONE;
    editor->popup = (Popup){0};
    editor->alert_title[0] = '\0';
}

static void take_window_event(Editor *editor, const mq_device_event *event)
{
    /* A key that is held as a play-test ends is released here, and must not stay held in the next.
     */
    if (editor->desk && !editor->playtest.is_on)
        mq_latch_feed(editor->desk->latch, event, editor->canvas, false);
    bool is_alt_enter = event->key == MQ_SCAN_ENTER && (event->modifiers & MQ_MOD_ALT);
    if (event->type == MQ_ON_QUIT) {
        put_everything_down(editor);
        editor->wants_quit = true;
        editor->is_done = event->forced;
    } else if (event->type == MQ_ON_DROP) {
        put_everything_down(editor);
        request_open(editor, event->text);
    } else if (event->type == MQ_ON_RENDER_RESET) {
        mq_library_reset_textures(editor->library);
    } else if (event->type == MQ_ON_KEY_DOWN && !event->repeat &&
               (event->key == MQ_SCAN_F11 || is_alt_enter)) {
        editor->platform->set_fullscreen(editor->platform->self, !editor->is_fullscreen);
    }
}

/* The window's close button goes through the widgets as Ctrl+Q, a frame later, so that it waits its
 * turn behind earlier input, and what is half typed in a field counts as work. */
static mq_device_events take_events(Editor *editor, mq_device_events events)
{
    mq_buffer all = {.arena = &editor->frame};
    mq_buffer_add(
        &all, (mq_str){(const char *)events.items, (size_t)events.count * sizeof *events.items});
    if (editor->wants_quit)
        *(mq_device_event *)mq_buffer_extend(&all, sizeof(mq_device_event)) = (mq_device_event){
            MQ_ON_KEY_DOWN, .modifiers = MQ_MOD_CTRL, .key = MQ_SCAN_Q, .letter = 'q'};
    editor->wants_quit = false;
    MQ_EACH (const mq_device_event, event, events)
        take_window_event(editor, event);
    return (mq_device_events){(const mq_device_event *)all.data,
                              (int)(all.size / sizeof(mq_device_event))};
}

static void dress_window(Editor *editor)
{
    const mq_platform *platform = editor->platform;
    const char *title = "Marquee Editor";
    if (editor->desk)
        title = mq_format(&editor->frame, "%s%s%s - %s", editor->file.name,
                          has_unsaved_work(editor) ? "*" : "",
                          editor->playtest.is_on ? " (play-test)" : "", title);
    platform->set_title(platform->self, title);

    const Board *board = &editor->board;
    mq_cursor cursor = mq_ui_cursor(editor->ui);
    if (editor->desk && editor->playtest.is_on) {
        bool hides = editor->desk->kit.game->view->hides_pointer && !editor->playtest.bot_plays &&
                     !mq_is_over(editor->playtest.attempt.state);
        cursor = hides && editor->pointer.y > BAR_HEIGHT ? MQ_CURSOR_HIDDEN : MQ_CURSOR_ARROW;
    } else if (board->is_hovered && board->hovered_handle >= 0) {
        cursor = MQ_CURSOR_HAND;
    } else if (board->is_hovered && (board->hovered_item >= 0 || board->drag.kind == DRAG_VIEW)) {
        cursor = MQ_CURSOR_MOVE;
    }
    platform->set_cursor(platform->self, cursor);
}

static mq_next next_frame(const Editor *editor)
{
    if (editor->is_done)
        return (mq_next){MQ_NEXT_DONE};
    if (editor->is_busy || editor->wants_quit || mq_ui_is_animating(editor->ui))
        return (mq_next){MQ_NEXT_ANIMATE};
    const double times[] = {editor->status_until, editor->autosave_time,
                            editor->file.path[0] || editor->options.data ? editor->poll_time : 0};
    double wake = 0;
    for (int i = 0; i < MQ_COUNT(times); i++)
        if (times[i] > editor->now && (wake == 0 || times[i] < wake))
            wake = times[i];
    return (mq_next){MQ_NEXT_IDLE, wake};
}

static mq_next frame(void *self, const mq_frame *now)
{
    Editor *editor = self;
    mq_arena_clear(&editor->frame);
    editor->elapsed = mq_frame_seconds(editor->now, now->time);
    editor->now = now->time;
    editor->is_busy = false;
    editor->is_fullscreen = now->fullscreen;

    double scale =
        MQ_MIN(now->density, MQ_MIN(now->width / LEAST_WIDTH, now->height / LEAST_HEIGHT));
    editor->window = (mq_rect){0, 0, now->width / scale, now->height / scale};
    MQ_EACH (const mq_device_event, event, now->events)
        editor->pointer = (mq_vec){event->x / scale, event->y / scale};
    mq_canvas_begin(editor->canvas, now->width, now->height, BACKDROP_COLOR);
    mq_device_events events = take_events(editor, now->events);
    mq_ui_begin(editor->ui, now->time, events);
    mq_canvas_push_transform(editor->canvas, (mq_transform){.scale = scale});
    if (editor->playtest.is_on)
        playtest_screen(editor, events);
    else
        editing_screen(editor);
    mq_canvas_pop(editor->canvas);
    mq_ui_end(editor->ui);
    mq_canvas_present(editor->canvas);
    tend_files(editor); /* only now, since reloading art takes away textures that were drawn */
    mq_audio_end_frame(editor->audio, now->time);
    dress_window(editor);
    return next_frame(editor);
}

static bool start(void *self, const mq_platform *platform)
{
    Editor *editor = self;
    const EditorOptions *options = &editor->options;
    editor->platform = platform;
    editor->library = mq_library_open(
        (mq_library_options){options->packs, platform, options->data, .audio = editor->audio});
    editor->canvas = mq_canvas_open(editor->library);
    editor->ui =
        mq_ui_new(&editor->arena, (mq_ui_options){editor->canvas, platform, .desktop = true});
    mq_ui_set_theme(editor->ui, &theme);
    editor->disk = mq_disk_open(&editor->arena, platform->files, options->home);
    editor->autosave_blob = autosave_blob(&editor->arena, platform->entropy(platform->self));

    mq_image icon;
    if (mq_sprite_image(mq_assets_sprite(mq_library_assets(editor->library, "cabinet"), "icon"),
                        &editor->frame, &icon))
        platform->set_icon(platform->self, (mq_pixels){icon.pixels, icon.width, icon.height});
    editor->recent = recent_read(editor->disk, &editor->recent_arena);
    if (options->path)
        request_open(editor, options->path);
    look_for_recovery(editor);
    return true;
}

static void render_audio(void *self, float *samples, int frames)
{
    mq_audio_render(((Editor *)self)->audio, samples, frames);
}

static void close_library(Editor *editor)
{
    if (!editor->library)
        return;
    mq_audio_forget(editor->audio);
    mq_canvas_close(editor->canvas);
    mq_library_close(editor->library);
    editor->library = NULL;
}

static void stop(void *self)
{
    autosave(self);
    close_library(self);
}

Editor *editor_new(EditorOptions options)
{
    mq_arena arena = {0};
    Editor *editor = MQ_NEW(&arena, Editor);
    editor->options = options;
    editor->desks = MQ_NEW_ARRAY(&arena, Desk, options.games.count);
    editor->audio = mq_audio_new(&arena);
    editor->board = (Board){.grid = DEFAULT_GRID, .snaps = true};
    editor->arena = arena;
    return editor;
}

mq_app editor_app(Editor *editor)
{
    return (mq_app){editor, start, frame, render_audio, stop};
}

void editor_free(Editor *editor)
{
    close_library(editor);
    draft_free(&editor->draft);
    trial_free(&editor->trial);
    for (int i = 0; i < MQ_COUNT(editor->takes); i++) {
        preview_free(&editor->takes[i].preview);
        rehearsal_free(&editor->takes[i].rehearsal);
    }
    mq_arena arenas[] = {
        editor->frame,         editor->recent_arena,   editor->recovery_arena,   editor->file.arena,
        editor->browser.arena, editor->playtest.arena, editor->playtest.scratch, editor->arena};
    for (int i = 0; i < MQ_COUNT(arenas); i++)
        mq_arena_free(&arenas[i]);
}
